#include "grade/choice.hpp"

#include <algorithm>

#include "intake/file_names.hpp"
#include "intake/limits.hpp"
#include "intake/tops.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view way_out =
    "help: unpack it with another program, such as 7-Zip, if it is packed, and use only the files that the "
    "build needs. For `grade`, they can go in replacements/ID/ of the results folder";

Choice build_candidate(const Candidate& candidate, const Suite& suite, const Containment& containment) {
  return {candidate, build_sources(with_course_files(files_of(candidate), suite), suite, containment)};
}

// A stray makefile fails before it comes to any of the student's code.
bool reached_sources(const Choice& failed, const Expected& expected) {
  return std::ranges::any_of(failed.candidate.files, [&](const auto& file) {
    return is_own_source(file.first, expected) && contains(failed.build.log, file.first);
  });
}

bool gave_same_program(const Build& one, const Build& other, const std::string& program) {
  return one.files.contains(program) && other.files.contains(program) &&
         one.files.at(program) == other.files.at(program);
}

Choice first_that_builds(const std::vector<Candidate>& candidates, const Suite& suite,
                         const Containment& containment) {
  const Expected expected = expected_by(suite);
  Choice best;
  bool saw_failure = false;
  for (const Candidate& candidate : candidates) {
    if (best.build.ok && candidate.rank != best.candidate.rank) break;
    if (best.build.ok &&
        (candidate.name == best.candidate.name || !really_differ(candidate, best.candidate, expected)))
      continue;
    Choice next = build_candidate(candidate, suite, containment);
    saw_failure |= !next.build.ok;
    if (!best.build.ok) {
      if (next.build.ok || &candidate == candidates.data() ||
          (!reached_sources(best, expected) && reached_sources(next, expected)))
        best = std::move(next);
    } else if (next.build.ok && !gave_same_program(best.build, next.build, expected.program)) {
      best = {.refusal = printable_line(
                  formatted("the submission is ambiguous: {} and {} each hold a version of the program",
                            best.candidate.name, candidate.name))};
      break;
    }
  }
  best.saw_failure = saw_failure;
  return best;
}

// Empty unless a build may have failed for want of something that we left out.
std::string our_fault(const Submission& submission, const Choice& failed, const Expected& expected) {
  for (const auto& [name, cause] : submission.omissions) {
    const std::string_view base = base_name(name);
    const bool is_old_program = base == base_name(expected.program);
    if (name.empty() || is_archive(name) || is_source(name) || is_build_file(name) ||
        (!is_old_program && contains(failed.build.log, base)))
      return printable_line(formatted("{} {}", name.empty() ? "the submission" : name, cause));
  }
  return "";
}

}  // namespace

Expected expected_by(const Suite& suite) {
  const auto words = words_of(suite.build, " ");
  const auto looks_elsewhere = [](std::string_view word) {
    return word.starts_with("-C") || word.starts_with("-f") || word.starts_with("--");
  };
  const auto is_provided = [&](const char* name) { return suite.provided.contains(name); };
  return {.program = program_of(suite),
          .run = suite.run,
          .provided = suite.provided,
          .needs_makefile = !words.empty() && words.front() == "make" &&
                            std::ranges::none_of(words, looks_elsewhere) &&
                            std::ranges::none_of(makefile_names, is_provided),
          .finds_sources = suite.build.empty() && suite.run.empty()};
}

Choice choose(const Submission& submission, const std::vector<Candidate>& candidates, const Suite& suite,
              const Containment& containment) {
  Choice choice = first_that_builds(candidates, suite, containment);
  if (choice.build.ok) return choice;
  if (choice.refusal.empty()) choice.refusal = submission.refusal;
  std::string fault = choice.refusal.empty() ? our_fault(submission, choice, expected_by(suite)) : "";
  if (choice.refusal.empty() && candidates.size() > intake_limit::candidates)
    fault = formatted("the submission is past the limit of {} ways to build it", intake_limit::candidates);
  const std::string& cause = fault.empty() ? choice.refusal : fault;
  if (!cause.empty() && !submission.replacements.empty()) {
    Choice repaired = build_candidate(replacements_alone(submission, cause), suite, containment);
    repaired.saw_failure = choice.saw_failure || !repaired.build.ok;
    return repaired;
  }
  if (!fault.empty()) throw HostError(formatted("{}\n{}", fault, way_out));
  return choice;
}

}  // namespace mazegrade
