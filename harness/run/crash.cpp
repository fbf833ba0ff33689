#include "run/crash.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include "language/language.hpp"
#include "run/elf.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

bool reported(const Outcome& outcome, Thrown thrown) {
  return (outcome.thrown == Thrown::nothing ? thrown_in(outcome.errors) : outcome.thrown) == thrown;
}

}  // namespace

std::string signal_in_words(int signal) {
  switch (signal) {
    case SIGSEGV:
      return "a segmentation fault (SIGSEGV): it used memory that is not its own, as with a bad index or "
             "pointer";
    case SIGBUS: return "a bus error (SIGBUS): it used memory that is not its own";
    case SIGABRT:
      return "an abort (SIGABRT), as after a failed assert, an uncaught exception or a damaged heap";
    case SIGFPE: return "an arithmetic error (SIGFPE), such as a division by zero";
    case SIGILL:
    case SIGTRAP:
      return formatted("an illegal instruction (SIG{}), as when a function ends without returning its value",
                       sigabbrev_np(signal));
    default:
      if (sigabbrev_np(signal) == nullptr) return formatted("signal {}", signal);
      return formatted("the signal SIG{} ({})", sigabbrev_np(signal), lower_case(sigdescr_np(signal)));
  }
}

bool reported_no_memory(const Outcome& outcome) {
  constexpr std::array signs{"std::bad_alloc", "Sanitizer: out-of-memory",
                             "Sanitizer: allocation-size-too-big"};
  return reported(outcome, Thrown::out_of_memory) ||
         std::ranges::any_of(signs, [&](const char* sign) { return contains(outcome.errors, sign); });
}

bool reported_stack_overflow(const Outcome& outcome) {
  return reported(outcome, Thrown::stack_overflow) || contains(outcome.errors, "Sanitizer: stack-overflow");
}

Bytes static_memory(const File& program) {
  Bytes size = 0;
  for (const Elf64_Phdr& segment : segments_of(program.content)) size += segment.p_memsz;
  return size;
}

}  // namespace mazegrade
