// Compilers by name, and which of the host's stands in for one that it lacks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sandbox/containment.hpp"

namespace mazegrade {

// Whether `name` is that of a C++ compiler: g++, clang++-15, x86_64-conda-linux-gnu-c++.
bool is_compiler_name(std::string_view name);

// The same for a compiler of C or C++, with or without a folder before it.
bool is_any_compiler(std::string_view program);

// Whether a command in a sandbox can run `program`, a name or an absolute path.
bool can_run(std::string_view program, const Containment& containment);

// The name of the likest compiler on a PATH. Empty if there is none for that language.
std::string stand_in_for(std::string_view compiler, std::string_view path);

// The first line that it prints for --version. Empty if it cannot be run.
std::string version_of(const std::string& compiler, const Containment& containment);

// With these flags a compiler tells, on standard error, where it looks for the system's headers.
inline constexpr std::string_view include_folders_query = "-E -v -x c++ /dev/null";
std::vector<fs::path> include_folders_in(std::string_view answer);

// Asks a compiler of the host's, with any flags after it, once a process.
std::vector<fs::path> include_folders_of(const std::string& command, const Containment& containment);

}  // namespace mazegrade
