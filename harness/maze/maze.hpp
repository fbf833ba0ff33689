// A maze of any assignment, and the input that holds it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "assignment/assignment.hpp"

namespace mazegrade {

inline constexpr std::size_t max_cells = 25'000'000;

// A state is a cell, with each heading and each set of keys that a walker could have there.
inline constexpr std::size_t max_states = 150'000'000;

struct Size {
  int rows = 0;
  int columns = 0;
  int levels = 1;

  std::size_t cell_count() const { return static_cast<std::size_t>(rows) * columns * levels; }
  bool contains(Position at) const {
    return static_cast<unsigned>(at.row) < static_cast<unsigned>(rows) &&
           static_cast<unsigned>(at.column) < static_cast<unsigned>(columns) &&
           static_cast<unsigned>(at.level) < static_cast<unsigned>(levels);
  }
  bool is_on_edge(Position at) const {
    return at.row == 0 || at.column == 0 || at.row == rows - 1 || at.column == columns - 1;
  }
  std::size_t index(Position at) const {
    return (static_cast<std::size_t>(at.level) * rows + at.row) * columns + at.column;
  }
  Position position(std::size_t index) const {
    const auto line = static_cast<int>(index / columns);
    return {line % rows, static_cast<int>(index % columns), line / rows};
  }
  Position last_cell() const { return {rows - 1, columns - 1, levels - 1}; }
  bool operator==(const Size&) const = default;

  // In the order of their indices.
  template <class Visit>
  void for_each_position(const Visit& visit) const {
    for (Position at; at.level < levels; ++at.level) {
      for (at.row = 0; at.row < rows; ++at.row) {
        for (at.column = 0; at.column < columns; ++at.column) visit(std::as_const(at));
      }
    }
  }
};

struct TileCost {
  char code = 0;
  int cost = 0;
  bool operator==(const TileCost&) const = default;
};

struct Maze : Size {
  Kind kind{};
  std::string cells{};  // Each a code of the legend.
  std::string sides{};  // Where there are walls between cells, each cell's as a set of directions.
  Position start{};     // These two count only where the input gives them as numbers.
  Position goal{};
  std::vector<TileCost> costs{};  // Where the input gives them.

  char operator[](Position at) const { return cells[index(at)]; }
  char& operator[](Position at) { return cells[index(at)]; }
  const Cell& cell(Position at) const { return kind->movement.cells[(*this)[at]]; }
  bool has_side(Position at, Direction way) const {
    return !sides.empty() && is_among(way, sides[index(at)]);
  }

  // The one goal, where no cell marks it.
  std::optional<Position> unmarked_goal() const;

  // Builds or removes the wall, as both of its cells see it. The board's own edge stays.
  void set_side(Position at, Direction way, bool is_wall);

  bool operator==(const Maze&) const = default;
};

// With `code` in every cell, and no wall between cells.
Maze filled_maze(const Kind& kind, Size size, char code);

// Whether it has what the input's form demands: one start, both ends of each portal, and so on.
struct Defect {
  Flaw flaw = Flaw::start;
  std::string cause{};
  std::string help{};
  std::optional<Position> place{};
};
std::optional<Defect> defect_of(const Maze& maze);

// All that a program is given for one run.
struct Input {
  Input() = default;
  Input(Maze maze) : kind(maze.kind) { mazes.push_back(std::move(maze)); }

  Kind kind{};  // Null in a suite that has only the teacher's solution.
  std::vector<Maze> mazes{};
  std::optional<std::string> text{};      // Given as it stands, in place of the mazes' clean form.
  std::optional<std::string> expected{};  // The one right output, where no search decides it.
  std::optional<Flaw> flaw{};
  std::string arguments{};

  std::size_t cell_count() const;
  bool operator==(const Input&) const = default;
};

}  // namespace mazegrade
