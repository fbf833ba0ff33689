#include "compile/shortcuts/flags.hpp"

#include <algorithm>

#include "compile/toolchain.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

bool is_one_of(std::string_view word, std::string_view words) { return is_among(word, split(words, ' ')); }

bool is_standard(std::string_view flag) {
  const std::size_t year = flag.size() - std::min<std::size_t>(flag.size(), 2);
  return is_one_of(flag.substr(0, year), "-std=c++ -std=gnu++") &&
         is_one_of(flag.substr(year), "11 14 17 1z 20 2a 23 2b");
}

// These look at the standard headers themselves, or pass options on to another program.
bool is_plain_warning(std::string_view flag) {
  return flag.starts_with("-W") && !contains(flag, ",") && !contains(flag, "system-headers") &&
         !contains(flag, "macro");
}

bool is_neutral(std::string_view argument) {
  return is_one_of(argument, "-c -w -pedantic -pedantic-errors -lm -fsyntax-only") ||
         is_debug_flag(argument) || is_plain_warning(argument) || is_source_name(argument) ||
         (argument.ends_with(".o") && !argument.starts_with('-'));
}

// With these, an #include may not mean what it seems to.
bool steers_preprocessor(std::string_view flag) {
  return is_one_of(flag, "-MMD -MD -MP") || (flag.size() > 2 && is_one_of(flag.substr(0, 2), "-I -D"));
}

}  // namespace

bool is_source_name(std::string_view argument) {
  return !argument.starts_with('-') && !argument.starts_with('@') &&
         (argument.ends_with(".cpp") || argument.ends_with(".cc"));
}

bool is_debug_flag(std::string_view argument) {
  return is_one_of(argument, "-g -g0 -g1 -g2 -g3 -ggdb -ggdb3");
}

AllowedShortcuts shortcuts_for(const std::vector<std::string>& arguments) {
  const std::string& compiler = arguments.front();
  if (!is_compiler_name(compiler) || contains(compiler, "clang") || contains(compiler, "/")) return {};
  std::string standard;
  std::string optimisation;
  bool may_precompile = true;
  for (std::size_t index = 1; index < arguments.size(); ++index) {
    const std::string& argument = arguments[index];
    if (argument == "-o") {
      ++index;
    } else if (is_standard(argument)) {
      standard = " " + replace_all(replace_all(argument, "1z", "17"), "2a", "20");
    } else if (is_one_of(argument, "-O -O0 -O1 -O2 -O3 -Og")) {
      optimisation = argument == "-O0" ? "" : " " + argument;
    } else if (steers_preprocessor(argument)) {
      may_precompile = false;
    } else if (!is_neutral(argument)) {
      return {};
    }
  }
  return {.lean = true, .dialect = may_precompile ? compiler + standard + optimisation : ""};
}

}  // namespace mazegrade
