#include "feedback/crash_site.hpp"

#include <algorithm>

#include "subject/place.hpp"
#include "subject/sanitized.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// The student's own line is the one to fix, even where the course's code threw.
std::optional<Finding> site_in_trace(const Subject& subject, const Input& input) {
  const auto read_trace = support_for(subject.suite.language).read_trace;
  if (read_trace == nullptr) return std::nullopt;
  const Outcome outcome = subject.program.run(input, limits_for(input, subject.suite.limits));
  std::optional<Trace> trace = read_trace(outcome.errors, plan_build(subject.sources, subject.suite));
  if (!trace) return std::nullopt;
  std::vector<Finding>& frames = trace->frames;
  const auto is_provided = [&](const Finding& frame) { return subject.suite.provided.contains(frame.file); };
  if (!std::ranges::all_of(frames, is_provided)) std::erase_if(frames, is_provided);
  if (frames.empty()) return std::nullopt;
  for (Finding& frame : frames) frame.message = trace->exception;
  return trace->thrown == Thrown::stack_overflow ? most_repeated_of(frames) : innermost_of(frames);
}

std::optional<Finding> site_by_sanitizer(const Subject& subject, const Input& input) {
  const CompileCommands commands = compile_commands_of(subject);
  if (commands.units.empty()) return std::nullopt;
  SanitizedProgram program(subject, commands, SanitizerMode::quick);
  if (!program.was_built()) return std::nullopt;
  const auto report = read_report(program.run(input, limits_for(input, subject.suite.limits)), subject);
  if (!report || report->finding.file.empty()) return std::nullopt;
  return report->finding;
}

}  // namespace

std::optional<Finding> find_crash_site(const Subject& subject, const Input& input) {
  if (subject.sources.empty()) return std::nullopt;
  const auto site =
      subject.build.compilations.empty() ? site_in_trace(subject, input) : site_by_sanitizer(subject, input);
  if (!site) return std::nullopt;
  return Finding{printable(site->file), site->line, printable(trim(clip(site->message, 1, 400)))};
}

}  // namespace mazegrade
