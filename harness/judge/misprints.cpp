#include "judge/misprints.hpp"

#include <algorithm>

#include "judge/notation.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

void exchange_slots(Part& part, Slot one, Slot other) {
  part.slot = part.slot == one ? other : part.slot == other ? one : part.slot;
}

class Misprints {
 public:
  explicit Misprints(const Assignment& assignment) : assignment_(assignment), right_(assignment.output) {}

  std::vector<Misprint> all() && {
    add_exchanges();
    add_counting();
    if (right_.shows(Slot::positions) || right_.shows(Slot::moves)) add_reversals();
    if (right_.shows(Slot::positions) && right_.positions.first != Pattern()) add_start_left_out();
    add_opening_left_out();
    return std::move(found_);
  }

 private:
  OutputFormat& add(Slip slip, std::string id, std::string variant, const std::string& advice) {
    found_.push_back({slip, std::move(id), std::move(variant), printable(advice), right_});
    return found_.back().format;
  }

  bool lists(Slot slot) const {
    return right_.shows(Slot::positions) && has_slot(right_.positions.item, slot);
  }
  bool has_coordinates() const {
    return lists(Slot::row) || right_.shows(Slot::start_row) || right_.shows(Slot::goal_row);
  }

  // Where the positions are numbered, a line after them goes on with their count.
  static void renumber(OutputFormat& format, int items, int after) {
    for_each_part(format, [&](Part& part) {
      part.offset += part.slot == Slot::step                       ? items
                     : part.slot == Slot::steps && part.offset > 1 ? after
                                                                   : 0;
    });
  }

  void add_exchanges() {
    using enum Slot;
    if (has_coordinates()) {
      for_each_part(
          add(Slip::swapped, "row-column-swapped", "",
              formatted("rows and columns seem to be printed the wrong way round: the {} comes first",
                        notation_of(assignment_).is_column_first ? "column" : "row")),
          [](Part& part) {
            exchange_slots(part, row, column);
            exchange_slots(part, start_row, start_column);
            exchange_slots(part, goal_row, goal_column);
          });
    }
    if (right_.shows(rows) && right_.shows(columns) && !assignment_.is_square()) {
      for_each_part(add(Slip::swapped, "row-column-swapped", "sizes",
                        "the numbers of rows and of columns seem to be printed the wrong way round"),
                    [](Part& part) { exchange_slots(part, rows, columns); });
    }
  }

  void add_counting() {
    if (has_coordinates() || lists(Slot::index)) {
      const int first = right_.count_from;
      OutputFormat& format =
          add(Slip::counting, first == 0 ? "counts-from-one" : "counts-from-zero", "",
              formatted("rows and columns seem to be counted from {}, but they are counted from {}",
                        1 - first, first));
      format.count_from = 1 - first;
      for_each_part(format, [&](Part& part) { part.offset += is_coordinate(part.slot) ? 1 - 2 * first : 0; });
    }
    if (lists(Slot::step)) {
      renumber(add(Slip::counting, "counts-from-zero", "steps",
                   "the steps seem to be numbered from 0, but they are numbered from 1"),
               -1, -1);
    }
  }

  void add_reversals() {
    const auto reversed = [&](std::string variant) -> OutputFormat& {
      OutputFormat& format =
          add(Slip::backwards, "path-reversed", std::move(variant),
              right_.positions.is_backwards
                  ? "the path seems to be printed from its beginning, but it is asked for from its end"
                  : "the path seems to be printed backwards, from its end to its beginning");
      format.moves.is_backwards = format.positions.is_backwards = !format.positions.is_backwards;
      return format;
    };
    reversed("");
    if (!right_.shows(Slot::moves)) return;
    for_each_part(reversed("walked-back"), [](Part& part) {
      if (part.slot != Slot::move) return;
      const std::vector<std::string> words = part.words;
      for (std::size_t way = 0; way < names<Direction>.size() && way < words.size(); ++way)
        part.words[way] = words.at(static_cast<std::size_t>(opposite(static_cast<Direction>(way))));
    });
  }

  void add_start_left_out() {
    const bool has_entry = assignment_.movement.start == Start::edges;
    const auto without_start = [&](std::string variant) -> OutputFormat& {
      OutputFormat& format = add(
          Slip::first_line_missing, has_entry ? "entry-line-missing" : "start-line-missing",
          std::move(variant),
          has_entry ? "the first position seems to be missing: it is the one off the board that the walker "
                      "enters from"
                    : "the first position seems to be missing: the path includes the start");
      format.positions.first.emplace();
      return format;
    };
    renumber(without_start(""), 0, lists(Slot::step) ? -1 : 0);
    if (lists(Slot::step)) renumber(without_start("numbers-kept"), 1, 0);
  }

  void add_opening_left_out() {
    const Patterns& lines = right_.solved;
    if (lines.size() < 2 || lines.front().empty() ||
        std::ranges::any_of(lines.front(), is_list, &Part::slot) ||
        std::none_of(lines.begin() + 1, lines.end(), tells_of_path))
      return;
    OutputFormat& format =
        add(Slip::first_line_missing, "line-missing", "1",
            formatted("the answer seems to lack its part \"{}\"", outline_of(lines.front())));
    format.solved.erase(format.solved.begin());
  }

  const Assignment& assignment_;
  const OutputFormat& right_;
  std::vector<Misprint> found_;
};

}  // namespace

std::vector<Misprint> misprints_of(const Assignment& assignment) { return Misprints(assignment).all(); }

void for_each_part(OutputFormat& format, const std::function<void(Part&)>& edit) {
  const auto in = [&](Pattern& pattern) { std::ranges::for_each(pattern, edit); };
  std::ranges::for_each(format.solved, in);
  for (ListFormat* list : {&format.positions, &format.moves}) {
    std::ranges::for_each(list->item, in);
    if (list->first) in(*list->first);
    if (list->last) in(*list->last);
  }
}

bool tells_of_path(const Pattern& line) {
  return std::ranges::any_of(line, [](const Part& part) {
    return part.slot == Slot::cost || part.slot == Slot::steps || is_list(part.slot);
  });
}

}  // namespace mazegrade
