#include "compile/toolchain.hpp"

#include <algorithm>
#include <set>

#include "language/language.hpp"
#include "model/build_log.hpp"
#include "sandbox/command.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::array build_helpers{"ar", "ranlib", "cmake", "ninja", "ccache", "pkg-config"};

std::vector<std::string> other_tools() {
  std::vector<std::string> tools;
  for (const Language language : all_languages)
    std::ranges::remove_copy_if(support_for(language).installation.tools, std::back_inserter(tools),
                                is_any_compiler);
  return tools;
}

std::string first_compiler(const Containment& containment) {
  return stand_in_for("g++", variable_in(containment, "PATH"));
}

std::vector<std::string> compilers_of(const Containment& containment) {
  std::set<std::string> names;
  for (const std::string_view folder : split(variable_in(containment, "PATH"), ':')) {
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
      std::string name = entry.path().filename();
      if (is_any_compiler(name) && can_run(name, containment)) names.insert(std::move(name));
    }
  }
  return {names.begin(), names.end()};
}

Toolchain examine(const Containment& containment) {
  const std::string compiler = version_of(first_compiler(containment), containment);
  const std::vector<std::string> compilers = compilers_of(containment);
  std::string facts;
  const auto note = [&](std::string_view name) {
    const fs::path tool = find_tool(name, containment);
    if (tool.empty()) return;
    facts += formatted("{} {} {}\n", fs::canonical(tool).native(), fs::file_size(tool),
                       fs::last_write_time(tool).time_since_epoch().count());
  };
  std::ranges::for_each(compilers, note);
  std::ranges::for_each(other_tools(), note);
  for (const std::string& setting : containment.environment) {
    if (!setting.starts_with("PATH=")) facts += setting + '\n';
  }
  return {.compiler = compiler, .compilers = compilers, .id = hash_of({compiler, facts})};
}

[[noreturn]] void lacks(std::string_view tool, std::string_view package = "") {
  throw HostError(
      formatted("{} was not found on this host's PATH\nhelp: install {}, and run the same command again",
                tool, package.empty() ? tool : package));
}

// make takes CXX and CC from the environment. Throws HostError if either names a program that is not there.
void require_named_compilers(const Containment& containment) {
  for (const char* variable : {"CXX", "CC"}) {
    const auto words = words_of(variable_in(containment, variable), " ");
    if (words.empty() || !find_tool(words.front(), containment).empty()) continue;
    throw HostError(formatted("{0} names {1}, which was not found\nhelp: unset {0}, or install that",
                              variable, printable(words.front())));
  }
}

}  // namespace

const Toolchain& toolchain_of(const Containment& containment) {
  static const Toolchain toolchain = examine(containment);
  return toolchain;
}

void require_toolchain(const Suite& suite, const Containment& containment) {
  if (suite.build.empty() || suite.run.empty()) {
    const Installation& installation = support_for(suite.language).installation;
    for (const std::string& tool : installation.tools) {
      if (find_tool(tool, containment).empty()) lacks(tool, installation.name);
    }
  }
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

void check_for_missing_tool(const Build& failed, const Containment& containment) {
  for (const std::string_view name : commands_not_found(failed.log)) {
    if (is_any_compiler(name) && stand_in_for(name, variable_in(containment, "PATH")).empty())
      lacks(printable(name));
    const bool is_usual = is_among(name, other_tools()) || is_among(name, build_helpers);
    if (is_usual && find_tool(name, containment).empty()) lacks(name);
  }
}

}  // namespace mazegrade
