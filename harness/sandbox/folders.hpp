// The folders of a sandbox, as the harness sees them between runs. It trusts nothing that a command left
// there.
#pragma once

#include <sys/stat.h>

#include <optional>
#include <set>
#include <vector>

#include "sandbox/layout.hpp"
#include "support/scratch.hpp"

namespace mazegrade {

class SandboxFolders {
 public:
  // `user` is whom commands run as, if not as ourselves. `mounted` says that they see the mount points.
  SandboxFolders(std::optional<uid_t> user, bool mounted);

  const fs::path& top() const { return scratch_.path(); }
  fs::path path_of(const SandboxFolder& folder) const { return top() / folder.name; }
  fs::path inside(const fs::path& path) const;

  // Writes `files` into the working folder, and notes the state of all folders.
  void fill(const Files& files);
  bool changed_since_fill() const;

  // Throws HostError if something outside the sandbox has begun to remove it.
  void check_intact() const;

  Files files_in(const SandboxFolder& folder) const;

 private:
  bool is_intact() const;
  void hand_over(const fs::path& path);
  fs::path outside(const fs::path& path) const;
  fs::path resolved(const fs::path& path, int& links_left) const;

  ScratchFolder scratch_;
  std::optional<ScratchLink> build_folder_;
  std::optional<uid_t> user_;
  bool mounted_;
  std::set<fs::path> mount_points_;  // In /tmp, for a toolchain there. They are not a command's files.
  std::vector<std::pair<fs::path, struct stat>> filled_;
};

}  // namespace mazegrade
