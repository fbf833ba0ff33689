#include "compile/shortcuts/demand.hpp"

#include <algorithm>
#include <set>

namespace mazegrade {
namespace {

constexpr std::size_t wishes_remembered = 200;
// Precompiling headers takes about as long as parsing them this many times.
constexpr int cost_in_parses = 5;

}  // namespace

void Demand::note(HeaderSet wanted, HeaderSet served, std::size_t build) {
  int weight = weight_of(served);
  for (const HeaderSet promised : promised_) {
    if (includes_all(wanted, promised)) weight = std::max(weight, weight_of(promised));
  }
  if (wishes_.size() == wishes_remembered) wishes_.pop_front();
  wishes_.push_back({wanted, weight, build});
}

HeaderSet Demand::take_best(double repeats) {
  std::set<HeaderSet> candidates;
  for (const Wish& earlier : wishes_) candidates.insert(earlier.wanted & wishes_.back().wanted);
  const HeaderSet best =
      std::ranges::max(candidates, {}, [&](HeaderSet one) { return profit_of(one, repeats); });
  if (profit_of(best, repeats) <= 0) return 0;
  for (Wish& wish : wishes_) {
    if (includes_all(wish.wanted, best)) wish.served = std::max(wish.served, weight_of(best));
  }
  promised_.push_back(best);
  return best;
}

// The latest build is no evidence for a set that was drawn from its own wishes.
double Demand::profit_of(HeaderSet headers, double repeats) const {
  const int weight = weight_of(headers);
  int saving = 0;
  for (const Wish& wish : wishes_) {
    if (wish.build != wishes_.back().build && includes_all(wish.wanted, headers))
      saving += std::max(0, weight - wish.served);
  }
  return saving * repeats - cost_in_parses * weight;
}

}  // namespace mazegrade
