// Deals the entries of a download out to students, and keeps count of those that nobody was given.
#pragma once

#include <map>
#include <tuple>
#include <unordered_set>

#include "intake/download.hpp"

namespace mazegrade {

// Undoes what an LMS did to one student's files.
using Undo = void (*)(Entries&, Repairs&);

// What an LMS says about the order of attempts, beyond their times.
struct Order {
  bool is_summer_time = false;  // A local time comes twice when the clocks go back.
  long long serial = 0;         // Tells apart attempts with one time, or none.
};

// The entries must outlive it.
class Sorter {
 public:
  // Gives `entry` to the attempt that `student` made at `student.hand_in.time`, as the file `name`.
  void give(const Student& student, const Entry& entry, std::string name, const Order& order = {});

  // For a student who may turn out to have no files.
  void enrol(const Student& student, const Order& order = {});

  // For a file that the LMS wrote itself.
  void account_for(const Entry& entry) { claimed_.insert(&entry); }

  void warn(std::string line) { warnings_.push_back(std::move(line)); }
  void undo_with(Undo undo) { undo_ = undo; }

  bool has_students() const { return !attempts_.empty(); }
  bool is_claimed(const Entry& entry) const { return claimed_.contains(&entry); }

  // Each student with their latest attempt. The strays are the warnings so far.
  Download finish(std::string layout) const;

 private:
  struct Attempt {
    Student student{};
    std::vector<std::pair<const Entry*, std::string>> files{};
    bool has_files = false;  // And not only folders.
  };
  using AttemptsByTime =
      std::map<std::pair<std::chrono::seconds, long long>, Attempt>;  // The earliest first.

  Attempt& attempt_of(const Student& student, const Order& order);
  std::function<Submission()> loader_of(const Attempt& attempt, const Repairs& repairs) const;
  Student latest_of(const AttemptsByTime& attempts) const;

  std::map<std::tuple<std::string, std::string, std::string>, AttemptsByTime>
      attempts_;  // By id, name and e-mail.
  std::unordered_set<const Entry*> claimed_;
  std::vector<std::string> warnings_;
  Undo undo_ = nullptr;
};

}  // namespace mazegrade
