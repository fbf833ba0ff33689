// Follows assembly into objects and objects into programs, by their content, so that a file which the
// compiler did not make in this build is never taken for one that it did.
#pragma once

#include <string>
#include <vector>

#include "compile/build.hpp"

namespace mazegrade {

// For the shim, after a call of the assembler or the linker has succeeded.
void note_assembled(const std::vector<std::string>& call);
void note_linked(const std::vector<std::string>& call);

// From the notes among a sandbox's `temporary_files`. Empty if any object of `program` is unknown.
Assembly assembly_of(const File& program, const Files& temporary_files);

}  // namespace mazegrade
