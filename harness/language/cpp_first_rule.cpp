// Reads as much of a makefile as shows where plain `make` starts. It says nothing where that is in doubt.
#include <map>
#include <set>

#include "language/cpp_hints.hpp"
#include "support/format.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

struct MakeRule {
  int line = 0;
  std::string target{};
  std::string makes{};  // Its prerequisites, and what its commands name after -o.
};

// Variables that are plainly set above a rule are filled in.
std::vector<MakeRule> rules_in(std::string_view makefile) {
  constexpr std::size_t longest = 10'000;
  std::map<std::string, std::string> variables;
  std::vector<MakeRule> rules;
  std::string line;
  int number = 0;
  for (const std::string_view part : lines_of(makefile)) {
    ++number;
    line += part.substr(0, part.find_first_of("#\r"));
    if (line.ends_with('\\')) {
      line.back() = ' ';
      continue;
    }
    for (const auto& [name, value] : variables) {
      if (line.size() < longest)
        line = replace_all(replace_all(line, formatted("$({})", name), value), formatted("${{{}}}", name),
                           value);
    }
    const std::string whole = std::exchange(line, "");
    if (whole.starts_with('\t')) {
      const auto words = words_of(between(whole, " -o", "\n"), " \t");
      if (!rules.empty() && !words.empty() && words[0] != "$@")
        rules.back().makes.append(" ").append(words[0]);
    } else if (const std::size_t equals = whole.find('='); equals != std::string::npos) {
      const auto name = words_of(std::string_view(whole).substr(0, equals), " \t:?+");
      if (name.size() == 1 && whole.size() < longest)
        variables[std::string(name[0])] += whole.substr(equals + 1);
    } else if (const std::size_t colon = whole.find(':'); colon != std::string::npos) {
      for (const std::string_view target : words_of(std::string_view(whole).substr(0, colon), " \t")) {
        if (!target.starts_with('.') && !contains(target, "%"))
          rules.push_back({number, std::string(target), whole.substr(colon + 1)});
      }
    }
  }
  return rules;
}

bool may_lead_to(std::string_view program, const std::vector<MakeRule>& rules) {
  std::set<std::string_view> seen;
  for (std::vector<std::string_view> pending{rules.front().target}; !pending.empty();) {
    const std::string_view target = pending.back();
    pending.pop_back();
    if (target.ends_with(program) || contains(target, "$")) return true;
    if (!seen.insert(target).second) continue;
    for (const MakeRule& rule : rules) {
      if (rule.target == target) std::ranges::copy(words_of(rule.makes, " \t"), std::back_inserter(pending));
    }
  }
  return false;
}

}  // namespace

Hint wrong_first_rule(const FailedBuild& failure) {
  constexpr std::size_t largest = 20 * KiB;
  const auto* const name =
      std::ranges::find_if(makefile_names, [&](const char* one) { return failure.sources.contains(one); });
  if (failure.suite.build != "make" || name == makefile_names.end() || !failure.is_own(*name)) return {};
  const std::string& text = failure.sources.at(*name).content;
  if (text.size() > largest || contains_any(text, {".DEFAULT_GOAL", "MAKE)", "\tmake ", "\nif", "\ndefine"}))
    return {};
  const std::vector<MakeRule> rules = rules_in(text);
  const std::string& program = failure.program;
  if (std::ranges::count(rules, program, &MakeRule::target) == 0 || may_lead_to(program, rules)) return {};
  return Finding{
      *name, rules.front().line,
      formatted("plain `make` builds only the first rule, which here is {}. So put the rule for {} first",
                rules.front().target, program)};
}

}  // namespace mazegrade
