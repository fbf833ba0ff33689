// A ranking as people read it: which pairs get a page, the table, and the section of the class page.
#pragma once

#include "similarity/ranking.hpp"

namespace mazegrade {

struct SimilarityNotice {
  std::string summary{};  // A line for the terminal. Both are empty if there is nothing to tell.
  std::string section{};  // HTML.
};

struct SimilarityListing {
  Files files{};  // By path within the results folder.
  SimilarityNotice notice{};
};

// In place of a ranking that could not be made or written.
SimilarityNotice notice_of_failure(std::string_view cause);

SimilarityListing listing_of(const Ranking& ranking, const ComparedWorks& works, int jobs);

}  // namespace mazegrade
