// The account of what was done to take a submission in: a line for each kind of repair.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace mazegrade {

inline constexpr std::string_view built_afresh = "the build starts from the sources alone";

class Repairs {
 public:
  // Reads "ACTION NAME, NAME: REASON".
  void note(std::string_view action, std::string_view name, std::string_view reason = "");
  void leave_out(std::string_view name, std::string_view reason) { note("left out", name, reason); }
  void add(const Repairs& more);

  std::vector<std::string> lines() const;

  struct Line {
    std::string action{};
    std::string reason{};
    std::set<std::string> names{};
  };
  const std::vector<Line>& kinds() const { return lines_; }

 private:
  std::vector<Line> lines_;
};

}  // namespace mazegrade
