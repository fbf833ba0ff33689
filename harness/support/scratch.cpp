#include "support/scratch.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>

#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace mazegrade {
namespace {

// Other users can pass through it. What lies inside says for itself who may enter.
constexpr mode_t outer_mode = 0711;

// Empty if the folder is another user's, or is in use, or has gone.
Descriptor lock_folder(const fs::path& folder, int kind = LOCK_EX) {
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  struct stat status {};
  const bool ours = lock && flock(lock.get(), kind | LOCK_NB) == 0 && fstat(lock.get(), &status) == 0 &&
                    status.st_uid == geteuid() && status.st_nlink > 0;
  return ours ? std::move(lock) : Descriptor();
}

fs::path swept_temporary_folder() {
  std::error_code error;
  fs::path folder = fs::canonical(fs::temp_directory_path(error), error);
  if (error)
    throw HostError("there is no folder for scratch files\nhelp: set TMPDIR to a folder that exists");
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (!entry.path().filename().native().starts_with(scratch_prefix)) continue;
    if (const Descriptor abandoned = lock_folder(entry.path())) remove_tree(entry.path());
  }
  return folder;
}

}  // namespace

const fs::path& scratch_location() {
  static const fs::path temporary = swept_temporary_folder();
  return temporary;
}

ScratchFolder::ScratchFolder() {
  watch_for_interrupts();
  std::string outer;
  // Another process's sweep may take a new folder before we have locked it.
  for (int tries = 0; tries < 5 && !lock_; ++tries) {
    outer = (scratch_location() / scratch_prefix).native() + "XXXXXX";
    checked(mkdtemp(outer.data()) == nullptr ? -1 : 0,
            "make a scratch folder in " + scratch_location().native());
    lock_ = lock_folder(outer);
  }
  checked(lock_.get(), "lock the scratch folder " + outer);
  fchmod(lock_.get(), outer_mode);
  // A tree is removed in the order in which it is listed. Of two folders, the first gets the marker and the
  // second the files, so that no file goes before the marker has.
  for (const char* name : {"0", "1"}) checked(mkdirat(lock_.get(), name, S_IRWXU), "write to " + outer);
  const fs::directory_iterator first(outer);
  const bool in_order = first == end(first) || first->path().filename() == "0";
  path_ = outer + (in_order ? "/1" : "/0");
  marker_ = outer + (in_order ? "/0" : "/1") + "/in-use";
  const Descriptor marker(open(marker_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR));
  checked(marker.get(), "write to " + outer);
}

bool ScratchFolder::is_intact() const { return access(marker_.c_str(), F_OK) == 0; }

ScratchLink::ScratchLink(const fs::path& former, const fs::path& target) {
  const fs::path outer = former.parent_path();
  if (outer.parent_path() != scratch_location() || !outer.filename().native().starts_with(scratch_prefix))
    return;
  // The last of its other users may be removing it just now.
  for (int tries = 0; tries < 1000 && !lock_; ++tries) {
    if (tries > 0) usleep(1000);
    if (mkdir(outer.c_str(), outer_mode) < 0 && errno != EEXIST) break;
    lock_ = lock_folder(outer, LOCK_SH);
  }
  checked(lock_.get(), "make the scratch folder " + outer.native());
  fchmod(lock_.get(), outer_mode);
  path_ = former;
  if (symlink(target.c_str(), path_.c_str()) < 0 && errno != EEXIST) checked(-1, "make " + path_.native());
}

ScratchLink::~ScratchLink() {
  if (!lock_) return;
  flock(lock_.get(), LOCK_UN);
  if (const Descriptor last = lock_folder(path_.parent_path())) remove_tree(path_.parent_path());
}

bool ScratchLink::is_intact() const {
  std::error_code gone;
  return !lock_ || fs::is_symlink(path_, gone);
}

}  // namespace mazegrade
