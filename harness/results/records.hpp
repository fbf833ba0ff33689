// The plain values that a results folder keeps between runs.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/result.hpp"
#include "results/roll.hpp"

namespace mazegrade {

// What a score came from. Each is a hash, or text that changes as one would.
struct Basis {
  std::string submission{};
  std::string replacements{};
  std::string suite{};
  std::string compiler{};
  std::string program{};
};

// Why a person should look, the most pressing first.
enum class ConcernKind {
  grader_error,
  unmarked,
  untimed,
  adjustments,
  bad_mark,
  gradebook,
  download,
  behind,
  refused,
  build,
  no_pass,
  missing,
  inconclusive,
  older_attempt,
  edited
};
template <>
inline constexpr std::array names<ConcernKind>{"grader-error", "unmarked",      "untimed",  "adjustments",
                                               "bad-mark",     "gradebook",     "download", "behind",
                                               "refused",      "build",         "no-pass",  "missing",
                                               "inconclusive", "older-attempt", "edited"};

struct Concern {
  ConcernKind kind = ConcernKind::grader_error;
  std::string text{};
};

// Something that cost a student points, under an id that all who lost points by it share.
struct Cause {
  std::string id{};
  std::string note{};  // The form that it took for this student, if there is more to say.
  double points = 0;
};

// What the class page tells of a result. A record from release 1.0.0 has none.
struct Breakdown {
  std::map<std::string, std::vector<int>> cases{};  // Their places in the suite, by verdict.
  std::vector<Cause> causes{};
  std::vector<Concern> concerns{};
};

// The little about a student's result that the class as a whole needs, so that a regrade parses no more.
struct Summary {
  std::string work_key{};    // Of the last grading, as in the Roll.
  std::string grader_key{};  // The same, as in Grader::key(). The rest stands until a grading succeeds.
  std::string error{};       // The grader's, if that grading failed.

  std::string result_key{};  // A hash of the result. Empty if no grading has succeeded yet.
  Basis basis{};
  double score = 0;
  double max_score = 0;                        // The suite's, with what is left for marking by hand.
  std::map<std::string, std::string> parts{};  // Points; for advice, its status. Empty for what was left out.
  Breakdown breakdown{};
  bool lacks_replacements = false;  // They were made for earlier work, and this does as well without them.
};

// What earlier runs saw of one student's work. Work is named as in Basis::submission.
struct History {
  struct Sighting {
    std::string download{};  // One of Roll::origins.
    std::string work{};

    bool operator==(const Sighting&) const = default;
  };

  std::vector<Sighting> sightings{};  // The latest in each download. The last one counts.
  std::string replacements{};         // As in Basis.
  std::set<std::string> replaced{};   // The work that there was when those were made.

  bool operator==(const History&) const = default;
};

struct Record {
  Summary summary{};
  std::string result_json{};

  std::optional<Result> result() const;
};

// A grade as it was last published, against which the next is compared.
struct Published {
  std::string name{};
  std::string status{};
  std::string score{};
  std::string max_score{};
  Basis basis{};
  std::map<std::string, std::string> parts{};
  std::vector<std::string> adjustments{};
  std::string by_hand{};  // A hash.
};
using PublishedClass = std::map<std::string, Published>;

// What the grades were last published by, so that a class can be marked and published again with no suite.
struct Publication {
  Roll roll{};  // With no students.
  std::map<std::string, std::vector<std::string>>
      overridden{};  // By id: the marks that the adjustments settle.
};

// What a shard leaves when it has finished.
struct FinishedShard {
  Shard shard{};
  std::int64_t finished = 0;  // By the system's clock.
  Roll roll{};
};

struct GradebookSettings {
  std::string column{};
  bool scale = false;
  std::string extension{};
};

// Some files as mazegrade last wrote them, by which it knows a person's edits.
struct Manifest {
  std::string stamp{};                          // A hash of what they were made from.
  std::map<std::string, std::string> hashes{};  // By path within the results folder.
};

}  // namespace mazegrade
