// A suite that has been read and checked.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "judge/answer.hpp"
#include "model/limits.hpp"
#include "support/files.hpp"

namespace mazegrade {

struct Case {
  std::string name{};  // A `generate` with a count becomes NAME-1, NAME-2, ...
  Maze maze{};
  LimitSettings limits{};  // Its own, over its group's, over the suite's.
};

enum class Scoring { each, all };
template <>
inline constexpr std::array names<Scoring>{"each", "all"};

struct Group {
  std::string name{};
  double points = 0;
  Scoring scoring = Scoring::each;
  bool hidden = false;
  std::string needs{};  // Empty, or another group. There are no cycles.
  Rules rules{};
  std::vector<Case> cases{};
};

enum class Check {
  makefile,
  linear_time,
  no_plain_arrays,
  prefer_stl,
  uses_recursion,
  no_warnings,
  memory_safe
};
template <>
inline constexpr std::array names<Check>{"makefile",       "linear-time", "no-plain-arrays", "prefer-stl",
                                         "uses-recursion", "no-warnings", "memory-safe"};

struct Requirement {
  Check check = Check::makefile;
  double points = 0;  // With none, it is advice.
  std::string needs{};
};

enum class Feedback { full, brief };
template <>
inline constexpr std::array names<Feedback>{"full", "brief"};

// In a suite's `run`, this stands for the name of a file that holds the maze.
inline constexpr std::string_view maze_placeholder = "{maze}";

struct Suite {
  std::string name{};  // What --suite calls it.
  Kind kind = Kind::turns;
  std::string build = "make";
  std::string run = "./Maze";
  Files provided{};
  LimitSettings limits{};
  Seconds build_time = 60;
  Spacing spacing = Spacing::exact;
  Feedback feedback = Feedback::full;
  std::vector<Group> groups{};
  std::vector<Requirement> requirements{};
  bool is_selection = false;        // Only some of its cases were asked for.
  std::string hash{};               // Of all the text that it was read from.
  std::vector<fs::path> secrets{};  // The suite's file and its maze files, which no submission may read.
};

// The rules for a maze that is in no group: any path will do if any group says so.
inline Rules mildest_rules(const Suite& suite) {
  const auto takes_any_path = [](const Group& group) { return group.rules.accept == Accept::any_path; };
  return {std::ranges::any_of(suite.groups, takes_any_path) ? Accept::any_path : Accept::shortest,
          suite.spacing};
}

}  // namespace mazegrade
