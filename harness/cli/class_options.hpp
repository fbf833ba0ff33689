// What `grade` and `merge` have in common.
#pragma once

#include "classroom/classroom.hpp"
#include "cli/command.hpp"

namespace mazegrade {

// `own` and then --adjust, --gradebook, --prune and their kin.
std::vector<Option> with_class_options(std::vector<Option> own, ClassRequest& request);

Option compare_option(std::vector<std::string>& folders);

// Prints the outcome.
ExitStatus conclude(const ClassOutcome& outcome);

}  // namespace mazegrade
