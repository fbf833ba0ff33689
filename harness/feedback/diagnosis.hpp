// Names the likely mistakes, by comparing a program's answers with those of the mistakes that we model.
#pragma once

#include <optional>

#include "feedback/trials.hpp"
#include "model/result.hpp"

namespace mazegrade {

struct Modelled {
  std::vector<Diagnosis> diagnoses{};  // One or two.
  RunTest explains{};                  // Whether they could be why that run failed.
};

// The mazes that every program is tried on, in two sizes. Each input has one.
inline constexpr int smaller_side = 6;
inline constexpr int larger_side = 9;
std::vector<Input> ordinary_mazes_of(const Kind& kind, int side);

// Weighs only ordinary runs that are relevant, of which one must have failed already. Empty unless all the
// evidence agrees.
std::optional<Modelled> diagnose(Trials& trials, const RunTest& is_relevant, bool tries_pairs);

}  // namespace mazegrade
