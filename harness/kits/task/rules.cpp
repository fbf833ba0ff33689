// The cells, the moves and the costs.
#include <algorithm>

#include "kits/task/markdown.hpp"
#include "kits/task/sections.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using markdown::listed;

std::vector<std::string> words_for(const std::vector<Direction>& directions, Directions among) {
  std::vector<std::string> words;
  for (const Direction way : directions) {
    if (is_among(way, among)) words.emplace_back(compass_names[way]);
  }
  return words;
}

// In the order of the compass, whatever that of a search.
std::vector<std::string> words_for(Directions among, const Movement& rules) {
  std::vector<Direction> directions = rules.directions;
  std::ranges::sort(directions);
  return words_for(directions, among);
}

std::string ways_out_of(const Cell& cell, const Movement& rules) {
  constexpr std::array turns{"straight on", "after turning to its own right", "back the way it came",
                             "after turning to its own left"};
  std::vector<std::string> ways;
  for (const Turn turn : {Turn::straight, Turn::left, Turn::right, Turn::back}) {
    if (cell.turns != Cell::any_turn && (cell.turns & only(turn)) != 0)
      ways.emplace_back(turns.at(static_cast<std::size_t>(turn)));
  }
  if (cell.turns != Cell::any_turn) return "the walker leaves " + listed(ways, "or");
  const Directions flat = rules.ways() & (all_orthogonal | all_diagonal);
  if ((cell.ways & flat) == flat) return "";
  ways = words_for(cell.ways & flat, rules);
  return ways.empty() ? "no step leads on" : "the walker may leave only " + listed(ways, "or");
}

std::string portal_of(char code, const Assignment& assignment) {
  const Movement& rules = assignment.movement;
  const std::string ends =
      rules.codes_where([&](const Cell& cell) { return cell.portal == rules.cells[code].portal; });
  if (ends.size() == 1) return "a portal, joined to the other such cell";
  return "a portal, joined to " +
         markdown::code(assignment.input.grid.texts[ends[ends.front() == code ? 1 : 0]]);
}

std::string meaning_of(char code, const Assignment& assignment) {
  constexpr std::array roles{"open", "the start", "a goal", "a wall", "a trap, which no path may enter"};
  const Movement& rules = assignment.movement;
  const Cell& cell = rules.cells[code];
  std::string role = roles.at(static_cast<std::size_t>(cell.role));
  if (cell.blocks()) return role;
  std::vector<std::string> facts;
  const auto add_if = [&](bool holds, std::string fact) {
    if (holds && !fact.empty()) facts.push_back(std::move(fact));
  };
  if (cell.key != Cell::none) facts.push_back("the key " + markdown::code(rules.key_names[cell.key]));
  if (cell.door != Cell::none)
    facts.push_back("a door for the key " + markdown::code(rules.key_names[cell.door]));
  if (cell.portal != Cell::none) facts.push_back(portal_of(code, assignment));
  if (cell.pipe != Cell::none)
    facts.push_back(formatted("a pipe to level {}", cell.pipe + assignment.input.count_from));
  add_if(facts.empty(), role);
  add_if(cell.facing != Direction::none, formatted("the walker faces {}", compass_names[cell.facing]));
  add_if(cell.role != Role::goal, ways_out_of(cell, rules));
  add_if(cell.jump == 0, "there is no move from here");
  add_if(cell.jump > 1,
         formatted("a move from here goes exactly {} cells, over whatever lies between", cell.jump));
  add_if(rules.has_stairs() && (cell.ways & all_between_levels) != 0,
         "stairs " + listed(words_for(cell.ways & all_between_levels, rules), "and"));
  add_if(assignment.has_costs() && !assignment.input.gives(Slot::tile), formatted("it costs {}", cell.cost));
  return join(facts, "; ");
}

std::string table_of_cells(const Assignment& assignment) {
  if (assignment.input.grid.sides.style == SideFormat::Style::bits) return "";
  std::vector<std::pair<std::string, std::vector<std::string>>> rows;
  for (const char code : assignment.movement.legend) {
    const std::string meaning = meaning_of(code, assignment);
    if (rows.empty() || rows.back().first != meaning) rows.push_back({meaning, {}});
    rows.back().second.push_back(markdown::code(assignment.input.grid.texts[code]));
  }
  std::string text = "| Cell | Meaning |\n|---|---|\n";
  for (const auto& [meaning, cells] : rows) text += markdown::row(join(cells, ", "), meaning);
  return text + '\n';
}

std::string on_ends(const Assignment& assignment) {
  const Movement& rules = assignment.movement;
  constexpr std::array starts{
      "A walker sets out from the start cell.", "A walker sets out from the top left cell.",
      "A walker enters at any edge cell, heading away from that edge, so a corner has two entries.\n"
      "The position just off the board that it enters from is the first of its path.",
      "A walker sets out from the start that the input gives."};
  constexpr std::array goals{
      "Its path ends at the first goal that it comes to.", "Its path ends in the bottom right cell.",
      "Its path ends at the goal that the input gives.",
      "Its path ends at the first cell on the edge of the board that it comes to, other than the start."};
  const bool has_corner = rules.start == Start::top_left || rules.goal == Goal::bottom_right;
  const bool has_walls = !rules.codes_where([](const Cell& cell) { return cell.blocks(); }).empty();
  return markdown::paragraph(
      {starts.at(static_cast<std::size_t>(rules.start)),
       rules.facing != Direction::none ? formatted("At first it faces {}.", compass_names[rules.facing]) : "",
       rules.facing == Direction::none && rules.has_heading() && rules.start != Start::edges
           ? "Unless its first cell says how it faces, its first move may go any way, and counts as no turn."
           : "",
       goals.at(static_cast<std::size_t>(rules.goal)),
       !has_corner || !has_walls ? ""
       : assignment.promises.open_corners
           ? "A corner that is an end of the path is never a wall."
           : "If a corner that is an end of the path is a wall, the maze has no solution."});
}

