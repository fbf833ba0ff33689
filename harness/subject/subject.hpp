#pragma once

#include "compile/build.hpp"
#include "run/program.hpp"

namespace mazegrade {

// A submission that has been built, as the requirements and the feedback examine it.
struct Subject {
  const Suite& suite;
  const Containment& containment;
  const Files& sources;  // With the course's files laid over them. Empty under --exe.
  const Build& build;
  Program& program;
  int jobs = 1;
};

}  // namespace mazegrade
