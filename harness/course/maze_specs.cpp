#include "course/maze_specs.hpp"

#include <algorithm>

#include "maze/families/general.hpp"
#include "maze/moves.hpp"
#include "support/error.hpp"

namespace mazegrade {
namespace {

// A tenth of a second in Python.
constexpr long most_backtracking_steps = 30'000;
constexpr int side_for_backtracking = 5;
constexpr int spare_seeds = 8;

// Follows every path that repeats no state, which is the most that a backtracking program can do.
bool has_few_paths(const Maze& maze) {
  const Moves moves(maze);
  std::vector<bool> is_on_path(moves.state_count());
  std::vector<std::pair<Walker, bool>> waiting;  // True where the walker is to be taken off the path.
  for (const Walker& start : moves.starts()) waiting.emplace_back(start, false);
  for (auto steps = most_backtracking_steps + static_cast<long>(moves.state_count()); !waiting.empty();) {
    const auto [walker, is_done] = waiting.back();
    waiting.pop_back();
    if (maze.contains(walker.at)) {
      if (!is_done && (is_on_path[moves.state_of(walker)] || moves.has_arrived(walker))) continue;
      is_on_path[moves.state_of(walker)] = !is_done;
      if (is_done) continue;
      waiting.emplace_back(walker, true);
    }
    if (--steps == 0) return false;
    moves.for_each_move(walker,
                        [&](Direction, const Walker& to, std::size_t) { waiting.emplace_back(to, false); });
  }
  return true;
}

bool works(const Kind& kind, MazeSpec spec, const MazeRequest& request) {
  try {
    for (int left = request.count + (request.is_hidden ? spare_seeds : 0); left > 0; --left, ++spec.seed) {
      if (const Input input = generate(kind, spec); !request.is_large && !is_quick(input)) return false;
    }
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

bool is_quick(const Input& input) {
  return !may_backtrack(*input.kind) || std::ranges::all_of(input.mazes, has_few_paths);
}

std::optional<MazeSpec> fitted(const Kind& kind, const MazeRequest& request) {
  const std::vector<Family> families = families_of(kind);
  const auto family = std::ranges::find(families, request.spec.family, &Family::name);
  if (family == families.end()) return std::nullopt;
  const bool is_open = family->slows_backtracking && may_backtrack(*kind);
  if (is_open && request.is_large) return std::nullopt;

  const Promises& promises = kind->promises;
  const auto side = [&](int wanted, int change, const Range& range) {
    const int inside = (is_open ? std::min(wanted, side_for_backtracking) : wanted) + change;
    return std::clamp(std::max(inside + kind->border(), family->least_side), range.least, range.most);
  };
  std::vector<Size> tried;
  for (const int change : {0, -1, 1, -2, 2, -3, -4, -6, -8, 4}) {
    MazeSpec spec = request.spec;
    spec.rows = side(spec.rows, change, promises.rows);
    spec.columns = side(spec.columns, change, promises.columns);
    if (kind->is_square()) spec.rows = spec.columns = std::min(spec.rows, spec.columns);
    const int levels = spec.levels > 0 ? spec.levels : is_open || change < -2 ? 2 : 3;
    spec.levels =
        kind->movement.has_levels() ? std::clamp(levels, promises.levels.least, promises.levels.most) : 0;
    if (!kind->input.has_many) spec.mazes = 1;
    if (std::ranges::count(tried, size_of(*kind, spec)) > 0) continue;
    if (works(kind, spec, request)) return spec;
    tried.push_back(size_of(*kind, spec));
  }
  return std::nullopt;
}

}  // namespace mazegrade
