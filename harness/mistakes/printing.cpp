// Mistakes in printing a path that was found. Most are edits of the form of the answer.
#include <algorithm>

#include "judge/misprints.hpp"
#include "mistakes/mistakes.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

template <Position (*change)(Position, const Maze&)>
void each_position(Trail& trail, const Maze& maze) {
  for (Footstep& footstep : trail.footsteps) footstep.at = change(footstep.at, maze);
}

Position in_8_bits(Position at, const Maze&) {
  return {(at.row + 1) % 256 - 1, (at.column + 1) % 256 - 1, at.level};
}
Position as_unsigned(Position at, const Maze&) {
  return {at.row < 0 ? far_away : at.row, at.column < 0 ? far_away : at.column};
}

Position through_16_bit_index(Position at, const Maze& maze) {
  return maze.contains(at) ? maze.position(static_cast<std::uint16_t>(maze.index(at))) : at;
}

template <int shift>
Position far_side_moved(Position at, const Maze& maze) {
  return {at.row + (at.row == maze.rows ? shift : 0), at.column + (at.column == maze.columns ? shift : 0)};
}

Position far_sides_swapped(Position at, const Maze& maze) {
  return {at.row == maze.rows ? maze.columns : at.row, at.column == maze.columns ? maze.rows : at.column};
}

class Catalogue {
 public:
  Catalogue(Mistakes& all, const Assignment& assignment)
      : all_(all), assignment_(assignment), right_(assignment.output) {}

  void add_all(Spacing spacing) {
    for (Misprint& one : misprints_of(assignment_))
      all_.push_back({one.id, one.variant, one.advice, {.format = std::move(one.format)}});
    if (right_.shows(Slot::positions) && has_slot(right_.positions.item, Slot::row))
      add_for_positions(spacing);
    if (right_.shows(Slot::positions) || right_.shows(Slot::moves)) add_for_lists();
    if (right_.shows(Slot::grid)) add_for_grid();
    add_for_numbers();
    add_for_fixed_lines();
    const Movement& rules = assignment_.movement;
    const bool lists_cells = right_.shows(Slot::positions) && !has_slot(right_.positions.item, Slot::move) &&
                             !has_slot(right_.positions.item, Slot::next_move);
    // With costs this model would ignore them too, and pass for any program that does only that.
    if ((lists_cells || right_.shows(Slot::grid)) && rules.start != Start::edges && !rules.has_state() &&
        rules.takes_single_steps() && !assignment_.has_costs()) {
      all_.push_back({"dead-ends-kept",
                      "",
                      "cells seem to stay in the path after the search has backed out of them",
                      {.searches = [](SearchPlan& plan) { plan.frontier = Frontier::stack; },
                       .prints_dead_ends = true}});
    }
  }

 private:
  template <class Edit>
  void add(std::string id, std::string variant, const std::string& advice, const Edit& edit) {
    OutputFormat format = right_;
    edit(format);
    all_.push_back({std::move(id), std::move(variant), printable(advice), {.format = std::move(format)}});
  }

  template <class Edit>
  void add_for_parts(std::string id, std::string variant, const std::string& advice, const Edit& edit) {
    add(std::move(id), std::move(variant), advice,
        [&](OutputFormat& format) { for_each_part(format, edit); });
  }

  void add_for_positions(Spacing spacing) {
    const Pattern& position = right_.positions.item.front();
    const auto comma =
        std::ranges::find_if(position, [](const Part& part) { return contains(part.text, ","); });
    if (spacing == Spacing::exact && right_.positions.item.size() == 1 && comma != position.end()) {
      const bool has_space = contains(comma->text, ", ");
      add_for_parts(has_space ? "space-missing" : "space-added", "",
                    formatted("the paths seem right but for their spacing: a position is written \"{}\"",
                              outline_of(position)),
                    [&](Part& part) {
                      part.text =
                          has_space ? replace_all(part.text, ", ", ",") : replace_all(part.text, ",", ", ");
                    });
    }
    all_.push_back({"narrow-integers",
                    "8-bit-position",
                    "",
                    {.misprint = each_position<in_8_bits>},
                    MazeSpec{"long-path", 3, 300}});
    all_.push_back({"narrow-integers",
                    "16-bit-index",
                    "",
                    {.misprint = each_position<through_16_bit_index>},
                    MazeSpec{"long-path", 260, 260}});
    if (assignment_.movement.start != Start::edges) return;
    constexpr const char* far =
        "the first position seems wrong for entries from the bottom or the right, where it is just past the "
        "last row or column";
    all_.push_back({"far-entry-misplaced", "too-near", far, {.misprint = each_position<far_side_moved<-1>>}});
    all_.push_back({"far-entry-misplaced", "too-far", far, {.misprint = each_position<far_side_moved<1>>}});
    all_.push_back(
        {"far-entry-misplaced", "sides-swapped", far, {.misprint = each_position<far_sides_swapped>}});
    if (right_.count_from == 0)
      all_.push_back(
          {"unsigned-entry",
           "",
           "-1 seems to come out as a huge number, which is what an unsigned type such as size_t does to it",
           {.misprint = each_position<as_unsigned>}});
  }

