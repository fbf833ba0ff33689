// The form of the input. A line with fields becomes a form such as "Start: (%d,%d)", and assignments.
#include <cctype>
#include <set>

#include "course/code/views.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

class InputViewer {
 public:
  explicit InputViewer(const CodeWriter& writer)
      : writer_(writer),
        syntax_(writer.syntax),
        rules_(writer.assignment.movement),
        format_(writer.assignment.input) {}

  View view() && {
    View view = lines_view();
    view.merge(grid_view());
    view.merge(list_view());
    view.merge(places_view());
    view.merge(many_view());
    view["forms"] = has_forms_;
    return view;
  }

 private:
  bool is_read(const Pattern& line) const {
    return !line.empty() && !has_slot(line, Slot::comments) &&
           (format_.comment.empty() || !line.front().text.starts_with(format_.comment));
  }

  std::string form_of(const Pattern& line) {
    has_forms_ = true;
    std::string form;
    for (const Part& part : line)
      form += part.slot == Slot::text ? replace_all(part.text, "%", "%%") : is_word(part.slot) ? "%s" : "%d";
    return syntax_.string(form);
  }

  // Empty if the line has no such field.
  std::string field(const Pattern& line, Slot slot) const {
    const auto part = std::ranges::find(line, slot, &Part::slot);
    if (part == line.end()) return "";
    const std::string text = formatted(
        "fields[{}]",
        std::count_if(line.begin(), part + 1, [](const Part& one) { return one.slot != Slot::text; }));
    if (is_word(slot)) return writer_.has_words() ? text : with_operand(syntax_.letter_field, text);
    return with_offset(with_operand(syntax_.number_field, text), -part->offset);
  }

  View choice_of(const Pattern& line, bool is_later) {
    std::vector<View> fields;
    const auto assign = [&](const std::string& target, Slot slot) {
      fields.push_back({{"target", target}, {"value", field(line, slot)}});
    };
    for (const Part& part : line) {
      if (part.slot == Slot::size) {
        assign("maze.rows", part.slot);
        assign("maze.columns", part.slot);
      } else if (part.slot >= Slot::rows && part.slot <= Slot::levels) {
        assign(formatted("maze.{}", name_of(part.slot)), part.slot);
      } else if (part.slot != Slot::text && part.slot != Slot::level) {
        assign(syntax_.name(part.slot == Slot::mazes ? "maze_count" : name_of(part.slot)), part.slot);
      }
    }
    has_fields_ = has_fields_ || is_later || !fields.empty();
    return {{"form", form_of(line)}, {"fields", fields}, {"is_later", is_later}};
  }

  // Reads these lines in any order.
  View group_of(const std::vector<Spellings>& lines) {
    std::vector<View> choices;
    for (const Spellings& line : lines) {
      for (const Pattern& spelling : line) choices.push_back(choice_of(spelling, !choices.empty()));
    }
    const bool is_tile = has_slot(lines.front(), Slot::tile);
    return {{"has_choice", choices.size() > 1},
            {"choices", choices},
            {"is_tile", is_tile},
            {"repeats", is_tile            ? "tiles"
                        : lines.size() > 1 ? std::to_string(lines.size())
                                           : ""}};
  }

  // Lines that start with words of their own may come in any order.
  std::vector<View> groups_of(const std::vector<Spellings>& all) {
    std::vector<std::vector<Spellings>> groups;
    std::set<std::string> openings;  // Of the last group's lines.
    for (const Spellings& line : all) {
      if (!is_read(line.front())) continue;
      const std::string& opening = line.front().front().text;
      const bool has_word =
          std::isalpha(static_cast<unsigned char>(opening.c_str()[0])) != 0 && !has_slot(line, Slot::tile);
      if (!has_word || openings.contains(opening)) openings.clear();
      (openings.empty() ? groups.emplace_back() : groups.back()).push_back(line);
      if (has_word) openings.insert(opening);
    }
    std::vector<View> views;
    views.reserve(groups.size());
    for (const auto& group : groups) views.push_back(group_of(group));
    return views;
  }

