// Builds many small programs and runs each on many inputs, with few starts of a compiler or an interpreter.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/workspace.hpp"
#include "maze/text/write.hpp"

namespace mazegrade::testing {

struct CodeRuns {
  Files sources{};
  std::vector<Delivery> inputs{};
  bool takes_file = false;
  std::vector<Ran> results{};  // One for each input.
};

// Fails the test if a program does not build, or draws a warning.
void build_and_run(std::string_view language, std::vector<CodeRuns>& programs);

}  // namespace mazegrade::testing
