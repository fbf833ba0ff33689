#include "state.hpp"

namespace cs427_527 {

std::size_t StateHash::operator()(const State &s) const {
  std::size_t h = s.r;
  h = h * 1000003 + s.c;
  return h * 9 + (s.dr + 1) * 3 + (s.dc + 1);
}

bool operator==(const State &a, const State &b) {
  return a.r == b.r && a.c == b.c && a.dr == b.dr && a.dc == b.dc;
}

std::ostream &operator<<(std::ostream &os, const State &s) {
  return os << "(" << s.r << ", " << s.c << ")";
}

}
