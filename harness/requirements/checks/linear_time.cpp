// CPU time grows no faster than the maze, on the families that are worst for the usual slow designs.
//
// The mazes are strips. On a strip the edge is as long as the maze is large, so a search for each entry is
// plainly quadratic; and a weak hash of (row, column), which is no fault of design, has few collisions.
#include <algorithm>
#include <cmath>

#include "maze/families.hpp"
#include "requirements/checks/checks.hpp"
#include "requirements/growth.hpp"
#include "requirements/output_format.hpp"
#include "requirements/timed_input.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

enum class Shape { wide, tall, square };

struct Probe {
  std::string_view family;
  std::string_view stands_in_for{};  // A better family, which not every assignment has.
  Shape shape = Shape::wide;
  int width = 8;
  bool shows_search = true;  // A right answer takes a search of the whole maze, and is not silence.
  GrowthPlan plan;
  std::string_view description;
  std::string_view advice;
};

// The first failure ends the check, so those that prove one soonest come first.
constexpr std::array probes{
    Probe{.family = "short-entries",
          .width = 4,
          .shows_search = false,
          .plan = edge_plan,
          .description = "mazes with very many entries",
          .advice =
              "look for something large that is searched or copied at each step, such as the queue, the maze "
              "or what was seen; for a vector that is changed at its front; or for a search for each entry"},
    Probe{.family = "long-path",
          .shape = Shape::tall,
          .plan = corridor_plan,
          .description = "mazes with one very long path",
          .advice =
              "look for something large that is searched or copied at each step, such as the path or the "
              "maze, or for a path that grows by inserting at its front"},
    Probe{.family = "one-door",
          .plan = open_field_plan,
          .description = "rooms with one door and many goals",
          .advice =
              "look for a new search for each entry or each goal, or for a state that can be queued many "
              "times, as when it counts as seen only once it has left the queue"},
    Probe{.family = "open-field",
          .stands_in_for = "one-door",
          .plan = open_field_plan,
          .description = "open mazes",
          .advice = "look for a cell that can be visited or queued many times"},
    Probe{
        .family = "loop-free",
        .stands_in_for = "open-field",
        .plan = open_field_plan,
        .description = "mazes with many dead ends",
        .advice = "look for something large that is searched or copied at each step, such as what was seen"},
    Probe{.family = "unsolvable",
          .shape = Shape::tall,
          .shows_search = false,
          .plan = glance_plan,
          .description = "open mazes with no solution",
          .advice =
              "look for cells that are explored more than once, as when the search starts afresh for each "
              "entry"},
};

bool applies(const Probe& probe, const Kind& kind) {
  const std::vector<Family> families = families_of(kind);
  return std::ranges::count(families, probe.family, &Family::name) > 0 &&
         std::ranges::count(families, probe.stands_in_for, &Family::name) == 0;
}

// As near to that shape and so many cells as the assignment's promises allow.
Size size_for(const Assignment& assignment, Shape shape, int width, std::size_t cells) {
  const Promises& promises = assignment.promises;
  const auto side = [&](const Range& range, double length) {
    return static_cast<int>(std::clamp<long>(std::lround(length), range.least, range.most));
  };
  Size size{.levels = size_of(assignment, {}).levels};
  const double area = static_cast<double>(cells) / size.levels;
  const bool is_square = shape == Shape::square || assignment.is_square();
  const Range& along = shape == Shape::tall ? promises.rows : promises.columns;
  const Range& across = shape == Shape::tall ? promises.columns : promises.rows;
  const double wanted = is_square ? std::sqrt(area) : width + (promises.border ? 2 : 0);
  int breadth = side(across, std::max(wanted, area / along.most));
  const int length = side(along, is_square ? std::max<double>(breadth, area / across.most) : area / breadth);
  if (assignment.is_square()) breadth = side(across, length);
  size.rows = shape == Shape::tall ? length : breadth;
  size.columns = shape == Shape::tall ? breadth : length;
  if (assignment.movement.has_levels())
    size.levels = side(promises.levels, static_cast<double>(cells) / size.rows / size.columns);
  return size;
}

std::optional<Input> input_of(std::string_view family, Size size, const Suite& suite) {
  try {
    return usual_terms(suite).applied_to(
        generate(suite.kind, {family, size.rows, size.columns, 1, size.levels}));
  } catch (const InputError&) {
    return std::nullopt;  // The rules allow no such maze, or it has too many states to be judged.
  }
}

TimedRun time_on(const Input& input, Seconds time, const Subject& subject) {
  const Suite& suite = subject.suite;
  const Outcome outcome =
      subject.program.run(input, limits_for(input, {.time = time, .stack = suite.limits.stack}));
  if (outcome.ending == Ending::out_of_time || outcome.ending == Ending::out_of_memory ||
      outcome.thrown == Thrown::out_of_memory)
    return {RunEnd::stopped, outcome.cpu};
  const bool is_right = has_answered(outcome, input) && counts_as_right(suite, input, outcome);
  return {is_right ? RunEnd::right : RunEnd::wrong, outcome.cpu};
}

