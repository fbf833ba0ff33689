// The legend: how each cell is written, and what it means.
#include <algorithm>

#include "suite/description/keys.hpp"
#include "suite/description/sections.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::uint64_t longest_jump = 1000;
constexpr std::uint64_t highest_level = 99;
constexpr int first_long_code = 128;
constexpr std::size_t longest_text = 12;

// "1..9" and "a..f" stand for each in turn.
std::vector<std::string> texts_of(const std::string& key) {
  const std::size_t dots = key.find("..", 1);
  if (dots == std::string::npos || dots + 2 == key.size()) return {key};
  const std::string from = key.substr(0, dots);
  const std::string to = key.substr(dots + 2);
  std::vector<std::string> texts;
  if (const auto first = number_in<short>(from), last = number_in<short>(to); first && last) {
    for (int number = *first; number <= *last; ++number) texts.push_back(std::to_string(number));
  } else if (from.size() == 1 && to.size() == 1) {
    for (char letter = from[0]; letter <= std::min(to[0], '~'); ++letter) texts.emplace_back(1, letter);
  }
  return texts.empty() ? std::vector{key} : texts;
}

class LegendReader {
 public:
  LegendReader(const Field& root, Assignment& assignment)
      : assignment_(assignment), rules_(assignment.movement) {
    const std::optional<Field> step = nearest(root, "costs").find("step");
    if (step) plain_.cost = static_cast<int>(step->whole_number(0, max_cost));
    const std::optional<Field> first = nearest(root, "input").find("count_from");
    if (first) first_level_ = static_cast<int>(first->whole_number(0, 1));
  }

  void add(const Field& field, const std::string& text) {
    if (text.empty() || text.size() > longest_text || printable_line(text) != text ||
        (text.size() > 1 && contains(text, " ")))
      field.refuse(formatted("{} cannot be a cell", excerpt(text)),
                   "a cell is one character, or a short word with no blank in it");
    if (is_among(lower_case(text), {"space", "blank"}))
      field.refuse(formatted("a maze would have to spell out {}", excerpt(text)), "write a blank as \" \"");
    if (named<Role>(text))
      field.refuse("this is the wrong way round",
                   formatted("write the cell first, and then its meaning: \"{}\": {}",
                             field.node().text.substr(0, longest_text), text));
    if (text.size() == 3 && text[1] == '-' && text[0] < text[2])
      field.refuse(formatted("{} would be one cell", excerpt(text)),
                   formatted("write a range as {}..{}", text[0], text[2]));
    if (std::ranges::count(assignment_.input.grid.texts, text) > 0)
      field.refuse(formatted("{} is a cell twice", excerpt(text)), "remove one");
    if (text.size() > 1 && next_code_ > 255)
      field.refuse(formatted("more than {} cells are longer than one ASCII character", 256 - first_long_code),
                   "use fewer");
    const char code = text.size() == 1 ? text.front() : static_cast<char>(next_code_++);
    rules_.legend += code;
    assignment_.input.grid.texts[code] = text;
    text_ = text;
    rules_.cells[code] = field.is_map() ? described(field) : named_by_word(field);
    if (const std::uint8_t door = rules_.cells[code].door; door != Cell::none)
      doors_.emplace_back(field, door);
  }

  void finish() {
    for (const auto& [field, door] : doors_) {
      if (!rules_.codes_where([door = door](const Cell& cell) { return cell.key == door; }).empty()) continue;
      field.refuse(formatted("no key opens the door {}", rules_.key_names[door]),
                   formatted("add a cell {{key: {}}}, or correct the name", rules_.key_names[door]));
    }
    // Where there are stairs, no other step leads between levels.
    for (const char code : stairs_.empty() ? "" : rules_.legend) {
      if (stairs_.find(code) == std::string::npos) rules_.cells[code].ways &= ~all_between_levels;
    }
  }

 private:
  Cell named_by_word(const Field& field) {
    Cell cell = plain_;
    const std::string word = lower_case(trim(field.node().text));
    if (word == "portal") {
      cell.portal = number_of(field, text_, portals_);
    } else if (const std::optional<Role> role = named<Role>(word)) {
      cell.role = *role;
    } else {
      field.refuse_value(
          "one of wall, open, start, goal, trap and portal, or pairs such as {cost: 5}, {key: red}, {door: "
          "red} and {leave: [left]}");
    }
    return cell;
  }

