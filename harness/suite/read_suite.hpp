#pragma once

#include <string>

#include "model/suite.hpp"

namespace mazegrade {

// Reads the built-in suite "turns" or "walls", or a YAML file. Throws InputError with file, line, cause and
// cure.
Suite read_suite(const std::string& name_or_file);

}  // namespace mazegrade
