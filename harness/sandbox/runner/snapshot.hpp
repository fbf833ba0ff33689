// All the memory that a waiting process can write to, kept so that it can be put back.
#pragma once

#include <sys/types.h>
#include <sys/uio.h>

#include <cstdint>
#include <string>
#include <vector>

#include "sandbox/runner/chance.hpp"
#include "support/descriptor.hpp"

namespace mazegrade {

class Snapshot {
 public:
  // `chance` is what the process was started with.
  Snapshot(pid_t process, Chance chance);

  // Makes the memory what it would have been after a start with `chance`. Returns false if it cannot.
  bool restore(Chance chance);

  // Whether the process has mapped no more memory since, nor less.
  bool has_same_layout() const { return layout() == layout_; }

 private:
  std::string layout() const;

  pid_t process_;
  Descriptor maps_;
  std::string layout_ = layout();
  std::vector<iovec> regions_;
  std::vector<std::uint32_t> words_;                        // Empty if there is no snapshot.
  std::vector<std::pair<std::size_t, std::size_t>> drawn_;  // A word, and which part of the chance it holds.
};

}  // namespace mazegrade
