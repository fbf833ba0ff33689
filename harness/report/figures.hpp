// The figures of the pages, as markup.
#pragma once

#include <string>

#include "model/result.hpp"

namespace mazegrade {

// `beside` is markup that goes next to the drawing, or on a phone just below it.

// The maze with both paths and the fault, which assets/report.js lets a reader step through.
std::string maze_figure(const Picture& picture, Fault fault, std::string_view beside = "");

// The maze that fails beside the one that passes.
std::string contrast_figure(const Contrast& contrast);

// CPU time against cells, on logarithmic axes. Empty if nothing was timed, or not the family that failed.
std::string growth_figure(const RequirementResult& requirement, std::string_view beside = "");

}  // namespace mazegrade
