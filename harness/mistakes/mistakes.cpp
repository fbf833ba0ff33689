#include "mistakes/mistakes.hpp"

#include <utility>

#include "maze/promises.hpp"

namespace mazegrade {
namespace {

template <class Subject>
void chain(const std::function<void(Subject&)>& first, std::function<void(Subject&)>& second) {
  if (!first) return;
  second = [first, then = second](Subject& subject) {
    first(subject);
    if (then) then(subject);
  };
}

// False where both change a setting that has room for one change.
bool add_settings(const Solver& first, Solver& second) {
  const Solver right;
  const auto take = [&](auto setting) {
    if (first.*setting == right.*setting) return true;
    return std::exchange(second.*setting, first.*setting) == right.*setting;
  };
  chain(first.misread, second.misread);
  chain(first.searches, second.searches);
  if (!second.rules) second.rules = first.rules;
  if (!second.format) second.format = first.format;
  return take(&Solver::copes_with) && take(&Solver::takes_start) && take(&Solver::may_step_to) &&
         take(&Solver::uses_up_keys) && take(&Solver::entries) && take(&Solver::prints_dead_ends) &&
         take(&Solver::misprint);
}

}  // namespace

Mistakes mistakes_of(const Kind& kind, Rules rules) {
  Mistakes all;
  add_moving_mistakes(all, *kind);
  add_searching_mistakes(all, *kind, rules.accept);
  add_printing_mistakes(all, *kind, rules.spacing);
  // A capacity is no mistake where the handout says that it is enough, or where only a vast square shows it.
  constexpr int longest_square_side = 1000;
  std::erase_if(all, [&](Mistake& mistake) {
    if (!mistake.large_case) return false;
    MazeSpec& spec = *mistake.large_case;
    spec.rows = kind->is_square() ? spec.columns : std::max(spec.rows, kind->promises.rows.least);
    if (kind->movement.has_levels()) spec.levels = kind->promises.levels.least;
    return (kind->is_square() && spec.rows > longest_square_side) ||
           !has_promised_size(*kind, size_of(*kind, spec));
  });
  return all;
}

Mistakes mistakes_after(const Mistake& first, const Kind& kind, Rules rules) {
  const auto taken = std::make_shared<Assignment>(*kind);
  if (first.solver.rules) taken->movement = *first.solver.rules;
  if (first.solver.format) taken->output = *first.solver.format;
  Mistakes both;
  for (Mistake& second : mistakes_of(taken, rules)) {
    if (second.id != first.id && add_settings(first.solver, second.solver)) both.push_back(std::move(second));
  }
  return both;
}

}  // namespace mazegrade
