#include "assignment/misreadings.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t most_cells_misread = 6;
constexpr std::size_t most_cells_confused = 4;
constexpr std::uint8_t four_turns = 15;

class Catalogue {
 public:
  explicit Catalogue(const Assignment& assignment) : assignment_(assignment), right_(assignment.movement) {}

  std::vector<Misreading> all() && {
    if (!with_turns([](unsigned turns) { return turns != Cell::any_turn; }).empty()) add_turning();
    add_walls();
    add_directions();
    add_things_carried();
    add_costs();
    add_other_cells();
    return std::move(found_);
  }

 private:
  template <class Edit>
  void add(std::string id, std::string variant, std::string_view advice, const Edit& edit) {
    Movement rules = right_;
    edit(rules);
    if (rules == right_ || std::ranges::count(found_, rules, &Misreading::rules) > 0) return;
    found_.push_back({std::move(id), std::move(variant), printable(advice), std::move(rules)});
  }

  template <class Edit>
  void add_for(const std::string& codes, std::string id, std::string variant, std::string advice,
               const Edit& edit) {
    add(std::move(id), std::move(variant), std::move(advice), [&](Movement& rules) {
      for (const char code : codes) edit(rules.cells[code]);
    });
  }

  template <class Test>
  std::string with_turns(const Test& is_wanted) const {
    return right_.codes_where(
        [&](const Cell& cell) { return cell.role == Role::open && is_wanted(cell.turns); });
  }

  std::string turning(Turn turn) const {
    return with_turns([&](unsigned turns) { return turns == only(turn); });
  }

  std::string written(const std::string& codes) const {
    std::vector<std::string> texts;
    for (const char code : codes.substr(0, 4))
      texts.push_back(code == ' ' ? "a blank" : assignment_.input.grid.texts[code]);
    return join(texts, " or ") + (codes.size() > 4 ? " and the like" : "");
  }

  void add_turning() {
    using enum Turn;
    add_for(right_.legend, "left-right-swapped", "",
            "left and right seem to be swapped: a walker heading south has east, the right of the page, on "
            "its left",
            [](Cell& cell) {
              if (((cell.turns & only(left)) == 0) != ((cell.turns & only(right)) == 0))
                cell.turns ^= only(left) | only(right);
            });
    add_for(turning(left) + turning(right), "turns-by-compass", "",
            "a turn to the left seems always to lead west and one to the right east, but they turn the "
            "walker from the heading that it came in with",
            [](Cell& cell) {
              cell.ways = only(std::exchange(cell.turns, Cell::any_turn) == only(left) ? Direction::left
                                                                                       : Direction::right);
            });
    for (const auto& [turn, id, words] :
         {std::tuple{back, "turn-back", "send the walker back the way it came"},
          {straight, "go-straight", "let the walker go straight on"},
          {left, "turn-left", "let the walker turn left"},
          {right, "turn-right", "let the walker turn right"}}) {
      const std::string able = with_turns(
          [turn = turn](unsigned turns) { return std::popcount(turns) > 1 && (turns & only(turn)) != 0; });
      add_for(able, formatted("choice-cannot-{}", id), "",
              formatted("a {} seems never to {}, which is one of its choices", written(able), words),
              [turn = turn](Cell& cell) { cell.turns &= four_turns & ~only(turn); });
    }
    add_for(
        turning(back), "u-turn-is-trap", "",
        formatted("a {} seems to be a dead end, but it sends the walker back to the cell that it came from",
                  written(turning(back))),
        [](Cell& cell) { cell = {Role::wall}; });
    add_for(turning(back), "u-turn-goes-straight", "",
            formatted("a {} seems to leave the heading as it was, but it turns the walker right round",
                      written(turning(back))),
            [](Cell& cell) { cell.turns = only(straight); });
  }

