// From a failure, to the smallest maze that shows it.
#pragma once

#include <optional>

#include "feedback/trials.hpp"
#include "subject/subject.hpp"

namespace mazegrade {

// An input on which the program was seen to fail, under the suite's own limits.
struct Failure {
  Input input{};
  JudgedRun run{};
};

// In positions, up to the three that are enough to show how a path is printed.
Cost length_of_answer(const Input& input);

// A trial is hurried, so only a full run may be shown to a student.
std::optional<Failure> confirmed(const Subject& subject, Input input, const Terms& terms);

// Tries a few hundred fresh mazes of up to `side` x `side`, always the same ones.
std::optional<Failure> find_failure(const Subject& subject, Trials& trials, int side);

// A smaller maze on which the program fails in the same way, or else `failure` itself. For a fault in
// printing it keeps a path to print.
Failure shrink_failure(const Subject& subject, Trials& trials, Failure failure);

}  // namespace mazegrade
