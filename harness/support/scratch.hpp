#pragma once

#include "support/descriptor.hpp"
#include "support/files.hpp"

namespace mazegrade {

inline constexpr std::string_view scratch_prefix = "mazegrade-scratch-";

// Where scratch folders are made: TMPDIR, in canonical form.
const fs::path& scratch_location();

// A fresh, private folder under TMPDIR that goes away with this object, on Ctrl-C too.
// What a killed process leaves behind is removed by the next one that makes a scratch folder.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { remove_tree(path_.parent_path()); }

  // Canonical.
  const fs::path& path() const { return path_; }

  // False as soon as something that empties TMPDIR has reached this folder.
  bool is_intact() const;

 private:
  fs::path path_;
  fs::path marker_;
  Descriptor lock_;
};

// Makes the path of a scratch folder that has gone lead to `target`, while any such object lives in any
// process. It leaves every other path alone.
class ScratchLink {
 public:
  ScratchLink(const fs::path& former, const fs::path& target);
  ScratchLink(const ScratchLink&) = delete;
  ScratchLink& operator=(const ScratchLink&) = delete;
  ~ScratchLink();

  bool is_intact() const;

 private:
  fs::path path_;
  Descriptor lock_;
};

}  // namespace mazegrade
