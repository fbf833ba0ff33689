// The solutions in what --compare names, which may be one solution, a class, or several classes.
#pragma once

#include "similarity/works.hpp"

namespace mazegrade {

// Keeps the sources of the folders of --compare, if there are any, in place of those kept before, and
// gives a line on each for the terminal. `submissions` are the class's own, or empty. Throws InputError, and
// then changes nothing.
std::string keep_compared(const std::vector<std::string>& paths, const std::string& submissions,
                          const ResultsFolder& folder);

}  // namespace mazegrade
