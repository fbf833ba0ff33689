// All that differs between the languages that students write in. Each has a file here, which says what to
// run and reads what came of it. Nothing here runs anything.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/outcome.hpp"
#include "model/result.hpp"

namespace mazegrade {

// Where a build keeps what is ours, beside the student's files.
inline constexpr std::string_view our_folder = ".mazegrade/";

// The part of it that only makes a build faster, and may be missing.
inline constexpr std::string_view build_aids = ".mazegrade/aids/";

// How one submission is built.
struct BuildPlan {
  Files files{};  // The folder in which `command` runs.
  std::string command{};
  std::string refusal{};  // If not empty, why there is nothing to run.

  // For whatever reads the source: each one's name in `files`, where it is plain UTF-8, and its name in the
  // submission. Empty where only the build can tell, as with a makefile.
  std::map<std::string, std::string> sources{};
  std::vector<std::string> roots{};  // The program is these sources and all that they use.
};

// How a built program starts, under a launcher of ours that fits the language's runtime to the limits.
struct Invocation {
  std::string command{};  // The program's arguments follow it.
  Limits limits{};        // Of the whole process, with the runtime's own share.
  std::vector<std::string> environment{};
};

// Rounded down by at most an eighth, so that mazes of many sizes have the same one, and can share a server.
Bytes rounded_stack(const Limits& limits);

// With this variable set, a launcher starts the runtime and its usual libraries, and no program.
inline constexpr std::string_view start_only = "MAZEGRADE_START_ONLY=1";

// What a launcher's exit status says was thrown and not caught.
Thrown thrown_for(int exit_status);

// The exit status of a runtime that setting_for() has told to stop when it runs out of memory.
inline constexpr int runtime_out_of_memory = 3;

// Removes the line in which a runtime says that it has read such a setting.
void drop_notice_of_settings(std::string& errors);

// An uncaught exception, as the runtime printed it.
struct Trace {
  std::string exception{};
  std::vector<Finding> frames{};  // Those in the submission, the innermost first.
  Thrown thrown = Thrown::exception;
};

// What a trace in any language tells of, for a program that no launcher of ours started.
Thrown thrown_in(std::string_view errors);

// What a language needs of the host.
struct Installation {
  std::string name{};                // "a JDK"
  std::vector<std::string> tools{};  // The first one builds.
  std::string packages{};            // As Debian and Ubuntu name them.
  std::vector<std::string> folder_variables{};
  std::string settings{};  // How the names of its entries in /etc start.

  // For a tool that is often a version manager's script: a command that prints the real program's path, and
  // then other paths that it reads, one a line.
  std::string locator{};
};

// How a language's files are named.
struct FileKinds {
  // Extensions, in lower case.
  std::vector<std::string_view> sources{};
  std::vector<std::string_view> headers{};
  std::vector<std::string_view> products{};

  // Whole names.
  std::vector<std::string_view> build_files{};
  std::vector<std::string_view> clutter{};
};

struct FailedBuild;

// A function is null where the language has no use for it.
struct LanguageSupport {
  std::string title{};
  Installation installation{};
  FileKinds files{};
  double slowdown = 1;    // Multiplies the default time limit.
  int cost_of_a_run = 1;  // In runs of a compiled program that ends at once.
  Files empty_program{};  // If this fails to build, the fault is the host's.

  // Sets the suite's `build` and `run`. Without it they stay empty, for plan_build() and start().
  void (*set_commands)(Suite& suite) = nullptr;
  Files (*provided_by_default)(const Kind& kind) = nullptr;

  BuildPlan (*plan_build)(const Files& sources, const Suite& suite) = nullptr;
  Invocation (*start)(const Files& built, const Limits& limits) = nullptr;

  // The same for a server, as Sandbox::serve has it. It ends wherever a case might not go as after start().
  // The command is empty for a program that no server can run.
  Invocation (*start_server)(const Files& built, const Limits& limits) = nullptr;

  // Builds what is the same for every program. Each gets the files that this adds to our folder.
  BuildPlan (*plan_launcher)() = nullptr;

  // A variable, as NAME=VALUE, for a `run` of any suite's, since a script may start this runtime.
  std::string (*setting_for)(std::string_view command, const Limits& limits,
                             bool stops_without_memory) = nullptr;

  // Any program can print one, which makes a trace good enough for a hint and not for a verdict.
  std::optional<Trace> (*read_trace)(std::string_view errors, const BuildPlan& plan) = nullptr;

  // One line of a trace, with the function's name as its message. Nothing unless it is in the submission.
  std::optional<Finding> (*read_frame)(std::string_view line, const BuildPlan& plan) = nullptr;

  // The usual reasons for a failed build.
  std::vector<Finding> (*hints_on)(const FailedBuild& failure) = nullptr;
};

const LanguageSupport& cpp_support();
const LanguageSupport& java_support();
const LanguageSupport& python_support();

inline constexpr std::array all_languages{Language::cpp, Language::java, Language::python};
const LanguageSupport& support_for(Language language);

// `sources` has the course's files laid over it.
BuildPlan plan_build(const Files& sources, const Suite& suite);

// The suite's own, unless it leaves that at the default and its commands name another's tools.
Language runtime_of(const Suite& suite);

// The course's C++ file that has main(), or "".
std::string cpp_driver_of(const Suite& suite);

// The name of the course's file that takes the place of the student's `name`. Empty if none does.
std::string provided_in_place_of(const std::string& name, const Suite& suite);

}  // namespace mazegrade
