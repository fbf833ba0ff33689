#pragma once

#include "cli/command.hpp"

namespace mazegrade {

// Runs the command that the arguments name, or prints help. Throws InputError for wrong usage.
ExitStatus run_command_line(int count, char** arguments);

}  // namespace mazegrade
