// Two submissions side by side, with the passages that they share marked.
#pragma once

#include "similarity/ranking.hpp"

namespace mazegrade {

// "Ada Quill (4021), of team Owls".
std::string work_label(const ComparedWork& work);

// Rounded down, so that only all of it is 100.
int percent_alike(const SimilarPair& pair);

// Why a pair with a low figure has a page. Empty for the others.
std::string containment_note(const SimilarPair& pair);

std::vector<std::string> pair_pages(const std::vector<SimilarPair>& pairs, const ComparedWorks& works,
                                    const Fingerprints& ignored, int jobs);

}  // namespace mazegrade
