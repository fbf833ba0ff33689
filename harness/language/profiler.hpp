// What is loaded into a program to sample where its time or memory goes. The sources are in assets/.
//
// A profiler appends stacks to the file MAZEGRADE_PROFILE. Each is a line "Stack WEIGHT", and then a line for
// each frame, the innermost first. A weight that is no number is 1.
// - If MAZEGRADE_BYTES is 0, it writes a stack every few milliseconds, until the program ends or is stopped.
// - Otherwise it waits until the program has so much memory, or has run for MAZEGRADE_SECONDS. It then writes
//   the stacks that allocated what is still held, weighted in bytes, and ends the program. A weight of -1
//   marks a request that was refused.
#pragma once

#include "language/language.hpp"

namespace mazegrade {

inline constexpr std::string_view profiler_folder = ".mazegrade/profiler/";

struct Profiler {
  Files files{};
  std::string build{};                     // If not empty, what this makes of `files` takes their place.
  std::vector<std::string> environment{};  // Loads it from profiler_folder.

  // Functions that a container calls for each item. The fault is how often, so their time is their caller's.
  std::vector<std::string> item_functions{};
  bool samples_memory = true;

  // If there are any, the program must be built again with these. Its file is then named by
  // MAZEGRADE_PROGRAM, and its frames are addresses.
  std::vector<std::string> flags{};
};

Profiler profiler_for(Language language);

}  // namespace mazegrade
