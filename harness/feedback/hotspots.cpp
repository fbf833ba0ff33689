// A run is cut short, and a program may spend its start on work that is not at fault, such as reading. So
// each run lasts several times as long as all linear work could, and only its second half counts.
#include "feedback/hotspots.hpp"

#include <algorithm>
#include <cmath>

#include "feedback/profiled.hpp"
#include "requirements/time/probes.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

constexpr Seconds usual_length = 0.8;
// A compiled program needs no time to warm up, and a few dozen samples show a line that takes nearly all.
constexpr Seconds brief_length = 0.2;
constexpr double share_of_a_plain_cause = 0.7;
constexpr std::size_t fewest_samples = 20;
constexpr std::size_t cells_too_few_to_be_slow = 400;
constexpr std::size_t cells_of_a_fresh_maze = 40'000;

struct ProfileRun {
  Input input{};
  Limits limits{};
  Seconds length = 0;
  bool is_known_slow = true;  // If not, a run that ends in time shows nothing.
  std::string errors{};       // Of the run that failed.
  double least_share = 0;     // Of the time, for a line to be named.
};

// The default limit of time, whatever the suite's, allows far more than linear work takes.
ProfileRun run_on(const Input& input, const LimitSettings& settings) {
  const Seconds ample = limits_for(input, {.slowdown = settings.slowdown}).time;
  return {input, limits_for(input, settings), std::max(usual_length, ample / 5)};
}

std::optional<ProfileRun> smallest_public(Verdict verdict, const Suite& suite, const Result& result) {
  std::optional<ProfileRun> smallest;
  auto record = result.cases.begin();
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      const JudgedRun& run = (record++)->run;
      if (group.hidden || run.verdict != verdict) continue;
      if (smallest && smallest->input.cell_count() <= test.input.cell_count()) continue;
      const bool sat_idle =
          verdict == Verdict::time_limit && run.cpu_seconds < limits_for(test.input, test.limits).time / 2;
      if (sat_idle) continue;
      smallest = run_on(test.input, test.limits);
      smallest->errors = run.errors;
    }
  }
  return smallest;
}

// The largest maze that was timed, or a larger one if that was too quick to be sampled.
std::optional<ProfileRun> steepest_run(const Growth& growth, Seconds least_length, const Suite& suite) {
  if (growth.timings.empty()) return std::nullopt;
  const Timing& last = growth.timings.back();
  const double shortfall = last.stopped ? 1 : least_length / std::max(last.seconds, 0.01);
  const double scale = std::clamp(std::pow(shortfall, 1 / std::max(growth.exponent, 1.0)), 1.0, 4.0);
  std::optional<Input> input =
      timed_input(growth, static_cast<std::size_t>(scale * static_cast<double>(last.cells)), suite);
  if (!input) input = timed_input(growth, last.cells, suite);
  if (!input) return std::nullopt;
  ProfileRun run = run_on(*input, {.stack = suite.limits.stack, .slowdown = suite.limits.slowdown});
  for (const Timing& timing : growth.timings) {
    const Seconds if_linear =
        timing.seconds * static_cast<double>(input->cell_count()) / static_cast<double>(timing.cells);
    if (!timing.stopped) run.length = std::clamp(4 * if_linear, least_length, run.length);
  }
  return run;
}

// For where only hidden cases met the limit.
std::vector<ProfileRun> fresh_runs(const Suite& suite) {
  std::vector<ProfileRun> runs;
  if (!is_described(suite)) return runs;
  for (const char* family : {"open-field", "long-path", "unsolvable"}) {
    if (const auto input = timed_input({.family = family, .on_squares = true}, cells_of_a_fresh_maze, suite))
      runs.emplace_back(run_on(*input, suite.limits)).is_known_slow = false;
  }
  return runs;
}

