// A command as plain data, so that only one file has to include the parser of command lines.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace mazegrade {

enum class ExitStatus { passed = 0, fell_short = 1, bad_input = 2, grader_failed = 3 };

struct Option {
  std::string name{};   // "--jobs", or "SUBMISSION" for a positional one.
  std::string value{};  // What the help calls its value: "N", "FILE".
  std::string help{};
  // A bool is a flag, an int is positive, and a vector may be repeated. A target keeps its default if unset.
  std::variant<bool*, int*, double*, std::string*, std::optional<std::uint64_t>*, std::vector<std::string>*>
      target{};
  bool required = false;
};

struct Command {
  std::string name{};
  std::string summary{};
  std::vector<Option> options{};
  std::string examples{};  // A line each. Anything else that the help should end with may follow.
  std::function<ExitStatus()> run{};
};

// Each file in commands/ adds its own, as `const bool added = add_command(describe);`.
bool add_command(Command (*describe)());

// In the order of their names.
std::vector<Command> all_commands();

}  // namespace mazegrade
