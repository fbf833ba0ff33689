// Which of the rules can go together, and which mean nothing without another.
#include "suite/description/sections.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

// Something that a description may say, with its words for a message and the place to point at.
struct Trait {
  bool holds;
  const char* words;
  const char* section;
  const char* key = "";
};

template <class Test>
bool any_cell(const Movement& rules, const Test& test) {
  return !rules.codes_where(test).empty();
}

// The traits of one assignment.
struct Traits {
  void refuse_clashes(const Field& root) const;
  void refuse_unmet_needs(const Field& root) const;

  const Assignment& assignment;
  const Movement& rules = assignment.movement;
  Trait slides{rules.slides, "`moves: slide`", "moves"};
  Trait king{(rules.ways() & all_diagonal) != 0, "`moves: king`", "moves"};
  Trait edges{rules.start == Start::edges, "`start: edges`", "start"};
  Trait corner{rules.start == Start::top_left || rules.goal == Goal::bottom_right, "an end in a corner",
               "start"};
  Trait wraps{rules.wrap != Wrap::never, "`wrap`", "wrap"};
  Trait heading{rules.has_heading(), "a heading", "cells"};
  Trait facing{rules.facing != Direction::none ||
                   any_cell(rules, [](const Cell& cell) { return cell.facing != Direction::none; }),
               "`facing`", "facing"};
  Trait levels{assignment.input.gives(Slot::levels), "levels", "input", "header"};
  Trait costs{assignment.has_costs(), "costs other than 1", "costs"};
  Trait turn_cost{rules.turn_cost > 0, "a cost of turning", "costs", "turn"};
  Trait jumps{rules.has_jumps(), "jumps", "cells"};
  Trait portals{rules.has_portals(), "portals", "cells"};
  Trait pipes{rules.has_pipes(), "pipes", "cells"};
  Trait exits{rules.goal == Goal::edges, "`goal: edges`", "goal"};
  Trait breaks{rules.breaks > 0, "`breaks`", "breaks"};
  Trait sides{assignment.has_sides(), "walls between cells", "input", "walls"};
  Trait border{assignment.promises.border, "a border of walls", "mazes", "border"};
  Trait keys_on_wrap{rules.has_keys() && wraps.holds, "keys and `wrap`", "wrap"};
  Trait uncut{!rules.cuts_corners, "`cut_corners`", "cut_corners"};
  Trait walls{any_cell(rules, [](const Cell& cell) { return cell.blocks(); }), "a cell that is a wall",
              "cells"};
};

void Traits::refuse_clashes(const Field& root) const {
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
}

void Traits::refuse_unmet_needs(const Field& root) const {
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
}

void check_facings(const Field& root, const Movement& rules) {
  const Directions facings = rules.ways() | all_orthogonal | only(Direction::none);
  const auto faces_nowhere = [&](Direction way) {
    return !is_among(way, facings) || (way >= Direction::next_level && way != Direction::none);
  };
  if (faces_nowhere(rules.facing) ||
      any_cell(rules, [&](const Cell& cell) { return faces_nowhere(cell.facing); }))
    nearest(root, "facing").refuse("a walker cannot face that way", "write up, right, down or left");
}

void check_portals(const Field& root, const Assignment& assignment) {
  const Movement& rules = assignment.movement;
  for (const char code : rules.legend) {
    const int portal = rules.cells[code].portal;
    if (portal != Cell::none &&
        rules.codes_where([&](const Cell& cell) { return cell.portal == portal; }).size() > 2)
      root.at("cells").refuse(formatted("the portal of {} has more than two cells", assignment.quoted(code)),
                              "give each portal one cell, or one for each end");
  }
}

}  // namespace

void check_rules(const Field& root, const Assignment& assignment) {
  const Traits traits{assignment};
  traits.refuse_clashes(root);
  traits.refuse_unmet_needs(root);
  check_facings(root, assignment.movement);
  check_portals(root, assignment);
}

}  // namespace mazegrade
