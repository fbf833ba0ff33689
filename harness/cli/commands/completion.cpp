// Completion for bash, written from the commands' own descriptions.
#include <cstdio>
#include <set>

#include "cli/command.hpp"
#include "judge/answer.hpp"
#include "maze/families.hpp"
#include "report/reports.hpp"
#include "suite/description/description.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using Words = std::vector<std::string>;

// What an option's value may be, other than a file.
Words choices_for(const Option& option) {
  Words choices;
  if (option.name == "--suite" || option.name == "--kind") return built_in_kinds();
  if (option.name == "--report") return report_format_names();
  if (option.name == "FAMILY") {
    std::set<std::string_view> families;
    for (const std::string& kind : built_in_kinds()) {
      for (const Family& family : families_of(read_kind(kind))) families.insert(family.name);
    }
    choices.assign(families.begin(), families.end());
  } else if (option.name == "--accept") {
    choices.assign(names<Accept>.begin(), names<Accept>.end());
  } else if (option.value == lower_case(option.value) && !option.value.empty()) {
    for (const std::string_view word : split(option.value, '|')) choices.emplace_back(word);
  }
  return choices;
}

std::string branch(std::string_view pattern, const Words& words) {
  return formatted("    {}) words={} ;;\n", pattern, shell_word(join(words, " ")));
}

std::string branches_for(const Command& command) {
  std::string branches;
  Words options{"--help"};
  for (const Option& option : command.options) {
    const bool is_named = option.name.starts_with('-');
    if (is_named) options.push_back(option.name);
    const Words choices = choices_for(option);
    if (choices.empty()) continue;
    branches += branch(formatted("{}:{}:*", command.name, is_named ? option.name : command.name), choices);
  }
  return branch(command.name + ":*:-*", options) + branches;
}

ExitStatus completion() {
  Words first_words{"--help", "--version"};
  std::string branches;
  for (const Command& command : all_commands()) {
    first_words.push_back(command.name);
    branches += branches_for(command);
  }
  const std::string script = replace_all(asset("harness/cli/assets/completion.bash"), "    # BRANCHES\n",
                                         branch(":*", first_words) + branches);
  std::fputs(script.c_str(), stdout);
  return ExitStatus::passed;
}

Command describe() {
  return {.name = "completion",
          .summary = "Print the script that lets bash complete these commands",
          .examples = "source <(mazegrade completion)",
          .run = completion};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
