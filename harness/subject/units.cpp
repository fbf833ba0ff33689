#include "subject/units.hpp"

#include <elf.h>
#include <fnmatch.h>

#include <algorithm>
#include <utility>

#include "compile/toolchain.hpp"
#include "sandbox/command.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

std::string joined(const fs::path& folder, const fs::path& path) {
  return (folder / path).lexically_normal();
}

bool has_file(const Subject& subject, const std::string& path) {
  return subject.sources.contains(path) || subject.build.files.contains(path);
}

// As a shell would, for a word such as *.cpp.
void add_expanded(Compilation& step, const std::string& word, const Files& sources) {
  const std::size_t before = step.arguments.size();
  if (contains(word, "*")) {
    const std::string pattern = joined(step.folder, word);
    for (const auto& [name, file] : sources) {
      if (fnmatch(pattern.c_str(), name.c_str(), FNM_PATHNAME | FNM_PERIOD) == 0)
        step.arguments.push_back(fs::path(name).lexically_relative(step.folder));
    }
  }
  if (step.arguments.size() == before) step.arguments.push_back(word);
}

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

std::vector<Compilation> steps_in(std::string script, const Files& sources) {
  script = replace_all(script, "\\\n", " ");
  for (const char* end : {"&&", "|", " 2>", ">"}) script = replace_all(script, end, ";");
  std::erase_if(script, [](char letter) { return letter == '"' || letter == '\''; });
  std::vector<Compilation> steps;
  for (const std::string_view line : lines_of(script)) {
    std::string folder = ".";
    for (const std::string_view command : split(line, ';')) {
      const auto words = words_of(command, " \t\r");
      if (words.empty()) continue;
      if (words.size() == 2 && words[0] == "cd" && !words[1].starts_with('/'))
        folder = joined(folder, words[1]);
      Compilation& step = steps.emplace_back(Compilation{folder});
      for (const std::string_view word : words) add_expanded(step, std::string(word), sources);
    }
  }
  return steps;
}

std::string Unit::path() const { return joined(call.folder, source); }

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

// A build records the calls of g++, but not those of /usr/bin/g++ or gcc.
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

Files files_to_read(const Subject& subject) {
  Files files;
  for (const Files* layer : {&subject.build.files, &subject.sources}) {
    for (const auto& entry : *layer) {
      if (!entry.second.content.starts_with(ELFMAG)) files.insert(entry);
    }
  }
  // The compiler may have run in a folder that the build made, and left empty.
  for (const Compilation& call : subject.build.compilations) {
    const std::string keeper = joined(call.folder, ".keep");
    const auto clashes = [&](const auto& file) { return clash(file.first, keeper); };
    if (!keeper.starts_with("..") && !keeper.starts_with('/') && std::ranges::none_of(files, clashes))
      files[keeper];
  }
  return files;
}

std::string own_file(std::string_view path, const Subject& subject) {
  std::vector<std::string> candidates{joined(".", path)};
  for (const Compilation& call : subject.build.compilations) candidates.push_back(joined(call.folder, path));
  for (std::string& candidate : candidates) {
    // An absolute path leads into the sandbox of an earlier build.
    constexpr std::string_view top = "/work/";
    while (!has_file(subject, candidate) && contains(candidate, top)) {
      candidate.erase(0, candidate.find(top) + top.size());
    }
    if (has_file(subject, candidate)) return subject.suite.provided.contains(candidate) ? "" : candidate;
  }
  return "";
}

}  // namespace mazegrade
