// Both `make` and `make Maze` give the program, from the course's driver, with no hard-coded folder.
// Dry runs answer for nearly every makefile; a second real build settles the rest.
#include <algorithm>
#include <set>
#include <span>

#include "language/language.hpp"
#include "requirements/checks/checks.hpp"
#include "sandbox/command.hpp"
#include "sandbox/layout.hpp"
#include "subject/script.hpp"
#include "subject/units.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view separators = " \t\n:;=,(){}\"'";

struct Makefile {
  std::string name{};
  std::string_view text{};

  // At the first line, comments aside, that holds `part`.
  Finding finding(std::string_view part, std::string message) const {
    const auto lines = lines_of(text);
    const auto holds = [&](std::string_view line) { return contains(line.substr(0, line.find('#')), part); };
    const auto line = std::ranges::find_if(lines, holds);
    return {name, line == lines.end() ? 0 : static_cast<int>(line - lines.begin()) + 1, std::move(message)};
  }
};

std::optional<Makefile> makefile_in(const Files& sources) {
  for (const char* name : makefile_names) {
    if (sources.contains(name)) return Makefile{name, sources.at(name).content};
  }
  return std::nullopt;
}

// Whether `command` would make the program by the very steps that the suite's build took.
bool repeats_build(const std::string& command, const std::string& program, const CheckContext& context) {
  if (command == context.suite.build) return true;
  if (arguments_for(context.suite.build).front() != "make") return false;
  const Outcome plan = context.dry_runs.of(command);
  const Outcome done = context.dry_runs.of(context.suite.build);
  if (!plan.succeeded() || !done.succeeded()) return false;
  if (plan.output == done.output) return true;
  const auto steps = lines_of(plan.output);
  return done.output.starts_with(plan.output) && !steps.empty() &&
         contains(std::string(steps.back()) + ' ', formatted(" -o {} ", program));
}

std::optional<Finding> failure_of(const std::string& command, const std::string& program,
                                  const Makefile& makefile, const CheckContext& context) {
  if (repeats_build(command, program, context)) return std::nullopt;
  const Build build =
      build_sources(context.sources, context.suite, context.containment, {.command = command});
  if (build.ok) return std::nullopt;
  const auto log = lines_of(trim(build.log));
  return Finding{makefile.name, 0,
                 formatted("`{}` does not give {}: {}", command, program, log.empty() ? "" : log.back())};
}

bool is_linked(const Unit& unit, const std::string& program, const CompileCommands& commands) {
  const auto links_it = [&](const Compilation& call) {
    const std::string words = join(call.arguments, " ") + ' ';
    return !contains(words, " -c ") && contains(words, formatted(" -o {} ", program)) &&
           (call.arguments == unit.call.arguments || contains(words, " main.o "));
  };
  return std::ranges::any_of(commands.calls, links_it);
}

// Where the calls leave it open, a marked copy of the driver shows whether it ends up in the program.
bool uses_driver(const std::string& program, const CompileCommands& commands, const CheckContext& context) {
  const std::string driver = cpp_driver_of(context.suite);
  const auto left = context.build.files.find(driver);
  const bool is_intact = left != context.build.files.end() && left->second == context.sources.at(driver);
  const auto unit = std::ranges::find(commands.units, driver, &Unit::path);
  if (is_intact && unit != commands.units.end() && is_linked(*unit, program, commands)) return true;
  constexpr std::string_view mark = "the course's driver is in this program";
  Files marked = context.sources;
  marked[driver].content +=
      formatted("\n[[gnu::unused]] static const int course_mark = __builtin_puts(\"{}\");\n", mark);
  Build build = build_sources(marked, context.suite, context.containment);
  return !build.ok || contains(build.files[program].content, mark);
}

// In the submission, in a sandbox's folder, or where any host keeps its libraries.
bool is_at_home(const fs::path& path) {
  constexpr std::array system{"/usr", "/lib", "/lib64", "/opt", "/dev", "/tmp", "/nix"};
  if (path.is_relative()) return !path.native().starts_with("..") && !path.native().starts_with('~');
  return is_within(path, fs::path(work_folder.mount_point).parent_path()) ||
         is_within(path, fs::weakly_canonical(fs::temp_directory_path())) ||
         std::ranges::any_of(system, [&](const char* top) { return is_within(path, top); });
}

using Paths = std::vector<std::string>;

Paths paths_given_to(const Compilation& call) {
  Paths paths;
  for (std::string_view path : call.arguments) {
    for (const std::string_view flag : {"-I", "-L", "-iquote", "-isystem"}) {
      if (path.starts_with(flag)) path.remove_prefix(flag.size());
    }
    paths.push_back((fs::path(path.starts_with('~') ? "" : call.folder) / path).lexically_normal());
  }
  return paths;
}

