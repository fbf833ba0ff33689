// Breadth-first search. Where a walker may go next depends on its heading as well as on its cell, so the
// search is over those pairs, four to a cell, and it visits each at most once.
#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <ostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "maze.hpp"

namespace cs427_527 {
namespace {

// Both are counted in quarter turns, clockwise.
enum Heading : std::uint8_t { north, east, south, west };
enum Turn : std::uint8_t { straight, right, back, left };

Heading turned(Heading heading, int quarters) { return static_cast<Heading>((heading + quarters) % 4); }

Position next_to(Position at, Heading heading) {
  constexpr std::array<Position, 4> steps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  return {at.row + steps[heading].row, at.column + steps[heading].column};
}

bool allows(char cell, Turn turn) {
  constexpr std::array<char, 4> cell_for{'S', 'R', 'U', 'L'};
  return cell == '?' || cell == cell_for[turn];
}

// A walker that has just entered the cell `at`.
struct Walker {
  Position at;
  Heading heading;
};

class Search {
 public:
  explicit Search(const std::vector<std::string>& rows)
      : rows_(rows),
        height_(static_cast<int>(rows.size())),
        width_(static_cast<int>(rows.front().size())),
        heading_before_(rows.size() * rows.front().size() * 4) {}

  // Starting from all entries at once makes one search enough.
  std::optional<Walker> nearest_goal() {
    for (int row = 0; row < height_; ++row) {
      step({row, -1}, east, east);
      step({row, width_}, west, west);
    }
    for (int column = 0; column < width_; ++column) {
      step({-1, column}, south, south);
      step({height_, column}, north, north);
    }
    for (; !waiting_.empty(); waiting_.pop()) {
      const Walker walker = waiting_.front();
      const char cell = rows_[walker.at.row][walker.at.column];
      if (cell == '*') return walker;
      for (const Turn turn : {straight, right, back, left}) {
        if (allows(cell, turn)) step(walker.at, walker.heading, turned(walker.heading, turn));
      }
    }
    return std::nullopt;
  }

  std::vector<Position> path_to(Walker walker) const {
    std::vector<Position> path{walker.at};
    while (on_board(walker.at)) {
      walker = {next_to(walker.at, turned(walker.heading, back)), *heading_before_[index_of(walker)]};
      path.push_back(walker.at);
    }
    std::reverse(path.begin(), path.end());
    return path;
  }

 private:
  bool on_board(Position at) const {
    return at.row >= 0 && at.row < height_ && at.column >= 0 && at.column < width_;
  }

  std::size_t index_of(Walker walker) const {
    return (static_cast<std::size_t>(walker.at.row) * width_ + walker.at.column) * 4 + walker.heading;
  }

  void step(Position from, Heading arriving, Heading leaving) {
    const Walker walker{next_to(from, leaving), leaving};
    if (!on_board(walker.at) || heading_before_[index_of(walker)]) return;
    heading_before_[index_of(walker)] = arriving;
    waiting_.push(walker);
  }

  const std::vector<std::string>& rows_;
  int height_;
  int width_;
  // For each walker seen so far, its heading one step earlier, which is all it takes to retrace the path.
  std::vector<std::optional<Heading>> heading_before_;
  std::queue<Walker> waiting_;
};

}  // namespace

std::ostream& operator<<(std::ostream& output, Position position) {
  return output << '(' << position.row << ", " << position.column << ')';
}

Maze::Maze(std::vector<std::string> rows) : rows_(std::move(rows)) {}

std::vector<Position> Maze::shortestPath() const {
  Search search(rows_);
  const std::optional<Walker> goal = search.nearest_goal();
  return goal ? search.path_to(*goal) : std::vector<Position>();
}

}  // namespace cs427_527
