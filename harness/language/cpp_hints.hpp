// The usual reasons why a makefile does not build a program in C++.
#pragma once

#include "language/failed_build.hpp"

namespace mazegrade {

// The files and the makefile, in cpp_make_hints.cpp.
Hint other_assignment(const FailedBuild& failure);
Hint saved_as_utf16(const FailedBuild& failure);
Hint nothing_to_remove(const FailedBuild& failure);
Hint no_makefile(const FailedBuild& failure);
Hint spaces_for_tab(const FailedBuild& failure);
Hint unknown_command(const FailedBuild& failure);
Hint unknown_flag(const FailedBuild& failure);
Hint wrong_program(const FailedBuild& failure);
Hint missing_header(const FailedBuild& failure);
Hint missing_source(const FailedBuild& failure);

// The makefile's rules, in cpp_first_rule.cpp.
Hint wrong_first_rule(const FailedBuild& failure);

// The use of the standard library, in cpp_library_hints.cpp.
Hint missing_include(const FailedBuild& failure);
Hint misplaced_hash(const FailedBuild& failure);
Hint missing_hash(const FailedBuild& failure);

// Code that does not fit the course's files, or does not link, in cpp_code_hints.cpp.
Hint unmet_interface(const FailedBuild& failure);
Hint second_main(const FailedBuild& failure);
Hint defined_twice(const FailedBuild& failure);
Hint never_defined(const FailedBuild& failure);

}  // namespace mazegrade
