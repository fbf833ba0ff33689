// The moves, the ends and the costs.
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

}  // namespace mazegrade
