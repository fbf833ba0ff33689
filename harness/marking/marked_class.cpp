#include "marking/marked_class.hpp"

#include "marking/first_release.hpp"
#include "standing/attempt_choice.hpp"
#include "standing/kept.hpp"
#include "standing/marks.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

Publication publication_in(const ResultsFolder& folder) {
  if (!ResultsFolder::exists(folder.path())) {
    throw InputError(formatted("{}: is not a folder of results\nhelp: name the --out of mazegrade grade",
                               folder.path().native()));
  }
  if (std::optional<Publication> publication = folder.state().publication()) return std::move(*publication);
  throw InputError(
      formatted("{}: has no record of its suite, since it is unfinished or damaged\n"
                "help: run mazegrade grade into it once more, or merge its shards; any marks are kept",
                folder.path().native()));
}

// Each publication that changes anything replaces a file there.
fs::file_time_type last_change_in(const State& state) {
  std::error_code absent;
  return fs::last_write_time(state.path(), absent);
}

}  // namespace

MarkedClass::MarkedClass(const fs::path& results) : folder_(ResultsFolder::unlocked(results)) {
  read_class();
}

void MarkedClass::read_class() {
  const fs::file_time_type now = last_change_in(folder_.state());
  Publication publication = publication_in(folder_);
  Roll& roll = publication.roll;
  roll.download.students = folder_.state().students().value_or(Download()).students;
  const std::string salt = fs::canonical(folder_.path());
  std::vector<TeamSubmission> teams;
  std::map<std::string, std::size_t> places;
  for (const Student& student : roll.download.students) {
    if (!student.load) continue;
    const Summary summary = folder_.state().record(student.id).summary;
    if (summary.result_key.empty()) continue;
    const std::vector<std::string>& overridden = publication.overridden[student.id];
    const std::string shared = hash_of({student.group, student.group.empty() ? student.id : "",
                                        summary.basis.submission, summary.basis.replacements});
    const auto [place, is_new] = places.emplace(shared, teams.size());
    if (is_new) {
      teams.push_back({.key = hash_of({salt, student.id}).substr(0, 12),
                       .submission = submission_tag(summary.basis.submission),
                       .result_key = summary.result_key,
                       .overridden = overridden,
                       .causes = summary.breakdown.causes});
      for (const RequirementResult& one : undecided_for(student.id, summary, folder_))
        teams.back().undecided.push_back(as_rubric_item(one));
    }
    TeamSubmission& team = teams[place->second];
    team.members.push_back(student);
    std::erase_if(team.overridden,
                  [&](const std::string& item) { return std::ranges::count(overridden, item) == 0; });
  }
  marks_ = std::make_unique<ClassMarks>(roll, folder_);
  roll_ = std::move(roll);
  teams_ = std::move(teams);
  read_at_ = now;
  edition_ = std::to_string(std::chrono::system_clock::now().time_since_epoch().count());
}

void MarkedClass::refresh() {
  try {
    if (last_change_in(folder_.state()) != read_at_) read_class();
  } catch (const InputError&) {
    read_at_ = last_change_in(folder_.state());  // Marking goes on with the class as it was last seen.
  }
  marks_->refresh();
}

void MarkedClass::refresh_team(const std::string& key) {
  const TeamSubmission* team = team_with_key(key);
  if (team == nullptr) return;
  const std::string stored = folder_.state().record(team->first().id).summary.result_key;
  if (stored.empty() || stored == team->result_key) return;
  read_at_ = {};
  refresh();
}

void MarkedClass::keep_only(const std::vector<std::string>& items) {
  const std::vector<std::string> known = mark_columns(roll_);
  for (const std::string& item : items) {
    if (!is_among(lower_case(item_column(item)), known))
      throw InputError(formatted("--item {}: the suite has no such item or requirement\nhelp: it has: {}",
                                 shell_word(item), join(known, ", ")));
    only_.push_back(lower_case(item));
  }
}

bool MarkedClass::is_kept(const RubricItem& item) const {
  return only_.empty() || is_among(lower_case(item.name), only_);
}

const TeamSubmission* MarkedClass::team_with_key(const std::string& key) const {
  const auto found = std::ranges::find(teams_, key, &TeamSubmission::key);
  return found == teams_.end() ? nullptr : &*found;
}

std::vector<const RubricItem*> MarkedClass::items_of(const TeamSubmission& team) const {
  std::vector<const RubricItem*> items;
  for (const std::vector<RubricItem>* list : {&marks().rubric(), &team.undecided}) {
    for (const RubricItem& item : *list) {
      if (is_kept(item)) items.push_back(&item);
    }
  }
  return items;
}