std::string on_moves(const Assignment& assignment) {
  const Movement& rules = assignment.movement;
  const std::string ways = listed(words_for(all_orthogonal | all_diagonal, rules), "or");
  const std::string levels = listed(words_for(all_between_levels, rules), "or");
  return markdown::paragraph(
      {formatted("A move goes {}{}, where north is the top of the page.",
                 rules.slides || rules.has_jumps() ? "" : "one cell ", ways),
       levels.empty()
           ? ""
           : formatted("{} go {}, to the same place there.",
                       rules.has_stairs() ? "From stairs, and nowhere else, a move may" : "A move may also",
                       levels),
       rules.slides
           ? "The walker slides on until the next cell is a wall or off the board, and that is one move."
           : "",
       !rules.slides            ? ""
       : rules.slides_past_goal ? "A goal does not stop a slide, so the walker has to come to rest on it."
                                : "A goal stops a slide too.",
       (rules.ways() & all_diagonal) == 0 ? ""
       : rules.cuts_corners               ? "A diagonal step needs only the cell that it enters to be open."
                            : "A diagonal step may not have a wall or a trap on either side of it.",
       rules.wrap == Wrap::never ? "No move may leave the board."
                                 : "A step off one side comes back on the other.",
       assignment.has_sides() ? "No move may cross a wall between two cells." : "",
       rules.breaks > 0
           ? formatted("The walker may go into a wall at most {}.", count_of(rules.breaks, "time"))
           : ""});
}

std::string on_keys_and_portals(const Movement& rules) {
  constexpr std::array keeping{
      "Keys are kept for good.", "The walker holds one key: a new one takes the place of the last.",
      "Keys are kept for good, and a goal counts only with every key that the maze has."};
  const bool has_doors = !rules.codes_where([](const Cell& cell) { return cell.door != Cell::none; }).empty();
  return markdown::paragraph(
             {rules.has_keys() ? formatted("The walker picks up each key that it {}.",
                                           rules.slides ? "comes to or slides over" : "steps on")
                               : "",
              has_doors ? "A door is a wall to a walker without its key." : "",
              has_doors && !rules.cuts_corners
                  ? "A door beside a diagonal step never stops that step, though."
                  : "",
              has_doors && rules.breaks > 0 ? "The walker can never break through a door." : "",
              rules.has_keys() ? keeping.at(static_cast<std::size_t>(rules.keys)) : ""}) +
         markdown::paragraph({!rules.has_portals() ? ""
                              : rules.portals == Portals::at_once
                                  ? "A step onto one end of a portal lands on the other, and only the "
                                    "landing is a position of the path."
                                  : "A walker on one end of a portal may go through to the other, in a move "
                                    "of its own, or walk on.",
                              rules.has_pipes() ? "From a pipe, one move goes to the same row and column of "
                                                  "its level, unless that is a wall."
                                                : ""});
}

std::string on_costs(const Assignment& assignment) {
  constexpr std::array paying{"Each move pays for the cell that it enters, so the start is free.",
                              "Each move pays for the cell that it leaves, so the goal is free.",
                              "A path pays for every cell that it stands on, its first and its last too."};
  const Movement& rules = assignment.movement;
  if (!assignment.has_costs()) return "";
  return markdown::paragraph(
      {assignment.input.gives(Slot::tile)
           ? "Each maze says what its own tiles cost, and may have others than those above."
           : "",
       paying.at(static_cast<std::size_t>(rules.pay)),
       rules.turn_cost > 0
           ? formatted("Each quarter turn adds {}, and turning right round is two of them.", rules.turn_cost)
           : "",
       rules.diagonal_cost > 0 ? formatted("A diagonal step adds {}.", rules.diagonal_cost) : "",
       is_among(Direction::portal, rules.ways())
           ? formatted("Going through a {} costs {}.", rules.has_pipes() ? "pipe" : "portal",
                       rules.portal_cost)
           : ""});
}

}  // namespace

std::string rules_section(const Assignment& assignment) {
  return table_of_cells(assignment) + on_ends(assignment) + on_moves(assignment) +
         on_keys_and_portals(assignment.movement) + on_costs(assignment);
}

std::string sentence_on(Accept accept, const Assignment& assignment) {
  const Movement& rules = assignment.movement;
  const std::string order = join(words_for(rules.directions, rules.ways()), ", ");
  if (accept == Accept::shortest)
    return assignment.has_costs() ? "Any path of the least cost is right."
                                  : "Any path of the fewest moves is right.";
  if (accept == Accept::any_path)
    return formatted("Any legal path that repeats no cell is right{}.",
                     rules.has_state()
                         ? "; it may come back to one only with another heading, or carrying something else"
                         : "");
  if (accept == Accept::recursion)
    return formatted(
        "Only the path that a recursive search finds is right. It tries the directions in the order {},\n"
        "and marks a cell as it arrives.",
        order);
  return formatted(
      "Only the path that a search with a {} finds is right. It adds a cell's neighbours in the order {},\n"
      "and marks each as it adds it{}.",
      name_of(accept), order, accept == Accept::stack ? ", so the last direction is followed first" : "");
}

}  // namespace mazegrade
