#include "run/launch.hpp"

#include "model/suite.hpp"
#include "sandbox/command.hpp"
#include "support/text.hpp"

namespace mazegrade {

Launch launch_in(const Sandbox& sandbox, Invocation invocation, const Delivery& delivery) {
  std::string command = sandbox.with_own_tmp(invocation.command);
  if (contains(command, maze_placeholder)) {
    write_file(sandbox.input_file(), delivery.text);
    command =
        replace_all(command, maze_placeholder, shell_word(sandbox.inside(sandbox.input_file()).native()));
  }
  if (contains(command, arguments_placeholder)) {
    command = replace_all(command, arguments_placeholder, delivery.arguments);
  } else if (!delivery.arguments.empty()) {
    command += ' ' + delivery.arguments;
  }
  return {.arguments = arguments_for(command),
          .limits = invocation.limits,
          .input = delivery.text,
          .environment = std::move(invocation.environment)};
}

}  // namespace mazegrade
