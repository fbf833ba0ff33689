// Ranks the pairs of similar submissions, for staff. It builds and runs nothing, and knows no score.
//
// A source becomes a skeleton, and that a set of fingerprints. The index weighs them and finds each program's
// nearest, the ranking makes pairs of those, and the listing gives the notable ones a page of their passages.
#pragma once

#include "similarity/listing.hpp"

namespace mazegrade {

// Compares `works` with each other and with those kept from --compare, and writes the table and the pages,
// unless they are up to date. `course` is the provided and starter code.
SimilarityNotice write_similarity(ComparedWorks works, const Files& course, const ResultsFolder& folder,
                                  int jobs);

struct ComparisonRequest {
  std::string submissions{};
  std::string out{};
  std::vector<std::string> compare{};
  Files course{};
  int jobs = 1;
};

// The same with no grading. Gives an account for the terminal. Throws InputError.
std::string compare_alone(const ComparisonRequest& request);

}  // namespace mazegrade