  void add_walls() {
    for (const Role role : {Role::trap, Role::wall}) {
      const std::string codes = right_.codes_of(role);
      const std::string id = formatted("{}-ignored", name_of(role));
      const std::string advice =
          formatted("paths seem to pass through {}, but {}", written(codes),
                    role == Role::trap ? "a walker that enters a trap never leaves it" : "that is a wall");
      const bool has_turns = !turning(Turn::straight).empty();
      if (has_turns)
        add_for(codes, id, "as-straight", advice, [](Cell& cell) { cell = {.turns = only(Turn::straight)}; });
      add_for(codes, id, has_turns ? "as-choice" : "", advice, [](Cell& cell) { cell = {}; });
    }
  }

  void add_directions() {
    const auto without = [](Directions ways) {
      return [ways](Movement& rules) {
        std::erase_if(rules.directions, [&](Direction way) { return is_among(way, ways); });
      };
    };
    add("diagonals-missing", "", "paths seem never to step diagonally, but there are eight ways to move",
        without(all_diagonal));
    add("levels-not-joined", "",
        "paths seem never to leave their level, but a walker may go to the next one and the previous",
        without(all_between_levels));
    add("slide-takes-one-step", "",
        "a move seems to go one cell, but the walker slides on until something stops it",
        [](Movement& rules) { rules.slides = false; });
    add("slide-at-the-goal", "",
        right_.slides_past_goal ? "a slide seems to end at the goal, but only a wall or the edge stops it"
                                : "a slide seems to go on over the goal, but the goal stops it",
        [](Movement& rules) { rules.slides_past_goal ^= rules.slides; });
    add("corners-misjudged", "",
        right_.cuts_corners
            ? "a diagonal step seems to be refused beside a wall, but only the cell that it enters has to be "
              "open"
            : "a diagonal step seems to cut the corner of a wall, but both cells beside it have to be open",
        [](Movement& rules) { rules.cuts_corners ^= (rules.ways() & all_diagonal) != 0; });
    add("edges-do-not-wrap", "",
        "paths seem to stop at the edge, but a step off one side comes back on the other",
        [](Movement& rules) { rules.wrap = Wrap::never; });
    if (right_.start == Start::edges) return;
    if (!right_.has_heading() && !assignment_.has_sides() && (right_.ways() & all_diagonal) == 0) {
      add("diagonal-moves", "",
          "paths seem to step diagonally, but a move goes along a row or along a column",
          [](Movement& rules) {
            rules.directions.insert(rules.directions.end(), diagonal.begin(), diagonal.end());
          });
    }
    for (const Direction way : right_.directions) {
      if (way == Direction::portal) continue;
      add("direction-missing",
          std::string(is_among(way, all_between_levels) ? name_of(way) : compass_names[way]),
          "one of the directions seems never to be tried: check that each appears once", without(only(way)));
    }
    if (right_.wrap == Wrap::never && !right_.slides && !right_.has_jumps()) {
      add("wraps-around", "",
          "a step off one side seems to come back on the other: check the column before it becomes an index",
          [](Movement& rules) { rules.wrap = Wrap::into_next_row; });
    }
  }

