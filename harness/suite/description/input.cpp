// The form of the input.
#include <algorithm>
#include <bit>

#include "suite/description/keys.hpp"
#include "suite/description/sections.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using enum Slot;

class InputReader {
 public:
  InputReader(const Field& section, Assignment& assignment)
      : section_(section),
        assignment_(assignment),
        format_(assignment.input),
        patterns_(assignment, count_from(section)) {}

  void read() {
    format_.count_from = count_from(section_);
    if (const auto from = section_.find("from"))
      format_.is_file = from->choice<InputSource>() == InputSource::file;
    if (const auto comment = section_.find("comment")) format_.comment = comment->text();
    if (const auto separator = section_.find("separator")) format_.grid.separator = separator->exact_text();
    if (const auto newline = section_.find("last_newline")) format_.has_last_newline = newline->flag();
    read_header_and_footer();
    format_.grid.level_header = patterns_.lines(section_, "level_header", {level});
    format_.grid.level_footer = patterns_.lines(section_, "level_footer", {level});
    if (const auto list = section_.find("list")) read_list(*list);
    if (const auto walls = section_.find("walls")) read_sides(*walls);
    if (const auto many = section_.find("many"); many && (many->is_map() || many->flag())) read_many(*many);
    check_sizes();
    check_cells();
  }

 private:
  static int count_from(const Field& section) {
    const auto first = section.find("count_from");
    return first ? static_cast<int>(first->whole_number(0, 1)) : 0;
  }

  Field at(std::string_view key) const { return section_.find(key).value_or(section_); }

  // An item that is itself a list gives the ways in which one line may be spelt.
  void add_lines(std::string_view key, std::vector<Spellings>& all,
                 const PatternReader::Slots& allowed) const {
    const auto field = section_.find(key);
    if (!field || field->node().type == YamlNode::Type::nothing) return;
    for (const Field& item : field->one_or_list()) {
      Spellings& line = all.emplace_back();
      for (const Field& spelling : item.one_or_list())
        line.push_back(patterns_.parse(spelling, trim_end(spelling.exact_text()), allowed));
      if (line.empty()) item.refuse_value("a line of text");
    }
  }

  void read_header_and_footer() {
    PatternReader::Slots allowed{start_row, start_column, start_level, goal_row, goal_column, goal_level};
    add_lines("footer", format_.footer, allowed);
    allowed.insert(allowed.begin(), {rows, columns, levels, size});
    add_lines("arguments", format_.header, allowed);
    format_.has_arguments = !format_.header.empty();
    if (format_.header.size() > 1)
      at("arguments").refuse_value("one line of text, such as \"{rows} {columns}\"");
    allowed.insert(allowed.end(), {count, tiles, tile, cost, comments});
    add_lines("header", format_.header, allowed);
    const auto gives = [&](Slot slot) { return format_.gives(slot); };
    for (const Slot row : {start_row, goal_row})
      check_position(at(format_.footer.empty() ? "header" : "footer"), gives, row, gives(levels));
    bool has_count = false;
    for (const Spellings& line : format_.header) {
      if (has_slot(line, tile) != has_slot(line, cost) || (has_slot(line, tile) && !has_count))
        at("header").refuse("the costs of the tiles cannot be read",
                            "write a line with {tiles}, and below it one with {tile} and {cost}");
      if (has_slot(line, comments) && (line.front().size() > 1 || format_.comment.empty()))
        at("header").refuse("{comments} stands for whole lines of comments",
                            "give it a line of its own, and say with `comment` how one starts");
      has_count = has_count || has_slot(line, tiles);
    }
    if (has_count && !gives(tile))
      at("header").refuse("{tiles} counts lines that are not there",
                          "add a line with {tile} and {cost} below it");
  }

  void check_listed(const Field& field, const Pattern& line, Slot row, Slot by_index) const {
    const auto has = [&](Slot slot) { return has_slot(line, slot); };
    check_position(field, has, row, format_.gives(levels));
    if (has(row) == has(by_index) || has(by_index) != has(index))
      field.refuse("this line does not say which cell it means",
                   formatted("give it {{{}}} and the rest of that position, or else {{{}}}", name_of(row),
                             name_of(by_index)));
  }

  void read_list(const Field& list) {
    const Movement& rules = assignment_.movement;
    format_.listed = patterns_.pattern(list, {row, column, level, index, cell});
    check_listed(list, format_.listed, row, index);
    const auto unlisted = section_.find("unlisted");
    const std::string walls = rules.codes_where([](const Cell& one) { return one.blocks(); });
    format_.unlisted_cell = unlisted ? cell_named(*unlisted, unlisted->exact_text(), assignment_)
                            : has_slot(format_.listed, cell) || walls.empty()
                                ? rules.codes_of(Role::open).front()
                                : walls.front();
    if (has_slot(format_.listed, cell)) return;
    if (rules.legend.size() != 2)
      list.refuse("this line does not say what its cell is",
                  "add {cell}, or have just two `cells`: the listed and the unlisted");
    format_.listed_cell = rules.legend[rules.legend.front() == format_.unlisted_cell ? 1 : 0];
  }

