#include "feedback/symptoms.hpp"

#include <algorithm>

#include "judge/notation.hpp"
#include "judge/print.hpp"
#include "maze/optimum.hpp"
#include "maze/search.hpp"
#include "run/crash.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// One failure, said in several ways. Each of `details` is true too, and the first says most.
struct Signs {
  FailureKind kind;
  Symptom symptom;
  std::vector<std::string> details{};
};

class SymptomFinder {
 public:
  SymptomFinder(const Run& run, Rules rules)
      : run_(run), rules_(rules), judgement_(judge_answer(run.taken, run.output, rules)) {}

  Signs signs() const {
    if (run_.end != Answer::End::printed) return of_ending();
    if (run_.fault == Fault::wrong_status) return of_status();
    if (std::optional<Signs> signs = of_surplus()) return std::move(*signs);
    switch (judgement_.fault) {
      case Fault::no_path: return of_silence();
      case Fault::too_long: return of_length();
      case Fault::wrong_number: return of_number();
      case Fault::path_where_none: return of_false_path();
      case Fault::bad_format:
      case Fault::other_output: return of_form();
      case Fault::other_path:
        return {FailureKind::misses_paths,
                {"other-path", "prints a legal path, but not the one that is asked for"}};
      default: return of_path();
    }
  }

 private:
  const Maze& maze() const { return run_.taken.mazes.at(judgement_.maze); }
  bool is_right(std::string_view output) const {
    return judge_answer(run_.taken, output, rules_).fault == Fault::none;
  }

  Signs of_status() const {
    return {FailureKind::status,
            {"wrong-exit-status", "prints the right answer, but ends with the wrong exit status"},
            {formatted("prints the right answer, but ends with exit status {}, which counts as a failure",
                       run_.outcome.code)}};
  }

  Signs of_ending() const {
    const Outcome& outcome = run_.outcome;
    if (run_.end == Answer::End::crashed) {
      const bool is_by_choice = outcome.ending == Ending::exited && outcome.thrown == Thrown::nothing;
      if (is_by_choice && judgement_.fault == Fault::none && (!run_.output.empty() || outcome.errors.empty()))
        return of_status();
      Signs signs{FailureKind::crash, {"crashes", "crashes"}};
      if (judgement_.fault == Fault::none && !run_.output.empty())
        signs.details.emplace_back("prints the right answer, and then crashes");
      if (const auto errors = lines_of(trim(outcome.errors)); !errors.empty() && errors.size() <= 2)
        signs.details.push_back(formatted("crashes, saying {}", excerpt(trim(errors.back()))));
      if (is_by_choice) signs.details.push_back(formatted("ends with exit status {}", outcome.code));
      if (outcome.ending == Ending::signalled)
        signs.details.push_back("crashes with " + signal_in_words(outcome.code));
      if (outcome.thrown == Thrown::exception)
        signs.details.emplace_back("throws an exception that it does not catch");
      return signs;
    }
    Signs signs{FailureKind::endless, {"never-ends", "seems never to end"}};
    if (outcome.ending == Ending::idle)
      signs.details.emplace_back("sits idle, as if it were waiting for input");
    if (outcome.ending == Ending::too_much_output) signs.details.emplace_back("prints without end");
    if (outcome.ending == Ending::signalled || reported_stack_overflow(outcome))
      signs.details.emplace_back("recurses until its stack is used up");
    return signs;
  }

  // A right answer, with more before it or after it that has the form of one.
  std::optional<Signs> of_surplus() const {
    const std::vector<std::string_view> lines = lines_of(trim_end(run_.output));
    const auto length = std::ssize(lines_of(trim_end(right_answer(run_.taken, rules_.accept))));
    if (length == 0 || length >= std::ssize(lines)) return std::nullopt;
    const auto are_right = [&](auto first) { return is_right(join({first, first + length}, "\n")); };
    if (are_right(lines.begin())) {
      return Signs{FailureKind::form,
                   {"goes-on-after-the-answer", "prints a right answer, and then more"},
                   {formatted("prints a right answer, and then the line {}", excerpt(lines[length])),
                    are_right(lines.end() - length) ? "prints several right answers, where one is asked for"
                                                    : "prints a right answer, and then more"}};
    }
    if (!are_right(lines.end() - length)) return std::nullopt;
    return Signs{
        FailureKind::form,
        {"prints-before-the-answer",
         "prints other lines before a right answer; if they are a trace, print it to standard error"}};
  }

