// Whose score moved since the grades were last published, and why.
#pragma once

#include "standing/standing.hpp"

namespace mazegrade {

PublishedClass as_published(const std::vector<Grade>& grades);

// A line for each such student. Before the first publication there are none.
std::vector<std::string> changes_between(const PublishedClass& before, const PublishedClass& after);

}  // namespace mazegrade
