// The directions, the cells' meanings, and the search.
#include <bit>

#include "course/code/views.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// The generated code numbers them so, to work out turns.
std::vector<Direction> numbered_directions(const CodeWriter& writer) {
  const Movement& rules = writer.assignment.movement;
  std::vector<Direction> all;
  for (const Direction way : orthogonal) {
    all.push_back(way);
    if ((rules.ways() & all_diagonal) != 0) all.push_back(diagonal[static_cast<int>(way)]);
  }
  if (writer.has_levels()) all.insert(all.end(), {Direction::next_level, Direction::previous_level});
  if (is_among(Direction::portal, rules.ways())) all.push_back(Direction::portal);
  if (rules.has_heading()) all.push_back(Direction::none);
  return all;
}

View directions_view(const CodeWriter& writer) {
  const Syntax& syntax = writer.syntax;
  const Movement& rules = writer.assignment.movement;
  std::vector<std::string> constants;
  std::vector<View> numbered;
  std::vector<View> steps;
  for (const Direction way : numbered_directions(writer)) {
    const Position by = offsets[way];
    constants.push_back(syntax.constant(way == Direction::none ? "none" : name_of(way)));
    numbered.push_back(
        {{"name", constants.back()},
         {"number", static_cast<int>(numbered.size())},
         {"offset",
          formatted("{}{}, {}", writer.has_levels() ? formatted("{}, ", by.level) : "", by.row, by.column)}});
    if (way < Direction::portal) steps.push_back(numbered.back());
  }
  std::vector<std::string> allowed;
  for (const Direction way : rules.directions) allowed.push_back(syntax.direction(way));
  const int quarter = (rules.ways() & all_diagonal) != 0 ? 2 : 1;
  return {{"direction_names", join(constants, ", ")},
          {"direction_count", static_cast<int>(numbered.size())},
          {"numbered_directions", numbered},
          {"offset_count", static_cast<int>(steps.size())},
          {"offsets", steps},
          {"directions", join(allowed, ", ")},
          {"quarter", quarter},
          {"full_turn", 4 * quarter}};
}

// Names the directions that are allowed, or the others if they are fewer. Empty if all are.
std::string ways_test(const Syntax& syntax, const Movement& rules, const Cell& cell) {
  const Directions all = rules.ways() & ~only(Direction::portal);
  const Directions allowed = all & cell.ways;
  const bool names_allowed = allowed != 0 && 2 * std::popcount(allowed) <= std::popcount(all);
  std::vector<std::string> tests;
  for (const Direction way : rules.directions) {
    if (is_among(way, names_allowed ? allowed : all & ~allowed))
      tests.push_back((names_allowed ? "way == " : "way != ") + syntax.direction(way));
  }
  return join(tests, names_allowed ? syntax.either : syntax.both);
}

std::string turns_test(const Syntax& syntax, const Cell& cell) {
  constexpr std::array turn_names{"straight", "right_turn", "turn_back", "left_turn"};
  std::vector<std::string> tests;
  for (const Turn turn : {Turn::straight, Turn::right, Turn::back, Turn::left}) {
    if (cell.turns != Cell::any_turn && (cell.turns & only(turn)) != 0)
      tests.push_back("turn == " + syntax.constant(turn_names[static_cast<int>(turn)]));
  }
  return join(tests, syntax.either);
}

std::vector<View> cell_kinds(const CodeWriter& writer) {
  const Movement& rules = writer.assignment.movement;
  std::vector<View> kinds;
  for (const auto& [function, codes] :
       {std::pair{"is_wall", rules.codes_where([](const Cell& cell) { return cell.blocks(); })},
        {"is_start", rules.codes_of(Role::start)},
        {"is_goal", rules.codes_of(Role::goal)},
        {"is_portal", rules.codes_where([](const Cell& cell) { return cell.portal != Cell::none; })}}) {
    if (!codes.empty())
      kinds.push_back({{"function", writer.syntax.name(function)}, {"test", writer.test_for(codes)}});
  }
  return kinds;
}

