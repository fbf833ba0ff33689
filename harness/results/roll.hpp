// A class and the terms on which it is graded: all that publishing needs beside the students' records.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "intake/download.hpp"
#include "model/columns.hpp"
#include "model/suite.hpp"
#include "results/attempts.hpp"

namespace mazegrade {

struct Roll {
  Download download{};
  std::map<std::string, std::string> work_keys{};  // A hash of what is to be graded, by id or attempt's key.
  std::string suite{};                             // As --suite names it.
  std::string suite_hash{};
  std::string version{};
  double max_score = 0;
  std::vector<std::string> parts{};  // The groups, the requirements and the rubric's items.
  std::vector<double> maxima{};      // Of each of those. A shard of release 1.0.0 has none.
  std::vector<std::string> cases{};  // As "group/name".
  std::vector<RubricItem> rubric{};
  std::map<std::string, double> extra_credit{};  // The points of such parts, whose maximum is 0.

  bool releases_hidden = false;

  std::optional<Deadline> deadline{};
  Attempts attempts{};  // Empty without a deadline.
  std::map<std::string, Penalty>
      penalties{};  // By id, once the attempts that count have been chosen. Not stored.

  Files handed_out{};  // The provided and starter code, which makes no two submissions similar.

  std::vector<std::string> origins{};  // What the download is known by, the surest first. Not stored.

  // Ids, which hold for one run and are not stored.
  std::set<std::string> only{};       // Those to grade, if not everyone.
  std::set<std::string> kept{};       // Their work is that of an earlier run.
  std::set<std::string> outdated{};   // Of those, whose attempt in this download is an older one.
  std::set<std::string> postponed{};  // They are new, and not among `only`.
  std::set<std::string> removed{};

  bool is_chosen(const std::string& id) const { return only.empty() || only.contains(id); }
};

// With no `work_keys` yet.
Roll roll_of(Download download, const Suite& suite);

// What a group is called among the columns of grades.csv, where some names are taken.
std::string part_name(const std::string& group);

// The same for an item of the rubric, which has a column in the adjustments too.
std::string item_column(const std::string& item);

// The part of a class that one task of a batch system grades.
struct Shard {
  int index = 1;
  int count = 1;
};

inline constexpr int max_shards = 1000;

// From "I/N". Throws InputError.
Shard read_shard(const std::string& text);

// Indices into `download.students`, in teams. Those who work alone are teams of one.
std::vector<std::vector<std::size_t>> teams_in(const Download& download, Shard shard);

}  // namespace mazegrade
