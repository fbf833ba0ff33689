#include "marking/marks_view.hpp"

#include "marking/work_view.hpp"
#include "report/wording.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

JsonValue number_or_null(std::optional<double> number) { return number ? JsonValue(*number) : JsonValue(); }

std::vector<const TeamSubmission*> in_page_order(const MarkedClass& marked, bool hides_names) {
  std::vector<const TeamSubmission*> teams;
  for (const TeamSubmission& team : marked.teams()) teams.push_back(&team);
  if (hides_names) std::ranges::sort(teams, {}, &TeamSubmission::key);
  return teams;
}

std::string label_of_team(const TeamSubmission& team) {
  std::vector<std::string> labels;
  for (const Student& member : team.members) labels.push_back(label_of(member.id, member.name));
  const std::string& group = team.first().group;
  return (group.empty() || group == team.first().name ? "" : group + ": ") + join(labels, ", ");
}

char state_of(const MarkedClass& marked, const TeamSubmission& team, const MarkSet& entries) {
  bool is_done = true;
  bool is_begun = false;
  for (const RubricItem* item : marked.items_of(team)) {
    if (is_among(item->name, team.overridden)) continue;
    const ItemMark mark = mark_on(*item, entries, team.submission);
    if (!mark.doubt.empty()) return 'a';
    is_done = is_done && mark.counts();
    is_begun = is_begun || mark.counts();
  }
  return is_done ? 'd' : is_begun ? 'b' : 'u';
}

using DeductionCounts = std::map<std::pair<std::string, std::string>, int>;  // By item and deduction.

// `rank` orders the keys, so that a deduction which a marker adds moves nobody's. One that has left the
// rubric is listed for as long as anyone has it.
JsonArray deductions_view(const RubricItem& item, const ClassMarks& marks, const DeductionCounts& counts) {
  JsonArray list;
  const MarkSet prices = marks.all().prices();
  const auto add = [&](const std::string& name, std::optional<double> points) {
    const auto held = counts.find({item.name, name});
    const std::optional<double> in_suite = marks.price_in_suite(item.name, name);
    const MarkEntry* price =
        prices.on_subject_of({.kind = EntryKind::price, .item = item.name, .name = name});
    list.emplace_back(JsonObject{{"name", name},
                                 {"points", number_or_null(points)},
                                 {"inSuite", number_or_null(in_suite)},
                                 {"count", held == counts.end() ? 0 : held->second},
                                 {"rank", in_suite           ? 0
                                          : price != nullptr ? price->first_save
                                                             : marks.log().last_save() + 1}});
  };
  for (const auto& [name, points] : item.deductions) add(name, points);
  for (const auto& [names, count] : counts) {
    if (names.first == item.name && find_named(item.deductions, names.second) == nullptr)
      add(names.second, std::nullopt);
  }
  return list;
}

JsonValue item_view(const RubricItem& item, const TeamSubmission& team, const MarkSet& entries,
                    const NameHider& hider) {
  const ItemMark mark = mark_on(item, entries, team.submission);
  std::vector<std::string> taken;
  for (const MarkEntry* entry : entries) {
    if (entry->kind == EntryKind::deduction && entry->item == item.name) taken.push_back(entry->name);
  }
  const bool is_requirement = named<Check>(item.name).has_value();
  return JsonObject{{"name", item.name},
                    {"points", item.points},
                    {"about", is_requirement ? hider.in_text(item.about) : item.about},
                    {"isRequirement", is_requirement},
                    {"isOverridden", is_among(item.name, team.overridden)},
                    {"score", number_or_null(mark.result.score)},
                    {"doubt", mark.doubt},
                    {"taken", taken}};
}

// One with a name hidden in it cannot be edited, or the student would get the blot.
JsonValue comment_view(const MarkEntry& entry, const TeamSubmission& team, const NameHider& hider) {
  const std::string text = hider.in_text(entry.comment.message);
  return JsonObject{{"id", entry.name},
                    {"file", file_key(team, entry.comment.file)},
                    {"line", entry.comment.line},
                    {"place", hider.in_text(place_text(entry.comment))},
                    {"text", text},
                    {"quote", hider.in_prose(entry.quote)},
                    {"isOld", entry.submission != team.submission},
                    {"isEditable", text == entry.comment.message}};
}

}  // namespace

JsonValue roster_view(const MarkedClass& marked, bool hides_names) {
  JsonArray list;
  for (const TeamSubmission* team : in_page_order(marked, hides_names)) {
    list.emplace_back(
        JsonObject{{"key", team->key},
                   {"label", hides_names ? "Submission " + team->key.substr(0, 6) : label_of_team(*team)}});
  }
  return list;
}

JsonValue progress_view(const MarkedClass& marked, bool hides_names) {
  std::string states;
  DeductionCounts counts;
  for (const TeamSubmission* team : in_page_order(marked, hides_names)) {
    const MarkSet entries = marked.entries_of(*team).standing();
    states += state_of(marked, *team, entries);
    for (const MarkEntry* entry : entries) {
      if (entry->kind == EntryKind::deduction) ++counts[{entry->item, entry->name}];
    }
  }
  JsonArray rubric;
  for (const RubricItem& item : marked.marks().rubric()) {
    if (!marked.is_kept(item)) continue;
    rubric.emplace_back(
        JsonObject{{"name", item.name}, {"deductions", deductions_view(item, marked.marks(), counts)}});
  }
  return JsonObject{{"states", states}, {"rubric", std::move(rubric)}};
}

JsonValue sheet_view(const MarkedClass& marked, const TeamSubmission& team, const NameHider& hider) {
  const MarkSet entries = marked.entries_of(team).standing();
  JsonArray items;
  for (const RubricItem* item : marked.items_of(team))
    items.push_back(item_view(*item, team, entries, hider));
  JsonArray comments;
  for (const MarkEntry* entry : entries) {
    if (entry->kind == EntryKind::comment) comments.push_back(comment_view(*entry, team, hider));
  }
  return JsonObject{{"team", team.key},
                    {"result", team.result_key},
                    {"items", std::move(items)},
                    {"comments", std::move(comments)}};
}

}  // namespace mazegrade
