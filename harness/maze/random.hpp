// Random numbers that are the same everywhere, which the standard's distributions and shuffle are not.
#pragma once

#include <cstdint>
#include <utility>

namespace mazegrade {

// SplitMix64. Never draw twice among one call's arguments: compilers differ in which they work out first.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  int below(std::uint64_t bound) { return static_cast<int>((next() >> 32) * bound >> 32); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool one_in(int count) { return below(count) == 0; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(items.size())];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (auto count = items.size(); count > 1; --count) std::swap(items[count - 1], items[below(count)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace mazegrade
