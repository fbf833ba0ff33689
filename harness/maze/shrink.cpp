#include "maze/shrink.hpp"

#include <algorithm>

namespace mazegrade {
namespace {

// Some rows, or some columns, that lie together.
struct Band {
  int first = 0;
  int count = 0;

  bool holds(int line) const { return line >= first && line < first + count; }

  // Where `line` is once the band has gone, and `left` lines remain. One of its own moves to a neighbour.
  int after_cut(int line, int left) const {
    return std::min(line < first ? line : std::max(line - count, first), left - 1);
  }
};

Maze without(const Maze& maze, Band rows, Band columns) {
  Maze rest{maze.kind, maze.rows - rows.count, maze.columns - columns.count};
  for (Position at; at.row < maze.rows; ++at.row) {
    for (at.column = 0; at.column < maze.columns && !rows.holds(at.row); ++at.column) {
      if (!columns.holds(at.column)) rest.cells += maze[at];
    }
  }
  if (maze.kind == Kind::turns) return rest;
  const auto moved = [&](Position at) {
    const Position to{rows.after_cut(at.row, rest.rows), columns.after_cut(at.column, rest.columns)};
    rest[to] = open_cell;
    return to;
  };
  rest.start = moved(maze.start);
  rest.finish = moved(maze.finish);
  return rest;
}

Maze with_cells(Maze maze, std::size_t first, std::size_t count, char cell) {
  std::fill_n(&maze.cells[first], std::min(count, maze.cells.size() - first), cell);
  if (maze.kind == Kind::walls) maze[maze.start] = maze[maze.finish] = open_cell;
  return maze;
}

struct Shrinker {
  Maze maze;
  const std::function<bool(const Maze&)>& keeps;
  const std::function<bool()>& is_spent;

  bool adopt(Maze candidate) {
    if (candidate == maze || is_spent() || !keeps(candidate)) return false;
    maze = std::move(candidate);
    return true;
  }

  void cut_bands() {
    for (int count = std::max(maze.rows, maze.columns) / 2; count > 0; count /= 2) {
      for (int first = 0; count < maze.rows && first + count <= maze.rows && !is_spent();) {
        if (!adopt(without(maze, {first, count}, {}))) first += count;
      }
      for (int first = 0; count < maze.columns && first + count <= maze.columns && !is_spent();) {
        if (!adopt(without(maze, {}, {first, count}))) first += count;
      }
    }
  }

  // A path that winds can often lose a row only together with a column.
  void cut_crosses() {
    for (int row = 0; row < maze.rows && !is_spent(); ++row) {
      for (int column = 0; column < maze.columns && std::min(maze.rows, maze.columns) > 1; ++column) {
        if (is_spent() || adopt(without(maze, {row, 1}, {column, 1}))) return;
      }
    }
  }

  void close_cells() {
    const char closed = maze.kind == Kind::turns ? 'X' : wall_cell;
    for (std::size_t count = (maze.cells.size() + 3) / 4; count > 0; count /= 2) {
      for (std::size_t first = 0; first < maze.cells.size() && !is_spent(); first += count) {
        adopt(with_cells(maze, first, count, closed));
      }
    }
  }

  void straighten_cells() {
    for (std::size_t at = 0; (at = maze.cells.find_first_of("?ULR", at)) != std::string::npos && !is_spent();
         ++at) {
      adopt(with_cells(maze, at, 1, 'S'));
    }
  }
};

}  // namespace

Maze shrink(Maze maze, const std::function<bool(const Maze&)>& keeps, const std::function<bool()>& is_spent) {
  Shrinker shrinker{std::move(maze), keeps, is_spent};
  for (Maze before; shrinker.maze != before;) {
    before = shrinker.maze;
    shrinker.cut_bands();
    shrinker.close_cells();
    shrinker.straighten_cells();
    if (shrinker.maze == before) shrinker.cut_crosses();
  }
  return std::move(shrinker.maze);
}

}  // namespace mazegrade