  void add_for_lists() {
    const ListFormat& list = right_.positions;
    const bool names_moves = has_slot(list.item, Slot::move) || has_slot(list.item, Slot::next_move);
    if (right_.shows(Slot::moves) || names_moves) {
      using Swaps = std::vector<std::pair<int, int>>;
      for (const auto& [variant, swaps] : {std::pair{"up-down", Swaps{{0, 2}}},
                                           {"left-right", Swaps{{1, 3}}},
                                           {"opposite", Swaps{{0, 2}, {1, 3}}},
                                           {"rows-columns", Swaps{{0, 3}, {1, 2}}}}) {
        add_for_parts(
            "directions-mixed-up", variant,
            "the path seems right, but some of its moves are printed under another direction's name",
            [&swaps = swaps](Part& part) {
              if (part.slot != Slot::move && part.slot != Slot::next_move) return;
              for (const auto& [one, other] : swaps) std::swap(part.words[one], part.words[other]);
            });
      }
    }
    if (!right_.shows(Slot::positions)) return;
    if (list.first == Pattern() && !names_moves) {
      add("start-listed", "", "the path seems to include the start, which is left out here",
          [](OutputFormat& format) { format.positions.first.reset(); });
    }
    if (list.last != Pattern()) {
      add("goal-line-missing", "",
          "the last position seems to be missing: the path includes the cell where it ends",
          [](OutputFormat& format) { format.positions.last.emplace(); });
    } else if (!names_moves) {
      add("goal-listed", "", "the path seems to include the goal, which is left out here",
          [](OutputFormat& format) { format.positions.last.reset(); });
    }
  }

  void add_for_grid() {
    const Movement& rules = assignment_.movement;
    const bool shows_start = rules.start != Start::marked || right_.marks_start;
    const bool shows_goal = rules.goal != Goal::marked || right_.marks_goal;
    for (const auto& [variant, start, goal] :
         {std::tuple{"start", true, false}, {"goal", false, true}, {"both", true, true}}) {
      if ((start && shows_start) || (goal && shows_goal)) continue;
      add("ends-marked", variant, "an end of the path seems to be marked too, but it keeps its own character",
          [start = start, goal = goal](OutputFormat& format) {
            format.marks_start = format.marks_start || start;
            format.marks_goal = format.marks_goal || goal;
          });
    }
    constexpr const char* advice =
        "an end of the path seems to be left unmarked, but it is marked like the rest";
    if (shows_start)
      all_.push_back({"end-not-marked", "start", advice, {.misprint = [](Trail& trail, const Maze&) {
                        trail.footsteps.erase(trail.footsteps.begin());
                      }}});
    if (shows_goal)
      all_.push_back({"end-not-marked", "goal", advice, {.misprint = [](Trail& trail, const Maze&) {
                        trail.footsteps.pop_back();
                      }}});
  }

  void add_for_numbers() {
    if (!right_.shows(Slot::cost) && !right_.shows(Slot::steps)) return;
    for (const int error : {1, -1}) {
      add_for_parts("off-by-one", error > 0 ? "too-high" : "too-low",
                    formatted("the number seems always to be 1 too {}: check what it is at the start, and "
                              "whether cells or moves are counted",
                              error > 0 ? "high" : "low"),
                    [&](Part& part) {
                      part.offset += part.slot == Slot::cost || part.slot == Slot::steps ? error : 0;
                    });
    }
  }

  void add_for_fixed_lines() {
    for (std::size_t line = 0; line < right_.solved.size() && right_.solved.size() > 1; ++line) {
      const std::string name = formatted("line-missing/{}", line + 1);
      if (right_.solved[line].empty() || std::ranges::count(all_, name, &Mistake::name) > 0) continue;
      add("line-missing", std::to_string(line + 1),
          formatted("the answer seems to lack its part \"{}\"", outline_of(right_.solved[line])),
          [&](OutputFormat& format) {
            format.solved.erase(format.solved.begin() + static_cast<std::ptrdiff_t>(line));
          });
    }
    const auto own_words = [](OutputFormat& format) {
      format.unsolved = {{{.text = std::string(trim(any_words))}}};
    };
    if (right_.unsolved.empty())
      return add("prints-when-unsolvable", "",
                 "a message seems to be printed when there is no path, but the right output is none at all: "
                 "print it to standard error, or leave it out",
                 own_words);
    const auto telling = std::ranges::find_if(
        right_.unsolved, [&](const Pattern& line) { return std::ranges::count(right_.solved, line) == 0; });
    const std::string wanted =
        outline_of(telling == right_.unsolved.end() ? right_.unsolved.front() : *telling);
    // Any words at all would also fit the right words with a wrong count.
    if (!right_.may_show(Slot::reached))
      add("no-solution-misworded", "",
          formatted("where there is no path, the words seem to be your own, but they must be \"{}\"", wanted),
          own_words);
    for (const int error : {-1, 1}) {
      if (!right_.may_show(Slot::reached)) break;
      add("reached-miscounted", error < 0 ? "too-low" : "too-high",
          "the count of cells that can be reached seems to be off by one: check whether the start counts",
          [error](OutputFormat& format) {
            for (Pattern& line : format.unsolved) {
              for (Part& part : line) part.offset += part.slot == Slot::reached ? error : 0;
            }
          });
    }
    add("silent-when-unsolvable", "",
        formatted("nothing seems to be printed when there is no path, but the answer then is \"{}\"", wanted),
        [](OutputFormat& format) { format.unsolved.clear(); });
  }

  Mistakes& all_;
  const Assignment& assignment_;
  const OutputFormat& right_;
};

}  // namespace

void add_printing_mistakes(Mistakes& all, const Assignment& assignment, Spacing spacing) {
  Catalogue(all, assignment).add_all(spacing);
}

}  // namespace mazegrade
