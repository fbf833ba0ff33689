#include "maze/families.hpp"

#include <algorithm>

#include "maze/families/drafting.hpp"
#include "maze/families/general.hpp"
#include "maze/text/read.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr int usual_levels = 3;
constexpr int side_for_backtracking = 5;

int within(const Range& range, int number) { return std::clamp(number, range.least, range.most); }

const Family& family_named(const std::vector<Family>& families, std::string_view name,
                           const Assignment& assignment) {
  std::vector<std::string> known;
  for (const Family& family : families) {
    if (family.name == name) return family;
    known.emplace_back(family.name);
  }
  throw InputError(formatted("there is no family \"{}\" of {} mazes\nhelp: the families are {}", name,
                             assignment.name, join(known, ", ")));
}

void check_size(const Assignment& assignment, const Family& family, const MazeSpec& spec) {
  const Size size = size_of(assignment, spec);
  const auto refuse = [&](std::string_view cause, std::string_view help) {
    throw InputError(formatted("{} x {} {}\nhelp: {}", size.rows, size.columns, cause, help));
  };
  if (std::min(size.rows, size.columns) < family.least_side)
    refuse(formatted("is too small for the family {}", family.name),
           formatted("it needs at least {0} x {0}", family.least_side));
  if (static_cast<double>(size.rows) * size.columns * size.levels * spec.mazes > max_cells)
    refuse(formatted("is more than the limit of {} cells", max_cells), "use a smaller maze");
  if (assignment.is_square() && size.rows != size.columns)
    refuse("is not square", formatted("a {} maze has one size for both", assignment.name));
  if (size.levels > 1 && !assignment.movement.has_levels())
    refuse("cannot have levels", formatted("a {} maze has one", assignment.name));
  if (spec.mazes > 1 && !assignment.input.has_many)
    refuse("cannot come several times", formatted("an input of {} has one maze", assignment.name));
}

// A later maze that cannot be made smaller keeps the first one's size.
std::optional<Input> make(const Assignment& assignment, const Family& family, const MazeSpec& spec) {
  const Size first = size_of(assignment, spec);
  std::optional<Input> input = family.make(first, spec.seed);
  Random random(spec.seed);
  const auto shrunk = [&](int side, int least, const Range& range) {
    return std::min(side, within(range, random.between(std::max(least, (side + 1) / 2), side)));
  };
  for (int count = 1; count < spec.mazes && input; ++count) {
    Size size;
    size.rows = shrunk(first.rows, family.least_side, assignment.promises.rows);
    size.columns = assignment.is_square()
                       ? size.rows
                       : shrunk(first.columns, family.least_side, assignment.promises.columns);
    size.levels = shrunk(first.levels, 1, assignment.promises.levels);
    std::optional<Input> next = family.make(size, random.next());
    if (!next) next = family.make(first, spec.seed);
    input->mazes.push_back(std::move(next.value().mazes.front()));
  }
  return input;
}

}  // namespace

std::vector<Family> families_of(const Kind& kind) {
  std::vector<Family> families = special_families(kind);
  for (Family& family : general_families(kind)) {
    if (std::ranges::count(families, family.name, &Family::name) == 0) families.push_back(std::move(family));
  }
  return families;
}

Size size_of(const Assignment& assignment, const MazeSpec& spec) {
  const int usual = assignment.movement.has_levels() ? within(assignment.promises.levels, usual_levels) : 1;
  return {spec.rows, spec.columns, spec.levels > 0 ? spec.levels : usual};
}

Input generate(const Kind& kind, const MazeSpec& spec) {
  const std::vector<Family> families = families_of(kind);
  const Family& family = family_named(families, spec.family, *kind);
  check_size(*kind, family, spec);
  std::optional<Input> input = make(*kind, family, spec);
  if (!input) {
    throw InputError(
        formatted("no {} x {} maze of the family {} was found under the rules of {}\nhelp: try another size, "
                  "or another family",
                  spec.rows, spec.columns, spec.family, kind->name));
  }
  return std::move(*input);
}

Maze generate(const Kind& kind, std::string_view family, int rows, int columns, std::uint64_t seed) {
  return std::move(generate(kind, {family, rows, columns, seed}).mazes.at(0));
}

// Families that were made for just these rules know best what is worth trying.
FreshInputs::FreshInputs(Kind kind, std::uint64_t seed)
    : kind_(std::move(kind)), seed_(seed), families_(special_families(kind_)) {
  if (families_.empty()) families_ = general_families(kind_);
}

FreshInputs::Fresh FreshInputs::at(std::uint64_t index, int side) const {
  const Promises& promises = kind_->promises;
  const int border = kind_->border();
  side += border;
  std::vector<const Family*> fitting;
  for (const Family& family : families_) {
    const int room =
        std::min({std::max(side, side_for_backtracking + border), promises.rows.most, promises.columns.most});
    if (family.least_side <= room) fitting.push_back(&family);
  }
  Random random(Random(seed_).next() + index);
  for (std::size_t tries = 0; tries < 4 * fitting.size();
       ++tries, side += tries % fitting.size() == 0 ? 2 : 0) {
    const Family& family = *fitting[(index + tries) % fitting.size()];
    const int most = std::max(
        family.slows_backtracking ? std::min(side, side_for_backtracking + border) : side, family.least_side);
    MazeSpec spec{family.name};
    spec.rows = within(promises.rows, random.between(family.least_side, most));
    spec.columns =
        kind_->is_square() ? spec.rows : within(promises.columns, random.between(family.least_side, most));
    spec.seed = random.next();
    if (kind_->movement.has_levels()) spec.levels = within(promises.levels, random.between(1, usual_levels));
    if (kind_->input.has_many && random.one_in(3)) spec.mazes = random.between(2, 3);
    if (std::optional<Input> input = make(*kind_, family, spec)) return {spec, std::move(*input)};
  }
  throw InputError(
      formatted("no maze can be made under the rules of {}\nhelp: check its cells, and what `mazes` promises",
                kind_->name));
}

}  // namespace mazegrade
