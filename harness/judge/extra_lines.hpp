// Tells the lines of an answer from prompts, traces and remarks. It goes by their form, and never by whether
// they are right, so a second path stays in.
#pragma once

#include <string>
#include <string_view>

#include "judge/judgement.hpp"
#include "maze/maze.hpp"

namespace mazegrade {

struct FilterOptions {
  bool is_loose = false;     // A line is the answer's whatever its punctuation.
  bool has_prompts = false;  // An answer may begin on the line of a prompt.
};

struct FilteredOutput {
  std::string answer{};
  std::string first_extra{};  // The first that is not blank.
};

FilteredOutput filter_lines(const OutputFormat& format, const Input& input, std::string_view output,
                            Rules rules, FilterOptions options);

}  // namespace mazegrade