  std::vector<View> in_order(const Patterns& lines) {
    std::vector<View> views;
    for (const Pattern& line : lines) {
      if (is_read(line)) views.push_back(group_of({Spellings{line}}));
    }
    return views;
  }

  bool gives_height() const { return format_.gives(Slot::rows) || format_.gives(Slot::size); }
  bool gives_width() const { return format_.gives(Slot::columns) || format_.gives(Slot::size); }
  bool refuses() const { return !writer_.assignment.output.malformed.empty(); }

  View lines_view() {
    using enum Slot;
    std::vector<View> variables;
    for (const Slot slot :
         {start_level, start_row, start_column, goal_level, goal_row, goal_column, count, tiles, cost}) {
      if (format_.gives(slot)) variables.push_back({{"name", syntax_.name(name_of(slot))}});
    }
    std::vector<std::string> bad_sizes;
    for (const auto& [is_given, test] : {std::pair{format_.gives(levels), "maze.levels < 1"},
                                         {gives_height(), "maze.rows < 1"},
                                         {gives_width(), "maze.columns < 1"},
                                         {format_.gives(count), "count < 0"}}) {
      if (is_given && refuses()) bad_sizes.emplace_back(test);
    }
    const std::string row_letters = rules_.legend + format_.grid.separator;
    const std::string first_line = format_.has_arguments ? outline_of(format_.header.front().front()) : "";
    View view{{"from_file", format_.is_file},
              {"header_arguments", format_.has_arguments},
              {"argument_count", static_cast<int>(words_of(first_line, " \t").size())},
              {"comment", format_.comment.empty() ? "" : syntax_.string(format_.comment)},
              {"comment_like_row", format_.comment.find_first_not_of(row_letters) == std::string::npos},
              {"row_letters", syntax_.string(ascii_part_of(row_letters))},
              {"header", groups_of(format_.header)},
              {"footer", groups_of(format_.footer)},
              {"level_header", in_order(format_.grid.level_header)},
              {"level_footer", in_order(format_.grid.level_footer)},
              {"variables", variables},
              {"tiles", format_.gives(tile)},
              {"bad_sizes", join(bad_sizes, syntax_.either)}};
    view["maze_has_fields"] = has_fields_ || !listed_line().empty();
    return view;
  }

  static std::string ascii_part_of(std::string text) {
    std::erase_if(text, [](unsigned char letter) { return letter > '~'; });
    return text;
  }

  View grid_view() const {
    using Style = SideFormat::Style;
    const GridFormat& grid = format_.grid;
    const SideFormat& sides = grid.sides;
    const bool has_tiles = format_.gives(Slot::tile);
    const bool has_rows_of_cells = format_.has_grid() && sides.style != Style::bits;
    const bool lists_cells = has_slot(format_.listed, Slot::cell);
    const bool run_on = writer_.has_words() && (lists_cells || (has_rows_of_cells && grid.separator.empty()));
    std::string known =
        rules_.codes_where([&](const Cell& cell) { return !has_tiles || cell.role != Role::open; });
    std::ranges::stable_sort(known, std::greater(), [&](char code) { return grid.texts[code].size(); });
    const std::array<int, 4> bits = sides.style == Style::bits ? sides.bits : std::array{1, 2, 4, 8};
    const std::string_view sign = trim(grid.separator);
    return {{"grid", format_.has_grid()},
            {"height", gives_height()},
            {"width", gives_width()},
            {"separator", !grid.separator.empty()},
            {"separator_sign", sign.empty() ? "" : syntax_.string(sign)},
            {"blank_cell", has_rows_of_cells && contains(known, " ") ? writer_.cell(' ') : ""},
            {"reads_cells", has_rows_of_cells || lists_cells},
            {"cell_fields", lists_cells || has_tiles},
            {"words_run_on", run_on},
            {"cell_list", run_on || (refuses() && (has_rows_of_cells || lists_cells))},
            {"known_cells", writer_.cells(known)},
            {"sides", sides.style != Style::none},
            {"bits", sides.style == Style::bits},
            {"open_bits", sides.bits_are_open},
            {"wall_bits", formatted("{}, {}, {}, {}", bits[0], bits[1], bits[2], bits[3])},
            {"drawn", sides.style == Style::drawn},
            {"stride", static_cast<int>(sides.across.size()) + 1},
            {"corner", syntax_.letter(sides.corner)}};
  }