  Signs of_silence() const {
    if (trim(run_.output).empty() && !run_.outcome.errors.empty() && is_right(run_.outcome.errors))
      return {
          FailureKind::form,
          {"answers-on-standard-error", "prints its answer to standard error, and not to standard output"}};
    const bool is_silent = trim(run_.output).empty() && !maze().kind->output.unsolved.empty();
    return {FailureKind::misses_paths,
            {"misses-paths",
             is_silent ? "prints nothing, though there is a path" : "finds no path, though there is one"}};
  }

  Signs of_length() const {
    return {FailureKind::misses_paths,
            {"paths-too-long", maze().kind->has_costs() ? "prints a legal path that is not the cheapest"
                                                        : "prints a legal path that is not the shortest"}};
  }

  // The cost or the number of steps, less what the form adds to it.
  std::optional<std::pair<Slot, Cost>> number_said() const {
    for (const std::string_view line : lines_of(run_.output)) {
      for (const Pattern& pattern : maze().kind->output.solved) {
        const Slot slot = has_slot(pattern, Slot::cost) ? Slot::cost : Slot::steps;
        Values values;
        if (has_slot(pattern, slot) && std::ranges::none_of(pattern, is_list, &Part::slot) &&
            matches(pattern, trim_end(line), values, rules_.leeway()))
          return std::pair(slot, values[slot]);
      }
    }
    return std::nullopt;
  }

  Signs of_number() const {
    const Assignment& assignment = *maze().kind;
    const bool has_path = assignment.output.shows_path();
    const auto said =
        run_.input.mazes.size() == 1 && rules_.accept == Accept::shortest ? number_said() : std::nullopt;
    const Cost right = least_cost(maze()).value_or(0);
    if (!said || (said->first == Slot::steps && assignment.has_costs()) || said->second == right)
      return {FailureKind::number, {"wrong-number", "prints a wrong number"}};
    const Cost error = said->second - right;
    const char* way = error > 0 ? "high" : "low";
    const std::string prints =
        has_path ? "prints a right path with a number that is" : "prints a number that is";
    Signs signs{has_path    ? FailureKind::number
                : error > 0 ? FailureKind::misses_paths
                            : FailureKind::breaks_rules,
                {formatted("number-too-{}", way), formatted("{} too {}", prints, way)},
                {formatted("{} {} too {}", prints, std::abs(error), way),
                 formatted("prints {} for the number, whatever the right one is", said->second)}};
    if (right > 0 && said->second > right && said->second % right == 0)
      signs.details.push_back(formatted("{} {} times the right one", prints, said->second / right));
    if (const int turn = assignment.movement.turn_cost; turn > 1) {
      if (error % turn == 0)
        signs.details.push_back(
            formatted("{} too {} by a multiple of {}, the cost of a turn", prints, way, turn));
      if (std::abs(error) < turn / 2)
        signs.details.push_back(
            formatted("{} too {} by far less than a turn, so the steps are miscounted", prints, way));
    }
    return signs;
  }

  Signs of_false_path() const {
    Signs signs{FailureKind::breaks_rules,
                {"path-where-none", "answers as if there were a path, where there is none"}};
    if (!maze().kind->output.shows(Slot::grid)) {
      const std::string output = one_line(run_.output);
      signs.details.push_back(output.empty() ? "prints nothing" : formatted("prints {}", excerpt(output)));
    }
    return signs;
  }

  Signs of_form() const {
    Signs signs{FailureKind::form,
                {"other-form", "prints something that does not have the form of an answer"}};
    const std::vector<std::string_view> lines = lines_of(trim_end(run_.output));
    if (lines.empty()) return {FailureKind::form, {"prints-nothing", "prints nothing"}};
    if (judgement_.line > std::ssize(lines)) {
      signs.symptom = {"answer-cut-short", "stops printing before the answer is whole"};
    } else if (judgement_.line > 0) {
      const std::string_view line = lines[judgement_.line - 1];
      signs.details.push_back(formatted("prints {}, which is no part of a right answer", excerpt(line)));
      if (judgement_.guilty_cell && maze().contains(*judgement_.guilty_cell) &&
          maze().kind->output.grid.separator.empty()) {
        const std::size_t column = std::min<std::size_t>(judgement_.guilty_cell->column, line.size());
        if (column < line.size())
          signs.details.push_back(
              formatted("draws {} in a cell, which is neither the mark nor what the maze has there",
                        excerpt(line.substr(column, 1))));
        signs.symptom = {"grid-changed", "draws a grid that differs from the maze in more than the marks"};
      }
    }
    return signs;
  }

