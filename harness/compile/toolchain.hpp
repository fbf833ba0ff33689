// The host's tools for building: which they are, and whether a failure was theirs.
#pragma once

#include <string>
#include <string_view>

#include "compile/build.hpp"
#include "compile/compilers.hpp"

namespace mazegrade {

struct Toolchain {
  std::string compiler{};                // The usual one, as it describes itself.
  std::vector<std::string> compilers{};  // The names of all that are on the PATH.
  std::string id{};                      // Changes with any tool that a build could use.
};

// Looked up once a process.
const Toolchain& toolchain_of(const Containment& containment);

// Throws HostError if the host lacks a program that the suite's commands need.
void require_toolchain(const Suite& suite, const Containment& containment);

// Throws HostError if `failed` names a usual tool that the host lacks.
void check_for_missing_tool(const Build& failed, const Containment& containment);

}  // namespace mazegrade
