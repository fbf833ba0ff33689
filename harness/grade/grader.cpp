#include "grade/grader.hpp"

#include <unistd.h>

#include <algorithm>

#include "compile/cache.hpp"
#include "compile/toolchain.hpp"
#include "grade/choice.hpp"
#include "grade/examination.hpp"
#include "grade/solution.hpp"
#include "language/failed_build.hpp"
#include "model/build_log.hpp"
#include "model/score.hpp"
#include "requirements/requirements.hpp"
#include "subject/stray_files.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

// A submission with all that a Subject refers to.
struct Built {
  Built(const Suite& suite, const Containment& containment, const Files& sources, Build finished,
        const Suite& run_by, int jobs)
      : build(std::move(finished)),
        program(containment, without_stray_files(build.files, run_by), run_by),
        subject{suite, containment, sources, build, program, jobs} {}

  Build build;
  Program program;
  Subject subject;
};

BuildResult report_on(const Choice& choice, const Suite& suite) {
  if (!choice.refusal.empty()) return {.log = choice.refusal, .refused = true};
  const Build& build = choice.build;
  BuildResult report{.ok = build.ok, .log = printable(kept_part_of(build.log, build.ok))};
  if (!build.ok) {
    const Files sources = with_course_files(files_of(choice.candidate), suite);
    report.hints =
        build_hints({sources, suite, build.log, build.files, program_of(suite), build.left_no_program});
  }
  for (const auto& [lacking, used] : build.stand_ins)
    report.notes.push_back(
        printable_line(formatted("built with {} in place of {}, which this host lacks", used, lacking)));
  return report;
}

// An editor may have changed a file's line endings or its encoding, and the student nothing.
void note_replaced_files(const Files& own, const Suite& suite, Repairs& repairs) {
  const auto text_of = [](const File& file) {
    return std::string(trim(with_plain_newlines(decode_text(file.content))));
  };
  for (const auto& [name, file] : own) {
    const std::string original = provided_in_place_of(name, suite);
    if (!original.empty() && text_of(file) != text_of(suite.provided.at(original)))
      repairs.note("used the course's own file in place of", name, "changes to it do not count");
  }
}

const Candidate* graded_among(const std::vector<Candidate>& candidates, const Result& result) {
  const auto graded = std::ranges::find_if(candidates, [&](const Candidate& candidate) {
    return hash_of_files(files_of(candidate)) == result.provenance.submission_hash;
  });
  return graded == candidates.end() ? nullptr : &*graded;
}

std::optional<Suite> with_expected_outputs(const Suite& suite, const Containment& containment) {
  if (suite.solution.empty()) return std::nullopt;
  Suite solved = suite;
  add_expected_outputs(solved, containment);
  return solved;
}

}  // namespace

Containment contain_for(const Suite& suite, std::vector<fs::path> secrets, bool no_sandbox) {
  secrets.insert(secrets.end(), suite.secrets.begin(), suite.secrets.end());
  secrets.push_back(cache_folder());
  return choose_containment({.secrets = std::move(secrets),
                             .commands = {suite.build, suite.run},
                             .language = suite.language,
                             .no_sandbox = no_sandbox});
}

Result grader_error(const Suite& suite, std::string_view cause) {
  Result result = untried(suite, Verdict::grader_error, "the grader failed");
  result.grader_error = printable(cause);
  result.provenance = {.suite_hash = suite.hash, .version = std::string(version())};
  tally(result, suite);
  return result;
}

Grader::Grader(const Suite& suite, const Containment& containment)
    : solved_(with_expected_outputs(suite, containment)),
      suite_(solved_ ? *solved_ : suite),
      containment_(containment),
      keys_(suite_, containment_) {}

void Grader::require_tools() const {
  require_toolchain(suite_, containment_);
  for (const Requirement& requirement : suite_.requirements) {
    if (requirement.points <= 0 || !applies_to(requirement.check, suite_.language)) continue;
    const std::string missing = missing_tool(requirement.check, containment_);
    if (!missing.empty())
      throw HostError(formatted("{} cannot be checked: {}", name_of(requirement.check), missing));
  }
}

std::string Grader::key() const { return keys_.of_grader(); }

