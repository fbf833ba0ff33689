// What markers have said, as plain values. Each entry is the latest word on one subject.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "model/result.hpp"

namespace mazegrade {

// `points` are a student's for an item or a requirement, before its deductions. A `deduction` is one that a
// student has. A `price` is what a deduction takes off, for the whole class.
enum class EntryKind { points, deduction, comment, price };
template <>
inline constexpr std::array names<EntryKind>{"points", "deduction", "comment", "price"};

struct MarkEntry {
  std::string student{};  // Empty for a price.
  EntryKind kind = EntryKind::points;
  std::string item{};  // Empty for a comment.
  std::string name{};  // A deduction's, or a comment's id.

  bool removed = false;
  double points = 0;
  std::optional<double> in_suite{};  // The item's or the deduction's points there, when this was said.
  Finding comment{};
  std::string quote{};       // The line that the comment is on.
  std::string submission{};  // The one that was marked, as submission_tag() has it.

  std::string marker{};
  std::string time{};
  std::string typed_in{};  // The path of the CSV file, if that is where it was typed.
  // A stamp for each of the subject's latest versions, ending with this one. By these, an import tells a
  // newer mark from an older one and from a conflict.
  std::vector<std::string> history{};

  // The saves are numbered. These are filled when the log is read.
  std::uint64_t save = 0;
  std::uint64_t first_save = 0;  // On this subject.

  auto subject() const { return std::tie(kind, item, name); }
};

// Enough of a submission's hash to tell that it has changed.
std::string submission_tag(std::string_view hash);

// Whether two entries on one subject give the same mark.
bool say_the_same(const MarkEntry& one, const MarkEntry& other);

// `history`, and then a stamp that follows from it and from what `entry` says.
std::vector<std::string> history_with(std::vector<std::string> history, const MarkEntry& entry);

// Some entries, one for each subject. They point into Marks.
struct MarkSet : std::vector<const MarkEntry*> {
  const MarkEntry* on_subject_of(const MarkEntry& entry) const;  // It may be a removal, or null.
  MarkSet standing() const;                                      // Less the removals.
};

class Marks {
 public:
  // The later save wins, in whichever order they come.
  void take(MarkEntry entry);

  // In the order in which their subjects first came up.
  MarkSet of(const std::string& student) const;
  MarkSet prices() const { return of(""); }
  std::vector<std::string> students() const;

 private:
  using Subject = std::tuple<EntryKind, std::string, std::string>;
  std::map<std::string, std::map<Subject, MarkEntry>> by_student_;
};

}  // namespace mazegrade
