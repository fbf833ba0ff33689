#include "compile/shortcuts/demand.hpp"

#include <algorithm>
#include <set>

namespace mazegrade {
namespace {

constexpr std::size_t requests_remembered = 200;
// Precompiling headers takes about as long as parsing them this many times.
constexpr int cost_in_parses = 4;

}  // namespace

void Demand::note(HeaderSet wanted, HeaderSet served, std::size_t build) {
  int weight = weight_of(served);
  for (const HeaderSet promised : promised_) {
    if (includes_all(wanted, promised)) weight = std::max(weight, weight_of(promised));
  }
  if (requests_.size() == requests_remembered) requests_.pop_front();
  requests_.push_back({wanted, weight, build});
}

HeaderSet Demand::take_best(double repeats) {
  std::set<HeaderSet> candidates;
  for (const Request& earlier : requests_) candidates.insert(earlier.wanted & requests_.back().wanted);
  const HeaderSet best =
      std::ranges::max(candidates, {}, [&](HeaderSet one) { return profit_of(one, repeats); });
  if (profit_of(best, repeats) <= 0) return 0;
  for (Request& request : requests_) {
    if (includes_all(request.wanted, best)) request.served = std::max(request.served, weight_of(best));
  }
  promised_.push_back(best);
  return best;
}

// The latest build is no evidence for a set that was drawn from its own requests.
double Demand::profit_of(HeaderSet headers, double repeats) const {
  const int weight = weight_of(headers);
  int saving = 0;
  for (const Request& request : requests_) {
    if (request.build != requests_.back().build && includes_all(request.wanted, headers))
      saving += std::max(0, weight - request.served);
  }
  return saving * repeats - cost_in_parses * weight;
}

}  // namespace mazegrade
