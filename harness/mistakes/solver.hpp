// One solver for both kinds of maze, with a setting for each place where students go wrong.
// As it stands it is right. It shares no search with the judge, so each tests the other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <tuple>

#include "judge/answer.hpp"
#include "maze/moves.hpp"
#include "maze/position_text.hpp"

namespace mazegrade {

enum class Remembers { everything, cells, previous_cell, nothing };
enum class EntryOrder { by_habit, all_at_once, one_by_one, until_one_works, with_shared_memory };

struct Solver {
  // Reading
  void (*misread)(Maze&) = [](Maze&) {};
  bool (*copes_with)(const Maze&) = [](const Maze&) { return true; };  // If not, it reads outside its grid.
  int longest_side = std::numeric_limits<int>::max();                  // Past these it crashes.
  std::size_t longest_path = std::numeric_limits<std::size_t>::max();

  // Moving
  bool (*takes_entry)(const Maze&, Walker) = [](const Maze&, Walker) { return true; };
  Headings (*ways_out)(char cell, Heading) = exits;
  bool (*may_step_to)(const Maze&, Position) = [](const Maze&, Position) { return true; };
  bool obeys_first_cell = true;
  bool sees_goal_in_first_cell = true;
  bool moves_diagonally = false;
  bool wraps_around = false;

  // Searching
  bool depth_first = false;
  bool takes_one_way = false;  // The first that is open and new, with no going back.
  bool overwrites_parents = false;
  Remembers remembers = Remembers::everything;
  EntryOrder entries = EntryOrder::by_habit;

  // Printing
  bool prints_dead_ends = false;
  void (*misprint)(Path&, const Maze&) = [](Path&, const Maze&) {};
  Layout layout = Layout::spaced;
  std::string_view says_of_no_path{};
};

// Stands for any output that has no position in it.
inline constexpr std::string_view any_words = "No solution\n";

struct Answer {
  enum class End { printed, crashed, never, unknown };
  End end = End::printed;
  std::string output{};
  bool operator<(const Answer& other) const {
    return std::tie(end, output) < std::tie(other.end, other.output);
  }
};

// `habits` decides all that the rules leave free: the order of entries and moves, and the shape of the
// search.
Answer answer_of(const Solver& solver, const Maze& maze, Rules rules, std::uint64_t habits);

// Whether it surely fails: an unknown end might be lucky.
bool is_wrong(const Answer& answer, const Maze& maze, Rules rules);

// Above this many cells, trying more than one set of habits costs too much.
inline constexpr std::size_t small_maze = 1000;

}  // namespace mazegrade
