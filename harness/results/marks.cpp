#include "results/marks.hpp"

#include <algorithm>

#include "support/hash.hpp"

namespace mazegrade {
namespace {

// To two decimals, which is what comes back from a spreadsheet.
std::string substance_of(const MarkEntry& entry) {
  if (entry.removed) return "";
  return hash_of({number_text(entry.points), entry.in_suite ? number_text(*entry.in_suite) : "",
                  entry.comment.file, std::to_string(entry.comment.line), entry.comment.message,
                  entry.submission});
}

}  // namespace

std::string submission_tag(std::string_view hash) { return std::string(hash.substr(0, 10)); }

bool say_the_same(const MarkEntry& one, const MarkEntry& other) {
  return substance_of(one) == substance_of(other);
}

std::vector<std::string> history_with(std::vector<std::string> history, const MarkEntry& entry) {
  constexpr std::ptrdiff_t most_versions = 30;
  const std::string stamp = hash_of({history.empty() ? "" : history.back(), name_of(entry.kind), entry.item,
                                     entry.name, substance_of(entry)});
  history.push_back(stamp.substr(0, 8));
  if (std::ssize(history) > most_versions) history.erase(history.begin(), history.end() - most_versions);
  return history;
}

const MarkEntry* MarkSet::on_subject_of(const MarkEntry& entry) const {
  const auto found = std::ranges::find(*this, entry.subject(), &MarkEntry::subject);
  return found == end() ? nullptr : *found;
}

MarkSet MarkSet::standing() const {
  MarkSet set = *this;
  std::erase_if(set, [](const MarkEntry* entry) { return entry->removed; });
  return set;
}

void Marks::take(MarkEntry entry) {
  const auto [place, is_new] = by_student_[entry.student].try_emplace(entry.subject());
  MarkEntry& known = place->second;
  const std::uint64_t first = is_new ? entry.save : std::min(known.first_save, entry.save);
  if (entry.save >= known.save) known = std::move(entry);
  known.first_save = first;
}

MarkSet Marks::of(const std::string& student) const {
  MarkSet set;
  const auto found = by_student_.find(student);
  if (found == by_student_.end()) return set;
  for (const auto& [subject, entry] : found->second) set.push_back(&entry);
  std::ranges::stable_sort(set, {}, &MarkEntry::first_save);
  return set;
}

std::vector<std::string> Marks::students() const {
  std::vector<std::string> ids;
  for (const auto& [id, entries] : by_student_) {
    if (!id.empty()) ids.push_back(id);
  }
  return ids;
}

}  // namespace mazegrade
