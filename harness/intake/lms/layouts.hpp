// The ways in which a class arrives. Each has a file here, and a line in `lms_layouts`.
// A layout's function gives out the entries whose names it knows, and passes over the others.
#pragma once

#include <array>

#include "intake/lms/sorter.hpp"

namespace mazegrade {

using SortEntries = void(const Entries&, Sorter&);
SortEntries sort_folder, sort_blackboard, sort_brightspace, sort_canvas, sort_gradescope, sort_moodle;

struct Lms {
  const char* name;
  SortEntries* sort;
};

// Canvas's names are the least distinctive, so it comes last.
inline constexpr std::array lms_layouts{
    Lms{"Gradescope", sort_gradescope},    //
    Lms{"Moodle", sort_moodle},            //
    Lms{"Blackboard", sort_blackboard},    //
    Lms{"Brightspace", sort_brightspace},  //
    Lms{"Canvas", sort_canvas},
};

}  // namespace mazegrade
