// What the shim tells the harness: a file in the sandbox's temporary folder for each thing that it saw.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace mazegrade {

// Words of a command line, which may hold any byte but NUL.
using Note = std::vector<std::string>;

// The sandbox's temporary folder, for the shim.
inline constexpr const char* shim_home_variable = "MAZEGRADE_SHIM";
fs::path shim_home();

// A note that cannot be written is lost, and the build goes on.
void write_note(std::string_view kind, const Note& note = {});

// Oldest first. They come out of a student's sandbox, so those with fewer than `least_words` are left out.
std::vector<Note> notes_in(const Files& temporary_files, std::string_view kind, std::size_t least_words = 0);

}  // namespace mazegrade
