#include "marking/undo_list.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace mazegrade {

void UndoList::remember(const std::string& id, const std::vector<MarkEntry>& entries, const Marks& marks) {
  constexpr std::size_t most_steps = 200;
  if (std::ranges::count(steps_, id, &Step::id) > 0) return;
  if (steps_.size() == most_steps) steps_.erase(steps_.begin());
  Step& step = steps_.emplace_back(Step{id});
  for (const MarkEntry& after : entries) {
    const MarkEntry* known = marks.of(after.student).on_subject_of(after);
    MarkEntry before = known == nullptr ? after : *known;
    before.marker.clear();
    before.removed = known == nullptr || known->removed;
    step.before_and_after.emplace_back(std::move(before), after);
  }
}

std::vector<MarkEntry> UndoList::entries_to_undo(const std::string& id, const Marks& marks) const {
  const auto step = std::ranges::find(steps_, id, &Step::id);
  if (step == steps_.end()) throw InputError("that is too long ago to be undone");
  std::vector<MarkEntry> entries;
  for (const auto& [before, after] : step->before_and_after) {
    const MarkEntry* now = marks.of(after.student).on_subject_of(after);
    if (now == nullptr || !say_the_same(*now, after)) continue;
    entries.emplace_back(before).history = history_with(now->history, before);
  }
  return entries;
}

}  // namespace mazegrade
