#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace mazegrade {

// A set of small numbers, a bit each. Searches spend much of their time here, and vector<bool> is slower.
class StateSet {
 public:
  static constexpr std::size_t word_bits = 64;

  explicit StateSet(std::size_t count) : words_(count / word_bits + 1) {}

  bool has(std::size_t state) const { return (words_[state / word_bits] & bit_of(state)) != 0; }
  void insert(std::size_t state) { words_[state / word_bits] |= bit_of(state); }
  void remove(std::size_t state) { words_[state / word_bits] &= ~bit_of(state); }

  // Returns whether it is new.
  bool add(std::size_t state) {
    if (has(state)) return false;
    insert(state);
    return true;
  }

  // In these two, `first` and `count` are multiples of word_bits.
  void insert_word(std::size_t first, std::uint64_t bits) { words_[first / word_bits] |= bits; }
  StateSet repeated(std::size_t count, std::size_t times) const {
    StateSet all(count * times);
    for (std::size_t time = 0; time < times; ++time)
      std::copy_n(words_.data(), count / word_bits, &all.words_[time * count / word_bits]);
    return all;
  }

 private:
  static std::uint64_t bit_of(std::size_t state) { return std::uint64_t{1} << state % word_bits; }

  std::vector<std::uint64_t> words_;
};

}  // namespace mazegrade
