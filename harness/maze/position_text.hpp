// A position as mazes and answers write it: "(row, column)".
#pragma once

#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "maze/maze.hpp"

namespace mazegrade {

// A number further from zero than this reads as this, which is outside every maze.
inline constexpr int far_away = 1'000'000'000;

inline bool is_far_away(Position at) {
  return std::abs(at.row) >= far_away || std::abs(at.column) >= far_away;
}

enum class Layout { spaced, tight, loose };  // "(1, 2)", "(1,2)", and blanks anywhere else.

struct WrittenPosition {
  Position at{};
  Layout layout = Layout::spaced;
  bool has_spare_zeros = false;  // As in 01 and -0.
};

// Empty unless `text` is one position and nothing more.
std::optional<WrittenPosition> read_position(std::string_view text);

void append_position(std::string& text, Position at, Layout layout = Layout::spaced);
std::string to_text(Position at);

}  // namespace mazegrade
