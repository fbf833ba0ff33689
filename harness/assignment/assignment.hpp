// An assignment, as its description gives it: the rules, and the forms of the input and the output.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "assignment/movement.hpp"
#include "assignment/pattern.hpp"
#include "support/units.hpp"

namespace mazegrade {

// The last three ask for the one path that such a search finds.
enum class Accept { shortest, any_path, queue, stack, recursion };
template <>
inline constexpr std::array names<Accept>{"shortest", "any-path", "queue", "stack", "recursion"};

constexpr bool is_exact(Accept accept) { return accept >= Accept::queue; }

// What is wrong with a malformed maze.
enum class Flaw { header, cell, shape, start, goal, position };
template <>
inline constexpr std::array names<Flaw>{"header", "cell", "shape", "start", "goal", "position"};

// How walls between cells are written, where there are any.
struct SideFormat {
  enum class Style { none, drawn, bits, listed };
  Style style = Style::none;
  char corner = '+';  // Drawn.
  char upright = '|';
  std::string across{};       // As wide as a cell.
  std::array<int, 4> bits{};  // For each orthogonal direction.
  bool bits_are_open = false;
  Pattern line{};  // Listed.
};

struct GridFormat {
  ByCell<std::string> texts{};
  std::string separator{};
  Patterns level_header{};
  Patterns level_footer{};
  SideFormat sides{};
};

// A line that may be written in several ways. We write the first.
using Spellings = Patterns;

struct InputFormat {
  bool is_file = false;
  bool has_arguments = false;  // The header's first line goes to the program as its arguments.
  std::vector<Spellings> header{};
  std::vector<Spellings> footer{};
  GridFormat grid{};
  Pattern listed{};      // If not empty, lines like this stand in place of the grid.
  char listed_cell = 0;  // Where the line does not say.
  char unlisted_cell = 0;
  std::string comment{};  // What a comment starts with.
  int count_from = 0;
  bool has_last_newline = true;
  bool has_many = false;
  Patterns before{};
  Patterns between{};
  Patterns after{};

  // Whether the header or the footer has that field.
  bool gives(Slot slot) const;
  bool has_grid() const;
};

// {positions} or {moves}: an item for each place where the walker stands.
struct ListFormat {
  Spellings item{};
  std::optional<Pattern> first{};  // In place of `item`. An empty one leaves that item out.
  std::optional<Pattern> last{};
  std::string between = "\n";
  bool is_backwards = false;
};

struct OutputFormat {
  Patterns solved{};
  Patterns unsolved{};
  std::map<Flaw, Patterns> malformed{};
  std::vector<Flaw> flaws_to_try{};  // Those that generated mazes may have.
  Patterns between{};                // The answers to two mazes.
  ListFormat positions{};
  ListFormat moves{};
  GridFormat grid{};
  ByDirection<std::string> marks{};  // By the way in which the walker leaves a cell.
  bool marks_start = false;
  bool marks_goal = false;
  int count_from = 0;
  int unsolved_status = 0;
  int malformed_status = 0;

  bool shows(Slot slot) const { return has_slot(solved, slot); }
  bool may_show(Slot slot) const { return shows(slot) || has_slot(unsolved, slot); }
  bool shows_path() const { return shows(Slot::positions) || shows(Slot::moves) || shows(Slot::grid); }
};

enum class Goals { one, several, any };
template <>
inline constexpr std::array names<Goals>{"one", "several", "any"};

struct Range {
  int least = 1;
  int most = far_away;
  bool holds(int number) const { return number >= least && number <= most; }
};

// What the handout says of its mazes, which a right program may count on. Ours keep to it.
struct Promises {
  Goals goals = Goals::one;
  bool counts_goals = false;  // A maze with another number of them is malformed.
  bool border = false;
  bool open_corners = false;
  bool solvable = false;
  bool loops = true;
  Range rows{};
  Range columns{};
  Range levels{};
};

// The course's own names.
struct CodeNames {
  std::string program = "Maze";
  std::string class_name{};  // Empty unless the course provides the program's `main`.
  std::string function{};
};

struct Assignment {
  std::string name{};  // A built-in's, or that of the file less its ending.
  bool is_built_in = false;
  std::string text{};  // The description itself.
  std::string title{};
  std::string about{};
  Movement movement{};
  bool states_order = false;  // Of the directions.
  Accept accept = Accept::shortest;
  InputFormat input{};
  OutputFormat output{};
  Promises promises{};
  CodeNames code{};
  std::optional<Bytes> stack{};

  bool has_sides() const { return input.grid.sides.style != SideFormat::Style::none; }
  bool has_costs() const { return movement.has_costs() || input.gives(Slot::tile); }
  // The rows, and the columns, that our mazes give to an outer wall. Exits are gaps in one.
  int border() const { return promises.border || movement.goal == Goal::edges ? 2 : 0; }
  bool may_have_many_goals() const {
    return movement.goal == Goal::edges || (movement.goal == Goal::marked && promises.goals != Goals::one);
  }
  bool is_square() const { return input.gives(Slot::size); }

  // Empty if answers can be judged in that way; otherwise the cause, and the help.
  std::optional<std::pair<std::string, std::string>> objection_to(Accept wanted) const;

  // As the input writes it, in quotes.
  std::string quoted(char code) const;
};

using Kind = std::shared_ptr<const Assignment>;

}  // namespace mazegrade
