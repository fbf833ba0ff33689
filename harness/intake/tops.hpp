// The folders in which a build could start.
#pragma once

#include <string>
#include <vector>

#include "intake/candidates.hpp"

namespace mazegrade {

// A source that is no copy of one of the course's.
bool is_own_source(std::string_view path, const Expected& expected);

// Tells the sources whose names the suite expects, from its `run` and from what its own files include.
class ExpectedSources {
 public:
  explicit ExpectedSources(const Expected& expected);
  bool operator()(const std::string& path) const;

 private:
  const Expected& expected_;
  std::set<std::string> stems_;
};

struct Top {
  enum class Sign { file_that_is_run, project, wrapping };

  bool is_unrelated = false;  // No source below it is expected.
  Sign sign = Sign::project;
  std::ptrdiff_t depth = 0;
  std::string folder{};

  // The lower, the likelier.
  auto rank() const { return std::tuple(is_unrelated, sign, depth); }
};

// The likeliest come first.
std::vector<Top> tops_in(const Listing& files, const Expected& expected, const ExpectedSources& is_expected);

}  // namespace mazegrade
