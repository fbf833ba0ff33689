// A suite as files that stand alone wherever they are written: suite.yaml, with mazes/ and provided/ beside
// it.
#pragma once

#include <string>

#include "support/files.hpp"

namespace mazegrade {

// These take what --suite takes, and check it as read_suite does. Neither keeps the suite's comments.
Files whole_suite_files(const std::string& name_or_file);

// With no hidden group and no secret. Throws InputError if every group is hidden.
Files public_suite_files(const std::string& name_or_file);

}  // namespace mazegrade
