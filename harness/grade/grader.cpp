#include "grade/grader.hpp"

#include <unistd.h>

#include <algorithm>

#include "compile/cache.hpp"
#include "compile/toolchain.hpp"
#include "feedback/build_hints.hpp"
#include "grade/examination.hpp"
#include "model/build_log.hpp"
#include "model/score.hpp"
#include "requirements/requirements.hpp"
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
        std::string run, int jobs)
      : build(std::move(finished)),
        program(containment, build.files, std::move(run)),
        subject{suite, containment, sources, build, program, jobs} {}

  Build build;
  Program program;
  Subject subject;
};

BuildResult report_on(const Build& build, const Files& sources, const Suite& suite) {
  return {.ok = build.ok,
          .log = printable(kept_part_of(build.log, build.ok)),
          .hints = build.ok ? std::vector<Finding>() : build_hints(sources, build, suite)};
}

}  // namespace

Containment contain_for(const Suite& suite, std::vector<fs::path> secrets, bool no_sandbox) {
  secrets.insert(secrets.end(), suite.secrets.begin(), suite.secrets.end());
  secrets.push_back(cache_folder());
  return choose_containment(
      {.secrets = std::move(secrets), .commands = {suite.build, suite.run}, .no_sandbox = no_sandbox});
}

Result grader_error(const Suite& suite, std::string_view cause) {
  Result result = untried(suite, Verdict::grader_error, "the grader failed");
  result.grader_error = printable(cause);
  result.provenance = {.suite_hash = suite.hash, .version = std::string(version())};
  tally(result, suite);
  return result;
}

Grader::Grader(const Suite& suite, const Containment& containment)
    : suite_(suite), containment_(containment), case_keys_(case_keys_of(suite)) {}

void Grader::require_tools() const {
  require_toolchain(suite_, containment_);
  for (const Requirement& requirement : suite_.requirements) {
    const std::string missing = requirement.points > 0 ? missing_tool(requirement.check, containment_) : "";
    if (!missing.empty())
      throw HostError(formatted("{} cannot be checked: {}", name_of(requirement.check), missing));
  }
}

std::string Grader::key() const {
  return hash_of({suite_.hash, build_key(suite_.provided, suite_, containment_)});
}

Result Grader::grade(const Submission& submission, int jobs, const Result* earlier) const {
  const Result nothing;
  const Result& known = earlier != nullptr && earlier->grader_error.empty() ? *earlier : nothing;
  Result result = finish([&] { return grade_sources(submission, jobs, known); });
  result.repairs = submission.repairs;
  result.provenance.submission_hash = hash_of_files(submission.files);
  return result;
}

Result Grader::grade_sources(const Submission& submission, int jobs, const Result& earlier) const {
  const Files sources = with_course_files(submission.files, suite_);
  std::optional<Built> built;
  const auto build = [&]() -> const Built& {
    if (!built)
      built.emplace(suite_, containment_, sources, build_sources(sources, suite_, containment_), suite_.run,
                    jobs);
    return *built;
  };
  const auto subject = [&]() -> const Subject& {
    if (!build().build.ok)
      throw HostError("a submission that built before does not build now:\n" + clip(build().build.log));
    return build().subject;
  };

  BuildResult build_result{.log = submission.refusal, .refused = !submission.refusal.empty()};
  if (!build_result.refused) {
    const std::string key = build_key(sources, suite_, containment_);
    build_result = earlier.build.key == key ? earlier.build : report_on(build().build, sources, suite_);
    build_result.key = key;
  }
  if (!build_result.ok && !submission.undecoded.empty()) throw HostError(submission.undecoded);
  Result result = untried(suite_, Verdict::skipped, setback_of(build_result));
  result.build = std::move(build_result);
  result.provenance.compiler = toolchain_of(containment_).compiler;
  if (result.build.ok) examine({suite_, containment_, case_keys_, earlier, subject}, result);
  return result;
}

Result Grader::grade_executable(const fs::path& executable, int jobs) const {
  const Files files{{"Maze", {read_file(executable), true}}};
  if (access(executable.c_str(), X_OK) < 0) {
    throw InputError(formatted("{}: is not executable\nhelp: --exe takes a program that is already built",
                               executable.native()));
  }
  return finish([&] {
    const Files no_sources;
    const std::string run = suite_.run.starts_with("./Maze")         ? suite_.run
                            : contains(suite_.run, maze_placeholder) ? "./Maze {maze}"
                                                                     : "./Maze";
    const Built built(suite_, containment_, no_sources, {.ok = true, .files = files}, run, jobs);
    Result result = untried(suite_, Verdict::skipped, "");
    result.build.ok = true;
    result.provenance.submission_hash = hash_of_files(files);
    const auto subject = [&]() -> const Subject& { return built.subject; };
    examine({suite_, containment_, case_keys_, {}, subject, false}, result);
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
  result.provenance.contained = containment_.barrier != Barrier::none;
  return result;
}

}  // namespace mazegrade
