#include "support/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <memory>

#include "support/descriptor.hpp"
#include "support/draft.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

[[noreturn]] void cannot_read(std::string_view name) {
  throw InputError(formatted("{}: cannot be read: {}", name, std::strerror(errno)));
}

// Works from descriptors, so that no path gets too long. So that they do not run out, a folder that lies too
// deep is moved up into `top`. Returns whether one was.
bool remove_entry(int parent, const char* name, int top = -1, int depth = 0) {
  constexpr int deepest = 16;
  static std::atomic<long> moves = 0;
  if (unlinkat(parent, name, 0) == 0 || errno != EISDIR) return false;
  fchmodat(parent, name, S_IRWXU, 0);
  if (depth == deepest) {
    return renameat(parent, name, top, std::to_string(++moves).c_str()) == 0 || errno == ENOTEMPTY ||
           errno == ENOTDIR;
  }
  DIR* folder = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  if (folder == nullptr) return false;
  bool moved = false;
  do {
    moved = false;
    rewinddir(folder);
    while (const dirent* entry = readdir(folder)) {
      const std::string_view inner = entry->d_name;
      if (inner != "." && inner != "..")
        moved |= remove_entry(dirfd(folder), entry->d_name, depth == 0 ? dirfd(folder) : top, depth + 1);
    }
  } while (moved && depth == 0);
  closedir(folder);
  unlinkat(parent, name, AT_REMOVEDIR);
  return moved;
}

}  // namespace

std::string read_descriptor(int descriptor, std::string_view name, Bytes limit) {
  struct stat status {};
  fstat(descriptor, &status);
  std::string content;
  std::size_t filled = 0;
  for (Bytes known = status.st_size; known <= limit; known = std::max<Bytes>(known, filled)) {
    if (filled == content.size()) content.resize(std::max<Bytes>({known + 1, 2 * filled, KiB}));
    const ssize_t count = read(descriptor, content.data() + filled, content.size() - filled);
    if (count < 0) cannot_read(name);
    if (count == 0) return std::move(content.erase(filled));
    filled += count;
  }
  throw InputError(formatted("{}: is larger than the limit of {}", name, size_text(limit)));
}

std::string read_file(const fs::path& path, Bytes limit) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) cannot_read(path.native());
  return read_descriptor(file.get(), path.native(), limit);
}

void write_descriptor(int descriptor, std::string_view name, std::string_view content) {
  while (!content.empty()) {
    const ssize_t count = write(descriptor, content.data(), content.size());
    if (count < 0) throw HostError(formatted("cannot write {}: {}", name, std::strerror(errno)));
    content.remove_prefix(count);
  }
}

void write_file(const fs::path& path, std::string_view content, bool executable) {
  std::error_code reported_by_open;
  fs::create_directories(path.parent_path(), reported_by_open);
  if (!path.has_filename() && fs::is_directory(path)) return;  // Among Files, "obj/" is an empty folder.
  const Descriptor file(
      open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, executable ? 0777 : 0666));
  checked(file.get(), "write " + path.native());
  write_descriptor(file.get(), path.native(), content);
}

void write_files(const fs::path& folder, const Files& files) {
  for (const auto& [name, file] : files) write_file(folder / name, file.content, file.executable);
}

void replace_file(const fs::path& path, std::string_view content) {
  write_as_draft(path, content, [](const fs::path& draft, const fs::path& target) {
    checked(std::rename(draft.c_str(), target.c_str()), "write " + target.native());
  });
}

void remove_tree(const fs::path& path) noexcept { remove_entry(AT_FDCWD, path.c_str()); }

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

std::string read_if_any(const fs::path& path) { return fs::exists(path) ? read_file(path) : ""; }

void update_file(const fs::path& path, std::string_view content) {
  if (read_if_any(path) != content) replace_file(path, content);
}

Files read_folder(const fs::path& folder) {
  Files files;
  std::error_code absent;
  for (const auto& entry : fs::recursive_directory_iterator(folder, absent)) {
    if (entry.is_regular_file()) files[entry.path().lexically_relative(folder)] = file_at(entry.path());
  }
  return files;
}

File file_at(const fs::path& path) {
  return {read_file(path), (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none};
}

}  // namespace mazegrade
