// The moves, the ends and the costs, and which of the rules can go together.
#include <algorithm>

#include "suite/description/keys.hpp"
#include "suite/description/sections.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

constexpr std::uint64_t most_breaks = 100;

// `End` is Start or Goal.
template <class End>
End read_end(const Field& root, Role role, Slot row, const Assignment& assignment) {
  const std::string key(name_of(role));
  const std::optional<Field> field = root.find(key);
  const bool is_given = assignment.input.gives(row);
  const End end = field ? field->choice<End>() : is_given ? End::given : End::marked;
  const Field place = field.value_or(root.at("cells"));
  if (is_given != (end == End::given))
    place.refuse(formatted("the {} is {}, but the input {} {{{}}}", key, name_of(end),
                           is_given ? "gives" : "has no", name_of(row)),
                 formatted("remove `{}`, or correct the input", key));
  const bool has_cell = !assignment.movement.codes_of(role).empty();
  if (end == End::marked && !has_cell)
    place.refuse(formatted("no cell is the {}", key),
                 formatted("add one, such as \"{}: {}\", or say with `{}` where it is",
                           role == Role::start ? 'S' : 'G', key, key));
  if (end != End::marked && has_cell)
    place.refuse(formatted("the {0} is {1}, but a cell marks the {0} too", key, name_of(end)),
                 "keep one of the two");
  return end;
}

void read_directions(const Field& root, Assignment& assignment, bool has_diagonals) {
  Movement& rules = assignment.movement;
  std::vector<Direction>& all = rules.directions;
  all.assign(orthogonal.begin(), orthogonal.end());
  if (has_diagonals) all.insert(all.end(), diagonal.begin(), diagonal.end());
  if (assignment.input.gives(Slot::levels) && (!rules.has_pipes() || rules.has_stairs()))
    all.insert(all.end(), {Direction::next_level, Direction::previous_level});
  const bool has_portal_move =
      rules.has_pipes() || (rules.has_portals() && rules.portals == Portals::by_choice);
  if (const auto directions = root.find("directions")) {
    const Directions possible = rules.ways() | (has_portal_move ? only(Direction::portal) : 0);
    assignment.states_order = true;
    all.clear();
    for (const Field& item : directions->list()) {
      const Direction way = direction_in(item);
      if (!is_among(way, possible))
        item.refuse(formatted("these rules have no move {}", name_of(way)),
                    "diagonals need \"moves: king\", and levels need {levels} in the input's header");
      if (is_among(way, rules.ways()))
        item.refuse(formatted("{} is listed twice", name_of(way)), "remove one");
      all.push_back(way);
    }
    if (all.empty()) directions->refuse_value("a list such as [up, right, down, left]");
  }
  if (has_portal_move && !is_among(Direction::portal, rules.ways())) all.push_back(Direction::portal);
  for (const char code : rules.legend) {
    Cell& cell = rules.cells[code];
    if (has_portal_move && cell.portal == Cell::none && cell.pipe == Cell::none)
      cell.ways &= ~only(Direction::portal);
    if (cell.turns == 15 && !has_diagonals) cell.turns = Cell::any_turn;
  }
}

void read_costs(const Field& costs, Movement& rules) {
  costs.expect_keys("`costs`", cost_keys);
  if (const auto pay = costs.find("pay")) rules.pay = pay->choice<Pay>();
  for (const auto& [key, cost] : {std::pair{"turn", &rules.turn_cost},
                                  {"diagonal", &rules.diagonal_cost},
                                  {"portal", &rules.portal_cost}}) {
    if (const auto field = costs.find(key)) *cost = static_cast<int>(field->whole_number(0, max_cost));
  }
}

struct Trait {
  bool holds;
  const char* words;
  const char* section;
  const char* key = "";
};

}  // namespace

void read_movement(const Field& root, Assignment& assignment) {
  Movement& rules = assignment.movement;
  rules.start = read_end<Start>(root, Role::start, Slot::start_row, assignment);
  rules.goal = read_end<Goal>(root, Role::goal, Slot::goal_row, assignment);
  const auto moves = root.find("moves");
  const MoveStyle style = moves ? moves->choice<MoveStyle>() : MoveStyle::orthogonal;
  rules.slides = style == MoveStyle::slide;
  if (const auto facing = root.find("facing")) rules.facing = direction_in(*facing);
  if (const auto wrap = root.find("wrap"); wrap && wrap->flag()) rules.wrap = Wrap::around;
  if (const auto cut = root.find("cut_corners")) rules.cuts_corners = cut->flag();
  if (const auto past = root.find("slide_past_goal")) rules.slides_past_goal = past->flag();
  if (const auto keys = root.find("keys")) rules.keys = keys->choice<Keys>();
  if (const auto portals = root.find("portals")) rules.portals = portals->choice<Portals>();
  if (const auto breaks = root.find("breaks"))
    rules.breaks = static_cast<int>(breaks->whole_number(0, most_breaks));
  if (const auto costs = root.find("costs")) read_costs(*costs, rules);
  read_directions(root, assignment, style == MoveStyle::king);
}

