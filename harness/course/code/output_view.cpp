// The form of an answer. Each line becomes an expression that gives its text.
#include "course/code/views.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

bool has_arrows(const OutputFormat& format) {
  return format.shows(Slot::grid) &&
         std::ranges::adjacent_find(format.marks, std::not_equal_to()) != format.marks.end();
}

bool item_has(const OutputFormat& format, Slot slot) {
  const ListFormat& list = format.positions;
  return format.shows(Slot::positions) &&
         has_slot({list.item.front(), list.first.value_or(Pattern()), list.last.value_or(Pattern())}, slot);
}

bool names_directions(const OutputFormat& format) {
  return format.shows(Slot::moves) || item_has(format, Slot::move) || item_has(format, Slot::next_move);
}

class OutputViewer {
 public:
  explicit OutputViewer(const CodeWriter& writer)
      : writer_(writer),
        syntax_(writer.syntax),
        assignment_(writer.assignment),
        format_(assignment_.output) {}

  View view() const {
    using enum Slot;
    const auto is_printed = [&](Slot slot) { return format_.may_show(slot); };
    const auto any_printed = [&](std::initializer_list<Slot> slots) {
      return std::ranges::any_of(slots, is_printed);
    };
    View view{{"solved", line_views(format_.solved)},
              {"unsolved", line_views(format_.unsolved)},
              {"between_answers", line_views(format_.between)},
              {"unsolved_status", format_.unsolved_status == 0 ? TemplateValue() : format_.unsolved_status},
              {"numbers_mazes", is_printed(number) && assignment_.input.has_many},
              {"answer_uses_maze",
               any_printed({grid, maze, input, rows, columns, levels}) || item_has(format_, index)},
              {"shows_steps", is_printed(steps) || (is_printed(cost) && !assignment_.has_costs())},
              {"shows_start", any_printed({start_level, start_row, start_column})},
              {"shows_goal", any_printed({goal_level, goal_row, goal_column})},
              {"echoes", is_printed(input)},
              {"counts_reached", is_printed(reached)},
              {"draws", any_printed({grid, maze})}};
    view.merge(lists_view());
    view.merge(drawing_view());
    view.merge(malformed_view());
    return view;
  }

 private:
  // The templates declare each of these variables where a line has its field.
  std::string variable_for(Slot slot, std::string_view place) const {
    using enum Slot;
    const std::string name(name_of(slot));
    const bool is_level = name.ends_with("level");
    if (!writer_.has_levels() && (is_level || slot == levels)) return is_level ? "0" : "1";
    if (slot == number && !assignment_.input.has_many) return "1";
    if (slot == cost) return assignment_.has_costs() ? "path.cost" : "steps";
    if (slot == reached) return "path.reached";
    if (slot <= level) return std::string(place) + name;
    if (slot >= start_row && slot <= goal_level) return replace_all(name, "_", ".");
    if (slot >= rows && slot <= levels) return "maze." + name;
    return syntax_.name(name);
  }

  std::string text_of(const Pattern& line, std::string_view place = "") const {
    std::vector<TextPiece> pieces;
    for (const Part& part : line) {
      if (part.slot == Slot::text) {
        pieces.push_back({TextPiece::Type::fixed, part.text});
      } else {
        pieces.push_back({is_number(part.slot) ? TextPiece::Type::number : TextPiece::Type::string,
                          with_offset(variable_for(part.slot, place), part.offset)});
      }
    }
    return syntax_.text_of(syntax_, pieces);
  }

  std::vector<View> line_views(const Patterns& lines) const {
    std::vector<View> views;
    for (const Pattern& line : lines) {
      const auto is_alone = [&](Slot slot) { return line.size() == 1 && line.front().slot == slot; };
      const ListFormat& positions = format_.positions;
      const bool may_be_no_line =
          (is_alone(Slot::moves) && format_.moves.between == "\n") ||
          (is_alone(Slot::positions) && positions.between == "\n" && (positions.first || positions.last));
      views.push_back({{"text", text_of(line)},
                       {"is_grid", is_alone(Slot::grid)},
                       {"is_maze", is_alone(Slot::maze)},
                       {"is_input", is_alone(Slot::input)},
                       {"may_be_no_line", may_be_no_line}});
    }
    return views;
  }