std::vector<ProfileRun> runs_for(Resource resource, const Suite& suite, const Result& result) {
  const Verdict verdict = resource == Resource::time ? Verdict::time_limit : Verdict::memory_limit;
  const std::optional<ProfileRun> failed = smallest_public(verdict, suite, result);
  const RequirementResult* timing = resource == Resource::time ? failed_timing(result) : nullptr;
  // What never ends on a small maze is not merely slow.
  if (timing != nullptr && !timing->growth.empty() &&
      (!failed || failed->input.cell_count() > cells_too_few_to_be_slow)) {
    std::vector<ProfileRun> runs;
    if (suite.language == Language::cpp) {
      if (const auto brief = steepest_run(timing->growth.back(), brief_length, suite))
        runs.emplace_back(*brief).least_share = share_of_a_plain_cause;
    }
    if (const auto steepest = steepest_run(timing->growth.back(), usual_length, suite))
      runs.push_back(*steepest);
    if (!runs.empty()) return runs;
  }
  if (failed) return {*failed};
  const auto met_limit = [&](bool hidden) {
    return std::ranges::any_of(result.cases, [&](const CaseResult& one) {
      return one.hidden == hidden && one.run.verdict == verdict;
    });
  };
  return met_limit(true) && !met_limit(false) ? fresh_runs(suite) : std::vector<ProfileRun>();
}

std::string maze_in_words(const Input& input) {
  if (input.mazes.size() != 1) return "a public case";
  return formatted("a maze of {} x {}", input.mazes.front().rows, input.mazes.front().columns);
}

std::optional<Hotspot> time_hotspot(const ProfiledProgram& program, const ProfileRun& run) {
  Profile profile = program.run(run.input, run.limits, Resource::time, run.length);
  std::vector<StackSample>& samples = profile.samples;
  if (profile.was_stopped) samples.erase(samples.begin(), samples.begin() + std::ssize(samples) / 2);
  if (samples.size() < fewest_samples || (!profile.was_stopped && !run.is_known_slow)) return std::nullopt;
  return hot_line(std::move(samples), Resource::time, "the time sampled on " + maze_in_words(run.input));
}

// What a right program might hold on that maze is no evidence.
std::optional<Hotspot> memory_hotspot(const ProfiledProgram& program, const ProfileRun& run) {
  Profile profile = program.run(run.input, run.limits, Resource::memory, 2 * run.length);
  const std::string maze = maze_in_words(run.input);
  double held = 0;
  for (const StackSample& sample : profile.samples) held += sample.weight;
  const Bytes innocent = std::min<Bytes>(8 * MiB + run.input.cell_count() * KiB, run.limits.memory / 4);
  if (held >= static_cast<double>(innocent))
    return hot_line(std::move(profile.samples), Resource::memory, "the memory in use on " + maze);
  return refused_line(profile.refused.empty() ? program.refusal_in(run.errors) : profile.refused, maze);
}

}  // namespace

const RequirementResult* failed_timing(const Result& result) {
  const auto timing = std::ranges::find(result.requirements, Check::linear_time, &RequirementResult::check);
  return timing != result.requirements.end() && timing->status == Status::fail ? &*timing : nullptr;
}

std::vector<Hotspot> find_hotspots(const Subject& subject, const Result& result) {
  std::vector<Hotspot> hotspots;
  if (subject.sources.empty()) return hotspots;
  std::optional<ProfiledProgram> program;
  try {
    for (const Resource resource : {Resource::time, Resource::memory}) {
      for (const ProfileRun& run : runs_for(resource, subject.suite, result)) {
        if (!program) program.emplace(subject);
        const auto found = (resource == Resource::time ? time_hotspot : memory_hotspot)(*program, run);
        if (!found || found->share < run.least_share) continue;
        hotspots.push_back(*found);
        break;
      }
    }
  } catch (const HostError&) {
    return hotspots;  // The grade is settled, and is not given up for want of advice.
  }
  return hotspots;
}

}  // namespace mazegrade
