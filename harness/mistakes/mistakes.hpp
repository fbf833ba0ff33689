// The mistakes that students are known to make, each as a variation on the one solver.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "mistakes/solver.hpp"

namespace mazegrade {

// A maze to generate, for a mistake that no small one shows.
struct LargeCase {
  std::string_view family{};
  int rows = 0;
  int columns = 0;
};

struct Variant {
  std::string_view name{};  // Empty if the mistake has just the one.
  Solver solver{};
  std::optional<LargeCase> large_case{};
};

struct Mistake {
  std::string_view id{};
  std::string_view advice{};  // For the student: it points the way, and gives no code.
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
