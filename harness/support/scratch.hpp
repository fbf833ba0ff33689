#pragma once

#include "support/descriptor.hpp"
#include "support/files.hpp"

namespace mazegrade {

// A fresh, private folder under TMPDIR that goes away with this object, on Ctrl-C too.
// What a killed process leaves behind is removed by the next one that makes a scratch folder.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { remove_tree(path_); }

  // Canonical.
  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  Descriptor lock_;
};

}  // namespace mazegrade
