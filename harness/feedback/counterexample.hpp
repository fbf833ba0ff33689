// From a failure, to the smallest maze that shows it.
#pragma once

#include <optional>

#include "feedback/trials.hpp"
#include "requirements/subject.hpp"

namespace mazegrade {

// An input on which the program was seen to fail, under the suite's own limits.
struct Failure {
  Input input{};
  Attempt attempt{};
};

// Tries a few hundred fresh mazes of up to `side` x `side`, always the same ones.
std::optional<Failure> find_failure(const Subject& subject, Trials& trials, int side);

// A smaller maze on which the program fails in the same way, or else `failure` itself.
Failure shrink_failure(const Subject& subject, Trials& trials, Failure failure);

}  // namespace mazegrade
