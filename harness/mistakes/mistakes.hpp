// The mistakes that students are known to make, each as a variation on the one solver.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "maze/families.hpp"
#include "mistakes/solver.hpp"

namespace mazegrade {

struct Variant {
  std::string_view name{};  // Empty if the mistake has just the one.
  Solver solver{};
  std::optional<MazeRecipe> large_case{};  // For a mistake that no small maze shows.
};

struct Mistake {
  std::string_view id{};
  std::string_view advice{};  // Points a student the way, with no code. Faults of size share one.
  std::vector<Variant> variants{};
  std::optional<Kind> only_in{};
};

// Those that `rules` count as mistakes.
std::vector<Mistake> mistakes_of(Kind kind, Rules rules);

// The catalogue, a file for each stage of a solver.
std::vector<Mistake> moving_mistakes();
std::vector<Mistake> searching_mistakes();
std::vector<Mistake> printing_mistakes();

// A mistake's `variants`, where it has just the one.
inline std::vector<Variant> just(const Solver& solver) { return {{.solver = solver}}; }

}  // namespace mazegrade
