#include "cli/command.hpp"

#include <algorithm>

namespace mazegrade {
namespace {

std::vector<Command (*)()>& registry() {
  static std::vector<Command (*)()> describers;
  return describers;
}

}  // namespace

bool add_command(Command (*describe)()) {
  registry().push_back(describe);
  return true;
}

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const auto describe : registry()) commands.push_back(describe());
  std::ranges::sort(commands, {}, &Command::name);
  return commands;
}

}  // namespace mazegrade
