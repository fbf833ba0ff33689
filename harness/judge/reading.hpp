// Reads the answer to one maze as an answer that has a path, and keeps what it claims.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/listed_route.hpp"
#include "judge/output_lines.hpp"
#include "judge/walk.hpp"

namespace mazegrade {

struct NumberClaim {
  const Part* part = nullptr;
  long long value = 0;
  int line = 0;
};

struct Claims {
  std::vector<Walk> walks{};   // One for each list, as far as it could be read. They have not been ended.
  std::vector<Steps> lists{};  // The same, where a list may stand for other walks too.
  std::vector<NumberClaim> numbers{};
  std::optional<std::string> marks{};  // Of the grid, as Marks::along() gives them.
  std::optional<Misstep> misprint{};   // What stopped the reading.
  std::string rule{};  // How that should have been written, which is beside the point where there is no path.
};

// If nothing stops it, leaves `lines` after the answer. After the last maze's there may be no more.
Claims read_claims(const Moves& moves, Rules rules, int number, bool is_last, OutputLines& lines);

// The first line that differs from those of `wanted`, which it takes. With `then_end`, no more may follow.
std::optional<Misstep> difference_from(std::string_view wanted, OutputLines& lines, Rules rules, Fault fault,
                                       bool then_end);

}  // namespace mazegrade
