// What the hints on a failed build have to go by.
#pragma once

#include <algorithm>
#include <optional>

#include "model/result.hpp"
#include "model/suite.hpp"
#include "support/text.hpp"

namespace mazegrade {

using Hint = std::optional<Finding>;

// One message of a compiler's.
struct CompileError {
  Finding finding{};        // Its place is the student's line that has it or leads to it, if there is one.
  std::string_view text{};  // Its first line, less the place, and all up to the next error.
  bool is_in_course_file = false;
};

struct FailedBuild {
  const Files& sources;  // With the course's files laid over them.
  const Suite& suite;
  std::string log;
  const Files& left;             // The folder afterwards.
  std::string program{};         // The file that the build is to leave, if any.
  bool left_no_program = false;  // It failed for that reason alone.

  bool is_own(const std::string& name) const {
    return sources.contains(name) && !suite.provided.contains(name);
  }

  // The first line of the log that has one of the phrases, which differ between compilers and linkers.
  std::string_view line_with(std::initializer_list<std::string_view> phrases) const;

  // The first of the student's files for which `is_wanted(name)`, or "".
  template <class Predicate>
  std::string own_file(Predicate is_wanted) const {
    for (const auto& [name, file] : sources) {
      if (is_own(name) && is_wanted(name)) return name;
    }
    return "";
  }

  // The line of a source at `place`, or "".
  std::string_view code_at(const Finding& place) const;

  // The first few dozen, in the log's order.
  std::vector<CompileError> errors() const;
};

// The first error in the student's own files, and then the usual reasons for such a failure.
std::vector<Finding> build_hints(FailedBuild failure);

// For a language in which each error's message is enough to go by. `advice_on` may return "".
std::vector<Finding> hints_by_error(const FailedBuild& failure,
                                    std::string (*advice_on)(const CompileError&));

// Empty if `before` is not there.
std::string_view between(std::string_view text, std::string_view before, std::string_view after);

bool contains_any(std::string_view text, std::initializer_list<std::string_view> phrases);

// A finding at the "FILE:LINE:" with which a line of the log starts, if that is in the student's files.
Finding at_place_of(std::string_view line, const FailedBuild& failure, std::string message);

}  // namespace mazegrade
