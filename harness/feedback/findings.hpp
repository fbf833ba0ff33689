// Says what the runs of a program show, where no model fits.
#pragma once

#include "feedback/experiments.hpp"
#include "model/result.hpp"

namespace mazegrade {

struct Explained {
  Diagnosis diagnosis{};
  RunTest covers{};  // Whether it is about that failure.
  std::optional<Trigger> trigger{};
};

// For the ordinary runs that failed and are relevant: one finding, or one for each sort of failure.
std::vector<Explained> findings_in_mazes(Trials& trials, Experiments& experiments,
                                         const RunTest& is_relevant);

// For what is not the maze itself: other mazes in the same input, comments, and a flaw in it.
std::vector<Explained> findings_in_inputs(Trials& trials);

}  // namespace mazegrade
