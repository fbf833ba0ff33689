#include "requirements/time/probes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "requirements/output_format.hpp"
#include "support/error.hpp"

namespace mazegrade {
namespace {

// The first failure ends the check, so those that prove one soonest come first.
constexpr std::array probes{
    Probe{.family = "short-entries",
          .width = 4,
          .shows_search = false,
          .plan = edge_plan,
          .description = "mazes with very many entries",
          .advice =
              "look for something large that is searched or copied at each step, such as the queue, the maze "
              "or what was seen; for a vector that is changed at its front; or for a search for each entry"},
    Probe{.family = "long-path",
          .shape = Shape::tall,
          .plan = corridor_plan,
          .description = "mazes with one very long path",
          .advice =
              "look for something large that is searched or copied at each step, such as the path or the "
              "maze, or for a path that grows by inserting at its front"},
    Probe{.family = "one-door",
          .plan = open_field_plan,
          .description = "rooms with one door and many goals",
          .advice =
              "look for a new search for each entry or each goal, or for a state that can be queued many "
              "times, as when it counts as seen only once it has left the queue"},
    Probe{.family = "open-field",
          .stands_in_for = "one-door",
          .plan = open_field_plan,
          .description = "open mazes",
          .advice = "look for a cell that can be visited or queued many times"},
    Probe{
        .family = "loop-free",
        .stands_in_for = "open-field",
        .plan = open_field_plan,
        .description = "mazes with many dead ends",
        .advice = "look for something large that is searched or copied at each step, such as what was seen"},
    Probe{.family = "unsolvable",
          .shape = Shape::tall,
          .shows_search = false,
          .plan = glance_plan,
          .description = "open mazes with no solution",
          .advice =
              "look for cells that are explored more than once, as when the search starts afresh for each "
              "entry"},
};

std::optional<Input> input_of(std::string_view family, Size size, const Suite& suite) {
  try {
    return usual_terms(suite).applied_to(
        generate(suite.kind, {family, size.rows, size.columns, 1, size.levels}));
  } catch (const InputError&) {
    return std::nullopt;  // The rules allow no such maze, or it has too many states to be judged.
  }
}

}  // namespace

std::vector<Probe> probes_for(const Kind& kind) {
  const std::vector<Family> families = families_of(kind);
  const auto has = [&](std::string_view name) {
    return std::ranges::count(families, name, &Family::name) > 0;
  };
  std::vector<Probe> chosen;
  std::ranges::copy_if(probes, std::back_inserter(chosen),
                       [&](const Probe& probe) { return has(probe.family) && !has(probe.stands_in_for); });
  return chosen;
}

Size size_for(const Assignment& assignment, Shape shape, int width, std::size_t cells) {
  const Promises& promises = assignment.promises;
  const auto side = [&](const Range& range, double length) {
    return static_cast<int>(std::clamp<long>(std::lround(length), range.least, range.most));
  };
  Size size{.levels = size_of(assignment, {}).levels};
  const double area = static_cast<double>(cells) / size.levels;
  const bool is_square = shape == Shape::square || assignment.is_square();
  const Range& along = shape == Shape::tall ? promises.rows : promises.columns;
  const Range& across = shape == Shape::tall ? promises.columns : promises.rows;
  const double wanted = is_square ? std::sqrt(area) : width + (promises.border ? 2 : 0);
  int breadth = side(across, std::max(wanted, area / along.most));
  const int length = side(along, is_square ? std::max<double>(breadth, area / across.most) : area / breadth);
  if (assignment.is_square()) breadth = side(across, length);
  size.rows = shape == Shape::tall ? length : breadth;
  size.columns = shape == Shape::tall ? breadth : length;
  if (assignment.movement.has_levels())
    size.levels = side(promises.levels, static_cast<double>(cells) / size.rows / size.columns);
  return size;
}

std::optional<Input> probe_input(const Probe& probe, Shape shape, std::size_t cells, const Suite& suite) {
  return input_of(probe.family, size_for(*suite.kind, shape, probe.width, cells), suite);
}

std::optional<Input> timed_input(const Growth& growth, std::size_t cells, const Suite& suite) {
  const auto* const probe = std::ranges::find(probes, growth.family, &Probe::family);
  if (probe == probes.end()) return std::nullopt;
  return probe_input(*probe, growth.on_squares ? Shape::square : probe->shape, cells, suite);
}

Input tiny_input(const Suite& suite) {
  const std::optional<Input> tiny = input_of("long-path", size_for(*suite.kind, Shape::square, 0, 25), suite);
  return tiny ? *tiny : usual_terms(suite).applied_to(FreshInputs(suite.kind, 1).at(0, 5).input);
}

}  // namespace mazegrade
