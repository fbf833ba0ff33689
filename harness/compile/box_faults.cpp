#include "compile/box_faults.hpp"

#include <sys/resource.h>

#include "sandbox/host_tmp.hpp"
#include "sandbox/policy.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

bool wrote_too_large_a_file(const Outcome& outcome) {
  return !outcome.succeeded() &&
         (contains(outcome.output, "File size limit exceeded") || contains(outcome.output, "File too large"));
}

}  // namespace

// A log can say anything, so what it says counts only where the host does fall short.
void check_box(const Outcome& outcome, const Limits& limits) {
  if (outcome.succeeded() || outcome.was_stopped()) return;
  if (outcome.lacked_tmp) throw HostError(no_tmp_for("the build"));
  if (contains(outcome.output, "No space left") && fs::space(scratch_location()).available < max_disk) {
    throw HostError(
        formatted("a build ran out of room in {}\nhelp: make room for {} there, or set TMPDIR to "
                  "another disk",
                  scratch_location().native(), size_text(max_disk)));
  }
  rlimit size{};
  if (wrote_too_large_a_file(outcome) && getrlimit(RLIMIT_FSIZE, &size) == 0 &&
      size.rlim_max < limits.output) {
    throw HostError(
        formatted("a build needed a larger file than the {} that this host allows\n"
                  "help: start mazegrade where `ulimit -H -f` is higher",
                  size_text(size.rlim_max)));
  }
}

std::string note_on_file_size(const Outcome& outcome, const Limits& limits) {
  if (!wrote_too_large_a_file(outcome)) return "";
  return formatted(
      "the build was stopped: it wrote a file of more than {}, as a huge initialised array does\n",
      size_text(limits.output));
}

}  // namespace mazegrade
