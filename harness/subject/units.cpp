#include "subject/units.hpp"

#include <algorithm>
#include <utility>

#include "compile/toolchain.hpp"
#include "sandbox/command.hpp"
#include "subject/files.hpp"
#include "subject/script.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

void add_units(std::vector<Unit>& units, const Compilation& call, const Subject& subject) {
  constexpr std::array extensions{".cpp", ".cc", ".cxx", ".c++", ".cp", ".c"};
  for (const char* only_preprocesses : {"-E", "-M", "-MM"}) {
    if (is_among(only_preprocesses, call.arguments)) return;
  }
  for (const std::string& argument : call.arguments) {
    const Unit unit{call, argument};
    const bool is_source = is_among(lower_case(fs::path(argument).extension().native()), extensions);
    if (is_source && has_file(subject, unit.path())) units.push_back(unit);
  }
}

}  // namespace

std::string compiler_like(const fs::path& program) {
  std::string name = program.filename();
  if (is_compiler_name(name)) return name;
  if (name == "gcc" || name.starts_with("gcc-")) return "g++" + name.substr(3);
  return name == "cc" ? "c++" : name == "clang" ? "clang++" : "";
}

std::string Unit::path() const { return path_from(call.folder, source); }

std::vector<std::string> Unit::language_flags() const {
  constexpr std::array with_value{"-I",       "-D",      "-U",       "-include",
                                  "-imacros", "-iquote", "-isystem", "-idirafter"};
  constexpr std::array alone{"-std", "--std=", "-ansi", "-pthread", "-O", "-m", "-f"};
  std::vector<std::string> flags;
  bool is_value = false;
  for (const std::string& argument : call.arguments) {
    const auto begins = [&](const char* start) { return argument.starts_with(start); };
    if (is_value || std::ranges::any_of(with_value, begins) || std::ranges::any_of(alone, begins)) {
      flags.push_back(argument);
    }
    is_value = !is_value && (is_among(argument, with_value) || argument == "--std");
    if (argument == "--std") flags.push_back(argument);
  }
  return flags;
}

// A build records the calls of g++, but may miss those of /usr/bin/g++ or gcc.
CompileCommands compile_commands_of(const Subject& subject, const DryRuns& dry_runs) {
  const std::string& command = subject.suite.build;
  const std::vector<std::string> words = arguments_for(command);
  CompileCommands commands{
      .calls = steps_in(words.front() == "make" ? dry_runs.of(command).output : command, subject.sources)};
  std::erase_if(commands.calls,
                [](const Compilation& step) { return compiler_like(step.arguments.front()).empty(); });
  for (Compilation& call : commands.calls) {
    const std::string compiler = compiler_like(call.arguments.front());
    if (compiler != std::exchange(call.arguments.front(), compiler)) commands.was_recorded = false;
  }
  if (commands.was_recorded) commands.calls = subject.build.compilations;
  // CMake tries the compiler out on programs of its own.
  std::erase_if(commands.calls, [](const Compilation& call) { return contains(call.folder, "CMakeFiles"); });
  for (const Compilation& call : commands.calls) add_units(commands.units, call, subject);
  return commands;
}

CompileCommands compile_commands_of(const Subject& subject) {
  return compile_commands_of(subject, DryRuns(subject));
}

}  // namespace mazegrade
