#include "sandbox/folders.hpp"

#include <fcntl.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <array>
#include <climits>
#include <deque>
#include <tuple>

#include "sandbox/policy.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

// Without mounts, each sandbox has a path of its own, which a build may put into its program. So the files
// of a sandbox carry that path with them under this name, and it leads to any sandbox that is filled with
// them.
constexpr const char* origin_name = ".mazegrade-origin";

// What a build leaves in /tmp or /var/tmp travels with its files, under this and the folder's name.
constexpr std::string_view our_prefix = ".mazegrade-";

std::string travel_name(const SandboxFolder& folder) { return formatted("{}{}/", our_prefix, folder.name); }

// All files are equally old to make, and any write moves a time however coarse the clock is.
constexpr timespec long_ago{1'000'000'000, 0};

auto identity(const struct stat& status) {
  return std::tie(status.st_mode, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                  status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

fs::path moved(const fs::path& path, const fs::path& from, const fs::path& to) {
  return to.native() + path.native().substr(from.native().size());
}

struct Found {
  fs::path name;
  fs::path path;
  bool is_linked = false;
  bool is_program = false;
  Bytes size = 0;
};

Files read_what_fits(std::vector<Found> found) {
  std::ranges::sort(found, {},
                    [](const Found& one) { return std::tuple(!one.is_program, one.is_linked, one.size); });
  Files files;
  Bytes room = max_disk;
  for (const Found& file : found) {
    if (file.size > room) continue;
    room -= file.size;
    files.emplace(file.name, File{read_file(file.path), file.is_program});
  }
  return files;
}

}  // namespace

SandboxFolders::SandboxFolders(std::optional<uid_t> user, bool mounted) : user_(user), mounted_(mounted) {
  struct statvfs disk {};
  if (statvfs(top().c_str(), &disk) == 0 && (disk.f_flag & ST_NOEXEC) != 0) {
    throw HostError("programs cannot run in " + scratch_location().native() +
                    ", which is mounted noexec\nhelp: set TMPDIR to another folder");
  }
  const auto make = [&](const SandboxFolder& folder) {
    checked(mkdir(path_of(folder).c_str(), S_IRWXU), "make " + path_of(folder).native());
  };
  std::ranges::for_each(writable_folders, make);
  make(input_folder);
  write_file(path_of(input_folder) / "maze.txt", "");
  fs::permissions(path_of(input_folder) / "maze.txt", fs::perms(0644));
  if (!user_) return;
  for (const SandboxFolder& folder : writable_folders)
    checked(chown(path_of(folder).c_str(), *user_, *user_), "give a folder to another user");
  for (const fs::path& folder : {top(), path_of(input_folder)}) {
    checked(chown(folder.c_str(), -1, *user_), "give a folder to another user");
    fs::permissions(folder, fs::perms(0750));
  }
}

fs::path SandboxFolders::inside(const fs::path& path) const {
  if (!mounted_) return path;
  for (const SandboxFolder& folder : writable_folders) {
    if (is_within(path, path_of(folder))) return moved(path, path_of(folder), folder.mount_point);
  }
  return moved(path, path_of(input_folder), input_folder.mount_point);
}

fs::path SandboxFolders::outside(const fs::path& path) const {
  for (const SandboxFolder& folder : writable_folders) {
    if (mounted_ && is_within(path, folder.mount_point))
      return moved(path, folder.mount_point, path_of(folder));
  }
  return path;
}

void SandboxFolders::hand_over(const fs::path& path) {
  const std::array times{long_ago, long_ago};
  if (user_) checked(lchown(path.c_str(), *user_, *user_), "give a file to another user");
  checked(utimensat(AT_FDCWD, path.c_str(), times.data(), 0), "date a file");
  checked(lstat(path.c_str(), &filled_.emplace_back(path, (struct stat){}).second), "examine a file");
}

void SandboxFolders::fill(const Files& files) {
  for (const SandboxFolder& folder : tmp_folders) {
    for (const auto& entry : fs::directory_iterator(path_of(folder))) mount_points_.insert(entry.path());
  }
  const fs::path work = path_of(work_folder);
  for (const auto& [name, file] : files) {
    fs::path place = work / name;
    for (const SandboxFolder& folder : tmp_folders) {
      const std::string start = travel_name(folder);
      if (name.starts_with(start)) place = path_of(folder).native() + '/' + name.substr(start.size());
    }
    write_file(place, file.content, file.executable);
  }
  if (const auto origin = files.find(origin_name); origin != files.end() && !mounted_) {
    fs::remove(work / origin_name);
    build_folder_.emplace(origin->second.content, formatted("/proc/self/fd/{}", sandbox_descriptor));
  }
  for (const SandboxFolder& folder : writable_folders) {
    for (const auto& entry : fs::recursive_directory_iterator(path_of(folder))) hand_over(entry.path());
    hand_over(path_of(folder));
  }
}

bool SandboxFolders::changed_since_fill() const {
  return !is_intact() || std::ranges::any_of(filled_, [](const auto& entry) {
    struct stat now {};
    return lstat(entry.first.c_str(), &now) < 0 || identity(now) != identity(entry.second);
  });
}

bool SandboxFolders::is_intact() const {
  return scratch_.is_intact() && (!build_folder_ || build_folder_->is_intact());
}

void SandboxFolders::check_intact() const {
  if (is_intact()) return;
  throw HostError(
      formatted("something removed files from {} while they were in use\n"
                "help: run the same command again, with a TMPDIR that nothing empties meanwhile",
                scratch_location().native()));
}

// Follows links as a command would have. Empty where they go round in a circle.
fs::path SandboxFolders::resolved(const fs::path& path, int& links_left) const {
  fs::path walked;
  for (const fs::path& part : path) {
    if (part == "." || part.empty()) continue;
    const fs::path next = part == ".." ? walked.parent_path() : walked / part;
    std::error_code no_link;
    const fs::path target = fs::read_symlink(next, no_link);
    if (!no_link && --links_left < 0) return {};
    walked = no_link ? next : resolved(walked / outside(target), links_left);
  }
  return links_left < 0 ? fs::path() : walked;
}

Files SandboxFolders::files_in(const SandboxFolder& folder) const {
  const bool is_work = path_of(folder) == path_of(work_folder);
  std::vector<Found> found;
  Files files;
  // Links wait at the back, so that they cannot crowd out the files themselves.
  std::deque<Found> waiting{{"", path_of(folder)}};
  for (const SandboxFolder& tmp : tmp_folders) {
    if (is_work) waiting.push_back({travel_name(tmp), path_of(tmp)});
  }
  for (int visits = 0; !waiting.empty() && visits < 2 * max_disk_entries; ++visits) {
    Found one = std::move(waiting.front());
    waiting.pop_front();
    if (mount_points_.contains(one.path)) continue;
    if (int links_left = 40; one.is_linked) {
      const fs::path target = resolved(one.path, links_left);
      if (!is_within(target, top()) || (target != one.path && is_within(one.path, target))) continue;
      one.path = target;
    }
    struct stat status {};
    // A hard link could bring in a file of someone else's.
    if (lstat(one.path.c_str(), &status) < 0 || status.st_uid != user_.value_or(geteuid())) continue;
    if (S_ISREG(status.st_mode) && (status.st_mode & S_IRUSR) != 0) {
      one.is_program = (status.st_mode & S_IXUSR) != 0;
      one.size = status.st_size;
      found.push_back(std::move(one));
      continue;
    }
    std::error_code unreadable;
    fs::directory_iterator entry(one.path, unreadable);
    if (!unreadable && entry == end(entry) && !one.name.empty()) files[one.name / ""];
    for (; !unreadable && entry != end(entry) && waiting.size() < max_disk_entries;
         entry.increment(unreadable)) {
      Found inner{one.name / entry->path().filename(), entry->path(),
                  one.is_linked || entry->is_symlink(unreadable)};
      if (inner.name.native().size() > PATH_MAX / 2) continue;  // Another sandbox could not hold it.
      if (inner.is_linked && !is_work) continue;
      if (one.name.empty() && inner.name.native().starts_with(our_prefix)) continue;
      waiting.insert(inner.is_linked ? waiting.end() : waiting.begin(), inner);
    }
  }
  check_intact();
  files.merge(read_what_fits(std::move(found)));
  for (const SandboxFolder& tmp : tmp_folders) files.erase(travel_name(tmp));  // Each sandbox has these.
  if (!mounted_ && is_work) files[origin_name].content = top();
  return files;
}

}  // namespace mazegrade