  // How the faulty position lies from the one before it.
  void add_misstep(Signs& signs) const {
    const PathPiece& piece = judgement_.printed;
    const int index = judgement_.place - piece.first_line;
    if (index < 1 || index >= std::ssize(piece.positions)) return;
    const Position from = piece.positions[index - 1];
    const Position to = piece.positions[index];
    const auto add = [&](bool holds, std::string_view words) {
      if (holds) signs.details.push_back(formatted("prints a path that {}", words));
    };
    const Direction way = direction_between(from, to);
    add(from == to, "has the same position twice in a row");
    const Movement& rules = maze().kind->movement;
    add(is_among(way, all_diagonal) && !is_among(way, rules.ways()), "steps diagonally");
    add(is_among(way, all_diagonal) && judgement_.fault == Fault::wall && maze().contains(to) &&
            !rules.cells[maze()[to]].blocks(),
        "cuts the corner of a wall");
    add(maze().contains(to) && maze().columns > 2 && std::abs(from.column - to.column) == maze().columns - 1,
        "goes off one side of the maze and comes back on the other");
    if (judgement_.fault == Fault::off_board && way != Direction::none) {
      add(true, formatted("steps off the maze, heading {}", compass_names[way]));
      add(to.row < 0 || to.column < 0,
          "steps off the top or the left of the maze, to an index below the first");
    }
    if (judgement_.fault == Fault::forbidden_move && maze().contains(from))
      add(true,
          formatted("leaves a {} in a way that its rule does not allow", maze().kind->quoted(maze()[from])));
  }

  Signs of_path() const {
    const auto path = [](FailureKind kind, const char* id, std::string_view words) {
      return Signs{kind, {id, formatted("prints a path that {}", words)}};
    };
    const auto illegal = [&](const char* id, std::string_view words) {
      Signs signs = path(FailureKind::breaks_rules, id, words);
      add_misstep(signs);
      return signs;
    };
    const bool is_drawn = maze().kind->output.shows(Slot::grid);
    switch (judgement_.fault) {
      case Fault::bad_entry: return path(FailureKind::path_shape, "wrong-start", "begins in the wrong place");
      case Fault::stops_short: {
        Signs signs =
            path(FailureKind::path_shape, "stops-short",
                 is_drawn ? "does not join the start to the goal" : "ends before it reaches a goal");
        if (!is_drawn && judgement_.printed.total_lines + 1 == judgement_.shortest.total_lines)
          signs.details.emplace_back("prints a path that is one move short, and does not reach a goal");
        return signs;
      }
      case Fault::past_goal:
        return path(FailureKind::path_shape, "goes-past-the-goal", "goes on past a goal");
      case Fault::repeated_cell:
        return path(FailureKind::path_shape, "repeats-a-cell", "comes to a cell twice");
      case Fault::wrong_mark:
        return {FailureKind::path_shape, {"wrong-marks", "marks cells that it should not"}};
      case Fault::jump: return illegal("jumps", "goes from one position to another that no move leads to");
      case Fault::trap: return illegal("through-traps", "goes through a trap");
      case Fault::wall: return illegal("through-walls", "goes into a wall");
      case Fault::door: return illegal("through-doors", "goes through a door without its key");
      case Fault::off_board: return illegal("off-the-board", "steps off the maze");
      default: return illegal("illegal-moves", "makes a move that the rules do not allow");
    }
  }

  const Run& run_;
  Rules rules_;
  Judgement judgement_;
};

// One run has every detail in common with itself, so a detail takes several.
Symptom shared_symptom(const std::vector<Signs>& alike) {
  constexpr std::size_t least_for_a_detail = 3;
  for (const std::string& detail : alike.back().details) {
    const auto has_it = [&](const Signs& one) { return std::ranges::count(one.details, detail) > 0; };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(alike, has_it));
    if (count >= least_for_a_detail && 3 * count > 2 * alike.size())
      return {alike.front().symptom.id, count == alike.size() ? detail : "mostly " + detail};
  }
  return alike.front().symptom;
}

}  // namespace

FailureKind failure_kind_of(const Run& failure, Rules rules) {
  return SymptomFinder(failure, rules).signs().kind;
}

Symptom symptom_of(const Runs& failures, Rules rules) {
  std::vector<std::vector<Signs>> kinds;
  for (const Run* run : failures) {
    Signs signs = SymptomFinder(*run, rules).signs();
    const auto alike = std::ranges::find(kinds, signs.symptom.words,
                                         [](const auto& kind) { return kind.front().symptom.words; });
    (alike == kinds.end() ? kinds.emplace_back() : *alike).push_back(std::move(signs));
  }
  std::ranges::stable_sort(kinds, std::greater(), [](const auto& kind) { return kind.size(); });
  Symptom symptom = shared_symptom(kinds.at(0));
  if (kinds.size() > 1) symptom.words += ", or " + shared_symptom(kinds[1]).words;
  if (kinds.size() > 2) symptom.words += ", or fails in some rarer way";
  return symptom;
}

}  // namespace mazegrade