  void add_things_carried() {
    const std::string doors = right_.codes_where([](const Cell& cell) { return cell.door != Cell::none; });
    const std::string portals =
        right_.codes_where([](const Cell& cell) { return cell.portal != Cell::none; });
    add_for(doors, "doors-ignored", "", "paths seem to go through doors without their keys",
            [](Cell& cell) { cell.door = Cell::none; });
    add_for(doors, "doors-never-open", "",
            "doors seem never to open, but one is no wall to a walker that has its key",
            [](Cell& cell) { cell = {Role::wall}; });
    add_for(doors.empty() ? "" : right_.legend, "any-key-opens", "",
            "any key seems to open any door, but each opens only its own", [](Cell& cell) {
              for (std::uint8_t* name : {&cell.key, &cell.door}) *name = *name == Cell::none ? Cell::none : 0;
            });
    if (right_.has_keys()) {
      const std::array advice{"a new key seems to take the place of the last, but all keys are kept",
                              "every key seems to be kept, but a new one takes the place of the last",
                              "a goal seems to count at once, but only with every key"};
      add("keys-misjudged", "", advice.at(static_cast<std::size_t>(right_.keys)),
          [](Movement& rules) { rules.keys = rules.keys == Keys::kept ? Keys::last : Keys::kept; });
    }
    add_for(portals, "portals-ignored", "", "portals seem to be walked over like any other cell",
            [](Cell& cell) { cell.portal = Cell::none, cell.ways &= ~only(Direction::portal); });
    const std::string pipes = right_.codes_where([](const Cell& cell) { return cell.pipe != Cell::none; });
    add_for(pipes, "pipes-ignored", "", "paths seem never to take a pipe to another level",
            [](Cell& cell) { cell.ways &= ~only(Direction::portal); });
    add_for(pipes, "pipes-walked-over", "",
            "paths seem to walk on from a pipe in a direction that it does not allow",
            [](Cell& cell) { cell.ways |= all_orthogonal | all_diagonal; });
    if (right_.breaks > 0) {
      const std::string advice =
          formatted("the walls that may be broken seem to be miscounted: the most is {}", right_.breaks);
      add("breaks-miscounted", "too-few", advice, [](Movement& rules) { --rules.breaks; });
      add("breaks-miscounted", "too-many", advice, [](Movement& rules) { ++rules.breaks; });
    }
  }

  void add_costs() {
    constexpr std::array paying{"each move pays for the cell that it enters",
                                "each move pays for the cell that it leaves",
                                "a path pays for every cell, its first and its last too"};
    for (const Pay pay : {Pay::entering, Pay::leaving, Pay::every_cell}) {
      if (!assignment_.has_costs()) break;
      add("wrong-cells-paid", std::string(name_of(pay)),
          formatted("the cost seems to be that of the wrong cells: {}",
                    paying.at(static_cast<std::size_t>(right_.pay))),
          [&](Movement& rules) { rules.pay = pay; });
    }
    add("turns-are-free", "",
        formatted("turning seems to cost nothing, but each quarter turn costs {}", right_.turn_cost),
        [](Movement& rules) { rules.turn_cost = 0; });
    add("diagonals-cost-the-same", "", "a diagonal step seems to cost no more than any other",
        [](Movement& rules) { rules.diagonal_cost = 0; });
    if (right_.facing == Direction::none || !right_.has_heading()) return;
    for (const Direction way :
         {Direction::none, Direction::up, Direction::right, Direction::down, Direction::left}) {
      add("first-heading-wrong", std::string(compass_names[way]),
          formatted("the walker seems to start with the wrong heading, or with any: it faces {}",
                    compass_names[right_.facing]),
          [&](Movement& rules) { rules.facing = way; });
    }
  }

  void add_other_cells() {
    const auto is_special = [](const Cell& cell) { return cell.is_floor() && cell != Cell(); };
    // A cost that the input gives is read there, whatever the cell.
    if (assignment_.input.gives(Slot::tile)) return;
    const std::string special = right_.codes_where(is_special);
    for (const char code : special.substr(0, most_cells_misread)) {
      const std::string name = written({code});
      const auto add_as = [&](std::string_view variant, const std::string& advice, const Cell& other) {
        add_for({code}, "cell-misread", formatted("{}-as-{}", name, variant), advice,
                [&](Cell& cell) { cell = other; });
      };
      add_as("wall", formatted("paths seem never to go through {}, but it is no wall", name), {Role::wall});
      add_as("open",
             formatted("{} seems to be taken for a plain open cell, but it has a rule of its own", name), {});
      for (const char other : special.size() <= most_cells_confused ? special : "")
        add_as(written({other}), formatted("{} seems to be taken for {}", name, written({other})),
               right_.cells[other]);
    }
  }

  const Assignment& assignment_;
  const Movement& right_;
  std::vector<Misreading> found_;
};

}  // namespace

std::vector<Misreading> misreadings_of(const Assignment& assignment) { return Catalogue(assignment).all(); }

}  // namespace mazegrade
