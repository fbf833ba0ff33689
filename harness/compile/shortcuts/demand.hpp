// Foresees, from the builds so far, which standard headers it would pay to precompile for those to come.
#pragma once

#include <deque>
#include <vector>

#include "compile/shortcuts/standard_headers.hpp"

namespace mazegrade {

// For one dialect.
class Demand {
 public:
  // `served` is the best that is precompiled of what a source `wanted`.
  void note(HeaderSet wanted, HeaderSet served, std::size_t build);

  // Headers worth precompiling, if any, when each request so far stands for `repeats` to come. They then
  // count as done.
  HeaderSet take_best(double repeats);

 private:
  struct Request {
    HeaderSet wanted;
    int served;  // A weight.
    std::size_t build;
  };

  double profit_of(HeaderSet headers, double repeats) const;

  std::deque<Request> requests_;
  std::vector<HeaderSet> promised_;
};

}  // namespace mazegrade
