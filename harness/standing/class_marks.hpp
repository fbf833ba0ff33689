// The markers' entries against the rubric as it is now: what each deduction costs, and what each student
// earns.
#pragma once

#include "results/marks_log.hpp"
#include "results/results_folder.hpp"

namespace mazegrade {

// One student's mark on one item or requirement.
struct ItemMark {
  ItemResult result{};
  std::string doubt{};  // If there is one, the mark does not count until a marker has looked again.

  bool counts() const { return result.score && doubt.empty(); }
};

class ClassMarks {
 public:
  ClassMarks(const Roll& roll, const ResultsFolder& folder);

  // As those of MarksLog.
  bool refresh();
  void save(const std::function<std::vector<MarkEntry>()>& decide);

  const MarksLog& log() const { return log_; }
  const Marks& all() const { return log_.marks(); }

  // With the markers' own deductions and prices.
  const std::vector<RubricItem>& rubric() const { return rubric_; }
  std::optional<double> price_in_suite(const std::string& item, const std::string& deduction) const;

  // Ends the markers' prices that an edit of the suite has overtaken, so that no later edit revives them.
  void retire_old_prices();

  // A student's own entries, and those of the team on the same submission.
  MarkSet of(const Student& student, const std::string& submission) const;

 private:
  bool is_overtaken(const MarkEntry& price) const;
  void set_prices();

  MarksLog log_;
  std::vector<RubricItem> in_suite_;
  std::vector<RubricItem> rubric_;
  std::multimap<std::string, std::string> members_;  // By team.
};

// `submission` is a tag.
ItemMark mark_on(const RubricItem& item, const MarkSet& marks, const std::string& submission);

// The requirements with points that were left out or inconclusive. It reads the result only if there are
// some.
std::vector<RequirementResult> undecided_for(const std::string& id, const Summary& summary,
                                             const ResultsFolder& folder);
RubricItem as_rubric_item(const RequirementResult& requirement);

// The first in `list` with that name, or null.
template <class List>
auto* find_named(List& list, std::string_view name) {
  const auto found = std::ranges::find_if(list, [&](const auto& one) { return one.name == name; });
  return found == list.end() ? nullptr : &*found;
}

}  // namespace mazegrade
