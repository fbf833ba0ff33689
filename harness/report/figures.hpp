// The figures of the HTML report, as markup.
#pragma once

#include <string>

#include "model/result.hpp"

namespace mazegrade {

// The maze with both paths and the fault, which assets/report.js lets a reader step through.
std::string maze_figure(const Picture& picture, Fault fault);

// CPU time against cells, on logarithmic axes. Empty if nothing was timed.
std::string growth_figure(const std::vector<Growth>& families);

}  // namespace mazegrade
