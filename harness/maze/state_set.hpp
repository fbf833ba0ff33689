#pragma once

#include <cstdint>
#include <vector>

namespace mazegrade {

// A set of small numbers, a bit each. Searches spend much of their time here, and vector<bool> is slower.
class StateSet {
 public:
  explicit StateSet(std::size_t count) : words_(count / 64 + 1) {}

  bool has(std::size_t state) const { return (words_[state / 64] & bit_of(state)) != 0; }
  void remove(std::size_t state) { words_[state / 64] &= ~bit_of(state); }

  // Returns whether it is new.
  bool add(std::size_t state) {
    if (has(state)) return false;
    words_[state / 64] |= bit_of(state);
    return true;
  }

 private:
  static std::uint64_t bit_of(std::size_t state) { return std::uint64_t{1} << state % 64; }

  std::vector<std::uint64_t> words_;
};

}  // namespace mazegrade
