// Grades a model of a program against a suite, under each of several sets of habits.
#pragma once

#include <bitset>

#include "mistakes/solver.hpp"
#include "model/result.hpp"

namespace mazegrade {

inline constexpr int habits_tried = 16;
inline constexpr std::size_t cases_tried_in_full = 200;

using Habits = std::bitset<habits_tried>;

// What a model does on one case.
struct Failures {
  Habits habits{};
  Slip slip = Slip::none;  // Where it fails.
};

// The solver that stands for one program on an input. Null where that program is right.
using Model = std::function<const Solver*(const Input&)>;

bool fails(const Model& model, const Case& test, Rules rules, int habits);

// For each case, the habits under which `model` fails it. One set stands for all on a large maze, and far
// into a long suite that has caught the mistake already.
std::vector<Failures> failures_of(const Model& model, const Suite& suite);

// Whether it fails a case with points under every set of habits. This is much quicker than its score.
bool always_loses_points(const Model& model, const Suite& suite);

// Gives `result` its verdicts and its score. Every requirement whose need is met counts as passed, unless
// the cases decide it.
void fill_in(Result& result, const std::vector<Failures>& failures, int habits, const Suite& suite);

}  // namespace mazegrade
