// The class at a glance: one page that works offline.
#pragma once

#include "standing/standing.hpp"

namespace mazegrade {

// "30 students: 28 graded, 2 missing. Mean 71.5 and median 80, out of 100."
std::string overview_of(const std::vector<Grade>& grades, const Roll& roll);

// `warnings` are about the class as a whole. `similar` is the section on similar submissions, or empty.
std::string class_page(const std::vector<Grade>& grades, const Roll& roll,
                       const std::vector<Concern>& warnings, const std::string& similar,
                       const ResultsFolder& folder);

}  // namespace mazegrade
