// The keys and choices that a description may hold. A test keeps cases/assignment.schema.json in step.
#pragma once

#include <array>
#include <cstdint>

#include "support/names.hpp"

namespace mazegrade {

inline constexpr std::array description_keys{
    "version", "title",      "about",  "input",  "cells",       "start",           "goal",
    "moves",   "directions", "facing", "wrap",   "cut_corners", "slide_past_goal", "keys",
    "portals", "breaks",     "costs",  "accept", "output",      "mazes",           "code",
    "stack"};
inline constexpr std::array cell_keys{"is",   "cost",   "key",  "door",   "leave",
                                      "jump", "portal", "pipe", "stairs", "facing"};
inline constexpr std::array cost_keys{"pay", "step", "turn", "diagonal", "portal"};
inline constexpr std::array input_keys{
    "from", "arguments", "header", "footer",  "separator",  "level_header", "level_footer",
    "list", "unlisted",  "walls",  "comment", "count_from", "last_newline", "many"};
inline constexpr std::array side_keys{"drawn", "bits", "open_bits", "list"};
inline constexpr std::array many_keys{"before", "between", "after"};
inline constexpr std::array output_keys{
    "solved",        "unsolved",          "malformed", "between",    "position",     "first_position",
    "last_position", "between_positions", "backwards", "count_from", "moves",        "between_moves",
    "mark",          "mark_over",         "cells",     "separator",  "level_header", "level_footer",
    "status"};
inline constexpr std::array status_keys{"unsolved", "malformed"};
inline constexpr std::array promise_keys{"goals", "border", "open_corners", "solvable",
                                         "loops", "rows",   "columns",      "levels"};
inline constexpr std::array code_keys{"program", "class", "function"};

// Choices that leave no value of their own in an assignment.
enum class MoveStyle { orthogonal, king, slide };
template <>
inline constexpr std::array names<MoveStyle>{"orthogonal", "king", "slide"};

enum class Stairs { next, previous, both };
template <>
inline constexpr std::array names<Stairs>{"next", "previous", "both"};

enum class InputSource { standard_input, file };
template <>
inline constexpr std::array names<InputSource>{"stdin", "file"};

inline constexpr std::uint64_t max_cost = 1'000'000;

}  // namespace mazegrade
