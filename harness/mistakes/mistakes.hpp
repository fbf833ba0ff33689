// The mistakes that students are known to make in an assignment, each as a variation on the one solver. They
// follow from its description, so some may turn out to be harmless under its rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "maze/families.hpp"
#include "mistakes/solver.hpp"

namespace mazegrade {

struct Mistake {
  std::string id{};
  std::string variant{};  // Empty if the id has just the one.
  std::string advice{};   // Points a student the way, with no code. Faults of size share one.
  Solver solver{};
  std::optional<MazeSpec> large_case{};  // For a mistake that no small maze shows.

  std::string name() const { return variant.empty() ? id : id + '/' + variant; }
};

using Mistakes = std::vector<Mistake>;

// Those that `rules` count as mistakes.
Mistakes mistakes_of(const Kind& kind, Rules rules);

// The same, each made on top of `first`. Their names may include some that mean nothing by themselves, and
// their advice is for the assignment as `first` takes it.
Mistakes mistakes_after(const Mistake& first, const Kind& kind, Rules rules);

// The catalogue, a file for each stage of a solver.
void add_moving_mistakes(Mistakes& all, const Assignment& assignment);
void add_searching_mistakes(Mistakes& all, const Assignment& assignment, Accept accept);
void add_printing_mistakes(Mistakes& all, const Assignment& assignment, Spacing spacing);

}  // namespace mazegrade
