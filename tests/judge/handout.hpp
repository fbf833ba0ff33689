// A second account of assignments, written from docs/descriptions.md. It shares no rule, search or format
// with the harness, so each checks the other.
#pragma once

#include <compare>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "maze/random.hpp"

namespace mazegrade::testing::brute {

using Words = std::vector<std::string>;

// A direction is its place in this list.
inline const Words ways{"up",        "right",   "down",       "left",           "up-right", "down-right",
                        "down-left", "up-left", "next-level", "previous-level", "portal"};
inline constexpr int no_way = -1;
inline constexpr int next_level = 8;
inline constexpr int previous_level = 9;
inline constexpr int through_portal = 10;

struct Tile {
  std::string text{};
  std::string role = "open";
  int cost = -1;
  int key = -1;
  int door = -1;
  Words leave{};
  int jump = -1;
  bool is_portal = false;
  std::string stairs{};
  int facing = no_way;
  int pipe = -1;  // The level, from 0.

  bool is_wall() const { return role == "wall" || role == "trap"; }
};

// Each member is the key of that name, or says how a line is drawn up.
struct Handout {
  std::vector<Tile> tiles{};
  std::string start = "marked";
  std::string goal = "marked";
  std::string moves = "orthogonal";
  std::vector<int> directions{};
  int facing = no_way;
  bool wrap = false;
  bool cut_corners = true;
  bool slide_past_goal = false;
  std::string keys = "kept";
  std::string portals = "at-once";
  int breaks = 0;
  std::string pay = "entering";
  int step_cost = 1;
  int turn_cost = 0;
  int diagonal_cost = 0;
  int portal_cost = 1;
  std::string accept = "shortest";

  bool has_levels = false;
  bool is_square = false;
  bool gives_tiles = false;
  bool has_arguments = false;
  Words header{};
  Words footer{};
  Words level_header{};
  Words level_footer{};
  std::string separator{};
  std::string list{};
  std::string walls{};  // drawn, bits, open_bits or list.
  std::string wall_line{};
  std::string comment{};
  int input_from = 0;
  bool has_many = false;
  Words before{};
  Words between_mazes{};
  Words after{};

  Words solved{};
  Words unsolved{};
  Words malformed{};
  Words between_answers{};
  Words position{};
  std::optional<std::string> first_position{};
  std::optional<std::string> last_position{};
  std::string between_positions = "\n";
  std::string between_moves{};
  Words move_texts{};
  bool backwards = false;
  int output_from = 0;
  Words marks{};  // One, or one for each direction and then the goal's.
  Words mark_over{};
  std::string redrawn_wall{};
  std::optional<std::string> output_separator{};

  std::string goals{};
  bool border = false;
  bool open_corners = false;
  bool solvable = false;
  bool loops = true;

  bool shows(const std::string& field) const;
  bool has_heading() const;
  bool has_pipes() const;
  std::vector<int> allowed_ways() const;
};

struct Spot {
  int level = 0;
  int row = 0;
  int column = 0;
  auto operator<=>(const Spot&) const = default;  // NOLINT(modernize-use-nullptr): it means the 0 in "< 0".
};

struct Board {
  int levels = 1;
  int rows = 1;
  int columns = 1;
  std::map<Spot, int> tiles{};
  std::set<std::pair<Spot, Spot>> walls{};  // The lesser first.
  Spot start{};
  Spot goal{};
  std::map<int, int> costs{};  // Where each maze gives its own.

  int index(Spot at) const { return (at.level * rows + at.row) * columns + at.column; }
  bool has_wall(Spot one, Spot other) const { return walls.contains(std::minmax(one, other)); }
};

struct Walker {
  Spot at{};
  int heading = no_way;
  unsigned keys = 0;
  int breaks = 0;
  auto operator<=>(const Walker&) const = default;  // NOLINT(modernize-use-nullptr): as above.
};

struct Step {
  int way = no_way;
  Walker walker{};
  long cost = 0;               // Of the whole walk so far.
  std::vector<Spot> passed{};  // By a slide, or on the way through a portal.
};

// The first step is the start.
using Walk = std::vector<Step>;

Spot beside(Spot at, int way, int distance = 1);

// The rules of one maze.
struct Game {
  const Handout& handout;
  const Board& board;

  std::vector<Step> starts() const;
  std::vector<Step> steps_after(const Step& last) const;
  bool has_won(const Walker& walker) const;

  // Of getting to a goal, from each state that can.
  std::map<Walker, long> costs_to_go() const;
  std::optional<long> least_cost() const;
  std::size_t cells_reached() const;
  std::optional<Walk> searched_walk() const;  // By the queue, the stack or the recursion.
  const Tile& tile(Spot at) const { return handout.tiles.at(board.tiles.at(at)); }

 private:
  bool is_goal(Spot at) const;
  bool is_shut(Spot at, unsigned keys) const;
  bool may_leave(const Walker& walker, int way) const;
  void pick_up(Walker& walker) const;
  long price(Spot at) const;
  std::optional<Spot> other_end(Spot at) const;
  std::optional<Spot> target(Spot from, int way, int distance) const;
  std::optional<Step> step(const Step& last, int way) const;
  std::optional<Step> slide(const Step& last, int way) const;
};

Handout drawn_handout(Random& random);
Board drawn_board(const Handout& handout, Random& random);

std::string description_of(const Handout& handout);
std::string input_of(const Handout& handout, const std::vector<Board>& boards);

// With no walk, the answer for no solution.
std::string answer_of(const Game& game, const Walk& walk, int number, std::size_t spelling = 0);

struct RightAnswers {
  std::set<std::string> texts{};
  bool is_complete = true;
};

// Without what never matters in an answer.
Words lines_that_matter(const std::string& text);

// Tries walks in order of their length, until there are none left or too many.
RightAnswers right_answers(const Game& game, int number);

// A random walk, often under rules that allow too much. It may stop short of a goal, or go past one.
std::string stray_answer(const Game& game, int number, Random& random);

std::string spoilt(std::string text, Random& random);

// The rules that docs/descriptions.md says cannot go together.
bool has_clash(const Handout& handout);

// Whether cells that are no walls form a ring, by steps along rows, columns and levels.
bool has_loop(const Game& game);

}  // namespace mazegrade::testing::brute
