// A result as a flat list, which is what most formats want.
#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace mazegrade {

// `advice` is a requirement that is not met and carries no points, a group whose only failures are slips, or
// extra credit that is missed. `error` is the grader's.
enum class Mark { pass, fail, advice, skip, error };
template <>
inline constexpr std::array names<Mark>{"pass", "FAIL", "note", "skip", "skip"};

// A case, a group or a requirement.
struct Item {
  std::string name{};
  Mark mark = Mark::pass;
  std::string summary{};  // One line.
  std::string details{};
  double score = 0;
  double max_score = 0;
  std::string points{};  // "12.5 / 20", "advice" or "left out".
  Seconds seconds = 0;
  bool is_extra_credit = false;  // It has points to earn, though its `max_score` is 0.
};

// The cases of one group, or the build, or the requirements.
struct Chapter {
  std::string name{};
  std::vector<Item> items{};
};

Mark mark_of(const JudgedRun& run);
Item item_of(const RequirementResult& requirement);

// The cases of each of the result's groups.
std::vector<std::vector<const CaseResult*>> cases_by_group(const Result& result);

// What earns points: each group, and then each requirement. With `details_budget`, each has its share of that
// many bytes to tell what went wrong.
std::vector<Item> parts_of(const Result& result, Bytes details_budget = 0);

// What a test runner would list: the build, every case and every requirement.
std::vector<Chapter> chapters_of(const Result& result);

}  // namespace mazegrade
