#include "course/examples.hpp"

#include <algorithm>
#include <set>

#include "course/maze_specs.hpp"
#include "maze/optimum.hpp"
#include "maze/shrink.hpp"
#include "support/error.hpp"

namespace mazegrade {
namespace {

constexpr int mazes_compared = 20;
constexpr std::size_t most_cells_typed = 400;

std::ptrdiff_t moves_in(const Input& input) {
  const std::optional<Route> route = input.flaw ? std::nullopt : shortest_route(input.mazes.front());
  return route ? std::ssize(route->moves) : -1;
}

// The first of the families that can make any has the say.
std::optional<Input> best_of(const Kind& kind, std::initializer_list<std::string_view> families,
                             bool solvable) {
  static constexpr std::ptrdiff_t enough_moves = 6;
  const auto merit = [](const Input& input) {
    const std::string cells = input.flaw ? "" : input.mazes.front().cells;
    return std::pair(std::min(moves_in(input), enough_moves), std::set(cells.begin(), cells.end()).size());
  };
  const bool has_levels = kind->movement.has_levels();
  for (const std::string_view family : families) {
    std::optional<MazeSpec> spec =
        fitted(kind, {{family, has_levels ? 3 : 4, has_levels ? 4 : 6, 1000, 2}, 2});
    std::vector<Input> made;
    for (int count = 0; spec && count < mazes_compared; ++count, ++spec->seed) {
      try {
        Input input = generate(kind, *spec);
        if (is_quick(input) && (moves_in(input) >= 0) == solvable) made.push_back(std::move(input));
      } catch (const InputError&) {
        continue;  // This seed gives none.
      }
      if (!made.empty() && !is_small(made.back())) break;
    }
    if (!made.empty()) return std::ranges::max(made, {}, merit);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Input> solvable_example(const Kind& kind) {
  return best_of(kind, {"random", "loop-free", "long-path"}, true);
}

std::optional<Input> unsolvable_example(const Kind& kind) {
  return best_of(kind, {"near-miss", "unsolvable"}, false);
}

std::optional<Input> malformed_example(const Kind& kind) { return best_of(kind, {"malformed"}, false); }

std::optional<Input> cut_down(const Input& example, int moves) {
  const auto is_long_enough = [&](const Input& input) { return moves_in(input) >= moves && is_quick(input); };
  if (!is_small(example) || !is_long_enough(example)) return std::nullopt;
  return shrink(example, is_long_enough, [] { return false; });
}

std::optional<Input> another_way(const Input& example) {
  const std::optional<Input> first = cut_down(example, 1);
  if (!first) return std::nullopt;
  const Direction taken = shortest_route(first->mazes.front()).value().moves.front();
  const auto goes_elsewhere = [&](const Input& input) {
    return moves_in(input) > 0 && is_quick(input) &&
           std::ranges::count(shortest_route(input.mazes.front()).value().moves, taken) < moves_in(input);
  };
  return goes_elsewhere(example) ? std::optional(shrink(example, goes_elsewhere, [] { return false; }))
                                 : std::nullopt;
}

bool is_small(const Input& input) { return input.cell_count() <= most_cells_typed; }

}  // namespace mazegrade
