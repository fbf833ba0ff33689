#include "language/language.hpp"

#include <algorithm>
#include <bit>

#include "support/words.hpp"

namespace mazegrade {

Bytes rounded_stack(const Limits& limits) {
  const Bytes step = std::max<Bytes>(std::bit_floor(limits.stack) / 8, 1);
  return limits.stack / step * step;
}

// The launchers in assets/ have the same numbers.
Thrown thrown_for(int exit_status) {
  switch (exit_status) {
    case 229: return Thrown::exception;
    case 230: return Thrown::stack_overflow;
    case 231: return Thrown::out_of_memory;
    default: return Thrown::nothing;
  }
}

Thrown thrown_in(std::string_view errors) {
  for (const Language language : all_languages) {
    const auto read_trace = support_for(language).read_trace;
    if (const auto trace = read_trace == nullptr ? std::nullopt : read_trace(errors, {}))
      return trace->thrown;
  }
  return Thrown::nothing;
}

const LanguageSupport& support_for(Language language) {
  constexpr std::array supports{cpp_support, java_support, python_support};
  static_assert(supports.size() == names<Language>.size());
  return supports.at(static_cast<std::size_t>(language))();
}

BuildPlan plan_build(const Files& sources, const Suite& suite) {
  const auto plan = support_for(suite.language).plan_build;
  if (plan == nullptr || (!suite.build.empty() && !suite.run.empty())) {
    BuildPlan as_given{.files = sources, .command = suite.build};
    if (plan == nullptr) return as_given;
    for (const auto& [name, file] : sources) as_given.sources.emplace(name, name);
    return as_given;
  }
  Files own = sources;
  std::erase_if(own, [](const auto& file) { return clash(file.first, fs::path(our_folder).parent_path()); });
  return plan(own, suite);
}

// A build may call an interpreter on the side, but nobody calls javac for that.
Language runtime_of(const Suite& suite) {
  const auto calls = [](std::string_view command, Language language) {
    return std::ranges::any_of(words_of(command, " \t\n;&|("), [&](std::string_view word) {
      return is_among(word.substr(word.rfind('/') + 1), support_for(language).installation.tools);
    });
  };
  if (suite.language != Language::cpp) return suite.language;
  if (calls(suite.run, Language::java) || calls(suite.build, Language::java)) return Language::java;
  return calls(suite.run, Language::python) ? Language::python : Language::cpp;
}

// Where we find the sources ourselves, they may lie in any folder.
std::string provided_in_place_of(const std::string& name, const Suite& suite) {
  if (suite.provided.contains(name)) return name;
  if (!suite.build.empty()) return "";
  const auto is_original = [&](const auto& file) {
    return name.ends_with('/' + file.first) && !file.first.starts_with("__");
  };
  const auto original = std::ranges::find_if(suite.provided, is_original);
  return original == suite.provided.end() ? "" : original->first;
}

}  // namespace mazegrade
