// Files on disk, and folders held in memory. A submission and a build are both `Files`.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "support/units.hpp"

namespace mazegrade {

namespace fs = std::filesystem;

struct File {
  std::string content{};
  bool executable = false;
  bool operator==(const File&) const = default;
};

// By relative path, with "/" between folders.
using Files = std::map<std::string, File>;

// Throws InputError if the file cannot be read or is larger than `limit`. It may be a pipe.
std::string read_file(const fs::path& path, Bytes limit = GiB);
std::string read_descriptor(int descriptor, std::string_view name, Bytes limit);
File file_at(const fs::path& path);

// These give nothing for a path that is not there.
std::string read_if_any(const fs::path& path);
Files read_folder(const fs::path& folder);

// These throw HostError. They make the folders that are missing.
void write_file(const fs::path& path, std::string_view content, bool executable = false);
void write_files(const fs::path& folder, const Files& files);

// A reader sees the old content or the new, whenever the writer is stopped.
void replace_file(const fs::path& path, std::string_view content);

// Leaves alone a file that already has that content.
void update_file(const fs::path& path, std::string_view content);

void write_descriptor(int descriptor, std::string_view name, std::string_view content);

// Never follows a link, and is not stopped by permissions that a student's program took away.
void remove_tree(const fs::path& path) noexcept;

// Whether `path` is `folder` or lies below it. Both are canonical.
bool is_within(const fs::path& path, const fs::path& folder);

// Whether two files cannot both exist, since the name of one is that of the other or of its folder.
inline bool clash(const fs::path& one, const fs::path& other) {
  return is_within(one, other) || is_within(other, one);
}

// In the order in which make looks for them.
inline constexpr std::array makefile_names{"GNUmakefile", "makefile", "Makefile"};

}  // namespace mazegrade
