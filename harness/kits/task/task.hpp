// What a suite asks of a student, for the README of a kit. It follows from the description, so the two cannot
// differ.
#pragma once

#include <string>

#include "model/suite.hpp"

namespace mazegrade {

struct Task {
  std::string text{};  // Markdown, with headings from the second level down.
  std::optional<Case> example{};
};

// It shows no hidden case. Where the outputs are compared, the cases must have theirs.
Task task_of(const Suite& suite);

// The suite's `run`, as a student would type it for an input in that file.
std::string run_command(const Suite& suite, std::string_view arguments, std::string_view file);

}  // namespace mazegrade
