// What the hints on a failed build have to go by.
#pragma once

#include <algorithm>
#include <optional>

#include "compile/build.hpp"
#include "model/result.hpp"
#include "support/text.hpp"

namespace mazegrade {

using Hint = std::optional<Finding>;

struct FailedBuild {
  const Files& sources;
  const Build& build;
  const Suite& suite;
  std::string log;  // With one kind of quotation mark.

  // The first line of the log that has one of the phrases, which differ between compilers and linkers.
  std::string_view line_with(std::initializer_list<std::string_view> phrases) const {
    for (const std::string_view line : lines_of(log)) {
      if (std::ranges::any_of(phrases, [&](std::string_view phrase) { return contains(line, phrase); }))
        return line;
    }
    return {};
  }

  // The first of the student's files for which `is_wanted(name)`, or "".
  template <class Predicate>
  std::string own_file(Predicate is_wanted) const {
    for (const auto& [name, file] : sources) {
      if (!suite.provided.contains(name) && is_wanted(name)) return name;
    }
    return "";
  }
};

// Empty if `before` is not there.
std::string_view between(std::string_view text, std::string_view before, std::string_view after);

// A finding at the "FILE:LINE:" with which a line of the log starts, if that is in the student's files.
Finding at_place_of(std::string_view line, const FailedBuild& failure, std::string message);

}  // namespace mazegrade
