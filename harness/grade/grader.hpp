// One submission, from its files to its result: build, run, judge, check, explain, score.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "grade/keys.hpp"

namespace mazegrade {

// Chooses the containment for grading with `suite`. `secrets` adds to the suite's own files and the cache.
Containment contain_for(const Suite& suite, std::vector<fs::path> secrets, bool no_sandbox);

// What stands in for a result when the grader or the host has failed.
Result grader_error(const Suite& suite, std::string_view cause);

// Holds what all submissions share. Any number of threads may use one at once.
// A fault of the host comes back as Result::grader_error. The caller fills in `title` and the `command`.
class Grader {
 public:
  // Throws InputError if the suite's own solution fails.
  Grader(const Suite& suite, const Containment& containment);
  Grader(const Grader&) = delete;
  Grader& operator=(const Grader&) = delete;

  // Throws HostError if the host lacks the build's tools, or one for a requirement that has points.
  void require_tools() const;

  // As results record it, which is with the outputs of the suite's own solution.
  const std::string& suite_hash() const { return suite_.hash; }

  // Changes whenever the same submission could get another result: with the suite, the toolchain or
  // mazegrade.
  std::string key() const;

  // The same for one result. Where a build failed, it changes with all that is installed on the host too.
  std::string key_for(const Result& result) const;
  bool is_current(const std::string& key) const;

  // Whatever still holds in `earlier`, a result for the same student, is kept and not done again.
  Result grade(const Submission& submission, int jobs, const Result* earlier = nullptr) const;

  // The reading of `submission` that was graded. `result` is asked only if there are several.
  Candidate graded_part(const Submission& submission, const std::function<Result()>& result) const;

  // Grades a program that is already built.
  Result grade_executable(const fs::path& executable, int jobs) const;

 private:
  Result grade_sources(const Submission& submission, int jobs, const Result& earlier) const;
  Result finish(const std::function<Result()>& grading) const;

  std::optional<Suite> solved_;  // With the outputs of the teacher's solution, if there is one.
  const Suite& suite_;
  const Containment& containment_;
  RegradeKeys keys_;
};

}  // namespace mazegrade
