// The shim stands first on a build's PATH under each compiler's name. It is this very program. It records the
// call, adds flags if asked to, takes the shortcuts that the flags allow, and hands over to the real
// compiler.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "compile/build.hpp"
#include "compile/shortcuts/precompiled.hpp"
#include "sandbox/sandbox.hpp"

namespace mazegrade {

struct ShimOptions {
  std::vector<std::string> extra_flags{};
  bool shortcuts = false;
  bool line_tables = false;               // With shortcuts: in the assembly, and never in the program.
  std::vector<std::string> more_names{};  // Of compilers that the host lacks, and paths of those that it has.
  bool hosts_library = false;             // In place of the standard library that a call asks for.
  bool no_clang = false;                  // GCC takes its calls.
};

// What the shim saw of a build.
struct ShimNotes {
  std::vector<Compilation> compilations{};
  std::set<std::string> called{};  // The names that it was called by.
  std::vector<HeaderRequest> requests{};
  Assembly assembly{};
  bool took_shortcut = false;
  bool shortcut_failed = false;
};

// What a sandbox must be able to read for the shim to run.
std::vector<fs::path> shim_files(const Containment& containment);

// Returns the variables that put the shim to work.
std::vector<std::string> install_shim(const Sandbox& sandbox, const Containment& containment,
                                      const ShimOptions& options);

// What a makefile must say to reach the shim for a compiler that it names by an absolute path.
std::string shim_path_of(const std::string& compiler);

// A log as it would read had the makefile not been given those paths.
std::string without_shim_paths(std::string_view log, const Sandbox& sandbox);

// `program` is what the build left to be run, if anything.
ShimNotes shim_notes(const Sandbox& sandbox, const File* program);

}  // namespace mazegrade