View cells_view(const CodeWriter& writer, bool weighs) {
  const Syntax& syntax = writer.syntax;
  const Movement& rules = writer.assignment.movement;
  const auto table = [&](const auto& value_of) {
    return writer.table([&](char code) {
      return rules.cells[code].blocks() && rules.breaks == 0 ? "" : std::string(value_of(rules.cells[code]));
    });
  };
  const auto key_name = [&](std::uint8_t key) {
    return key == Cell::none ? "" : syntax.string(rules.key_names[key]);
  };
  const bool has_tiles = writer.assignment.input.gives(Slot::tile);
  const int usual_price = has_tiles ? 1 : rules.cells[rules.codes_of(Role::open).front()].cost;
  std::vector<View> tables;
  const auto add_table = [&](const char* function, const TemplateValue& usual, const auto& value_of) {
    const std::vector<View> rows = table(value_of);
    if (rows.empty()) return false;
    tables.push_back({{"function", syntax.name(function)},
                      {"rows", rows},
                      {"usual", usual},
                      {"is_text", usual.text == syntax.string("")}});
    return true;
  };
  View view{{"usual_price", usual_price}, {"cell_kinds", cell_kinds(writer)}};
  view["priced_cells"] = add_table("price_of_cell", usual_price, [&](const Cell& cell) {
    const bool is_tile = has_tiles && cell.role == Role::open;
    return !weighs || is_tile || cell.cost == usual_price ? "" : std::to_string(cell.cost);
  });
  view["jumps"] = add_table("jump_of", 1,
                            [](const Cell& cell) { return cell.jump == 1 ? "" : std::to_string(cell.jump); });
  view["keys"] = add_table("key_of", syntax.string(""), [&](const Cell& cell) { return key_name(cell.key); });
  view["doors"] =
      add_table("door_of", syntax.string(""), [&](const Cell& cell) { return key_name(cell.door); });
  view["pipes"] = add_table("pipe_of", -1, [](const Cell& cell) {
    return cell.pipe == Cell::none ? "" : std::to_string(cell.pipe);
  });
  view["cell_tables"] = tables;
  view["dead_cells"] = table([](const Cell& cell) { return cell.jump == 0 ? "0" : ""; });
  view["one_way_cells"] = table([&](const Cell& cell) { return ways_test(syntax, rules, cell); });
  view["turning_cells"] = table([&](const Cell& cell) { return turns_test(syntax, cell); });
  view["restricted"] = !view["one_way_cells"].items.empty() || !view["turning_cells"].items.empty();
  view["facing_cells"] = table(
      [&](const Cell& cell) { return cell.facing == Direction::none ? "" : syntax.direction(cell.facing); });
  return view;
}

const char* wanted_path(const Assignment& assignment, bool has_methods) {
  if (has_methods) return "The path that the method finds";
  if (assignment.accept == Accept::any_path) return "A path to the goal";
  return assignment.has_costs() ? "A cheapest path" : "A shortest path";
}

}  // namespace

View rules_view(const CodeWriter& writer) {
  const Assignment& assignment = writer.assignment;
  const Movement& rules = assignment.movement;
  const bool has_methods = !assignment.objection_to(Accept::queue);
  // Where any path will do, a group of the suite may still ask for the best.
  const Accept usual = is_exact(assignment.accept) ? assignment.accept : Accept::shortest;
  const bool seeks_cheapest = assignment.has_costs() && !is_exact(usual);
  const bool weighs = seeks_cheapest || prints_weighed_cost(assignment);
  const bool has_walls = !rules.codes_where([](const Cell& cell) { return cell.blocks(); }).empty();
  const bool has_portal_move = is_among(Direction::portal, rules.ways());
  const bool weighs_ways = weighs && (has_portal_move || rules.turn_cost > 0 || rules.diagonal_cost > 0);
  const auto unless_zero = [](int number) { return number == 0 ? TemplateValue() : TemplateValue(number); };
  View view{{"words", writer.has_words()},
            {"Cell", writer.has_words() ? "String" : "char"},
            {"BoxedCell", writer.has_words() ? "String" : "Character"},
            {"levels", writer.has_levels()},
            {"walls", has_walls},
            {"edges", rules.start == Start::edges},
            {"marked_start", rules.start == Start::marked},
            {"corner_start", rules.start == Start::top_left},
            {"marked_goal", rules.goal == Goal::marked},
            {"exits", rules.goal == Goal::edges},
            {"one_goal", rules.goal == Goal::given || rules.goal == Goal::bottom_right},
            {"corner_goal", rules.goal == Goal::bottom_right},
            {"state", rules.has_state()},
            {"Walker", rules.has_state() ? "Walker" : "Position"},
            {"walker_at", rules.has_state() ? "walker.at" : "walker"},
            {"heading", rules.has_heading()},
            {"facing", writer.syntax.direction(rules.facing)},
            {"slides", rules.slides},
            {"past_goal", rules.slides_past_goal},
            {"solid_corners", !rules.cuts_corners && has_walls},
            {"wrap", rules.wrap != Wrap::never},
            {"last_key", rules.keys == Keys::last},
            {"all_keys", rules.keys == Keys::all_needed},
            {"portals_at_once", rules.has_portals() && !has_portal_move},
            {"portals_by_choice", has_portal_move},
            {"breaks", unless_zero(rules.breaks)},
            {"pays_start", rules.pay == Pay::every_cell},
            {"pays_leaving", rules.pay == Pay::leaving},
            {"turn_cost", unless_zero(rules.turn_cost)},
            {"diagonal_cost", unless_zero(rules.diagonal_cost)},
            {"portal_cost", rules.portal_cost},
            {"methods", has_methods},
            {"exact", is_exact(usual)},
            {"usual_method", writer.syntax.constant(name_of(usual))},
            {"wanted_path", wanted_path(assignment, has_methods)},
            {"takes_arguments", has_methods || assignment.input.is_file || assignment.input.has_arguments},
            {"cheapest", seeks_cheapest},
            {"weighs", weighs},
            {"keeps_cost", prints_weighed_cost(assignment)},
            {"keeps_moves", prints_directions(assignment)},
            {"keeps_ways", prints_directions(assignment) || weighs_ways}};
  view.merge(directions_view(writer));
  view.merge(cells_view(writer, weighs));
  return view;
}

}  // namespace mazegrade
