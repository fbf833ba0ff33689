#include "mistakes/witness.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include "maze/families.hpp"
#include "maze/shrink.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t inputs_searched = 6000;

// These two matter only where the handout promises that every maze is large.
constexpr std::size_t cells_searched = 1'500'000;
constexpr std::size_t cells_for_shrinking = 500'000;

// Every search goes through the same inputs, and making one costs more than trying it.
const Input& sample(const Kind& kind, std::size_t index) {
  constexpr std::uint64_t seed = 427;
  static std::mutex mutex;
  static std::map<Kind, std::pair<FreshInputs, std::deque<Input>>> known;
  const std::scoped_lock lock(mutex);
  auto found = known.find(kind);
  if (found == known.end())
    found = known.emplace(kind, std::pair(FreshInputs(kind, seed), std::deque<Input>())).first;
  auto& [fresh, made] = found->second;
  while (made.size() <= index)
    made.push_back(fresh.at(made.size(), std::min(5 + static_cast<int>(made.size()) / 300, 14)).input);
  return made[index];
}

std::vector<Input> first_inputs(const Kind& kind, std::size_t count,
                                const std::function<bool(const Input&)>& is_wanted) {
  std::vector<Input> found;
  std::size_t cells = 0;
  for (std::size_t index = 0; index < inputs_searched && cells < cells_searched && found.size() < count;
       ++index) {
    const Input& input = sample(kind, index);
    cells += input.cell_count();
    if (std::ranges::find(found, input) == found.end() && is_wanted(input)) found.push_back(input);
  }
  return found;
}

// Whether `solver` is wrong under all but `spared` of the habits 0 to `habits` - 1.
bool shows_mistake(const Input& input, const Solver& solver, Rules rules, int habits, int spared = 0) {
  for (int habit = 0; habit < habits && spared >= 0; ++habit) {
    if (!is_wrong(answer_of(solver, input, rules, habit), input, rules)) --spared;
  }
  return spared >= 0;
}

}  // namespace

std::vector<Input> likely_witnesses(const Kind& kind, const Solver& solver, Rules rules, std::size_t count) {
  return first_inputs(kind, count,
                      [&](const Input& input) { return shows_mistake(input, solver, rules, 16, 2); });
}

std::optional<Input> sure_witness(const Kind& kind, const Solver& solver, Rules rules, int habits) {
  const auto is_witness = [&](const Input& input) { return shows_mistake(input, solver, rules, habits); };
  const std::vector<Input> found = first_inputs(kind, 1, is_witness);
  if (found.empty()) return std::nullopt;
  std::size_t cells = 0;
  const auto keeps = [&](const Input& input) {
    cells += input.cell_count();
    return is_witness(input);
  };
  return shrink(found.front(), keeps, [&] { return cells > cells_for_shrinking; });
}

}  // namespace mazegrade
