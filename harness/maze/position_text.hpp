// A position as mazes and answers write it: "(row, column)".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maze/maze.hpp"

namespace mazegrade {

// A number further from zero than this reads as this, which is outside every maze.
inline constexpr int far_away = 1'000'000'000;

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

// The start of `text`, printable and in quotes, for a message.
std::string excerpt(std::string_view text);

}  // namespace mazegrade
