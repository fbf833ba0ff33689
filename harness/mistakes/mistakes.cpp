#include "mistakes/mistakes.hpp"

#include <algorithm>

namespace mazegrade {
namespace {

bool is_allowed(const Mistake& mistake, Rules rules) {
  return (mistake.id == "not-breadth-first" && rules.accept == Accept::any_path) ||
         (mistake.id == "space-missing" && rules.spacing == Spacing::any);
}

}  // namespace

std::vector<Mistake> mistakes_of(Kind kind, Rules rules) {
  std::vector<Mistake> mistakes;
  for (const auto stage : {moving_mistakes, searching_mistakes, printing_mistakes}) {
    for (Mistake& mistake : stage()) {
      if (mistake.only_in.value_or(kind) == kind && !is_allowed(mistake, rules))
        mistakes.push_back(std::move(mistake));
    }
  }
  return mistakes;
}

}  // namespace mazegrade
