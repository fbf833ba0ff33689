#include "compile/compilers.hpp"

#include <algorithm>
#include <mutex>

#include "sandbox/command.hpp"
#include "sandbox/sandbox.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Family = std::array<std::string_view, 3>;
constexpr Family cpp_compilers{"g++", "c++", "clang++"};
constexpr Family c_compilers{"gcc", "cc", "clang"};

// Without its target, its version, MacPorts' "-mp" and Windows' ".exe".
std::string_view plain_name(std::string_view name) {
  if (name.ends_with(".exe")) name.remove_suffix(4);
  if (!name.ends_with('.')) name = name.substr(0, name.find_last_not_of("-.0123456789") + 1);
  if (name.ends_with("-mp")) name.remove_suffix(3);
  return name.starts_with('-') || contains(name, "=") ? name : name.substr(name.rfind('-') + 1);
}

Outcome ask_once(const std::string& command, const Containment& containment) {
  static std::mutex mutex;
  static std::map<std::string, Outcome> known;
  const std::scoped_lock lock(mutex);
  if (known.contains(command)) return known.at(command);
  return known[command] =
             Sandbox(containment, {}).run({.arguments = arguments_for(command), .limits = tool_limits(30)});
}

}  // namespace

// c++17 is a standard.
bool is_compiler_name(std::string_view name) {
  return is_among(plain_name(name), cpp_compilers) && !contains(name, "c++1") && !contains(name, "c++2");
}

bool is_any_compiler(std::string_view program) {
  const std::string_view name = program.substr(program.rfind('/') + 1);
  return !program.starts_with('-') && (is_compiler_name(name) || is_among(plain_name(name), c_compilers));
}

bool can_run(std::string_view program, const Containment& containment) {
  if (contains(program, "/") && !program.starts_with('/')) return false;
  const fs::path found = find_tool(program, containment);
  if (found.empty() || !program.starts_with('/') || containment.kind == ContainmentKind::none)
    return !found.empty();
  const fs::path real = fs::canonical(found);
  return std::ranges::any_of(containment.readable,
                             [&](const fs::path& open) { return is_within(real, open); });
}

std::string stand_in_for(std::string_view compiler, std::string_view path) {
  const std::string_view name = plain_name(compiler.substr(compiler.rfind('/') + 1));
  const Family& family = is_among(name, cpp_compilers) ? cpp_compilers : c_compilers;
  const auto is_there = [&](std::string_view one) { return !find_on_path(one, path).empty(); };
  if (is_there(name)) return std::string(name);
  const auto* const other = std::ranges::find_if(family, is_there);
  return other == family.end() ? "" : std::string(*other);
}

std::string version_of(const std::string& compiler, const Containment& containment) {
  if (!can_run(compiler, containment)) return "";
  const Outcome outcome = ask_once(shell_word(compiler) + " --version", containment);
  std::string_view lines = outcome.output;
  return printable(take_line(lines));
}

std::vector<fs::path> include_folders_in(std::string_view answer) {
  std::vector<fs::path> folders;
  for (const std::string_view line : lines_of(answer)) {
    if (line.starts_with(" /") && !contains(line, " -"))
      folders.push_back(fs::path(trim(line)).lexically_normal());
  }
  return folders;
}

std::vector<fs::path> include_folders_of(const std::string& command, const Containment& containment) {
  return include_folders_in(ask_once(command + ' ' + std::string(include_folders_query), containment).errors);
}

}  // namespace mazegrade
