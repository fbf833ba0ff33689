// A submission with its language's profiler in it.
#pragma once

#include <map>
#include <optional>

#include "feedback/hot_line.hpp"
#include "language/profiler.hpp"
#include "subject/subject.hpp"

namespace mazegrade {

struct Profile {
  std::vector<StackSample> samples{};  // In the order of their taking.
  std::vector<Finding> refused{};      // The frames of a request for memory that failed.
  bool was_stopped = false;
};

class ProfiledProgram {
 public:
  // C++ is built again, with line numbers. That build and the profiler's own are cached.
  explicit ProfiledProgram(const Subject& subject);

  // Runs for about `length` of CPU time, in a sandbox of its own. It has no samples if the profiler cannot be
  // put in, or cannot watch that resource.
  Profile run(const Input& input, const Limits& limits, Resource resource, Seconds length) const;

  // The student's frames, if `errors` has a runtime's trace of running out of memory.
  std::vector<Finding> refusal_in(std::string_view errors) const;

 private:
  using Frames = std::map<std::string_view, std::vector<Finding>>;

  Frames frames_in(std::string_view profile) const;
  Frames frames_at(const std::vector<std::string_view>& addresses) const;
  bool is_own(const Finding& frame) const;

  const Subject& subject_;
  const LanguageSupport& language_;
  Profiler profiler_;
  BuildPlan plan_;
  Files files_;          // Empty if the profiler cannot be put in.
  std::string program_;  // Among them, where frames are addresses.
};

}  // namespace mazegrade
