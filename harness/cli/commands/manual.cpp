// The man page, written from the commands' own descriptions.
#include <cstdio>

#include "cli/command.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

// Each line starts with \&, so that roff takes none for a request.
std::string roff(std::string_view text) {
  std::string escaped = "\\&" + replace_all(trim(text), "\\", "\\e");
  for (const auto& [from, to] : {std::pair{"-", "\\-"}, {"'", "\\(aq"}, {"\n", "\n\\&"}}) {
    escaped = replace_all(escaped, from, to);
  }
  return escaped;
}

bool is_positional(const Option& option) { return !option.name.starts_with('-'); }

std::string usage_of(const Option& option) {
  return is_positional(option) ? option.name : std::string(trim(option.name + ' ' + option.value));
}

std::string synopsis_of(const Command& command) {
  std::string synopsis = "mazegrade " + command.name;
  for (const Option& option : command.options) {
    if (option.required) synopsis += ' ' + usage_of(option);
    if (!option.required && is_positional(option)) synopsis += " [" + option.name + ']';
  }
  return synopsis;
}

std::string section_on(const Command& command) {
  std::string section = formatted(".SS {}\n{}.\n", roff(synopsis_of(command)), roff(command.summary));
  for (const Option& option : command.options) {
    section += formatted(".TP\n.B {}\n{}\n", roff(usage_of(option)), roff(option.help));
  }
  return section + formatted(".PP\nExamples:\n.RS\n.EX\n{}\n.EE\n.RE\n", roff(command.examples));
}

ExitStatus manual() {
  std::string sections;
  for (const Command& command : all_commands()) sections += section_on(command);
  const std::string page = replace_all(asset("harness/cli/assets/mazegrade.1"), "@VERSION@", version());
  std::fputs(replace_all(page, "@COMMANDS@\n", sections).c_str(), stdout);
  return ExitStatus::passed;
}

Command describe() {
  return {.name = "manual",
          .summary = "Print the man page",
          .examples = "mazegrade manual | man -l -",
          .run = manual};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