void NewEntries::add(const TeamSubmission* team, MarkEntry entry) {
  const MarkSet known = team == nullptr ? marked_.marks().all().prices() : marked_.entries_of(*team);
  const MarkEntry* before = known.on_subject_of(entry);
  if (before == nullptr ? entry.removed : say_the_same(*before, entry)) return;
  if (entry.history.empty())
    entry.history = history_with(before == nullptr ? std::vector<std::string>() : before->history, entry);
  if (team == nullptr) return entries_.push_back(std::move(entry));
  for (const Student& member : team->members) entries_.emplace_back(entry).student = member.id;
}

std::string comment_text(std::string_view typed) {
  constexpr Bytes longest = 10'000;
  if (typed.size() > longest)
    throw InputError(formatted("the comment is past the limit of {} bytes\nhelp: split it in two", longest));
  return printable(trim(replace_all(with_plain_newlines(typed), "\u00a0", " ")));
}

ClassOutcome publish_marks(const fs::path& results, int jobs) {
  const ResultsFolder folder(results);
  const std::optional<Roll> old = roll_of_first_release(folder);
  Roll roll = old ? *old : publication_in(folder).roll;
  const Files none_provided;
  add_kept_students(roll, {}, none_provided, folder);
  const TeacherInputs inputs = take_teacher_inputs({}, roll, folder);
  choose_attempts(roll, inputs, folder, jobs);
  return publish(roll, inputs, folder, jobs);
}

std::string rename_marks(MarkedClass& marked, const std::string& old_name, const std::string& new_name) {
  const std::vector<std::string_view> from = split(old_name, '/');
  const bool is_deduction = from.size() > 1;
  const std::string renamed = new_name.substr(new_name.rfind('/') + 1);
  const auto is_listed = [&](std::string_view name) {
    const RubricItem* item = find_named(marked.marks().rubric(), is_deduction ? from.front() : name);
    return item != nullptr && (!is_deduction || find_named(item->deductions, name) != nullptr);
  };
  if (!is_listed(renamed) || renamed == from.back()) {
    throw InputError(formatted(
        "--to {}: the rubric has no other {} of that name\nhelp: edit the suite, and grade again first",
        shell_word(new_name), is_deduction ? "deduction" : "item"));
  }
  std::vector<MarkEntry> entries;
  std::size_t passed_over = 0;
  const auto move_those_of = [&](const MarkSet& known) {
    for (const MarkEntry* entry : known.standing()) {
      if (entry->item != from.front() || (is_deduction && entry->name != from.back())) continue;
      MarkEntry moved = *entry;
      (is_deduction ? moved.name : moved.item) = renamed;
      if (known.standing().on_subject_of(moved) != nullptr) {
        ++passed_over;
        continue;
      }
      MarkEntry removal = *entry;
      removal.removed = true;
      removal.typed_in.clear();
      for (MarkEntry* one : {&moved, &removal}) {
        one->history = history_with(one->history, *one);
        entries.push_back(*one);
      }
    }
  };
  marked.marks().save([&] {
    const Marks& all = marked.marks().all();
    // A deduction that is in use keeps its own price, or those who have it would gain or lose.
    const MarkEntry target{.kind = EntryKind::deduction, .item = std::string(from.front()), .name = renamed};
    const auto has_it = [&](const std::string& id) {
      return all.of(id).standing().on_subject_of(target) != nullptr;
    };
    if (!is_deduction || std::ranges::none_of(all.students(), has_it)) move_those_of(all.prices());
    for (const std::string& id : all.students()) move_those_of(all.of(id));
    return entries;
  });
  if (entries.empty() && passed_over == 0)
    throw InputError(formatted("--rename {}: nobody has a mark of that name\nhelp: --export lists the marks",
                               shell_word(old_name)));
  const RubricItem* owner = is_deduction ? find_named(marked.marks().rubric(), from.front()) : nullptr;
  const Deduction* now = owner == nullptr ? nullptr : find_named(owner->deductions, renamed);
  return formatted("Moved {} to {}{}.{}\n", count_of(entries.size() / 2, "mark"), renamed,
                   now == nullptr ? "" : ", which takes off " + number_text(now->points),
                   passed_over == 0
                       ? ""
                       : formatted(" {} stayed, since {} has been marked already.", passed_over, renamed));
}

}  // namespace mazegrade
