#include "support/scratch.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>

#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view prefix = "mazegrade-scratch-";

// Empty if the folder is another user's, or is in use, or has gone.
Descriptor lock_folder(const fs::path& folder) {
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  struct stat status {};
  const bool ours = lock && flock(lock.get(), LOCK_EX | LOCK_NB) == 0 && fstat(lock.get(), &status) == 0 &&
                    status.st_uid == geteuid() && status.st_nlink > 0;
  return ours ? std::move(lock) : Descriptor();
}

fs::path swept_temporary_folder() {
  std::error_code error;
  fs::path folder = fs::canonical(fs::temp_directory_path(error), error);
  if (error)
    throw HostError("there is no folder for scratch files\nhelp: set TMPDIR to a folder that exists");
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (!entry.path().filename().native().starts_with(prefix)) continue;
    if (const Descriptor abandoned = lock_folder(entry.path())) remove_tree(entry.path());
  }
  return folder;
}

}  // namespace

ScratchFolder::ScratchFolder() {
  watch_for_interrupts();
  static const fs::path temporary = swept_temporary_folder();
  // Another process's sweep may take a new folder before we have locked it.
  for (int tries = 0; tries < 5 && !lock_; ++tries) {
    std::string name = (temporary / prefix).native() + "XXXXXX";
    checked(mkdtemp(name.data()) == nullptr ? -1 : 0, "make a scratch folder in " + temporary.native());
    path_ = name;
    lock_ = lock_folder(path_);
  }
  checked(lock_.get(), "lock the scratch folder " + path_.native());
}

}  // namespace mazegrade
