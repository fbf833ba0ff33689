#include "compile/shortcuts/flags.hpp"

#include <algorithm>
#include <optional>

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
  return is_one_of(argument, "-c -S -MMD -MP -w -pedantic -pedantic-errors -lm -fsyntax-only") ||
         is_debug_flag(argument) || is_plain_warning(argument) || is_source_name(argument) ||
         (argument.ends_with(".o") && !argument.starts_with('-'));
}

// The value may follow in the same word or in the next.
std::optional<std::string> take_value(std::string_view flag, const std::vector<std::string>& arguments,
                                      std::size_t& index) {
  if (!arguments[index].starts_with(flag)) return std::nullopt;
  if (arguments[index] != flag) return arguments[index].substr(flag.size());
  return index + 1 < arguments.size() ? arguments[++index] : "";
}

std::string macro_name(const std::string& definition) {
  return definition.substr(0, definition.find_first_of("=("));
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
  std::string no_asserts;
  bool may_precompile = true;
  for (std::size_t index = 1; index < arguments.size(); ++index) {
    const std::string& argument = arguments[index];
    if (is_one_of(argument, "-o -MF -MT")) {
      ++index;
    } else if (is_standard(argument)) {
      standard = " " + replace_all(replace_all(argument, "1z", "17"), "2a", "20");
    } else if (is_one_of(argument, "-O -O0 -O1 -O2 -O3 -Og")) {
      optimisation = argument == "-O0" ? "" : " " + argument;
    } else if (const auto definition = take_value("-D", arguments, index)) {
      // g++ itself refuses a precompiled header that mentions a macro, and these are sure to be mentioned.
      if (definition == "NDEBUG") no_asserts = " -DNDEBUG";
      may_precompile &= !definition->starts_with('_') && !definition->starts_with("NDEBUG=");
    } else if (const auto folder = take_value("-I", arguments, index)) {
      may_precompile &= folder->find_first_of("-=$") != 0;
    } else if (argument == "-MD") {
      may_precompile = false;
    } else if (!is_neutral(argument)) {
      return {};
    }
  }
  return {.lean = true, .dialect = may_precompile ? compiler + standard + optimisation + no_asserts : ""};
}

PreprocessorFlags preprocessor_flags_in(const std::vector<std::string>& arguments) {
  PreprocessorFlags flags;
  for (std::size_t index = 1; index < arguments.size(); ++index) {
    if (const auto definition = take_value("-D", arguments, index)) {
      flags.macros.insert(macro_name(*definition));
    } else if (const auto folder = take_value("-I", arguments, index)) {
      flags.folders.emplace_back(*folder);
    }
  }
  return flags;
}

}  // namespace mazegrade
