#pragma once
#include <algorithm>
#include <complex>
#include <string>
#include <vector>

namespace cs427_527 {

// Positions and headings are complex numbers (row + column i), so turning left is multiplying by i.
using Z = std::complex<int>;

class Maze {
public:
  Maze(const std::vector<std::string> &rows) : rows_{rows}, height_(rows.size()), width_(rows[0].size()) {}

  std::vector<std::string> shortestPath() {
    for (int k = 0; k < height_; ++k) searchFrom({k, -1}, {0, 1}), searchFrom({k, width_}, {0, -1});
    for (int k = 0; k < width_; ++k) searchFrom({-1, k}, {1, 0}), searchFrom({height_, k}, {-1, 0});
    std::vector<std::string> text(best_.size());
    std::transform(best_.rbegin(), best_.rend(), text.begin(), [](Z z) {
      return "(" + std::to_string(z.real()) + ", " + std::to_string(z.imag()) + ")";
    });
    return text;
  }

private:
  struct Visit { Z where, heading; int from; };

  // an ordinary BFS from one entrance; keeps the path if it beats the best so far
  void searchFrom(Z outside, Z inward) {
    std::vector<int> marks(height_ * width_ * 9, 0);
    std::vector<Visit> log{{outside, inward, -1}, {outside + inward, inward, 0}};
    for (size_t n = 1; n != log.size(); ++n) {
      const Visit v = log[n];
      const int r = v.where.real(), c = v.where.imag();
      if (std::min(r, c) < 0 || r >= height_ || c >= width_) continue;
      if (marks[9 * (r * width_ + c) + 3 * v.heading.real() + v.heading.imag() + 4]++) continue;
      if (rows_[r][c] == '*') {
        std::vector<Z> found;
        for (int k = n; k != -1; k = log[k].from) found.push_back(log[k].where);
        if (best_.empty() || found.size() < best_.size()) best_ = found;
        return;
      }
      Z heading = v.heading;
      for (char rule : {'L', 'U', 'R', 'S'}) {
        heading *= Z{0, 1};
        if (rows_[r][c] == rule || rows_[r][c] == '?') log.push_back({v.where + heading, heading, int(n)});
      }
    }
  }

  std::vector<std::string> rows_;
  int height_, width_;
  std::vector<Z> best_;
};

}
