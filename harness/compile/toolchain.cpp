#include "compile/toolchain.hpp"

#include <algorithm>

#include "sandbox/box.hpp"
#include "sandbox/command.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::array compilers{"g++", "c++", "clang++"};
constexpr std::array other_tools{"make", "gcc", "cc", "ld", "as", "javac", "java"};
constexpr std::array build_helpers{"ar", "ranlib", "cmake", "ninja", "ccache", "pkg-config"};

fs::path first_compiler(const Containment& containment) {
  for (const char* name : compilers) {
    if (fs::path found = find_tool(name, containment); !found.empty()) return found;
  }
  return {};
}

std::string version_of(const fs::path& compiler, const Containment& containment) {
  if (compiler.empty()) return "";
  const Outcome outcome =
      Box(containment, {}).run({.arguments = {compiler, "--version"}, .limits = {10, GiB, MiB, 8 * MiB}});
  std::string_view lines = outcome.output;
  return printable(take_line(lines));
}

Toolchain examine(const Containment& containment) {
  const std::string compiler = version_of(first_compiler(containment), containment);
  std::string facts;
  const auto note = [&](const char* name) {
    const fs::path tool = find_tool(name, containment);
    if (tool.empty()) return;
    facts += formatted("{} {} {}\n", fs::canonical(tool).native(), fs::file_size(tool),
                       fs::last_write_time(tool).time_since_epoch().count());
  };
  std::ranges::for_each(compilers, note);
  std::ranges::for_each(other_tools, note);
  for (const std::string& setting : containment.environment) {
    if (!setting.starts_with("PATH=")) facts += setting + '\n';
  }
  return {.compiler = compiler, .id = hash_of({compiler, facts})};
}

[[noreturn]] void lacks(std::string_view tool) {
  throw HostError(formatted(
      "{0} was not found on this host's PATH\nhelp: install {0}, and run the same command again", tool));
}

}  // namespace

bool is_compiler_name(std::string_view name) {
  name = name.substr(0, name.find_last_not_of("-.0123456789") + 1);
  return name.ends_with("g++") || name.ends_with("c++");
}

const Toolchain& toolchain_of(const Containment& containment) {
  static const Toolchain toolchain = examine(containment);
  return toolchain;
}

void require_named_compilers(const Containment& containment) {
  for (const char* variable : {"CXX", "CC"}) {
    const auto words = words_of(variable_in(containment, variable), " ");
    if (words.empty() || !find_tool(words.front(), containment).empty()) continue;
    throw HostError(formatted("{0} names {1}, which was not found\nhelp: unset {0}, or install that",
                              variable, printable(words.front())));
  }
}

void require_toolchain(const Suite& suite, const Containment& containment) {
  for (const std::string& command : {suite.build, suite.run}) {
    const std::string program = arguments_for(command).front();
    const bool is_the_hosts = program.starts_with('/') || !contains(program, "/");
    if (is_the_hosts && find_tool(program, containment).empty()) lacks(program);
  }
  const bool is_cpp =
      std::ranges::any_of(suite.provided, [](const auto& file) { return file.first.ends_with(".cpp"); });
  if (!suite.build.starts_with("make")) return;
  if (is_cpp && first_compiler(containment).empty()) lacks("g++");
  require_named_compilers(containment);
}

// make says "make: g++: No such file or directory", and a shell "sh: 1: g++: not found".
void check_for_missing_tool(const Build& failed, const Containment& containment) {
  for (const std::string_view line : lines_of(failed.log)) {
    const auto parts = split(line, ':');
    const std::string complaint = lower_case(parts.back());
    if (parts.size() < 3 || !(complaint.ends_with("not found") || contains(complaint, "no such file")))
      continue;
    const std::string_view name = trim(parts[parts.size() - 2]);
    const bool is_usual =
        is_compiler_name(name) || is_among(name, other_tools) || is_among(name, build_helpers);
    if (is_usual && !contains(name, "/") && find_tool(name, containment).empty()) lacks(printable(name));
  }
}

}  // namespace mazegrade