std::string Grader::key_for(const Result& result) const {
  return RegradeKeys::is_tied_to_host(result.build.key) ? keys_.tied_to_host(key()) : key();
}

bool Grader::is_current(const std::string& key) const { return keys_.holds(key, this->key()); }

Candidate Grader::graded_part(const Submission& submission, const std::function<Result()>& result) const {
  const std::vector<Candidate> candidates = candidates_in(submission, expected_by(suite_));
  const Candidate* graded = candidates.size() == 1 && submission.replacements.empty()
                                ? candidates.data()
                                : graded_among(candidates, result());
  return graded != nullptr ? *graded : replacements_alone(submission, "");
}

Result Grader::grade(const Submission& submission, int jobs, const Result* earlier) const {
  const Result nothing;
  const Result& known = earlier != nullptr && earlier->grader_error.empty() ? *earlier : nothing;
  Result result = finish([&] { return grade_sources(submission, jobs, known); });
  result.repairs.insert(result.repairs.begin(), submission.repairs.begin(), submission.repairs.end());
  return result;
}

Result Grader::grade_sources(const Submission& submission, int jobs, const Result& earlier) const {
  const std::vector<Candidate> candidates = candidates_in(submission, expected_by(suite_));
  const std::string key = keys_.of_build(submission, candidates);
  const Candidate* kept = keys_.holds(earlier.build.key, key) ? graded_among(candidates, earlier) : nullptr;
  Choice choice = kept != nullptr ? Choice{*kept} : choose(submission, candidates, suite_, containment_);
  BuildResult report = kept != nullptr ? earlier.build : report_on(choice, suite_);
  if (kept == nullptr) report.key = choice.saw_failure ? keys_.tied_to_host(key) : key;

  Files files = files_of(choice.candidate);
  Result result = untried(suite_, Verdict::skipped, build_failure_of(report));
  Repairs repairs = choice.candidate.repairs;
  note_replaced_files(files, suite_, repairs);
  result.repairs = repairs.lines();
  result.repairs.insert(result.repairs.end(), report.notes.begin(), report.notes.end());
  result.build = std::move(report);
  result.provenance.submission_hash = hash_of_files(files);
  result.provenance.compiler = kept != nullptr ? earlier.provenance.compiler : choice.build.compiler;

  const Files sources = with_course_files(std::move(files), suite_);
  std::optional<Built> built;
  const auto subject = [&]() -> const Subject& {
    if (built) return built->subject;
    Build build = kept != nullptr ? build_sources(sources, suite_, containment_) : std::move(choice.build);
    if (!build.ok) throw HostError("a submission that built before does not build now:\n" + clip(build.log));
    return built.emplace(suite_, containment_, sources, std::move(build), suite_, jobs).subject;
  };
  if (result.build.ok) examine({suite_, containment_, keys_, earlier, subject}, result);
  return result;
}

Result Grader::grade_executable(const fs::path& executable, int jobs) const {
  const std::string program = program_of(suite_);
  const Files files{{program.empty() ? "program" : program, {read_file(executable), true}}};
  if (access(executable.c_str(), X_OK) < 0) {
    throw InputError(formatted("{}: is not executable\nhelp: --exe takes a program that is already built",
                               executable.native()));
  }
  return finish([&] {
    const Files no_sources;
    const std::string run = !program.empty() ? suite_.run
                            : suite_.run.empty() || contains(suite_.run, maze_placeholder)
                                ? "./program {maze}"
                                : "./program";
    const Built built(suite_, containment_, no_sources, {.ok = true, .files = files}, {.run = run}, jobs);
    Result result = untried(suite_, Verdict::skipped, "");
    result.build.ok = true;
    result.provenance.submission_hash = hash_of_files(files);
    const auto subject = [&]() -> const Subject& { return built.subject; };
    examine({suite_, containment_, keys_, {}, subject, false}, result);
    return result;
  });
}

Result Grader::finish(const std::function<Result()>& grading) const {
  Result result;
  try {
    result = grading();
    tally(result, suite_);
  } catch (const std::exception& error) {
    result = grader_error(suite_, error.what());
  }
  result.provenance.suite_hash = suite_.hash;
  result.provenance.version = version();
  result.provenance.contained = containment_.kind != ContainmentKind::none;
  return result;
}

}  // namespace mazegrade