// Nothing if the program does not get through even a tiny maze.
std::optional<Seconds> startup_of(const Subject& subject) {
  const Suite& suite = subject.suite;
  const std::optional<Input> tiny = input_of("long-path", size_for(*suite.kind, Shape::square, 0, 25), suite);
  const Input input = tiny ? *tiny : usual_terms(suite).applied_to(FreshInputs(suite.kind, 1).at(0, 5).input);
  const Seconds limit = limits_for(input, suite.limits).time;
  const TimedRun first = time_on(input, limit, subject);
  if (first.end == RunEnd::stopped) return std::nullopt;
  return std::min({first.cpu, time_on(input, limit, subject).cpu, time_on(input, limit, subject).cpu});
}

bool is_timed(const Measurement& measured) {
  return measured.trend == Trend::linear || measured.trend == Trend::steeper ||
         measured.trend == Trend::unclear;
}

struct Shaped {
  Measurement measured{};
  bool has_answered = false;
  Shape shape = Shape::square;
};

Shaped measure_on(Shape shape, const Probe& probe, Seconds startup, const Subject& subject) {
  const auto size_near = [&](std::size_t cells) {
    return size_for(*subject.suite.kind, shape, probe.width, cells);
  };
  const std::size_t most_cells = size_near(max_cells).cell_count();
  if (most_cells < large_cells) return {{.trend = Trend::no_mazes}};
  GrowthPlan plan = probe.plan;
  plan.most_cells = std::min(plan.most_cells, most_cells);
  Shaped result{.shape = shape};
  result.measured = measure_growth(plan, startup, [&](std::size_t cells, Seconds limit) {
    const auto input =
        cells > most_cells ? std::nullopt : input_of(probe.family, size_near(cells), subject.suite);
    const TimedRun run = input ? time_on(*input, limit, subject) : TimedRun{RunEnd::no_maze};
    result.has_answered = result.has_answered || run.end == RunEnd::right;
    return run;
  });
  for (Timing& timing : result.measured.timings) timing.cells = size_near(timing.cells).cell_count();
  if (Timing& stopped = result.measured.stopped; stopped.cells > 0)
    stopped.cells = size_near(stopped.cells).cell_count();
  return result;
}

// A program that is wrong on strips, or never ends there, has lost points for that already. It may yet be
// timed on squares.
Shaped measure(const Probe& probe, Seconds startup, const Subject& subject) {
  Shaped on_strips = measure_on(probe.shape, probe, startup, subject);
  if ((on_strips.has_answered && is_timed(on_strips.measured)) || subject.suite.kind->is_square())
    return on_strips;
  const Shaped on_squares = measure_on(Shape::square, probe, startup, subject);
  const Trend trend = on_squares.measured.trend;
  return trend == Trend::unanswered || trend == Trend::no_mazes ? on_strips : on_squares;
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
  bool had_mazes = false;
  for (const Probe& probe : probes) {
    if (!applies(probe, subject.suite.kind)) continue;
    const auto [measured, has_answered, shape] = measure(probe, startup, subject);
    if (measured.trend == Trend::no_mazes) continue;
    had_mazes = had_mazes || probe.shows_search;
    if (!is_timed(measured)) {
      was_cut_short = was_cut_short || (probe.shows_search && measured.trend == Trend::cut_short);
      exponents.push_back(formatted("{} not timed, for want of right answers", probe.family));
      continue;
    }
    growth.push_back(
        {std::string(probe.family), measured.timings, measured.exponent, shape == Shape::square});
    if (measured.stopped.cells > 0) growth.back().timings.push_back(measured.stopped);
    if (measured.trend == Trend::steeper)
      return failed(in_words(probe, measured), {{.message = std::string(probe.advice)}});
    if (measured.trend == Trend::unclear) doubts.push_back(in_words(probe, measured));
    exponents.push_back(measured.exponent > 0 ? formatted("{} n^{:.1f}", probe.family, measured.exponent)
                                              : formatted("{} too quick to time", probe.family));
    has_solved = has_solved || probe.shows_search;
  }
  if (!had_mazes) return undecided("the assignment has no mazes that are large enough to be timed");
  // Had it been slower, it could have been timed; so its speed must not cost it the points.
  if (!has_solved && was_cut_short)
    return undecided("on very large mazes the answers turn wrong, before the times settle it");
  if (!has_solved) return no_evidence();
  if (!doubts.empty()) return undecided("the timings do not settle it; " + join(doubts, "; "));
  return passed(formatted("time is linear, allowing for caches and logarithms ({})", join(exponents, "; ")));
}

}  // namespace

std::optional<Input> timed_input(const Growth& growth, std::size_t cells, const Suite& suite) {
  const auto* const probe = std::ranges::find(probes, growth.family, &Probe::family);
  if (probe == probes.end()) return std::nullopt;
  const Shape shape = growth.on_squares ? Shape::square : probe->shape;
  return input_of(probe->family, size_for(*suite.kind, shape, probe->width, cells), suite);
}

RequirementResult check_linear_time(const CheckContext& context) {
  const std::optional<Seconds> startup = startup_of(context);
  if (!startup) return no_evidence();
  std::vector<Growth> growth;
  RequirementResult result = judge_growth(*startup, context, growth);
  result.growth = std::move(growth);
  return result;
}

}  // namespace mazegrade
