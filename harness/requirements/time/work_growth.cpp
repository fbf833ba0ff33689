#include "requirements/time/work_growth.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "requirements/time/growth.hpp"

namespace mazegrade {
namespace {

// Between two powers of two, at which vectors double.
constexpr std::size_t first_counted_cells = 600;

// At these sizes a logarithm adds up to 0.25.
constexpr double most_linear_exponent = 1.3;
constexpr double least_quadratic_exponent = 1.7;

struct Exponents {
  double of_all = 0;
  std::vector<double> of_each{};

  bool are_linear() const {
    return std::ranges::all_of(of_each, [](double one) { return one <= most_linear_exponent; });
  }
};

std::optional<Exponents> exponents_between(const CountedRun& tiny, const CountedRun& small,
                                           const CountedRun& large) {
  const std::size_t sites = tiny.counts.size();
  if (sites == 0 || small.counts.size() != sites || large.counts.size() != sites ||
      small.cells < 4 * tiny.cells || large.cells < std::max(3 * small.cells, large_cells))
    return std::nullopt;
  const auto few = static_cast<double>(small.cells - tiny.cells);
  const auto many = static_cast<double>(large.cells - tiny.cells);
  // A step for each cell is added, so that a loop which seldom runs says nothing.
  const auto exponent = [&](double from, double to) {
    return std::log((std::max(to, 0.0) + many) / (std::max(from, 0.0) + few)) / std::log(many / few);
  };
  Exponents exponents;
  double all_from = 0;
  double all_to = 0;
  for (std::size_t site = 0; site < sites; ++site) {
    const double from = small.counts[site] - tiny.counts[site];
    const double to = large.counts[site] - tiny.counts[site];
    exponents.of_each.push_back(exponent(from, to));
    all_from += from;
    all_to += to;
  }
  exponents.of_all = exponent(all_from, all_to);
  return std::isfinite(exponents.of_all) ? std::optional(exponents) : std::nullopt;
}

}  // namespace

WorkGrowth count_growth(const CountedRun& tiny, const std::function<CountedRun(std::size_t)>& run) {
  const CountedRun small = run(first_counted_cells);
  if (small.counts.empty()) return {};
  const CountedRun middle = run(4 * first_counted_cells);
  const std::optional<Exponents> early = exponents_between(tiny, small, middle);
  if (!early) return {};
  if (early->are_linear()) return {Work::linear, early->of_all};
  if (early->of_all >= least_quadratic_exponent) return {Work::quadratic, early->of_all};

  // One more doubling of a vector, or a loop that starts late, matters less over a longer range.
  const CountedRun large = run(16 * first_counted_cells);
  const std::optional<Exponents> whole = exponents_between(tiny, small, large);
  const std::optional<Exponents> late = exponents_between(tiny, middle, large);
  if (!whole || !late) return {};
  if (whole->are_linear()) return {Work::linear, whole->of_all};
  for (std::size_t site = 0; site < late->of_each.size(); ++site) {
    if (std::min(early->of_each[site], late->of_each[site]) >= least_quadratic_exponent)
      return {Work::quadratic, late->of_all};
  }
  return {};
}

}  // namespace mazegrade
