// The marks for the page: the class's progress, and one team's sheet.
#pragma once

#include "marking/marked_class.hpp"
#include "marking/name_hider.hpp"
#include "report/json_value.hpp"

namespace mazegrade {

// Each team's key and label. With names hidden, their order tells nothing either.
JsonValue roster_view(const MarkedClass& marked, bool hides_names);

// A letter for each team of the roster: done, begun, unmarked, or to be looked at again. Also the rubric,
// with how many have each deduction.
JsonValue progress_view(const MarkedClass& marked, bool hides_names);

// The team's marks and comments.
JsonValue sheet_view(const MarkedClass& marked, const TeamSubmission& team, const NameHider& hider);

}  // namespace mazegrade
