#include "feedback/experiments.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "maze/families.hpp"
#include "maze/optimum.hpp"
#include "maze/text/write.hpp"

namespace mazegrade {
namespace {

constexpr int fresh_mazes = 160;
constexpr int rounds = 4;
constexpr int runs_a_round = 400;
constexpr int tried_inside = 8;
constexpr int tried_outside = 20;
constexpr int least_failures = 4;
constexpr int least_others = 15;

// Nearly any mistake needs a maze of some size, and one with a solution. So those say something only if they
// are nearly enough by themselves. Another may be seldom enough, if chance could hardly put every failure in
// it.
bool is_telling(const Trigger& trigger) {
  const auto is_common = [](const Condition& one) {
    return one.sort == Condition::Sort::measure || one.id == "with-a-solution";
  };
  if (std::ranges::any_of(trigger.conditions, is_common)) return trigger.share() >= 0.9;
  const double by_chance = std::pow(1.0 * trigger.tried / (trigger.tried + trigger.others), trigger.failed);
  return trigger.share() >= 0.4 || by_chance < 1e-4;
}

}  // namespace

Runs Experiments::failures_where(const RunTest& test) const {
  return trials_.runs_where([&](const Run& run) { return run.is_ordinary() && run.failed() && test(run); });
}

Runs Experiments::passes_so_far() const {
  return trials_.runs_where([](const Run& run) { return run.is_ordinary() && !run.failed(); });
}

const std::vector<Condition>& Experiments::known_of(const Maze& maze) {
  const auto [known, is_new] = conditions_.try_emplace(to_text(maze));
  if (is_new) known->second = conditions_of(maze);
  return known->second;
}

bool Experiments::holds(const Trigger& trigger, const Maze& maze) {
  const std::vector<Condition>& known = known_of(maze);
  return std::ranges::all_of(trigger.conditions, [&](const Condition& one) {
    return std::binary_search(known.begin(), known.end(), one);
  });
}

std::vector<Condition> Experiments::shared_by(const Runs& runs) {
  std::vector<Condition> shared = known_of(runs.front()->input.mazes.front());
  for (const Run* run : runs)
    std::erase_if(shared, [&](const Condition& one) { return !holds({{one}}, run->input.mazes.front()); });
  return shared;
}

Trigger Experiments::counted(std::vector<Condition> conditions, const Runs& failures, const Runs& passes) {
  Trigger trigger{std::move(conditions), static_cast<int>(failures.size()),
                  static_cast<int>(failures.size())};
  for (const Run* run : passes) ++(holds(trigger, run->input.mazes.front()) ? trigger.tried : trigger.others);
  return trigger;
}

// A second condition has to rule out most of the passes that the first leaves.
std::optional<Trigger> Experiments::best_guess(const RunTest& is_such_a_failure,
                                               std::vector<Condition>& shared) {
  const Runs failures = failures_where(is_such_a_failure);
  const Runs passes = passes_so_far();
  if (failures.empty() || passes.empty()) return std::nullopt;
  shared = shared_by(failures);
  const auto best_with = [&](const std::vector<Condition>& given) {
    std::optional<Trigger> best;
    for (const Condition& one : shared) {
      std::vector<Condition> both = given;
      both.push_back(one);
      Trigger trigger = counted(std::move(both), failures, passes);
      const bool may_tell = one.sort != Condition::Sort::measure || (given.empty() && is_telling(trigger));
      if (may_tell && trigger.others > 0 && (!best || trigger.tried < best->tried)) best = std::move(trigger);
    }
    return best;
  };
  std::optional<Trigger> one = best_with({});
  if (!one || one->share() >= 0.8) return one;
  std::optional<Trigger> two = best_with(one->conditions);
  const auto passes_in = [](const Trigger& trigger) { return trigger.tried - trigger.failed; };
  return two && two->share() >= 0.8 && passes_in(*one) - passes_in(*two) >= 5 ? two : one;
}

// Outside the guess, the mazes most likely to prove it wrong are those that have all else in common with the
// failures. It stops at the first that does.
void Experiments::challenge(const Trigger& guess, const std::vector<Condition>& shared,
                            const RunTest& is_such_a_failure) {
  if (fresh_.empty()) {
    const FreshInputs inputs(trials_.terms().kind, 1729);
    for (int index = 0; index < fresh_mazes; ++index) {
      const Input input = inputs.at(index, 4 + 3 * (index % 4) + index / 40).input;
      if (!input.flaw && input.mazes.front().cells.size() <= cells_of_a_small_case)
        fresh_.push_back(input.mazes.front());
    }
  }
  const Runs failures = failures_where(is_such_a_failure);
  std::vector<Maze> mazes = fresh_;
  constexpr std::size_t most_neighbours = 60;
  std::vector<Neighbour> near = neighbours_of(failures.front()->input.mazes.front());
  for (std::size_t index = 0; index < std::min(near.size(), most_neighbours); ++index)
    mazes.push_back(std::move(near[index].maze));
  std::set<std::string> tried;
  for (const Run* run : trials_.runs_where(&Run::is_ordinary)) tried.insert(to_text(run->input));
  std::vector<const Maze*> inside;
  std::vector<std::pair<std::ptrdiff_t, const Maze*>> outside;
  for (const Maze& maze : mazes) {
    if (!tried.insert(to_text(maze)).second) continue;
    const std::vector<Condition>& known = known_of(maze);
    const auto is_lacking = [&](const Condition& one) {
      return !std::binary_search(known.begin(), known.end(), one);
    };
    if (holds(guess, maze)) {
      inside.push_back(&maze);
    } else {
      outside.emplace_back(std::ranges::count_if(shared, is_lacking), &maze);
    }
  }
  std::ranges::sort(outside);
  trials_.allow(runs_a_round);
  for (int index = 0; index < tried_outside && !trials_.is_spent(); ++index) {
    if (index < tried_inside && index < std::ssize(inside)) trials_.run(*inside[index]);
    if (index >= std::ssize(outside)) continue;
    const Run& run = trials_.run(*outside[index].second);
    if (run.failed() && is_such_a_failure(run)) return;
  }
}

std::optional<Trigger> Experiments::trigger_of(const RunTest& is_such_a_failure) {
  std::vector<std::vector<Condition>> challenged;
  std::vector<Condition> shared;
  for (int round = 0;; ++round) {
    std::optional<Trigger> guess = best_guess(is_such_a_failure, shared);
    if (!guess) return std::nullopt;
    if (std::ranges::count(challenged, guess->conditions) > 0) {
      const bool is_sound =
          guess->failed >= least_failures && guess->others >= least_others && is_telling(*guess);
      return is_sound ? guess : std::nullopt;
    }
    if (round == rounds || (round > 0 && guess->share() < 0.1)) return std::nullopt;
    challenge(*guess, shared, is_such_a_failure);
    challenged.push_back(guess->conditions);
  }
}

std::optional<Trigger> Experiments::recounted(const Trigger& trigger, const RunTest& is_such_a_failure) {
  const Runs failures = failures_where(is_such_a_failure);
  if (!std::ranges::all_of(failures,
                           [&](const Run* run) { return holds(trigger, run->input.mazes.front()); }))
    return std::nullopt;
  return counted(trigger.conditions, failures, passes_so_far());
}

std::optional<Trigger> Experiments::sure_cause_of(const RunTest& is_such_a_failure) {
  const Runs failures = failures_where(is_such_a_failure);
  const Runs passes = passes_so_far();
  std::map<Condition, int> counts;
  for (const Run* run : failures) {
    for (const Condition& one : known_of(run->input.mazes.front()))
      counts[one] += one.sort < Condition::Sort::some_path ? 1 : 0;
  }
  for (const Run* run : passes) {
    for (const Condition& one : known_of(run->input.mazes.front())) counts.erase(one);
  }
  const auto best = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
  if (best == counts.end() || best->second < 2 * least_failures || best->second <= std::ssize(failures) / 2 ||
      std::ssize(passes) < std::max<std::ptrdiff_t>(least_others, 3 * (std::ssize(failures) - best->second)))
    return std::nullopt;
  return Trigger{{best->first}, best->second, best->second, static_cast<int>(passes.size())};
}

std::optional<Neighbour> Experiments::passing_neighbour(const Trigger& trigger, const Maze& failing) {
  constexpr int runs_allowed = 100;
  const std::optional<Cost> cost = least_cost(failing);
  std::vector<Neighbour> near = neighbours_of(failing);
  // A maze that has lost its path, or most of it, may pass for that reason alone.
  std::ranges::stable_sort(near, {}, [&](const Neighbour& one) {
    const std::optional<Cost> own = least_cost(one.maze);
    return std::pair(!own, own && cost ? std::max<Cost>(*cost - *own, 0) : 0);
  });
  trials_.allow(runs_allowed);
  for (auto one = near.begin(); one != near.end() && !trials_.is_spent(); ++one) {
    if (cost && !least_cost(one->maze)) break;
    if (!holds(trigger, one->maze) && !trials_.run(one->maze).failed()) return std::move(*one);
  }
  return std::nullopt;
}

}  // namespace mazegrade
