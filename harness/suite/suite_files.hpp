// A suite as files that stand alone wherever they are written: suite.yaml, with kinds/, mazes/ and provided/
// beside it.
#pragma once

#include "model/suite.hpp"

namespace mazegrade {

// Neither keeps the suite's comments, its starter or its solution. In place of that, each case must have its
// output already, and takes it along.
Files whole_suite_files(const Suite& suite);

// With no hidden group and no secret. Throws InputError if every group is hidden.
Files public_suite_files(const Suite& suite);

// Where those files have the suite's own description, unless that is a built-in.
std::string kind_file_of(const Suite& suite);

}  // namespace mazegrade
