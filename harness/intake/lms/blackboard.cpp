// Blackboard: flat files named ASSIGNMENT_USER_attempt_TIME_FILE, and a receipt,
// ASSIGNMENT_USER_attempt_TIME.txt.
#include <algorithm>

#include "intake/lms/layouts.hpp"
#include "support/encoding.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

struct AttemptName {
  std::string owner{};  // ASSIGNMENT_USER. Either part may hold underscores.
  std::string time{};
  std::string rest{};
};

std::optional<AttemptName> attempt_named(const std::string& name) {
  constexpr std::string_view marker = "_attempt_9999-99-99-99-99-99";
  if (contains(name, "/") || name.starts_with("._")) return {};
  for (auto at = name.find("_attempt_"); at != std::string::npos; at = name.find("_attempt_", at + 1)) {
    if (!has_shape(name.substr(at, marker.size()), marker)) continue;
    const std::string time = name.substr(at + 9, 19);
    return AttemptName{name.substr(0, at),
                       formatted("{} {}", time.substr(0, 10), replace_all(time.substr(11), "-", ":")),
                       name.substr(at + marker.size())};
  }
  return {};
}

struct ListedFile {
  AttemptName attempt{};
  std::string original{};
};

// What the receipts say.
class BlackboardReceipts {
 public:
  void read(const AttemptName& attempt, const std::string& text) {
    std::string_view rest = text;
    read_name(attempt.owner, trim(take_line(rest)));
    for (int line = 0; line < 2; ++line) {
      if (const auto date = value_of(take_line(rest), "Date Submitted:"))
        clocks_[{attempt.time, attempt.owner}] = date->substr(date->rfind(' ') + 1);
    }
    // The student's comments come before the list of files, and may imitate it.
    std::string original;
    const std::size_t list = text.rfind("\nFiles:");
    for (const std::string_view line : lines_of(std::string_view(text).substr(std::min(list, text.size())))) {
      if (const auto name = value_of(line, "Original filename:")) original = *name;
      if (const auto name = value_of(line, "Filename:")) files_[std::string(*name)] = {attempt, original};
    }
  }

  const ListedFile* listing_of(const std::string& name) const {
    const auto found = files_.find(name);
    return found == files_.end() || found->second.original.empty() ? nullptr : &found->second;
  }

  Student student_of(const AttemptName& attempt) const {
    const std::string& owner = attempt.owner;
    const bool knows_assignment = !assignment_.empty() && owner.starts_with(assignment_);
    const std::string user = owner.substr(knows_assignment ? assignment_.size() : owner.rfind('_') + 1);
    const auto known = students_.find(owner);
    Student student = known == students_.end() ? Student{.id = user} : known->second;
    student.hand_in.time = read_timestamp(attempt.time);
    if (const auto clock = clocks_.find({attempt.time, owner}); clock != clocks_.end())
      student.hand_in.clock = printable_line(clock->second);
    return student;
  }

  // An attempt with no receipt is taken to be on the same clock as the next that has one.
  Order order_of(const AttemptName& attempt) const {
    if (clocks_.empty()) return {};
    const auto next = clocks_.lower_bound({attempt.time, attempt.owner});
    const std::string& clock = (next == clocks_.end() ? std::prev(next) : next)->second;
    return {.is_summer_time = is_summer_zone(clock)};
  }

 private:
  static std::optional<std::string_view> value_of(std::string_view line, std::string_view label) {
    line = trim(line);
    if (!line.starts_with(label)) return {};
    return trim(line.substr(label.size()));
  }

  static bool is_summer_zone(std::string_view zone) {
    return zone.ends_with("DT") || is_among(zone, {"BST", "IST", "WEST", "CEST", "EEST"});
  }

  // "Name: Ada Quill (aq123)"
  void read_name(const std::string& owner, std::string_view line) {
    const std::size_t colon = line.find(':');
    const std::size_t bracket = line.rfind('(');
    if (bracket == std::string_view::npos || colon > bracket || !line.ends_with(')')) return;
    const std::string user(line.substr(bracket + 1, line.size() - bracket - 2));
    if (!owner.ends_with('_' + user)) return;
    students_[owner] = {.id = user, .name = std::string(trim(line.substr(colon + 1, bracket - colon - 1)))};
    assignment_ = owner.substr(0, owner.size() - user.size());
  }

  std::map<std::string, Student> students_;  // By owner.
  std::map<std::string, ListedFile> files_;  // By their names in the download, which may be mangled.
  std::map<std::pair<std::string, std::string>, std::string> clocks_;  // By time and owner.
  std::string assignment_;                                             // With its final underscore.
};

}  // namespace

void sort_blackboard(const Entries& entries, Sorter& sorter) {
  BlackboardReceipts receipts;
  for (const Entry& entry : entries) {
    const std::optional<AttemptName> attempt = attempt_named(entry.name);
    if (attempt && attempt->rest == ".txt" && entry.type == Entry::Type::file && entry.size <= MiB)
      receipts.read(*attempt, decode_text(entry.read()));
  }
  for (const Entry& entry : entries) {
    const std::optional<AttemptName> attempt = attempt_named(entry.name);
    const ListedFile* listed = receipts.listing_of(entry.name);
    if (attempt && attempt->rest == ".txt") {
      sorter.enrol(receipts.student_of(*attempt), receipts.order_of(*attempt));
      sorter.account_for(entry);
    } else if (listed != nullptr && (!attempt || attempt->owner == listed->attempt.owner)) {
      sorter.give(receipts.student_of(listed->attempt), entry, listed->original,
                  receipts.order_of(listed->attempt));
    } else if (attempt && attempt->rest.starts_with('_')) {
      sorter.give(receipts.student_of(*attempt), entry, attempt->rest.substr(1), receipts.order_of(*attempt));
    }
  }
}

}  // namespace mazegrade
