#include "gradebook/adjustment_rows.hpp"

#include <tuple>

#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

// The column in which two rows of one student give different values, where there can be only one.
std::string contradiction(const Adjustment& one, const Adjustment& other) {
  const auto differ = [](const auto& first, const auto& second) {
    return first && second && first != second;
  };
  if (differ(one.allowance.due, other.allowance.due)) return "due";
  if (differ(one.allowance.closes, other.allowance.closes)) return "closes";
  if (differ(one.allowance.free_days, other.allowance.free_days)) return "free_days";
  for (const auto& [name, mark] : one.marks) {
    if (one.file != other.file && other.marks.contains(name) && differ(mark, other.marks.at(name)))
      return name;
  }
  return "";
}

}  // namespace

void add_adjustment(const Adjustment& row, std::vector<Adjustment>& rows) {
  for (const Adjustment& earlier : rows) {
    const auto refuse = [&](std::string_view what, std::string_view help) {
      refuse_line(
          row.file, row.line,
          formatted("{} an earlier row for the same student, at {}:{}", what, earlier.file, earlier.line),
          help);
    };
    const bool changes_score = earlier.score || earlier.add || earlier.percent;
    if (row.score && changes_score)
      refuse("this score would undo", "give a student one score, in the first of their rows");
    if (const std::string column = contradiction(row, earlier); !column.empty())
      refuse(formatted("this {} differs from that of", column), "keep one of them");
    if (changes_score && row.file != earlier.file && !row.comment.empty() &&
        std::tie(row.add, row.percent, row.comment) ==
            std::tie(earlier.add, earlier.percent, earlier.comment) &&
        !earlier.score)
      refuse("this repeats", "keep one of them, or change a comment if both should count");
  }
  rows.push_back(row);
}

}  // namespace mazegrade
