#include "standing/class_marks.hpp"

#include <algorithm>

#include "support/format.hpp"

namespace mazegrade {
namespace {

bool are_same_points(std::optional<double> one, std::optional<double> other) {
  return one && other ? number_text(*one) == number_text(*other) : one == other;
}

// Full marks stay full when the item's points change. Any other mark was out of another total.
void start_from(const MarkEntry& given, ItemMark& mark) {
  ItemResult& result = mark.result;
  if (are_same_points(given.points, given.in_suite)) return;
  if (!are_same_points(given.in_suite, result.max_score)) {
    mark.doubt = formatted("it was marked out of {}, and is now out of {}",
                           number_text(given.in_suite.value_or(0)), number_text(result.max_score));
  }
  if (given.points < result.max_score)
    result.deductions.push_back({"the marker's judgement", result.max_score - given.points});
}

}  // namespace

ClassMarks::ClassMarks(const Roll& roll, const ResultsFolder& folder)
    : log_(folder.marks()), in_suite_(roll.rubric) {
  for (const Student& student : roll.download.students) {
    if (!student.group.empty()) members_.emplace(student.group, student.id);
  }
  log_.refresh();
  set_prices();
}

bool ClassMarks::refresh() {
  const bool has_news = log_.refresh();
  set_prices();
  return has_news;
}

void ClassMarks::save(const std::function<std::vector<MarkEntry>()>& decide) {
  log_.save([&] {
    set_prices();
    return decide();
  });
  set_prices();
}

std::optional<double> ClassMarks::price_in_suite(const std::string& item,
                                                 const std::string& deduction) const {
  const RubricItem* owner = find_named(in_suite_, item);
  const Deduction* found = owner == nullptr ? nullptr : find_named(owner->deductions, deduction);
  return found == nullptr ? std::nullopt : std::optional(found->points);
}

bool ClassMarks::is_overtaken(const MarkEntry& price) const {
  return find_named(in_suite_, price.item) != nullptr &&
         !are_same_points(price.in_suite, price_in_suite(price.item, price.name));
}

void ClassMarks::set_prices() {
  rubric_ = in_suite_;
  for (const MarkEntry* price : all().prices().standing()) {
    RubricItem* item = find_named(rubric_, price->item);
    if (item == nullptr || is_overtaken(*price)) continue;
    Deduction* known = find_named(item->deductions, price->name);
    (known == nullptr ? item->deductions.emplace_back() : *known) = {price->name, price->points};
  }
}

void ClassMarks::retire_old_prices() {
  const auto removals = [&] {
    std::vector<MarkEntry> entries;
    for (const MarkEntry* price : all().prices().standing()) {
      // A deduction that has left the suite may have a new name, and its price waits to be moved there.
      if (!is_overtaken(*price) || !price_in_suite(price->item, price->name)) continue;
      MarkEntry& removal = entries.emplace_back(*price);
      removal.removed = true;
      removal.marker.clear();
      removal.history = history_with(price->history, removal);
    }
    return entries;
  };
  if (!removals().empty()) save(removals);
}

MarkSet ClassMarks::of(const Student& student, const std::string& submission) const {
  MarkSet set = all().of(student.id);
  for (auto [member, end] = members_.equal_range(student.group); member != end; ++member) {
    for (const MarkEntry* entry : all().of(member->second)) {
      if (entry->submission != submission) continue;
      const auto known = std::ranges::find(set, entry->subject(), &MarkEntry::subject);
      if (known == set.end()) {
        set.push_back(entry);
      } else if (entry->save > (*known)->save) {
        *known = entry;
      }
    }
  }
  return set;
}

ItemMark mark_on(const RubricItem& item, const MarkSet& marks, const std::string& submission) {
  ItemMark mark{{.name = item.name, .max_score = item.points}};
  const MarkEntry* given = nullptr;
  bool is_marked = false;
  for (const MarkEntry* entry : marks) {
    if (entry->removed || entry->item != item.name) continue;
    is_marked = true;
    if (entry->submission != submission) mark.doubt = "the submission has changed since it was marked";
    if (entry->kind == EntryKind::points) {
      given = entry;
    } else if (const Deduction* deduction = find_named(item.deductions, entry->name)) {
      mark.result.deductions.push_back(*deduction);
    } else {
      mark.doubt = formatted("the deduction \"{}\" is no longer in the rubric", entry->name);
    }
  }
  if (!is_marked) return mark;
  if (given != nullptr) start_from(*given, mark);
  double score = item.points;
  for (const Deduction& deduction : mark.result.deductions) score -= deduction.points;
  mark.result.score = score < 1e-9 ? 0 : score;
  return mark;
}

std::vector<RequirementResult> undecided_for(const std::string& id, const Summary& summary,
                                             const ResultsFolder& folder) {
  const auto is_open = [](const auto& part) { return part.second.empty(); };
  if (std::ranges::none_of(summary.parts, is_open) &&
      std::ranges::count(summary.breakdown.concerns, ConcernKind::inconclusive, &Concern::kind) == 0)
    return {};
  std::vector<RequirementResult> undecided =
      folder.state().record(id).result().value_or(Result()).requirements;
  std::erase_if(undecided, [](const RequirementResult& one) {
    return one.points == 0 || (!one.left_out && one.status != Status::inconclusive);
  });
  return undecided;
}

RubricItem as_rubric_item(const RequirementResult& requirement) {
  return {std::string(name_of(requirement.check)), requirement.points, requirement.message};
}

}  // namespace mazegrade
