// The C library draws two numbers at random when a program starts: the stack's canary, and the key that
// malloc leaves in freed memory. A memory bug can read either. So we draw them from a seed, and the same
// input then gives the same run.
#pragma once

#include <cstdint>
#include <random>

namespace mazegrade {

class Chance {
 public:
  explicit Chance(std::uint64_t seed) : numbers_(seed), canary_(numbers_() << 8) {}

  // Its lowest byte is zero, as the C library would make it.
  std::uint64_t canary() const { return canary_; }

  // The first is malloc's key. Later ones differ, since mkstemp asks in the same way until it gets a free
  // name.
  std::uint64_t next() { return numbers_(); }

 private:
  std::mt19937_64 numbers_;
  std::uint64_t canary_;
};

}  // namespace mazegrade
