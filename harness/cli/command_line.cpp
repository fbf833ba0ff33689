#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <cmath>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/version.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// CLI11 would read 010 as 8, and -1 as a huge unsigned number.
template <class Number>
Number read_number(const Option& option, const std::string& text, Number least, std::string_view expected) {
  const std::optional<Number> number = number_in<Number>(text);
  if (number && *number >= least && std::isfinite(*number)) return *number;
  throw InputError(formatted("{} takes {}, not \"{}\"", option.name, expected, text));
}

void store(const Option& option, const std::string& text) {
  if (const auto* count = std::get_if<int*>(&option.target)) {
    **count = read_number(option, text, 1, "a whole number from 1 up");
  } else if (const auto* amount = std::get_if<double*>(&option.target)) {
    **amount = read_number(option, text, 0.0, "a number from 0 up");
  } else if (const auto* word = std::get_if<std::string*>(&option.target)) {
    **word = text;
  } else {
    *std::get<std::optional<std::uint64_t>*>(option.target) =
        read_number<std::uint64_t>(option, text, 0, "a whole number from 0 up");
  }
}

CLI::Option* add_option(CLI::App& parser, const Option& option) {
  if (const auto* flag = std::get_if<bool*>(&option.target)) {
    return parser.add_flag_callback(
        option.name, [flag] { **flag = true; }, option.help);
  }
  if (const auto* list = std::get_if<std::vector<std::string>*>(&option.target)) {
    const auto store_all = [list](const CLI::results_t& values) { return !(**list = values).empty(); };
    return parser.add_option(option.name, store_all, option.help)
        ->take_all()
        ->allow_extra_args(!option.name.starts_with('-'));
  }
  const auto store_one = [&option](const CLI::results_t& values) {
    store(option, values.at(0));
    return true;
  };
  return parser.add_option(option.name, store_one, option.help);
}

void add_subcommand(CLI::App& parser, const Command& command) {
  CLI::App& subcommand = *parser.add_subcommand(command.name, command.summary);
  for (const Option& option : command.options) {
    add_option(subcommand, option)->type_name(option.value)->required(option.required);
  }
  subcommand.footer("Examples:\n  " + replace_all(trim(command.examples), "\n", "\n  "));
}

}  // namespace

ExitStatus run_command_line(int count, char** arguments) {
  const std::vector<Command> commands = all_commands();
  CLI::App parser("Grades maze assignments: ten that are built in, and any that you describe.", "mazegrade");
  parser.set_version_flag("--version", formatted("mazegrade {}", version()));
  parser.require_subcommand(0, 1);
  for (const Command& command : commands) add_subcommand(parser, command);
  parser.footer(
      "Examples:\n"
      "  mazegrade check                                  grade the submission in this folder\n"
      "  mazegrade grade submissions.zip --out results    grade a class\n"
      "  mazegrade COMMAND --help                         a command's options and examples\n\n"
      "Exit status: 0 passed, 1 fell short, 2 wrong usage or bad input, 3 the grader or the host failed");
  try {
    parser.parse(count, arguments);
  } catch (const CLI::Success& request) {
    parser.exit(request);
    return ExitStatus::passed;
  } catch (const CLI::ParseError& error) {
    const auto chosen = parser.get_subcommands();
    throw InputError(formatted("{}\nhelp: see mazegrade {}--help", error.what(),
                               chosen.empty() ? "" : chosen.front()->get_name() + ' '));
  }
  for (const Command& command : commands) {
    if (parser.got_subcommand(command.name)) return command.run();
  }
  throw InputError("no command was given\n\n" + parser.help());
}

}  // namespace mazegrade
