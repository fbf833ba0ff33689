// The one place where exceptions become exit statuses.
#include <csignal>
#include <cstdio>

#include "cli/command_line.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

int fail(const std::exception& error, ExitStatus status) {
  std::fprintf(stderr, "mazegrade: %s\n", printable(trim(error.what())).c_str());
  return static_cast<int>(status);
}

}  // namespace
}  // namespace mazegrade

int main(int count, char** arguments) {
  using namespace mazegrade;
  try {
    const ExitStatus status = run_command_line(count, arguments);
    const bool printed = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    throw_if_interrupted();
    checked(printed ? 0 : -1, "write to standard output");
    return static_cast<int>(status);
  } catch (const InputError& error) {
    return fail(error, ExitStatus::bad_input);
  } catch (const std::exception& error) {
    return fail(error, ExitStatus::grader_failed);
  } catch (const Interrupted& interrupt) {
    // Dying of the signal, now that all is cleaned up, tells a calling shell to stop too.
    std::signal(interrupt.signal, SIG_DFL);
    return std::raise(interrupt.signal);
  }
}
