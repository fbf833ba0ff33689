// The folders of a box, as the harness sees them between runs. It trusts nothing that a command left there.
#pragma once

#include <sys/stat.h>

#include <optional>
#include <vector>

#include "support/scratch.hpp"

namespace mazegrade {

class BoxFolders {
 public:
  // `user` is whom commands run as, if not as ourselves.
  explicit BoxFolders(std::optional<uid_t> user);

  fs::path work() const { return scratch_.path() / "work"; }
  fs::path temporary() const { return scratch_.path() / "tmp"; }
  fs::path input() const { return scratch_.path() / "input"; }

  // Leaves exactly `files` in the working folder, and nothing in the temporary one.
  void fill(const Files& files);
  bool changed_since_fill() const;

  Files files_in(const fs::path& folder) const;

 private:
  void hand_over(const fs::path& path);

  ScratchFolder scratch_;
  std::optional<uid_t> user_;
  std::vector<std::pair<fs::path, struct stat>> filled_;
};

}  // namespace mazegrade