// In a sandbox, the home is a scratch folder like any other, so these dry runs are told of another.
std::string plan_of(std::string_view options, const CheckContext& context) {
  return context.dry_runs.of(formatted("make {} 'HOME=~'", options)).output;
}

Paths search_paths(const CheckContext& context) {
  Paths paths;
  const std::string database = plan_of("--print-data-base --no-builtin-rules", context);
  std::string_view previous;
  for (const std::string_view line : lines_of(database)) {
    if (line.starts_with("vpath ") || previous.starts_with("# General ('VPATH'")) {
      for (const std::string_view word : words_of(line, separators)) paths.emplace_back(word);
    }
    previous = line;
  }
  return paths;
}

// The folders that the steps of a build copy from, and those under the home that they give a compiler.
Paths paths_in(const std::vector<Compilation>& steps) {
  Paths paths;
  for (const Compilation& step : steps) {
    const Paths given = paths_given_to(step);
    const bool copies = is_among(step.arguments.front(), {"cp", "ln"});
    if (!copies && compiler_like(step.arguments.front()).empty()) continue;
    for (const std::string& path : std::span(given).first(given.size() - (copies ? 1 : 0))) {
      if (path.starts_with('~') || (copies && path.starts_with('/')))
        paths.push_back(copies ? fs::path(path).parent_path().native() : path);
    }
  }
  return paths;
}

// Of every file with the driver's name that a step of the build names, or that the makefile looks for.
Paths driver_folders(std::string plan, const Makefile& makefile, const CompileCommands& commands,
                     const fs::path& driver) {
  if (driver.empty()) return {};
  for (const std::string_view line : lines_of(makefile.text)) {
    const std::string_view code = line.substr(0, line.find('#'));
    if (!code.starts_with('\t') && contains(code, "wildcard ")) plan.append(" ").append(code);
  }
  Paths paths;
  for (const fs::path word : words_of(plan, separators)) {
    // To a step that runs in src/, ../main.cpp is the one in the current directory.
    const auto finds_driver = [&](const Compilation& call) {
      return (call.folder / word).lexically_normal() == driver;
    };
    if (word.filename() == driver.filename() && word.parent_path() != "/" &&
        std::ranges::none_of(commands.calls, finds_driver))
      paths.push_back(word.parent_path());
  }
  return paths;
}

// Only those that the build depends on: a `submit` target, say, may name what it likes.
std::set<std::string> foreign_folders(const Makefile& makefile, const CompileCommands& commands,
                                      const CheckContext& context) {
  const std::string plan = plan_of("--always-make", context);
  std::set<std::string> foreign;
  const auto add = [&](const Paths& paths) {
    std::ranges::remove_copy_if(paths, std::inserter(foreign, foreign.end()), is_at_home);
  };
  add(search_paths(context));
  add(paths_in(steps_in(plan, context.sources)));
  add(driver_folders(plan, makefile, commands, cpp_driver_of(context.suite)));
  for (const Compilation& call : commands.calls) add(paths_given_to(call));
  return foreign;
}

}  // namespace

RequirementResult check_makefile(const CheckContext& context) {
  const std::string_view run = split(context.suite.run, ' ').front();
  if (!run.starts_with("./")) return left_for_hand("the suite runs no program that make would build");
  const std::string program(run.substr(2));
  const auto makefile = makefile_in(context.sources);
  if (!makefile) return failed("there is no file named makefile or Makefile");

  std::vector<Finding> findings;
  for (const std::string& command : {std::string("make"), "make " + shell_word(program)}) {
    if (auto failure = failure_of(command, program, *makefile, context))
      findings.push_back(std::move(*failure));
  }
  const CompileCommands& commands = context.commands.get();
  if (const std::string driver = cpp_driver_of(context.suite);
      !driver.empty() && !uses_driver(program, commands, context)) {
    findings.push_back(makefile->finding(
        program + ':', formatted("{} is not built from the {} in the current directory", program, driver)));
  }
  for (const std::string& folder : foreign_folders(*makefile, commands, context)) {
    findings.push_back(makefile->finding(
        folder.substr(folder.starts_with('~') ? 1 : 0),
        formatted("the folder {} is hard-coded; take the course's files from the current directory",
                  folder)));
  }
  if (findings.empty()) return passed(formatted("`make` and `make {0}` both build {0}", program));
  return failed("the makefile does not do all that the handout asks", std::move(findings));
}

}  // namespace mazegrade
