// What a build compiled, and how.
#pragma once

#include <string>
#include <vector>

#include "subject/dry_runs.hpp"

namespace mazegrade {

// One source file, as the build gave it to the compiler.
struct Unit {
  Compilation call{};
  std::string source{};  // As the call names it.

  // From the top of the submission.
  std::string path() const;

  // Those that decide what the source means: its standard, macros, include folders and the like.
  std::vector<std::string> language_flags() const;
};

struct CompileCommands {
  std::vector<Compilation> calls{};
  std::vector<Unit> units{};
  bool was_recorded = true;  // If not, it comes from a dry run, and the build cannot be given extra flags.
};

CompileCommands compile_commands_of(const Subject& subject);
CompileCommands compile_commands_of(const Subject& subject, const DryRuns& dry_runs);

// The C++ compiler that does what `program` does. Empty if it is no compiler.
std::string compiler_like(const fs::path& program);

}  // namespace mazegrade