  void read_sides(const Field& walls) {
    walls.expect_keys("`walls`", side_keys);
    if (walls.node().items.size() != 1 || !format_.listed.empty())
      walls.refuse("walls between cells are written in just one way",
                   "give one of drawn, bits, open_bits and list, and no `list` of cells");
    SideFormat& sides = format_.grid.sides;
    const std::string& legend = assignment_.movement.legend;
    if (const auto drawn = walls.find("drawn")) return read_drawing(*drawn);
    if (legend.size() == 1) format_.unlisted_cell = legend.front();
    if (const auto list = walls.find("list")) {
      sides = {.style = SideFormat::Style::listed,
               .line = patterns_.pattern(
                   *list, {row, column, level, index, other_row, other_column, other_level, other_index})};
      check_listed(*list, sides.line, row, index);
      return check_listed(*list, sides.line, other_row, other_index);
    }
    sides = {.style = SideFormat::Style::bits, .bits_are_open = walls.find("open_bits").has_value()};
    const Field bits = walls.at(sides.bits_are_open ? "open_bits" : "bits");
    for (const Field& member : bits.members("up: 1")) {
      const std::optional<Direction> way = direction_named(member.node().key);
      if (way && is_among(*way, all_orthogonal))
        sides.bits[static_cast<int>(*way)] = static_cast<int>(member.whole_number(1, 8));
    }
    if (bits.node().items.size() != 4 || !std::ranges::is_permutation(sides.bits, std::array{1, 2, 4, 8}))
      bits.refuse_value("1, 2, 4 and 8 for the four sides, as in {up: 1, right: 2, down: 4, left: 8}");
    if (legend.size() != 1)
      bits.refuse("a cell that is a sum of bits cannot be anything else",
                  "have one open cell in `cells`, and take the ends from the corners or the header");
  }

  void read_drawing(const Field& drawn) {
    const std::vector<Field> lines = drawn.list();
    const std::string top = lines.size() == 2 ? lines[0].text() : "";
    const std::string middle = lines.size() == 2 ? lines[1].text() : "";
    if (top.size() < 3 || middle.size() != top.size() || top.front() != top.back() ||
        middle.front() != middle.back() || contains(top, " "))
      drawn.refuse_value("one closed cell in two lines of ASCII, such as [\"+--+\", \"|  |\"]");
    if (format_.grid.texts[' '].empty() || !format_.grid.separator.empty() ||
        std::ranges::any_of(format_.grid.texts, [](const std::string& text) { return text.size() > 1; }))
      drawn.refuse("the cells do not fit this drawing",
                   "make \" \" a cell, and each other one a single character, with no `separator`");
    format_.grid.sides = {SideFormat::Style::drawn, top.front(), middle.front(),
                          top.substr(1, top.size() - 2)};
  }

  void read_many(const Field& many) {
    format_.has_many = true;
    if (many.is_map()) many.expect_keys("`many`", many_keys);
    format_.before = patterns_.lines(many, "before", {mazes});
    format_.between = patterns_.lines(many, "between", {});
    format_.after = patterns_.lines(many, "after", {});
    if (format_.has_arguments)
      many.refuse("one set of arguments cannot serve many mazes", "move those fields to the `header`");
    const bool ends_at_blank =
        !format_.between.empty() && format_.between.front().empty() && format_.after.empty();
    if (!gives_height() && !ends_at_blank)
      many.refuse("nothing shows where one maze ends",
                  "give {rows} in the header, or put a blank line between the mazes with between: [\"\"]");
  }

  bool gives_height() const { return format_.gives(rows) || format_.gives(size); }

  void check_sizes() const {
    if (format_.gives(size) && (format_.gives(rows) || format_.gives(columns)))
      at("header").refuse("{size} is both the rows and the columns", "give either it or them");
    if (!format_.has_grid() && !(gives_height() && (format_.gives(columns) || format_.gives(size))))
      at("header").refuse("a list does not show how large the maze is",
                          "give {rows} and {columns} in the header");
    const bool runs_on = !format_.footer.empty() && !format_.footer.front().front().empty();
    if ((runs_on || format_.gives(levels) || !format_.grid.sides.line.empty()) && !gives_height())
      at(runs_on ? "footer" : "header")
          .refuse("nothing shows where the grid ends",
                  runs_on ? "give {rows} in the header, or start the footer with a blank line, \"\""
                          : "give {rows} in the header");
    if (format_.gives(count) && format_.listed.empty() && format_.grid.sides.line.empty())
      at("header").refuse("{count} counts the lines of a list, and there is none",
                          "remove it, or add `list`");
    if (section_.find("unlisted") && format_.listed.empty())
      at("unlisted").refuse("there is no `list`", "add one, or remove `unlisted`");
  }

  void check_cells() const {
    const std::string& separator = format_.grid.separator;
    for (const char code : assignment_.movement.legend) {
      const std::string& text = format_.grid.texts[code];
      if (!separator.empty() && (text == " " || contains(separator, text) || contains(separator, "\n")))
        at("separator")
            .refuse(formatted("this cannot be told from the cell {}", excerpt(text)),
                    "change one of the two");
      if (text.size() > 1 && format_.gives(tile))
        at("header").refuse(formatted("a tile is one ASCII character, and {} is not", excerpt(text)),
                            "shorten the cell");
      const auto starts_alike = [&](const std::string& other) {
        return other != text && other.starts_with(text);
      };
      if (separator.empty() && std::ranges::any_of(format_.grid.texts, starts_alike))
        section_.refuse(
            formatted("a row cannot be read, since another cell starts as {} does", excerpt(text)),
            "give the input a `separator`, such as \" \"");
    }
  }

  Field section_;
  Assignment& assignment_;
  InputFormat& format_;
  PatternReader patterns_;
};

}  // namespace

void read_input_format(const Field& root, Assignment& assignment) {
  const YamlNode nothing{.line = root.at("cells").node().line};
  const Field section = root.find("input").value_or(Field(nothing, root.file()));
  section.expect_keys("`input`", input_keys);
  InputReader(section, assignment).read();
}

}  // namespace mazegrade
