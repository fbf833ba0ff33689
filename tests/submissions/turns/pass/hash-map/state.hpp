#pragma once
#include <cstddef>
#include <iostream>

namespace cs427_527 {

// Where we are and which way we were moving when we got there.
struct State {
  int r, c, dr, dc;

  State straight() const { return {r + dr, c + dc, dr, dc}; }
  State left() const { return State{r, c, -dc, dr}.straight(); }
  State right() const { return State{r, c, dc, -dr}.straight(); }
  State uturn() const { return State{r, c, -dr, -dc}.straight(); }
};

struct StateHash {
  std::size_t operator()(const State &s) const;
};

bool operator==(const State &a, const State &b);
std::ostream &operator<<(std::ostream &os, const State &s);

}
