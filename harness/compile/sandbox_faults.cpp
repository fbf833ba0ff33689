#include "compile/sandbox_faults.hpp"

#include <elf.h>
#include <sys/resource.h>

#include <algorithm>

#include "sandbox/host_tmp.hpp"
#include "sandbox/policy.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

bool tells_of_file_size(std::string_view text) {
  return contains(text, "File size limit exceeded") || contains(text, "File too large");
}

bool is_binary(const File& file) { return file.content.starts_with(ELFMAG); }

// The compiler and make remove an output that they could not finish, so only their words are left of it.
// What a recipe wrote without end, such as a test's output, is still there.
bool lost_an_output(const Outcome& outcome, const Files& left, const Limits& limits) {
  const auto is_tools_error = [](std::string_view line) {
    return tells_of_file_size(line) && (contains(line, "error: ") || contains(line, ": *** "));
  };
  const auto is_endless = [&](const auto& file) {
    return file.second.content.size() > limits.output && !is_binary(file.second);
  };
  return !outcome.succeeded() && std::ranges::any_of(lines_of(outcome.output), is_tools_error) &&
         std::ranges::none_of(left, is_endless);
}

[[noreturn]] void blame_our_limit(const Limits& limits) {
  throw HostError(
      formatted("the build is past mazegrade's limit of {} for a program, or {} for all its files\n"
                "help: a huge array with initial values does this; fill it when the program starts instead. "
                "For `grade`, the corrected file can go in replacements/ID/ of the results folder",
                size_text(limits.output), size_text(max_disk)));
}

}  // namespace

// A log can say anything, so what it says counts only where the host does fall short.
void check_sandbox(const Outcome& outcome, const Limits& limits) {
  if (outcome.succeeded() || outcome.was_stopped()) return;
  if (outcome.lacked_tmp) throw HostError(no_tmp_for("the build"));
  if (contains(outcome.output, "No space left") && fs::space(scratch_location()).available < max_disk) {
    throw HostError(
        formatted("a build ran out of room in {}\nhelp: make room for {} there, or set TMPDIR to "
                  "another disk",
                  scratch_location().native(), size_text(max_disk)));
  }
  rlimit size{};
  if (tells_of_file_size(outcome.output) && getrlimit(RLIMIT_FSIZE, &size) == 0 &&
      size.rlim_max < limits.output) {
    throw HostError(
        formatted("a build needed a larger file than the {} that this host allows\n"
                  "help: start mazegrade where `ulimit -H -f` is higher",
                  size_text(size.rlim_max)));
  }
}

void check_size(const Outcome& outcome, const Files& left, const Limits& limits) {
  if (lost_an_output(outcome, left, limits)) blame_our_limit(limits);
  if (outcome.ending == Ending::too_much_output) check_binaries(left, limits);
}

void check_binaries(const Files& left, const Limits& limits) {
  Bytes size = 0;
  for (const auto& [name, file] : left) size += is_binary(file) ? file.content.size() : 0;
  if (size > limits.output) blame_our_limit(limits);
}

}  // namespace mazegrade
