// The work that a program does grows no faster than the maze. It is counted where it can be, and else timed.
// Only timings fail a program.
#include <algorithm>

#include "requirements/checks/checks.hpp"
#include "requirements/output_format.hpp"
#include "requirements/time/growth.hpp"
#include "requirements/time/probes.hpp"
#include "requirements/time/work_growth.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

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

class WorkCounter {
 public:
  explicit WorkCounter(const Subject& subject) : suite_(subject.suite) {
    if (std::optional<Files> files = counting_copy(subject)) {
      program_.emplace(subject.containment, std::move(*files), suite_.run);
      // It only shows what any maze takes, so its answer need not be right.
      const Input tiny = tiny_input(suite_);
      if (const Outcome outcome = run_on(tiny); has_answered(outcome, tiny))
        tiny_ = {tiny.cell_count(), counts_in(outcome.errors)};
    }
  }

  WorkGrowth growth_on(const Probe& probe) {
    if (tiny_.counts.empty()) return {};
    return count_growth(tiny_, [&](std::size_t cells) {
      const auto input = probe_input(probe, probe.shape, cells, suite_);
      return input ? count_on(*input) : CountedRun();
    });
  }

 private:
  // A program that needs longer than this is soon settled by its times.
  Outcome run_on(const Input& input) {
    const Seconds time = 0.05 + 100e-6 * static_cast<double>(input.cell_count());
    return program_.value().run(input, limits_for(input, {.time = time, .stack = suite_.limits.stack}));
  }

  CountedRun count_on(const Input& input) {
    const Outcome outcome = run_on(input);
    if (!has_answered(outcome, input) || !counts_as_right(suite_, input, outcome)) return {};
    return {input.cell_count(), counts_in(outcome.errors)};
  }

  const Suite& suite_;
  std::optional<Program> program_;
  CountedRun tiny_;
};

// Nothing if the program does not get through even a tiny maze.
std::optional<Seconds> startup_of(const Subject& subject) {
  const Input input = tiny_input(subject.suite);
  const Seconds limit = limits_for(input, subject.suite.limits).time;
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
    const auto input = cells > most_cells ? std::nullopt : probe_input(probe, shape, cells, subject.suite);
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
  WorkCounter counter(subject);
  for (Probe probe : probes_for(subject.suite.kind)) {
    const WorkGrowth counted = counter.growth_on(probe);
    if (counted.work == Work::linear) {
      growth.push_back({.family = std::string(probe.family), .exponent = counted.exponent});
      exponents.push_back(formatted("{} n^{:.1f}", probe.family, counted.exponent));
      had_mazes = had_mazes || probe.shows_search;
      has_solved = has_solved || probe.shows_search;
      continue;
    }
    // The caches are then not what makes the time rise.
    if (counted.work == Work::quadratic) probe.plan.cache_cost = 0;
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

RequirementResult check_linear_time(const CheckContext& context) {
  const std::optional<Seconds> startup = startup_of(context);
  if (!startup) return no_evidence();
  std::vector<Growth> growth;
  RequirementResult result = judge_growth(*startup, context, growth);
  result.growth = std::move(growth);
  return result;
}

}  // namespace mazegrade