  Cell described(const Field& field) {
    field.expect_keys("a cell", cell_keys);
    Cell cell = plain_;
    if (const auto role = field.find("is")) cell.role = role->choice<Role>();
    if (const auto cost = field.find("cost")) cell.cost = number_in_cell(*cost, max_cost);
    if (const auto jump = field.find("jump")) cell.jump = number_in_cell(*jump, longest_jump);
    if (const auto key = field.find("key")) cell.key = number_of(*key, name_in(*key), rules_.key_names);
    if (const auto door = field.find("door")) cell.door = number_of(*door, name_in(*door), rules_.key_names);
    if (const auto portal = field.find("portal"))
      cell.portal = number_of(*portal, name_in(*portal), portals_);
    if (const auto facing = field.find("facing")) cell.facing = direction_in(*facing);
    if (const auto pipe = field.find("pipe")) read_pipe(*pipe, cell);
    if (const auto leave = field.find("leave")) read_ways_out(*leave, cell);
    if (const auto stairs = field.find("stairs")) {
      const auto which = stairs->choice<Stairs>();
      if (which != Stairs::both)
        cell.ways &= ~only(which == Stairs::next ? Direction::previous_level : Direction::next_level);
      stairs_ += rules_.legend.back();
    }
    const std::array parts{cell.role != Role::open, cell.key != Cell::none || cell.door != Cell::none,
                           cell.portal != Cell::none, cell.pipe != Cell::none};
    if (std::ranges::count(parts, true) > 1)
      field.refuse("this cell has two parts to play",
                   "a portal or a pipe is nothing else, and a key or a door is no start, goal or wall");
    if (cell.facing != Direction::none && cell.role != Role::start)
      field.refuse("only a start has a `facing`", "add \"is: start\", or remove it");
    return cell;
  }

  void read_pipe(const Field& pipe, Cell& cell) const {
    const int level = number_in_cell(pipe, highest_level) - first_level_;
    if (level < 0) pipe.refuse("there is no level 0, since the input counts from 1", "remove this pipe");
    cell.pipe = static_cast<std::uint8_t>(level);
    cell.ways &= ~(all_orthogonal | all_diagonal);
  }

  static void read_ways_out(const Field& leave, Cell& cell) {
    unsigned turns = 0;
    Directions ways = 0;
    for (const Field& item : leave.one_or_list()) {
      const std::optional<Turn> turn = named<Turn>(lower_case(item.node().text));
      const std::optional<Direction> way = direction_named(item.node().text);
      if (!turn && (!way || *way >= Direction::next_level))
        item.refuse_value("straight, left, right or back; or north, east, south or west");
      (turn ? turns : ways) |= turn ? only(*turn) : only(*way);
    }
    if (turns != 0 && ways != 0)
      leave.refuse("this mixes turns of the walker's own with fixed directions",
                   "left and right are the walker's own; for the sides of the page write west and east");
    if (turns != 0) cell.turns = static_cast<std::uint8_t>(turns);
    if (turns == 0) cell.ways = static_cast<std::uint16_t>(ways | ~(all_orthogonal | all_diagonal));
  }

  int number_in_cell(const Field& field, std::uint64_t most) const {
    if (field.node().text != "own") return static_cast<int>(field.whole_number(0, most));
    const auto number = number_in<std::uint64_t>(text_);
    if (!number || *number > most)
      field.refuse(formatted("the cell {} has no number of its own", excerpt(text_)),
                   formatted("write a whole number from 0 to {}", most));
    return static_cast<int>(*number);
  }

  std::string name_in(const Field& field) const {
    return field.text() == "own" ? lower_case(text_) : field.text();
  }

  static std::uint8_t number_of(const Field& field, const std::string& name,
                                std::vector<std::string>& known) {
    const auto number = static_cast<std::size_t>(std::ranges::find(known, name) - known.begin());
    if (number == max_key_names)
      field.refuse(formatted("there are more than {} kinds of key, or of portal", max_key_names),
                   "use fewer");
    if (number == known.size()) known.push_back(name);
    return static_cast<std::uint8_t>(number);
  }

  Assignment& assignment_;
  Movement& rules_;
  Cell plain_;
  int first_level_ = 0;
  int next_code_ = first_long_code;
  std::string text_;  // Of the cell that is being read.
  std::vector<std::string> portals_;
  std::vector<std::pair<Field, std::uint8_t>> doors_;
  std::string stairs_;
};

// To YAML such a line is a comment, so the cell would just be missing.
void check_for_bare_hash(const Field& root, const Assignment& assignment) {
  int number = 0;
  for (const std::string_view line : lines_of(assignment.text)) {
    ++number;
    if ((trim(line).starts_with("#:") || trim(line).starts_with("# :")) &&
        assignment.input.grid.texts['#'].empty())
      refuse_line(root.file(), number, "YAML takes this line for a comment",
                  "put the # in quotes: \"#\": wall");
  }
}

}  // namespace

void read_cells(const Field& root, Assignment& assignment) {
  const Field cells = root.at("cells");
  LegendReader reader(root, assignment);
  for (const Field& member : cells.members("\"#\": wall")) {
    for (const std::string& text : texts_of(member.node().key)) reader.add(member, text);
  }
  check_for_bare_hash(root, assignment);
  reader.finish();
  if (assignment.movement.codes_where([](const Cell& cell) { return cell.is_floor(); }).empty())
    cells.refuse("no cell is one that a walker simply walks on", "add one, such as \".\": open");
}

}  // namespace mazegrade
