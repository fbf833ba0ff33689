// The pairs of similar submissions, in order.
#pragma once

#include "similarity/fingerprints.hpp"
#include "similarity/works.hpp"

namespace mazegrade {

struct SimilarPair {
  std::size_t first = 0;  // Places among the works. This one is the lower.
  std::size_t second = 0;
  double similarity = 0;    // From 0 to 1.
  double contained = 0;     // How much of the smaller is in the larger, which added code does not lower.
  bool is_notable = false;  // Alike enough, in enough code, to be worth a person's time.
  bool is_buried = false;   // Notable only for being contained.
};

struct Ranking {
  std::vector<SimilarPair> pairs{};  // The most similar first.
  Fingerprints ignored{};            // The course's, and those that most of the class has.

  // Those who have a whole program that most of the class shares, and little else. Pairs cannot show that.
  std::vector<std::size_t> all_common{};

  std::vector<std::size_t> cut_short{};  // Those with a file that is too large.
};

// The works of the class come first. `course` is the provided and starter code.
Ranking rank_pairs(const ComparedWorks& works, const Files& course, int jobs);

}  // namespace mazegrade
