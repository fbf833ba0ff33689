#include "intake/folder.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <set>

#include "intake/file_names.hpp"
#include "intake/limits.hpp"
#include "support/descriptor.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

// The file may have become a link or a pipe since it was listed.
std::string read_plain_file(const std::string& path, Bytes size) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  return read_descriptor(checked(file.get(), "read " + path), path, size);
}

Entry unreadable(const fs::path& path, std::string name, std::error_code error) {
  const std::string message = formatted("cannot read {}: {}", path.native(), error.message());
  return {.name = std::move(name), .read = [message]() -> std::string { throw HostError(message); }};
}

Entry entry_at(const fs::path& path, std::string name) {
  struct stat status {};
  if (lstat(path.c_str(), &status) < 0)
    return unreadable(path, std::move(name), {errno, std::generic_category()});
  Entry entry{.name = std::move(name), .type = Entry::Type::other, .modified = status.st_mtime};
  if (S_ISDIR(status.st_mode)) {
    entry.type = Entry::Type::folder;
  } else if (S_ISLNK(status.st_mode)) {
    entry.type = Entry::Type::link;
    entry.target = fs::read_symlink(path);
  } else if (S_ISREG(status.st_mode)) {
    entry.type = Entry::Type::file;
    entry.size = status.st_size;
    entry.executable = (status.st_mode & S_IXUSR) != 0;
    entry.read = [file = path.native(), size = entry.size] { return read_plain_file(file, size); };
  }
  return entry;
}

void walk_below(const fs::path& folder, const std::string& prefix, const std::set<std::string>& ignored,
                const Visit& visit) {
  std::error_code error;
  std::vector<std::string> names;
  for (const auto& child : fs::directory_iterator(folder, error)) names.push_back(child.path().filename());
  if (error) visit(unreadable(folder, prefix + "*", error));
  std::ranges::sort(names);
  for (const std::string& name : names) {
    const fs::path path = folder / name;
    if (ignored.contains(path.native())) continue;
    Entry entry = entry_at(path, prefix + name);
    const bool enter = entry.type == Entry::Type::folder && clutter_in(name).empty() &&
                       entry.name.size() <= intake_limit::path_length;
    visit(std::move(entry));
    if (enter) walk_below(path, prefix + name + '/', ignored, visit);
  }
}

}  // namespace

void walk_folder(const fs::path& folder, const std::vector<fs::path>& ignored, const Visit& visit) {
  std::set<std::string> places;
  for (const fs::path& path : ignored) {
    const std::string place = fs::weakly_canonical(fs::absolute(path));
    places.insert(place.substr(0, place.find_last_not_of('/') + 1));
  }
  walk_below(fs::canonical(folder), "", places, visit);
}

}  // namespace mazegrade
