#include "feedback/spread.hpp"

#include <algorithm>

namespace mazegrade {
namespace {

template <class Test>
bool under_a_few_habits(const Solver& solver, const Run& run, Rules rules, const Test& test) {
  constexpr int few = 8;
  for (int habits = 0; habits < few; ++habits) {
    if (test(trial_of(answer_of(solver, run.taken, rules, habits), run.taken, rules))) return true;
  }
  return false;
}

}  // namespace

int Spread::count(const Answer& answer) const {
  int sum = 0;
  for (const auto& [printed, share] : shares) sum += share.trial.answer == answer ? share.count : 0;
  return sum;
}

bool Spread::has_one_like(const Trial& trial) const {
  return std::ranges::any_of(shares, [&](const auto& entry) { return entry.second.trial.fails_like(trial); });
}

bool Spread::is_incomplete() const {
  return std::ranges::count_if(shares, [](const auto& entry) { return entry.second.count <= 2; }) > 1;
}

Spread spread_of(const Solver& solver, const Run& run, Rules rules) {
  Spread spread;
  for (bool is_found = false; spread.samples < (is_found ? 32 : spread.shares.size() == 1 ? 96 : 400);) {
    const Answer answer = answer_of(solver, run.taken, rules, spread.samples++);
    auto& [trial, count] = spread.shares[answer];
    if (count++ == 0) trial = trial_of(answer, run.taken, rules);
    is_found = is_found || trial.answer == run.answer;
  }
  return spread;
}

bool may_fail_like(const Solver& solver, const Run& run, Rules rules) {
  return under_a_few_habits(solver, run, rules, [&](const Trial& own) {
    return own.fails_like(run) || own.answer.end == Answer::End::unknown;
  });
}

bool may_reproduce(const Solver& solver, const Run& run, Rules rules) {
  return under_a_few_habits(solver, run, rules, [&](const Trial& own) { return own.answer == run.answer; });
}

}  // namespace mazegrade
