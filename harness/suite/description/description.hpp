// From YAML to a checked assignment.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "assignment/assignment.hpp"
#include "support/files.hpp"

namespace mazegrade {

// What commands take when they are told no other.
inline constexpr const char* default_kind = "turns";

// The default comes first.
const std::vector<std::string>& built_in_kinds();
bool is_built_in_kind(std::string_view name);

// A built-in's name, or a file. Throws InputError with file, line, cause and help.
Kind read_kind(const std::string& name_or_file);

// The same for a description's decoded text.
Kind kind_described(std::string_view text, const fs::path& file);

}  // namespace mazegrade
