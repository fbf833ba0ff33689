// What a file's path says about it. Paths have "/" between folders.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "language/file_kinds.hpp"
#include "support/files.hpp"

namespace mazegrade {

std::string_view folder_of(std::string_view path);         // "a/b/" of "a/b/c.cpp", and "" of "c.cpp".
std::string_view base_name(std::string_view path);         // "c.cpp"
std::string_view first_part(std::string_view path);        // "a"
std::string_view after_first_part(std::string_view path);  // "b/c.cpp"
std::string_view parent_of(std::string_view folder);       // "a/" of "a/b/"

std::string shared_folder(const std::string& first, const std::string& last);

// Without "." and doubled or final slashes. Nothing if it is absolute or holds "..".
std::optional<std::string> inside_path(std::string_view path);

bool is_archive(std::string_view path);           // Of any kind.
bool is_readable_archive(std::string_view path);  // Of a kind that we read.
bool is_split_archive(std::string_view path);     // One of several parts.

// The path up to its first part that an editor, a desktop or version control left behind. Empty if none did.
std::string_view clutter_in(std::string_view path);

}  // namespace mazegrade
