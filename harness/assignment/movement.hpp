// The rules by which a walker gets about: what each cell means, and what moves there are.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "assignment/direction.hpp"

namespace mazegrade {

using Cost = std::int64_t;

// One value for each code that a cell may have in a maze.
template <class Value>
struct ByCell : std::array<Value, 256> {
  Value& operator[](char code) { return this->data()[static_cast<unsigned char>(code)]; }
  const Value& operator[](char code) const { return this->data()[static_cast<unsigned char>(code)]; }
};

// A trap is a wall by another name.
enum class Role : std::uint8_t { open, start, goal, wall, trap };
template <>
inline constexpr std::array names<Role>{"open", "start", "goal", "wall", "trap"};

// Numbered by the right turns that each takes.
enum class Turn { straight, right, back, left };
template <>
inline constexpr std::array names<Turn>{"straight", "right", "back", "left"};

constexpr std::uint8_t only(Turn turn) { return 1U << static_cast<unsigned>(turn); }

struct Cell {
  static constexpr std::uint8_t any_turn = 0xFF;  // Unlike all four, this allows half turns too.
  static constexpr std::uint16_t any_way = 0xFFFF;
  static constexpr std::uint8_t none = 0xFF;

  Role role = Role::open;
  std::uint8_t turns = any_turn;  // By which a walker may leave, from the heading that it came in with.
  std::uint16_t ways = any_way;   // In which it may leave, whatever its heading.
  std::uint8_t key = none;        // Keys and doors go by their place among `key_names`.
  std::uint8_t door = none;
  std::uint8_t portal = none;          // The same for both ends.
  std::uint8_t pipe = none;            // The level that it leads to.
  Direction facing = Direction::none;  // On a start cell, in place of the assignment's.
  int jump = 1;                        // How many cells a move from here goes.
  int cost = 1;

  bool blocks() const { return role >= Role::wall; }
  bool is_floor() const {
    return role == Role::open && key == none && door == none && portal == none && pipe == none;
  }
  bool operator==(const Cell&) const = default;
};

// `given` is by numbers in the input, and needs no word in a description.
enum class Start { marked, top_left, edges, given };
template <>
inline constexpr std::array names<Start>{"marked", "top-left", "edges", "given"};

enum class Goal { marked, bottom_right, given, edges };
template <>
inline constexpr std::array names<Goal>{"marked", "bottom-right", "given", "edges"};

// `into_next_row` is a student's mistake, and no description has it.
enum class Wrap { never, around, into_next_row };

enum class Pay { entering, leaving, every_cell };
template <>
inline constexpr std::array names<Pay>{"entering", "leaving", "every-cell"};

enum class Keys { kept, last, all_needed };
template <>
inline constexpr std::array names<Keys>{"kept", "last", "all-needed"};

enum class Portals { at_once, by_choice };
template <>
inline constexpr std::array names<Portals>{"at-once", "by-choice"};

inline constexpr std::size_t max_key_names = 64;

struct Movement {
  std::string legend{};  // The code of each cell. One that is written as one ASCII character has that code.
  ByCell<Cell> cells{};
  std::vector<std::string> key_names{};
  Start start = Start::marked;
  Goal goal = Goal::marked;
  std::vector<Direction> directions{};  // Every one that there is, in the order in which a search tries them.
  Direction facing = Direction::none;
  bool slides = false;
  bool slides_past_goal = false;
  bool cuts_corners = true;
  Wrap wrap = Wrap::never;
  Keys keys = Keys::kept;
  Portals portals = Portals::at_once;
  int breaks = 0;  // How many times a walker may go into a wall.
  Pay pay = Pay::entering;
  int turn_cost = 0;      // For each quarter.
  int diagonal_cost = 0;  // Beside the cell's.
  int portal_cost = 1;

  // The codes of the cells for which `is_wanted` holds.
  template <class Test>
  std::string codes_where(const Test& is_wanted) const {
    std::string codes;
    for (const char code : legend) {
      if (is_wanted(cells[code])) codes += code;
    }
    return codes;
  }
  std::string codes_of(Role role) const;

  Directions ways() const;
  bool has_levels() const { return (ways() & all_between_levels) != 0 || has_pipes(); }
  bool has_heading() const;
  bool has_keys() const { return !key_names.empty(); }
  bool has_portals() const;
  bool has_pipes() const;
  bool has_stairs() const;
  bool has_jumps() const;

  // Whether a path's cost may be other than its number of moves.
  bool has_costs() const;

  // Whether what a walker may do depends on more than its place, so that a best path may cross itself.
  bool has_state() const { return has_heading() || has_keys() || breaks > 0; }

  // Whether each move goes to a neighbour.
  bool takes_single_steps() const {
    return !slides && wrap == Wrap::never && !has_jumps() && !has_portals() && !has_pipes();
  }

  bool operator==(const Movement&) const = default;
};

}  // namespace mazegrade
