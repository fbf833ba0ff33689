// Builds a submission with its own makefile, in a box.
#pragma once

#include <string>
#include <vector>

#include "model/suite.hpp"
#include "sandbox/containment.hpp"

namespace mazegrade {

// One call of a C++ compiler. Paths into the submission are relative to `folder`, and that to its top.
struct Compilation {
  std::string folder{};
  std::vector<std::string> arguments{};  // The first is the compiler's name.
};

struct Build {
  bool ok = false;  // The command succeeded and left the program that the suite runs.
  std::string log{};
  Files files{};  // The folder afterwards, less object files.
  std::vector<Compilation> compilations{};
};

struct BuildOptions {
  std::string command{};                   // In place of the suite's.
  std::vector<std::string> extra_flags{};  // Added to every call of the compiler, linking too.
};

// The student's files with the course's laid over them.
Files with_course_files(Files submitted, const Suite& suite);

// A hash of all that decides how `sources` build.
std::string build_key(const Files& sources, const Suite& suite, const Containment& containment);

// Throws HostError where the failure is not the student's. A build that has not changed is not repeated.
Build build_sources(const Files& sources, const Suite& suite, const Containment& containment,
                    const BuildOptions& options = {});

}  // namespace mazegrade
