// What a model answers on one maze, under many habits.
#pragma once

#include "feedback/trials.hpp"

namespace mazegrade {

struct Spread {
  struct Share {
    Trial trial;
    int count = 0;
  };
  std::map<Answer, Share> shares;  // By the answer as it was printed.
  int samples = 0;

  int count(const Answer& answer) const;
  bool has_one_like(const Trial& trial) const;

  // While answers are still turning up for the first time, there are others that we have not seen.
  bool is_incomplete() const;
};

// Looks harder when the run's own answer does not turn up, unless habits seem to make no difference.
Spread spread_of(const Solver& solver, const Run& run, Rules rules);

// Each is a first look, under a few habits.
bool may_fail_like(const Solver& solver, const Run& run, Rules rules);
bool may_reproduce(const Solver& solver, const Run& run, Rules rules);

}  // namespace mazegrade
