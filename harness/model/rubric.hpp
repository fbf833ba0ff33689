// What the staff mark by hand.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace mazegrade {

struct Deduction {
  std::string name{};
  double points = 0;
};

struct RubricItem {
  std::string name{};
  double points = 0;
  std::string about{};  // What a marker looks for.
  std::vector<Deduction> deductions{};
};

// How one student did on one item.
struct ItemResult {
  std::string name{};
  std::optional<double> score{};  // None until it is marked.
  double max_score = 0;
  std::vector<Deduction> deductions{};  // Those that were taken.
};

}  // namespace mazegrade
