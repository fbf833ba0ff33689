// Files that outlast a power cut, and whose damage is noticed.
#pragma once

#include <optional>

#include "support/files.hpp"

namespace mazegrade {

// Returns once a file or a folder is on the disk. Throws HostError.
void sync_path(const fs::path& path);

// As update_file(), and the content is on the disk when it returns. Throws HostError.
void save_file(const fs::path& path, std::string_view content);

// Gives a file or a folder a new name, on the disk. Throws HostError.
void move_file(const fs::path& from, const fs::path& to);

// Empty for what is not a file that can be read.
std::string read_or_nothing(const fs::path& path);

// Removes what a killed run was writing.
void remove_drafts(const fs::path& folder, bool at_any_depth);

// `content` behind its checksum, and back again.
std::string with_checksum(std::string_view content);
std::optional<std::string_view> verified(std::string_view stored);

}  // namespace mazegrade
