// Everything that grading one submission found out, as plain data. All of its text is printable().
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/picture.hpp"
#include "judge/slip.hpp"
#include "model/suite.hpp"

namespace mazegrade {

enum class Verdict {
  pass,
  wrong_answer,
  bad_format,
  crash,
  time_limit,
  memory_limit,
  output_limit,
  skipped,
  grader_error
};
template <>
inline constexpr std::array names<Verdict>{"pass",         "wrong-answer", "bad-format",
                                           "crash",        "time-limit",   "memory-limit",
                                           "output-limit", "skipped",      "grader-error"};

// What a program did on one maze. The last four members are filled only for a failure, and are clipped.
struct JudgedRun {
  Verdict verdict = Verdict::skipped;
  Fault fault = Fault::none;  // Says more about wrong_answer and bad_format.
  Slip slip = Slip::none;     // The answer is right apart from this.
  std::string message{};
  Seconds cpu_seconds = 0;
  Bytes memory_bytes = 0;
  std::string maze{};
  std::string output{};
  std::string errors{};
  std::optional<Picture> picture{};
};

// Whether the program ran and fell short.
inline bool has_failed(const JudgedRun& run) {
  return run.verdict != Verdict::pass && run.verdict != Verdict::skipped &&
         run.verdict != Verdict::grader_error;
}

// A `key` is a hash of all that the record depends on, by which a regrade knows what it can keep.
struct CaseResult {
  std::string group{};
  std::string name{};
  bool hidden = false;
  JudgedRun run{};
  std::string key{};
  bool forgiven = false;  // It failed by a slip, which costs `output-format`, and it earns its own points.
};

struct GroupResult {
  std::string name{};
  bool hidden = false;
  int passed = 0;
  int total = 0;
  double score = 0;
  double max_score = 0;
  std::string note{};  // Why it earned less than its cases suggest.
  int forgiven = 0;    // Cases that are not among the passed, and earn as those do.
  bool extra_credit = false;
};

// Something to look at in the student's files. With no one place, `file` is empty or `line` is 0.
struct Finding {
  std::string file{};
  int line = 0;
  std::string message{};
};

struct Timing {
  std::size_t cells = 0;
  Seconds seconds = 0;
  bool stopped = false;  // The run met a limit, so it would have taken longer.
};

// How CPU time grew on one family of mazes.
struct Growth {
  std::string family{};
  std::vector<Timing> timings{};
  double exponent = 0;
  bool on_squares = false;  // And not on the usual strips.
};

enum class Status { pass, fail, inconclusive, skipped };
template <>
inline constexpr std::array names<Status>{"pass", "fail", "inconclusive", "skipped"};

struct RequirementResult {
  Check check = Check::makefile;
  Status status = Status::skipped;
  std::string message{};
  std::vector<Finding> findings{};
  std::vector<Growth> growth{};
  bool left_out = false;  // Skipped through no fault of the student's, so it counts in neither total.
  double points = 0;      // As the suite says. With none, it is advice.
  double score = 0;
  std::string key{};
};

struct BuildResult {
  bool ok = false;
  std::string log{};
  std::vector<Finding> hints{};  // Why it failed, where we can tell.
  std::string key{};
  bool refused = false;              // The files could not be taken in, and `log` says why.
  std::vector<std::string> notes{};  // What stood in for tools that the host lacks. Also among the repairs.
};

struct Diagnosis {
  std::string id{};
  std::string message{};
  bool is_observed = false;  // It says what runs of the program showed, and guesses at no mistake.
  bool is_slip = false;      // In printing.
};

// A small maze on which the program was seen to fail. Its `run.maze` is whole.
struct Counterexample {
  JudgedRun run{};
  std::string command{};  // Repeats the failure in the student's own folder.
  std::string
      options{};  // What that command needs, where the suite runs and judges its cases in several ways.
};

// Two small mazes that differ in one thing. Both runs have their whole `maze`, and any `picture`.
struct Contrast {
  std::string difference{};  // Of the one that passes from the one that fails: "it has one more column".
  JudgedRun passing{};
  JudgedRun failing{};
};

enum class Resource { time, memory };
template <>
inline constexpr std::array names<Resource>{"time", "memory"};

// The line of the student's at which most of a run's time or memory went.
struct Hotspot {
  Resource resource = Resource::time;
  Finding finding{};       // Its message says all the rest in words.
  std::string function{};  // Empty where it has no name, as at the top of a script.
  double share = 0;        // The line's, with all that it calls: from 0 to 1.
};

// The one thing to look at first. It never changes the score.
struct Explanation {
  std::optional<Counterexample> counterexample{};
  std::vector<Diagnosis> diagnoses{};  // All of them hold. The first is the one to fix first.
  std::optional<Contrast> contrast{};  // Its failing maze is the counterexample's.
  std::optional<Finding> crash_site{};
  std::vector<Hotspot> hotspots{};  // At most one for each resource.
  std::string key{};
};

struct Provenance {
  std::string submission_hash{};
  std::string suite_hash{};
  std::string compiler{};
  std::string version{};
  std::string command{};  // Repeats the grading. With " --case GROUP/NAME" added, it repeats one case.
  std::string folder{};   // The one that findings name files in, as the user gave it. Empty for an archive.
  bool contained = true;
};

struct Result {
  std::string title{};  // The submission's or the student's name.
  double score = 0;
  double max_score = 0;
  std::vector<std::string> repairs{};      // What was done to the submission to take it in.
  std::vector<std::string> adjustments{};  // What the teacher changed or said. `score` includes them.
  BuildResult build{};
  std::vector<GroupResult> groups{};
  std::vector<CaseResult> cases{};
  std::vector<RequirementResult> requirements{};
  std::vector<ItemResult> rubric{};
  std::vector<Finding> comments{};  // A marker's.
  Explanation explanation{};
  Provenance provenance{};
  std::string grader_error{};  // If there is one, the score means nothing.
};

}  // namespace mazegrade
