#include "sandbox/folders.hpp"

#include <fcntl.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "support/error.hpp"

namespace mazegrade {
namespace {

constexpr Bytes most_read_back = 64 * MiB;

// All files are equally old to make, and any write moves a time however coarse the clock is.
constexpr timespec long_ago{1'000'000'000, 0};

auto identity(const struct stat& status) {
  return std::tie(status.st_mode, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                  status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

}  // namespace

BoxFolders::BoxFolders(std::optional<uid_t> user) : user_(user) {
  struct statvfs disk {};
  if (statvfs(scratch_.path().c_str(), &disk) == 0 && (disk.f_flag & ST_NOEXEC) != 0) {
    throw HostError("programs cannot run in " + scratch_.path().parent_path().native() +
                    ", which is mounted noexec\nhelp: set TMPDIR to another folder");
  }
  for (const fs::path& folder : {work(), temporary(), input()}) {
    checked(mkdir(folder.c_str(), S_IRWXU), "make " + folder.native());
  }
  write_file(input() / "maze.txt", "");
  fs::permissions(input() / "maze.txt", fs::perms(0644));
  if (!user_) return;
  for (const fs::path& folder : {scratch_.path(), input()}) {
    checked(chown(folder.c_str(), -1, *user_), "give a folder to another user");
    fs::permissions(folder, fs::perms(0750));
  }
}

void BoxFolders::hand_over(const fs::path& path) {
  const std::array times{long_ago, long_ago};
  if (user_) checked(lchown(path.c_str(), *user_, *user_), "give a file to another user");
  checked(utimensat(AT_FDCWD, path.c_str(), times.data(), 0), "date a file");
  checked(lstat(path.c_str(), &filled_.emplace_back(path, (struct stat){}).second), "examine a file");
}

void BoxFolders::fill(const Files& files) {
  filled_.clear();
  // The two folders themselves must stay: the barrier is tied to them.
  for (const fs::path& folder : {work(), temporary()}) {
    fs::permissions(folder, fs::perms::owner_all);
    for (const auto& entry : fs::directory_iterator(folder)) remove_tree(entry.path());
    if (!fs::is_empty(folder)) throw HostError("cannot empty " + folder.native());
  }
  write_files(work(), files);
  for (const auto& entry : fs::recursive_directory_iterator(work())) hand_over(entry.path());
  hand_over(work());
  hand_over(temporary());
}

bool BoxFolders::changed_since_fill() const {
  return std::ranges::any_of(filled_, [](const auto& entry) {
    struct stat now {};
    return lstat(entry.first.c_str(), &now) < 0 || identity(now) != identity(entry.second);
  });
}

Files BoxFolders::files_in(const fs::path& folder) const {
  std::vector<std::pair<fs::path, struct stat>> found;
  std::error_code unreadable;
  std::error_code dangling;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, unreadable);
  for (; !unreadable && entry != end(entry); entry.increment(unreadable)) {
    const fs::path target = fs::canonical(entry->path(), dangling);
    struct stat status {};
    // A hard link could bring in a file of someone else's.
    if (is_within(target, folder) && stat(target.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_uid == user_.value_or(geteuid()) && (status.st_mode & S_IRUSR) != 0) {
      found.emplace_back(entry->path(), status);
    }
  }
  const auto is_program = [](const struct stat& status) { return (status.st_mode & S_IXUSR) != 0; };
  std::ranges::sort(found, {},
                    [&](const auto& one) { return std::pair(!is_program(one.second), one.second.st_size); });
  Files files;
  Bytes room = most_read_back;
  for (const auto& [path, status] : found) {
    if (static_cast<Bytes>(status.st_size) > room) continue;
    room -= status.st_size;
    files.emplace(path.lexically_relative(folder), File{read_file(path), is_program(status)});
  }
  return files;
}

}  // namespace mazegrade
