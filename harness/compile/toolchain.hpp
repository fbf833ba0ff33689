// The host's tools for building: which they are, and whether a failure was theirs.
#pragma once

#include <string>
#include <string_view>

#include "compile/build.hpp"

namespace mazegrade {

// Whether `name` is that of a C++ compiler: g++, clang++-15, x86_64-conda-linux-gnu-c++.
bool is_compiler_name(std::string_view name);

struct Toolchain {
  std::string compiler{};  // As it describes itself.
  std::string id{};        // Changes with any tool that a build could use.
};

// Looked up once a process.
const Toolchain& toolchain_of(const Containment& containment);

// make takes CXX and CC from the environment. Throws HostError if either names a program that is not there.
void require_named_compilers(const Containment& containment);

// Throws HostError if the host lacks a program that the suite's commands need.
void require_toolchain(const Suite& suite, const Containment& containment);

// Throws HostError if `failed` names a usual tool that the host lacks.
void check_for_missing_tool(const Build& failed, const Containment& containment);

}  // namespace mazegrade
