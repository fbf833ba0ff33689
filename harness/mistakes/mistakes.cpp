#include "mistakes/mistakes.hpp"

#include "maze/promises.hpp"

namespace mazegrade {

Mistakes mistakes_of(const Kind& kind, Rules rules) {
  Mistakes all;
  add_moving_mistakes(all, *kind);
  add_searching_mistakes(all, *kind, rules.accept);
  add_printing_mistakes(all, *kind, rules.spacing);
  // A capacity is no mistake where the handout says that it is enough, or where only a vast square shows it.
  constexpr int longest_square_side = 1000;
  std::erase_if(all, [&](Mistake& mistake) {
    if (!mistake.large_case) return false;
    MazeRecipe& recipe = *mistake.large_case;
    recipe.rows = kind->is_square() ? recipe.columns : std::max(recipe.rows, kind->promises.rows.least);
    if (kind->movement.has_levels()) recipe.levels = kind->promises.levels.least;
    return (kind->is_square() && recipe.rows > longest_square_side) ||
           !has_promised_size(*kind, size_of(*kind, recipe));
  });
  return all;
}

}  // namespace mazegrade
