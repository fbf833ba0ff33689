// Decides whether a program's output is a right answer to its input, and if not, names the first fault.
#pragma once

#include <functional>
#include <string_view>

#include "judge/judgement.hpp"
#include "maze/maze.hpp"

namespace mazegrade {

Judgement judge_answer(const Input& input, std::string_view output, Rules rules);

// The same, with no more of the output in memory than a line. `more` returns its next bytes, and none at its
// end.
Judgement judge_stream(const Input& input, const std::function<std::string_view()>& more, Rules rules);

// Whether a program that ends with `status` has answered, rightly or not, and has not crashed.
bool is_answering_status(const Input& input, int status);

// The same as judge_answer(), for a program that ended with such a status.
Judgement judge_run(const Input& input, std::string_view output, int status, Rules rules);

}  // namespace mazegrade
