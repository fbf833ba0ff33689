#include "maze/solve.hpp"

#include <algorithm>
#include <bit>

namespace mazegrade {
namespace {

// Takes each way out of each cell at most once. A turning cell's way out tells how it was entered, so only a
// cell with a choice has to remember that, and it is entered just once.
class Search {
 public:
  explicit Search(const Maze& maze) : maze_(maze), marks_(maze.cells.size()) {}

  // Shows `is_wanted` the cells in order of distance, and returns the way to the first that it takes.
  template <class Test>
  std::optional<Route> find(Test is_wanted) {
    std::vector<Walker> frontier =
        maze_.kind == Kind::turns ? entries_of(maze_) : std::vector<Walker>{{maze_.start}};
    std::vector<Walker> next;
    for (std::size_t moves = maze_.kind == Kind::turns ? 1 : 0; !frontier.empty(); ++moves) {
      for (const Walker& walker : frontier) {
        if (is_wanted(walker.at)) return trace_back(walker, moves);
        leave(walker, next);
      }
      frontier.swap(next);
      next.clear();
    }
    return std::nullopt;
  }

 private:
  struct Mark {
    std::uint8_t taken : 4;
    std::uint8_t entered : 2;
  };

  void leave(Walker walker, std::vector<Walker>& next) {
    Mark& mark = marks_[maze_.index(walker.at)];
    Headings fresh = exits(maze_[walker.at], walker.heading) & ~Headings{mark.taken};
    if (fresh == 0) return;
    mark.taken |= fresh;
    mark.entered = static_cast<std::uint8_t>(walker.heading);
    for (; fresh != 0; fresh &= fresh - 1) {
      const auto heading = static_cast<Heading>(std::countr_zero(fresh));
      const Position to = step(walker.at, heading);
      if (maze_.contains(to) && marks_[maze_.index(to)].taken != all_headings) next.push_back({to, heading});
    }
  }

  Heading entered_with(Position at, Heading left_with) const {
    const std::size_t right_turns = turning_cells.find(maze_[at]);
    if (right_turns == std::string_view::npos) return static_cast<Heading>(marks_[maze_.index(at)].entered);
    return turned(left_with, -static_cast<int>(right_turns));
  }

  Route trace_back(Walker walker, std::size_t moves) const {
    Route route{.moves = std::vector<Heading>(moves)};
    while (moves-- > 0) {
      route.moves[moves] = walker.heading;
      walker.at = step(walker.at, opposite(walker.heading));
      if (moves > 0) walker.heading = entered_with(walker.at, walker.heading);
    }
    route.first = walker.at;
    return route;
  }

  const Maze& maze_;
  std::vector<Mark> marks_;
};

}  // namespace

std::optional<Route> shortest_route(const Maze& maze) {
  return Search(maze).find([&](Position at) { return is_goal(maze, at); });
}

Path shortest_path(const Maze& maze) {
  const std::optional<Route> route = shortest_route(maze);
  if (!route) return {};
  Path path{route->first};
  path.reserve(route->moves.size() + 1);
  for (const Heading heading : route->moves) path.push_back(step(path.back(), heading));
  return path;
}

std::vector<Position> cells_by_distance(const Maze& maze) {
  std::vector<Position> cells;
  cells.reserve(maze.cells.size());
  std::vector<bool> listed(maze.cells.size());
  Search(maze).find([&](Position at) {
    if (!listed[maze.index(at)]) cells.push_back(at);
    listed[maze.index(at)] = true;
    return false;
  });
  return cells;
}

}  // namespace mazegrade
