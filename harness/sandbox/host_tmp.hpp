// Only namespaces give a sandbox a /tmp and a /var/tmp of its own. This is what the other kinds do instead.
#pragma once

#include <sys/types.h>

#include <ctime>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace mazegrade {

// Whether `text` spells out a path in either folder, or has what a program would make one from. Here and
// below, as under namespaces, a folder there that holds something `readable` stays the host's.
bool names_tmp(std::string_view text, const std::vector<fs::path>& readable);

// `command`, with each such path turned into one in the sandbox whose scratch folder is `top`.
std::string command_with_tmp_in(const fs::path& top, std::string command,
                                const std::vector<fs::path>& readable);

// The same for each path in `files` that a build would follow.
Files with_tmp_in(const fs::path& top, Files files, const std::vector<fs::path>& readable);

// A built program's `files`, with each such path turned into a relative one of the same length, which even a
// binary can take.
Files with_relative_tmp(Files files);

// A spare user can write to the host's two folders. Commands that are likely to do so take turns, with those
// of other graders too, and what any command leaves there is removed with this object.
class TmpTurn {
 public:
  TmpTurn(uid_t user, bool is_likely);
  TmpTurn(const TmpTurn&) = delete;
  TmpTurn& operator=(const TmpTurn&) = delete;
  ~TmpTurn();

 private:
  uid_t user_;
  time_t start_ = time(nullptr);
  Descriptor turn_;
};

// The words of a HostError for `subject`, which failed after it was refused a file in either folder.
std::string no_tmp_for(std::string_view subject);

}  // namespace mazegrade
