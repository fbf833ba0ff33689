// Runs of make on the unbuilt sources with -n added, so that it only prints what it would do.
#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "subject/subject.hpp"

namespace mazegrade {

// They share a sandbox, and none is repeated. Any number of threads may use one at once.
class DryRuns {
 public:
  explicit DryRuns(const Subject& subject) : subject_(subject) {}

  Outcome of(const std::string& command) const;

 private:
  const Subject& subject_;
  mutable std::mutex mutex_;
  mutable std::optional<Sandbox> sandbox_;
  mutable std::map<std::string, Outcome> known_;
};

}  // namespace mazegrade
