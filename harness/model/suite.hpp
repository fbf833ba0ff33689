// A suite that has been read and checked.
#pragma once

#include <string>
#include <vector>

#include "judge/answer.hpp"
#include "model/deadline.hpp"
#include "model/limits.hpp"
#include "model/rubric.hpp"
#include "support/files.hpp"

namespace mazegrade {

struct Case {
  std::string name{};  // A `generate` with a count becomes NAME-1, NAME-2, ...
  Input input{};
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
  bool extra_credit = false;  // Its points count in the score, and not in the total.
};

enum class Check {
  makefile,
  linear_time,
  no_plain_arrays,
  prefer_stl,
  uses_recursion,
  no_warnings,
  memory_safe,
  output_format
};
template <>
inline constexpr std::array names<Check>{"makefile",       "linear-time", "no-plain-arrays", "prefer-stl",
                                         "uses-recursion", "no-warnings", "memory-safe",     "output-format"};

struct Requirement {
  Check check = Check::makefile;
  double points = 0;  // With none, it is advice.
  std::string needs{};
};

enum class Feedback { full, brief };
template <>
inline constexpr std::array names<Feedback>{"full", "brief"};

enum class Language { cpp, java, python };
template <>
inline constexpr std::array names<Language>{"cpp", "java", "python"};

// In a suite's `run`, this stands for the name of a file that holds the maze.
inline constexpr std::string_view maze_placeholder = "{maze}";

// And this for a case's arguments, which otherwise come last.
inline constexpr std::string_view arguments_placeholder = "{arguments}";

struct Suite {
  std::string name{};  // What --suite calls it.
  bool is_built_in = false;
  Kind kind{};                    // Null if the outputs are only compared. A group may have another.
  fs::path solution{};            // If not empty, the right outputs are what this prints.
  bool compares_outputs = false;  // Its `kind`, if it has one, describes only the input.
  Language language = Language::cpp;
  std::string build = "make";  // This or `run` is empty where it is left to the language.
  std::string run = "./" + CodeNames().program;
  std::string main{};  // The class or script to start. Empty if it is to be found.
  Files provided{};
  LimitSettings limits{};
  Seconds build_time = 60;
  Spacing spacing = Spacing::exact;
  Feedback feedback = Feedback::full;
  std::vector<Group> groups{};
  std::vector<Requirement> requirements{};
  std::vector<RubricItem> rubric{};
  std::optional<Deadline> deadline{};
  bool is_selection = false;        // Only some of its cases were asked for.
  std::string hash{};               // Of all the text that it was read from.
  std::vector<fs::path> secrets{};  // The suite's file and its maze files, which no submission may read.
};

// Whether any maze can be judged, and not just the suite's own.
inline bool is_described(const Suite& suite) { return suite.kind && !suite.compares_outputs; }

// How a maze that is in no group is put to a program, and judged.
struct Terms {
  Kind kind{};
  std::string arguments{};
  Rules rules{};

  bool cover(const Input& input) const { return input.kind == kind && input.arguments == arguments; }
  Input applied_to(Input input) const {
    input.arguments = arguments;
    return input;
  }
};

// Those of the cases that have the kind and the arguments of `input`. Any path will do if it does for any of
// them.
Terms terms_like(const Suite& suite, const Input& input);
Terms usual_terms(const Suite& suite);
std::vector<Terms> all_terms(const Suite& suite);

}  // namespace mazegrade
