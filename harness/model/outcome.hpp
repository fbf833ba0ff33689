// The facts about one run of a command. Nothing here is a verdict.
#pragma once

#include <string>

#include "support/units.hpp"

namespace mazegrade {

enum class Ending {
  exited,
  signalled,
  out_of_time,
  idle,
  out_of_memory,
  too_much_output,
  too_many_processes,
};

// What a launcher of ours saw thrown and not caught.
enum class Thrown { nothing, exception, stack_overflow, out_of_memory };

struct Outcome {
  Ending ending = Ending::exited;
  int code = 0;  // The exit status or the signal.
  Thrown thrown = Thrown::nothing;
  Seconds cpu = 0;
  Seconds start_up = 0;  // What the language's runtime usually takes of `cpu`, which is not the student's.
  Bytes memory = 0;
  bool lacked_tmp = false;  // It was refused a file in /tmp that stronger containment would have given it.
  std::string output{};     // Whole, unless the run was stopped.
  std::string errors{};     // At most its start and its end.

  Seconds own_cpu() const { return cpu > start_up ? cpu - start_up : 0; }
  bool succeeded() const { return ending == Ending::exited && code == 0; }
  bool was_stopped() const { return ending != Ending::exited && ending != Ending::signalled; }
};

}  // namespace mazegrade