  template <class Texts>
  std::vector<View> by_direction(const Texts& texts) const {
    const Movement& rules = assignment_.movement;
    std::vector<View> views;
    for (std::size_t number = 0; number < names<Direction>.size(); ++number) {
      const auto way = static_cast<Direction>(number);
      if (is_among(way, rules.ways() | (rules.start == Start::edges ? all_orthogonal : 0)))
        views.push_back({{"direction", syntax_.direction(way)}, {"text", syntax_.string(texts.at(number))}});
    }
    return views;
  }

  View lists_view() const {
    using enum Slot;
    const ListFormat& list = format_.positions;
    std::vector<View> end_items;
    for (const auto& [place, item] : {std::pair{"0", list.first}, {"last", list.last}}) {
      if (item) end_items.push_back({{"place", place}, {"text", item->empty() ? "" : text_of(*item, "at.")}});
    }
    const std::vector<std::string>& words = format_.moves.item.front().front().words;
    return {{"lists_positions", format_.shows(positions)},
            {"lists_moves", format_.shows(moves)},
            {"move_texts", names_directions(format_) ? by_direction(words) : std::vector<View>()},
            {"item", text_of(list.item.front(), "at.")},
            {"end_items", end_items},
            {"item_place", item_has(format_, row) || item_has(format_, index)},
            {"item_index", item_has(format_, index)},
            {"item_step", item_has(format_, step)},
            {"item_move", item_has(format_, move)},
            {"item_next_move", item_has(format_, next_move)},
            {"backwards", list.is_backwards},
            {"between_positions", syntax_.string(list.between)},
            {"between_moves", syntax_.string(format_.moves.between)}};
  }

  View drawing_view() const {
    const GridFormat& grid = format_.grid;
    const SideFormat& sides = grid.sides;
    const auto unless_empty = [&](const std::string& text) {
      return text.empty() ? "" : syntax_.string(text);
    };
    const std::string gap(sides.across.size(), ' ');
    const std::string margin = gap.substr(0, (gap.size() - 1) / 2);
    const auto new_text = [&](char code) {
      return grid.texts[code] == assignment_.input.grid.texts[code] ? "" : syntax_.string(grid.texts[code]);
    };
    return {{"marks", format_.shows(Slot::grid)},
            {"mark", unless_empty(format_.marks[Direction::none])},
            {"arrows", has_arrows(format_) ? by_direction(format_.marks) : std::vector<View>()},
            {"keeps_start", assignment_.movement.start == Start::marked && !format_.marks_start},
            {"keeps_goal", assignment_.movement.goal == Goal::marked && !format_.marks_goal},
            {"redrawn_cells", writer_.table(new_text)},
            {"output_separator", unless_empty(grid.separator)},
            {"above_level", line_views(grid.level_header)},
            {"below_level", line_views(grid.level_footer)},
            {"closed_fence", syntax_.string(sides.corner + sides.across)},
            {"open_fence", syntax_.string(sides.corner + gap)},
            {"closed_side", syntax_.string(sides.upright + margin)},
            {"open_side", syntax_.string(' ' + margin)},
            {"padding", unless_empty(gap.substr(0, gap.size() / 2))},
            {"upright", syntax_.letter(sides.upright)}};
  }

  View malformed_view() const {
    const auto& answers = format_.malformed;
    const bool are_alike =
        answers.size() == names<Flaw>.size() &&
        std::ranges::all_of(answers, [&](const auto& one) { return one.second == answers.begin()->second; });
    std::vector<View> flaws;
    for (const auto& [flaw, answer] : answers) {
      if (!are_alike) flaws.push_back({{"flaw", std::string(name_of(flaw))}, {"answer", line_views(answer)}});
    }
    return {{"malformed", !answers.empty()},
            {"malformed_status", format_.malformed_status},
            {"flaws", flaws},
            {"refuses_alike", are_alike},
            {"answer_to_any_flaw", line_views(are_alike ? answers.begin()->second : Patterns())}};
  }

  const CodeWriter& writer_;
  const Syntax& syntax_;
  const Assignment& assignment_;
  const OutputFormat& format_;
};

}  // namespace

// The cells that a slide passes are found from its direction.
bool prints_directions(const Assignment& assignment) {
  const OutputFormat& format = assignment.output;
  return names_directions(format) || has_arrows(format) ||
         (format.shows(Slot::grid) && assignment.movement.slides);
}

bool prints_weighed_cost(const Assignment& assignment) {
  return assignment.has_costs() && assignment.output.shows(Slot::cost);
}

View output_view(const CodeWriter& writer) { return OutputViewer(writer).view(); }

}  // namespace mazegrade
