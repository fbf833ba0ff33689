#include <fcntl.h>
#include <mntent.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>

#include "sandbox/runner/contain.hpp"
#include "support/descriptor.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

void write_setting(const char* file, std::string_view value) {
  const Descriptor setting(checked(open(file, O_WRONLY | O_CLOEXEC), formatted("open {}", file)));
  write_descriptor(setting.get(), file, value);
}

void unshare_as_same_user() {
  const uid_t user = geteuid();
  const gid_t group = getegid();
  checked(unshare(CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID), "make namespaces");
  write_setting("/proc/self/setgroups", "deny");
  write_setting("/proc/self/uid_map", formatted("{0} {0} 1", user));
  write_setting("/proc/self/gid_map", formatted("{0} {0} 1", group));
}

// Shows `path` at `inside` too.
void show(const std::string& path, const fs::path& inside) {
  const fs::file_status status = fs::symlink_status(path);
  fs::create_directories(inside.parent_path());
  if (fs::is_symlink(status)) {
    if (!fs::exists(fs::symlink_status(inside))) fs::copy_symlink(path, inside);
    return;
  }
  if (fs::is_directory(status)) {
    fs::create_directory(inside);
  } else if (!fs::exists(inside)) {
    write_file(inside, "");
  }
  checked(mount(path.c_str(), inside.c_str(), nullptr, MS_BIND | MS_REC, nullptr), "mount " + path);
}

// A toolchain may lie below /tmp. What is shown there already stays in sight, on top of the sandbox's folder.
void show_folder(const fs::path& folder, const fs::path& inside) {
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(inside, absent))
    show(entry.path(), folder / entry.path().filename());
  show(folder, inside);
}

void make_read_only(const char* mount_point) {
  struct statvfs status {};
  if (statvfs(mount_point, &status) < 0) return;  // What we cannot reach, no submission can.
  // These flags are locked, so a remount must repeat them. ST_ and MS_ give them the same values.
  const auto kept = status.f_flag & (ST_NOSUID | ST_NODEV | ST_NOEXEC);
  checked(mount(nullptr, mount_point, nullptr, MS_REMOUNT | MS_BIND | MS_RDONLY | kept, nullptr),
          formatted("make {} read-only", mount_point));
}

void make_the_rest_read_only() {
  FILE* table = setmntent("/proc/self/mounts", "re");
  checked(table == nullptr ? -1 : 0, "list the mounts");
  while (const mntent* entry = getmntent(table)) {
    const std::string_view place = entry->mnt_dir;
    if (std::ranges::find(writable_folders, place, &SandboxFolder::mount_point) == writable_folders.end())
      make_read_only(entry->mnt_dir);
  }
  endmntent(table);
}

}  // namespace

void enter_namespaces(const Reach& reach) {
  unshare_as_same_user();
  if (const pid_t first = checked(fork(), "start a process"); first > 0) {
    waitpid(first, nullptr, 0);
    _exit(0);
  }
  const fs::path root = reach.sandbox / "root";
  fs::create_directory(root);
  checked(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make the mounts private");
  checked(mount("root", root.c_str(), "tmpfs", MS_NOSUID, "mode=755"), "mount a new root");
  for (const std::string& path : reach.readable) show(path, root.native() + path);
  for (const SandboxFolder& folder : writable_folders)
    show_folder(reach.sandbox / folder.name, root.native() + folder.mount_point);
  show(reach.sandbox / input_folder.name, root.native() + input_folder.mount_point);
  for (const char* device : harmless_devices) show(device, root.native() + device);
  fs::create_symlink("/proc/self/fd", root / "dev/fd");
  fs::create_symlink("fd/0", root / "dev/stdin");
  fs::create_symlink("fd/1", root / "dev/stdout");
  fs::create_symlink("fd/2", root / "dev/stderr");
  fs::create_directory(root / "proc");
  checked(mount("proc", (root / "proc").c_str(), "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr),
          "mount /proc");
  checked(chdir(root.c_str()), "enter the new root");
  checked(syscall(SYS_pivot_root, ".", "."), "change the root");
  checked(umount2(".", MNT_DETACH), "drop the old root");
  make_the_rest_read_only();
}

}  // namespace mazegrade
