// From YAML to a checked suite.
#pragma once

#include <string>

#include "model/suite.hpp"

namespace mazegrade {

class SuiteSource;

// Reads a built-in suite, a YAML file, or a folder's suite.yaml. Throws InputError with
// file, line, cause and help.
Suite read_suite(const std::string& name_or_file);
Suite read_suite(SuiteSource& source);

// The course files of a suite that has no `provide`.
Files provided_by_default(const Suite& suite);

}  // namespace mazegrade
