// What a report says of the rubric and of a marker's comments.
#pragma once

#include "model/result.hpp"
#include "report/json_value.hpp"

namespace mazegrade {

// As Result::comments has it: where a comment has a line, its message opens with that line of the source.
Finding quoting(Finding comment, std::string_view source_line);

// The items that have a mark, each with its arithmetic, and then the comments. Empty if there are none.
std::string by_hand_text(const Result& result);

// The same for assets/report.html, or null.
JsonValue by_hand_data(const Result& result);

// One line on the items that have no mark, or nothing.
std::string unmarked_note(const Result& result);

}  // namespace mazegrade