void check_rules(const Field& root, const Assignment& assignment) {
  const Movement& rules = assignment.movement;
  const auto any_cell = [&](const auto& test) { return !rules.codes_where(test).empty(); };
  const Directions facings = rules.ways() | all_orthogonal | only(Direction::none);
  const Trait slides{rules.slides, "`moves: slide`", "moves"};
  const Trait king{(rules.ways() & all_diagonal) != 0, "`moves: king`", "moves"};
  const Trait edges{rules.start == Start::edges, "`start: edges`", "start"};
  const Trait corner{rules.start == Start::top_left || rules.goal == Goal::bottom_right, "an end in a corner",
                     "start"};
  const Trait wraps{rules.wrap != Wrap::never, "`wrap`", "wrap"};
  const Trait heading{rules.has_heading(), "a heading", "cells"};
  const Trait facing{rules.facing != Direction::none ||
                         any_cell([](const Cell& cell) { return cell.facing != Direction::none; }),
                     "`facing`", "facing"};
  const Trait levels{assignment.input.gives(Slot::levels), "levels", "input", "header"};
  const Trait costs{assignment.has_costs(), "costs other than 1", "costs"};
  const Trait turn_cost{rules.turn_cost > 0, "a cost of turning", "costs", "turn"};
  const Trait jumps{rules.has_jumps(), "jumps", "cells"};
  const Trait portals{rules.has_portals(), "portals", "cells"};
  const Trait pipes{rules.has_pipes(), "pipes", "cells"};
  const Trait exits{rules.goal == Goal::edges, "`goal: edges`", "goal"};
  const Trait breaks{rules.breaks > 0, "`breaks`", "breaks"};
  const Trait sides{assignment.has_sides(), "walls between cells", "input", "walls"};
  const Trait border{assignment.promises.border, "a border of walls", "mazes", "border"};
  const Trait keys_on_wrap{rules.has_keys() && wraps.holds, "keys and `wrap`", "wrap"};
  const Trait uncut{!rules.cuts_corners, "`cut_corners`", "cut_corners"};
  const std::vector<std::pair<Trait, std::vector<Trait>>> clashes{
      {slides, {costs, jumps, portals, breaks, keys_on_wrap}},
      {edges, {wraps, levels, facing}},
      {wraps, {heading}},
      {levels, {heading}},
      {turn_cost, {king}},
      {sides, {king, jumps, wraps, breaks}},
      {border, {edges, corner, wraps, sides, breaks}},
      {pipes, {slides, portals, sides, uncut}},
      {exits, {edges, corner, slides, wraps, sides, breaks, border}},
      {uncut, {jumps}}};
  for (const auto& [one, others] : clashes) {
    for (const Trait& other : others) {
      if (!one.holds || !other.holds) continue;
      nearest(root, one.section, one.key)
          .refuse(formatted("{} cannot go with {}", one.words, other.words),
                  "remove one of the two, or have the suite name a `solution` of your own");
    }
  }

  const Trait walls{any_cell([](const Cell& cell) { return cell.blocks(); }), "a cell that is a wall",
                    "cells"};
  const Trait level_count{levels.holds, "{levels} in the input's header", ""};
  const std::vector<std::pair<Trait, Trait>> needs{
      {facing, {heading.holds, "a cell with `leave`, or a cost of turning", ""}},
      {uncut, king},
      {{rules.diagonal_cost > 0, "a cost of diagonals", "costs", "diagonal"}, king},
      {{rules.slides_past_goal, "`slide_past_goal`", "slide_past_goal"}, slides},
      {{rules.keys != Keys::kept, "`keys`", "keys"}, {rules.has_keys(), "a cell that is a key", ""}},
      {{rules.portals != Portals::at_once, "`portals`", "portals"},
       {portals.holds, "a cell that is a portal", ""}},
      {{rules.portal_cost != 1, "a cost of portals", "costs", "portal"},
       {rules.portals == Portals::by_choice || pipes.holds, "`portals: by-choice`, or pipes", ""}},
      {{rules.has_stairs(), "a cell with `stairs`", "cells"}, level_count},
      {{pipes.holds, "a cell with `pipe`", "cells"}, level_count},
      {{!assignment.promises.loops, "`loops: false`", "mazes", "loops"},
       {walls.holds || sides.holds, "walls", ""}},
      {{assignment.promises.open_corners, "`open_corners`", "mazes", "open_corners"}, corner},
      {breaks, walls},
      {exits, walls},
      {border, walls}};
  for (const auto& [one, needed] : needs) {
    if (one.holds && !needed.holds)
      nearest(root, one.section, one.key)
          .refuse(formatted("{} means nothing without {}", one.words, needed.words),
                  "add that, or remove this");
  }
  const auto faces_nowhere = [&](Direction way) {
    return !is_among(way, facings) || (way >= Direction::next_level && way != Direction::none);
  };
  if (faces_nowhere(rules.facing) || any_cell([&](const Cell& cell) { return faces_nowhere(cell.facing); }))
    nearest(root, "facing").refuse("a walker cannot face that way", "write up, right, down or left");
  for (const char code : rules.legend) {
    const int portal = rules.cells[code].portal;
    if (portal != Cell::none &&
        rules.codes_where([&](const Cell& cell) { return cell.portal == portal; }).size() > 2)
      root.at("cells").refuse(formatted("the portal of {} has more than two cells", assignment.quoted(code)),
                              "give each portal one cell, or one for each end");
  }
}

}  // namespace mazegrade
