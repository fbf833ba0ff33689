// One solver for every assignment, with a setting for each place where students go wrong. As it stands it is
// right.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <tuple>

#include "judge/answer.hpp"
#include "maze/search.hpp"
#include "maze/trail.hpp"

namespace mazegrade {

enum class EntryOrder { by_habit, all_at_once, one_by_one, until_one_works, with_shared_memory };

struct Solver {
  // Reading
  std::function<void(Maze&)> misread{};
  bool (*copes_with)(const Maze&) = nullptr;           // If not, it reads outside its grid.
  int longest_side = std::numeric_limits<int>::max();  // Past these it crashes.
  std::size_t longest_path = std::numeric_limits<std::size_t>::max();
  bool reads_one_maze = false;
  bool refuses_malformed = true;

  // Moving
  std::optional<Movement> rules{};  // As it took them.
  bool (*takes_start)(const Maze&, const Walker&) = nullptr;
  bool (*may_step_to)(const Maze&, Position) = nullptr;
  bool uses_up_keys = false;

  // Searching
  std::function<void(SearchPlan&)> searches{};  // Changes the plan that a right solver might have.
  EntryOrder entries = EntryOrder::by_habit;

  // Printing
  std::optional<OutputFormat> format{};  // As it took that.
  bool prints_dead_ends = false;
  void (*misprint)(Trail&, const Maze&) = nullptr;
};

// Stands for any text that is printed in place of the right one, where that is fixed.
inline constexpr std::string_view any_words = "Words of its own\n";

struct Answer {
  enum class End { printed, crashed, never, unknown };
  End end = End::printed;
  std::string output{};
  bool operator<(const Answer& other) const {
    return std::tie(end, output) < std::tie(other.end, other.output);
  }
  bool operator==(const Answer&) const = default;
};

// `habits` decides all that the rules leave free: the order of entries and moves, and the shape of the
// search.
Answer answer_of(const Solver& solver, const Input& input, Rules rules, std::uint64_t habits);

// Whether it surely fails: an unknown end might be lucky.
bool is_wrong(const Answer& answer, const Input& input, Rules rules);

// Above this many cells, trying more than one set of habits costs too much.
inline constexpr std::size_t small_maze = 1000;

}  // namespace mazegrade
