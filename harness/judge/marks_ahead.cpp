// Tarjan's search for cut vertices, as if one more cell joined the walker to every goal. The marks that count
// are then those on a ring through that cell and the walker.
#include "judge/marks_ahead.hpp"

#include <utility>

namespace mazegrade {
namespace {

constexpr int walker_number = 1;
constexpr int joint_number = 2;

}  // namespace

MarksAhead::MarksAhead(const Drawing& drawing) : drawing_(drawing), numbers_(drawing.maze.cells.size()) {
  drawing.maze.for_each_position([&](Position at) {
    if (drawing.moves.is_goal(at) && drawing.may_stand_on({at})) goals_.push_back(at);
  });
}

std::optional<Cost> MarksAhead::from(Position from, const StateSet& used) {
  for (const std::size_t index : met_) numbers_[index] = 0;
  met_.assign(1, drawing_.maze.index(from));
  numbers_[met_.front()] = walker_number;
  std::optional<Cost> marks;
  for (const Position goal : goals_) {
    if (numbers_[drawing_.maze.index(goal)] != 0) continue;
    if (const Visit all = search(goal, used); all.earliest == walker_number)
      marks = marks.value_or(0) + all.marks;
  }
  return marks;
}

MarksAhead::Visit MarksAhead::meet(Position at) {
  const int number = joint_number + static_cast<int>(met_.size());
  numbers_[met_.emplace_back(drawing_.maze.index(at))] = number;
  return {at, drawing_.neighbours(), drawing_.moves.is_goal(at) ? joint_number : number,
          drawing_.is_marked(at) ? 1 : 0};
}

MarksAhead::Visit MarksAhead::search(Position goal, const StateSet& used) {
  const Maze& maze = drawing_.maze;
  for (stack_.assign(1, meet(goal)); stack_.size() > 1 || stack_.back().untried != 0;) {
    Visit& last = stack_.back();
    if (last.untried == 0) {
      Visit& before = stack_[stack_.size() - 2];
      if (last.earliest < numbers_[maze.index(before.at)]) before.marks += last.marks;
      before.earliest = std::min(before.earliest, last.earliest);
      stack_.pop_back();
      continue;
    }
    const Direction way = first_of(std::exchange(last.untried, last.untried & (last.untried - 1)));
    const Position next = step(last.at, way);
    if (!maze.contains(next) || maze.has_side(last.at, way) || used.has(maze.index(next))) continue;
    if (const int number = numbers_[maze.index(next)]; number != 0) {
      last.earliest = std::min(last.earliest, number);
    } else if (drawing_.may_stand_on({next})) {
      stack_.push_back(meet(next));
    }
  }
  return stack_.back();
}

}  // namespace mazegrade
