// Builds a submission with its own makefile, in a sandbox.
#pragma once

#include <string>
#include <vector>

#include "model/suite.hpp"
#include "sandbox/containment.hpp"

namespace mazegrade {

// One call of a compiler of C or C++. Paths into the submission are relative to `folder`, and that to its
// top.
struct Compilation {
  std::string folder{};
  std::vector<std::string> arguments{};  // As they were run. The first is the compiler's name or path.
};

// Something that the build named and the host lacks, and what took its place.
struct StandIn {
  std::string lacking{};
  std::string used{};
};

// What the compiler gave the assembler for each object of a program. It may have line tables.
struct Assembly {
  std::vector<std::string> units{};  // In the order in which they were linked.
  std::vector<std::string> link{};   // With the units' files and `-o`, this command makes the program again.
};

struct Build {
  bool ok = false;  // The command succeeded and left the program that the suite runs.
  std::string log{};
  Files files{};  // The folder afterwards, less object files.
  std::vector<Compilation> compilations{};
  std::string compiler{};  // The one that really ran, as it describes itself.
  std::vector<StandIn> stand_ins{};
  bool left_no_program = false;  // It failed for that reason alone.
  Assembly assembly{};           // Of the program that the suite runs. Empty unless all of it is known.
};

struct BuildOptions {
  std::string command{};                   // In place of the suite's.
  std::vector<std::string> extra_flags{};  // Added to every call of the compiler, linking too.
};

// The file that the build must leave for the suite to run. Empty if the suite runs a program of the host's.
std::string program_of(const Suite& suite);

// The student's files with the course's laid over them.
Files with_course_files(Files submitted, const Suite& suite);

// A hash of all that decides how `sources` build.
std::string build_key(const Files& sources, const Suite& suite, const Containment& containment);

// Throws HostError where the failure is not the student's. A build that has not changed is not repeated.
Build build_sources(const Files& sources, const Suite& suite, const Containment& containment,
                    const BuildOptions& options = {});

// Runs one `command` with the shortcuts of a build, for the sake of its log. It need leave no program.
Build run_compiler(const Files& sources, const std::string& command, const Suite& suite,
                   const Containment& containment);

}  // namespace mazegrade
