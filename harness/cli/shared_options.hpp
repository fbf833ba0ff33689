// The options that several commands take, worded once.
#pragma once

#include "cli/command.hpp"

namespace mazegrade {

struct SharedOptions {
  std::string suite = "turns";
  int requested_jobs = 0;
  bool no_sandbox = false;

  Option suite_option();
  Option jobs_option();
  Option no_sandbox_option();

  int jobs() const;
};

}  // namespace mazegrade
