// CPU time grows no faster than the maze, on the families that are worst for the usual slow designs.
//
// The mazes are strips. On a strip the edge is as long as the maze is large, so a search for each entry is
// plainly quadratic; and a weak hash of (row, column), which is no fault of design, has few collisions.
#include <algorithm>
#include <bit>

#include "maze/families.hpp"
#include "requirements/checks/checks.hpp"
#include "requirements/growth.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr int strip_width = 8;
constexpr std::size_t few_cells = 32;

enum class Shape { wide, tall, square };

struct Probe {
  std::string_view family;
  Shape shape;
  bool is_solvable;
  GrowthPlan plan;
  std::string_view description;
  std::string_view advice;
};

constexpr std::array probes{
    Probe{"open-field", Shape::wide, true, open_field_plan, "open mazes",
          "look for a search through a list of what was seen, a new search for each entry, or a large object "
          "that is copied at each step"},
    Probe{"long-path", Shape::tall, true, corridor_plan, "mazes with one very long path",
          "look for a path that is copied or searched at each step, or that grows by inserting at its front"},
    Probe{"unsolvable", Shape::tall, false, open_field_plan, "open mazes with no solution",
          "look for cells that are explored more than once, as when the search starts afresh for each entry"},
};

Maze maze_of(const Kind& kind, std::string_view family, Shape shape, std::size_t cells) {
  const int side = shape == Shape::square ? 1 << (std::countr_zero(cells) / 2) : strip_width;
  const int length = static_cast<int>(cells) / side;
  return shape == Shape::tall ? generate(kind, family, length, side, 1)
                              : generate(kind, family, side, length, 1);
}

TimedRun time_on(const Maze& maze, Seconds time, const Subject& subject) {
  const Suite& suite = subject.suite;
  const Outcome outcome =
      subject.program.run(maze, limits_for(maze, {.time = time, .stack = suite.limits.stack}));
  if (outcome.ending == Ending::out_of_time || outcome.ending == Ending::out_of_memory)
    return {RunEnd::stopped, outcome.cpu};
  const bool is_right = outcome.succeeded() &&
                        judge_answer(maze, outcome.output, usual_terms(suite).rules).fault == Fault::none;
  return {is_right ? RunEnd::right : RunEnd::wrong, outcome.cpu};
}

// Nothing if the program does not get through even a tiny maze.
std::optional<Seconds> startup_of(const Subject& subject) {
  const Maze tiny = maze_of(subject.suite.kind, "long-path", Shape::wide, few_cells);
  const Seconds limit = limits_for(tiny, subject.suite.limits).time;
  const TimedRun first = time_on(tiny, limit, subject);
  if (first.end == RunEnd::stopped) return std::nullopt;
  return std::min({first.cpu, time_on(tiny, limit, subject).cpu, time_on(tiny, limit, subject).cpu});
}

bool is_timed(const Measurement& measured) {
  return measured.trend != Trend::unanswered && measured.trend != Trend::cut_short;
}

// A program that is wrong on strips has lost points for that already, and may yet be timed on squares.
Measurement measure(const Probe& probe, Seconds startup, const Subject& subject) {
  const auto on = [&](Shape shape) {
    return measure_growth(probe.plan, startup, [&](std::size_t cells, Seconds limit) {
      return time_on(maze_of(subject.suite.kind, probe.family, shape, cells), limit, subject);
    });
  };
  Measurement on_strips = on(probe.shape);
  if (is_timed(on_strips)) return on_strips;
  const Measurement on_squares = on(Shape::square);
  return on_squares.trend == Trend::unanswered ? on_strips : on_squares;
}

std::string in_words(const Probe& probe, const Measurement& measured) {
  std::vector<std::string> runs;
  const std::vector<Timing>& timings = measured.timings;
  for (std::size_t index = timings.size() - std::min<std::size_t>(timings.size(), 3); index < timings.size();
       ++index) {
    runs.push_back(
        formatted("{} cells took {}", timings[index].cells, duration_text(timings[index].seconds)));
  }
  if (measured.stopped.cells > 0) {
    runs.push_back(formatted("{} cells were stopped after {}", measured.stopped.cells,
                             duration_text(measured.stopped.seconds)));
  }
  return formatted("on {}, time grows like n^{:.1f}{}: {}", probe.description, measured.exponent,
                   measured.stopped.cells > 0 ? " or worse" : "", join(runs, ", "));
}

RequirementResult no_evidence() {
  return {.message =
              "only right answers can be timed, and the program gave too few on large mazes with a solution"};
}

RequirementResult judge_growth(Seconds startup, const Subject& subject, std::vector<Growth>& growth) {
  std::vector<std::string> doubts;
  std::vector<std::string> exponents;
  bool has_solved = false;
  bool was_cut_short = false;
  for (const Probe& probe : probes) {
    const Measurement measured = measure(probe, startup, subject);
    if (!is_timed(measured)) {
      was_cut_short = was_cut_short || (probe.is_solvable && measured.trend == Trend::cut_short);
      exponents.push_back(formatted("{} not timed, for want of right answers", probe.family));
      continue;
    }
    growth.push_back({std::string(probe.family), measured.timings, measured.exponent});
    if (measured.trend == Trend::steeper)
      return failed(in_words(probe, measured), {{.message = std::string(probe.advice)}});
    if (measured.trend == Trend::unclear) doubts.push_back(in_words(probe, measured));
    exponents.push_back(formatted("{} n^{:.1f}", probe.family, measured.exponent));
    has_solved = has_solved || probe.is_solvable;
  }
  // Had it been slower, it could have been timed; so its speed must not cost it the points.
  if (!has_solved && was_cut_short)
    return undecided("on very large mazes the answers turn wrong, before the times settle it");
  if (!has_solved) return no_evidence();
  if (!doubts.empty()) return undecided("the timings do not settle it; " + join(doubts, "; "));
  return passed(formatted("time is linear, allowing for caches and logarithms ({})", join(exponents, "; ")));
}

}  // namespace

RequirementResult check_linear_time(const Inquiry& inquiry) {
  const std::optional<Seconds> startup = startup_of(inquiry);
  if (!startup) return no_evidence();
  std::vector<Growth> growth;
  RequirementResult result = judge_growth(*startup, inquiry, growth);
  result.growth = std::move(growth);
  return result;
}

}  // namespace mazegrade