  const Pattern& listed_line() const {
    return format_.listed.empty() ? format_.grid.sides.line : format_.listed;
  }

  std::string listed_place(Slot level, Slot row, Slot column, Slot index) const {
    const Pattern& line = listed_line();
    if (has_slot(line, index)) return "maze.position(" + field(line, index) + ')';
    return writer_.position(field(line, level), field(line, row), field(line, column));
  }

  View list_view() {
    using enum Slot;
    const Pattern& line = listed_line();
    const auto literal = [&](char code) { return code == 0 ? "" : writer_.cell(code); };
    return {{"list_form", line.empty() ? "" : form_of(line)},
            {"listed_walls", !format_.grid.sides.line.empty()},
            {"counted_list", format_.gives(count)},
            {"list_ends_input", !format_.has_many && format_.footer.empty()},
            {"listed_place", listed_place(level, row, column, index)},
            {"other_place", listed_place(other_level, other_row, other_column, other_index)},
            {"listed_cell", has_slot(line, cell) ? field(line, cell) : literal(format_.listed_cell)},
            {"unlisted_cell", literal(format_.unlisted_cell)}};
  }

  View places_view() const {
    std::vector<View> given_ends;
    for (const auto& [end, is_given] :
         {std::pair{"start", rules_.start == Start::given}, {"goal", rules_.goal == Goal::given}}) {
      const auto name = [&, end = end](const char* part) {
        return syntax_.name(formatted("{}_{}", end, part));
      };
      if (is_given)
        given_ends.push_back(
            {{"end", end}, {"place", writer_.position(name("level"), name("row"), name("column"))}});
    }
    std::vector<View> portals;
    for (std::size_t number = 0; number < max_key_names; ++number) {
      const std::string ends = rules_.codes_where([&](const Cell& cell) { return cell.portal == number; });
      if (!ends.empty()) portals.push_back({{"ends", writer_.cells(ends)}});
    }
    const Promises& promises = writer_.assignment.promises;
    const bool counts_goals =
        refuses() && rules_.goal == Goal::marked && promises.counts_goals && promises.goals != Goals::any;
    return {{"given_ends", given_ends},
            {"portals", portals},
            {"start_cells", writer_.cells(rules_.codes_of(Role::start))},
            {"goal_cells", writer_.cells(rules_.codes_of(Role::goal))},
            {"needs_one_goal", counts_goals && promises.goals == Goals::one},
            {"needs_any_goal", counts_goals && promises.goals == Goals::several},
            {"finds_cells", counts_goals || !portals.empty() || rules_.start == Start::marked}};
  }

  View many_view() {
    const auto end_mark =
        std::ranges::find_if(format_.after, [&](const Pattern& line) { return is_read(line); });
    const bool is_counted = has_slot(format_.before, Slot::mazes);
    return {{"many", format_.has_many},
            {"counted_mazes", is_counted},
            {"before_mazes", in_order(format_.before)},
            {"between_mazes", in_order(format_.between)},
            {"end_mark", is_counted || end_mark == format_.after.end() ? "" : form_of(*end_mark)}};
  }

  const CodeWriter& writer_;
  const Syntax& syntax_;
  const Movement& rules_;
  const InputFormat& format_;
  bool has_forms_ = false;
  bool has_fields_ = false;
};

}  // namespace

View input_view(const CodeWriter& writer) { return InputViewer(writer).view(); }

}  // namespace mazegrade
