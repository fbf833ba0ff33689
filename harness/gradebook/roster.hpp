// The people of a gradebook, and which of them a submission belongs to. It never guesses.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "gradebook/forms.hpp"
#include "intake/download.hpp"

namespace mazegrade {

// Whether a heading, in lower case, is that of a name, an id or a group.
bool tells_who(std::string_view heading);

// Rows are indices of Csv::rows.
struct Match {
  std::set<std::size_t> rows{};  // With a doubt, those that the student might be.
  std::string doubt{};           // Why there is no match. It follows the student's name.
};

class Roster {
 public:
  // `header` is that of `csv` in English.
  Roster(const Csv& csv, const CsvRow& header, const Form& form);

  Match match(const Student& student, const std::string& layout) const;

  // By row. Their ids are as the gradebook has them.
  const std::map<std::size_t, Student>& people() const { return people_; }

 private:
  using Index = std::map<std::string, std::set<std::size_t>>;

  void add(std::size_t row, const CsvRow& header, const CsvRow& cells);
  std::set<std::size_t> named(const std::string& name) const;
  Match by_download_id(const Student& student) const;
  Match only_one(std::set<std::size_t> rows, std::string_view evidence) const;

  const Csv& csv_;
  const Form& form_;
  std::map<std::size_t, Student> people_;
  Index download_ids_;
  Index ids_;    // Of every kind, with user names and e-mail addresses.
  Index names_;  // Without accents.
  Index accented_names_;
  Index groups_;
  bool has_names_ = false;
  bool is_utf8_ = true;
};

}  // namespace mazegrade
