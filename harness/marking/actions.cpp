#include "marking/actions.hpp"

#include <cmath>

#include "marking/work_view.hpp"
#include "suite/keys.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// As a new word on the same subject.
MarkEntry said_again(MarkEntry entry) {
  entry.marker.clear();
  entry.typed_in.clear();
  entry.history.clear();
  return entry;
}

class Action {
 public:
  Action(const PageMessage& message, const MarkedClass& marked)
      : message_(message), marked_(marked), submission_(message.text("submission")), new_(marked) {}

  std::vector<MarkEntry> entries() && {
    static const std::map<std::string, void (Action::*)()> verbs{
        {"deduct", &Action::deduct},   {"score", &Action::score}, {"finish", &Action::finish},
        {"comment", &Action::comment}, {"share", &Action::share}, {"price", &Action::price}};
    const auto verb = verbs.find(message_.text("do"));
    if (verb == verbs.end()) throw InputError("there is no such action");
    (this->*verb->second)();
    return new_.entries();
  }

 private:
  const TeamSubmission& team() const {
    const TeamSubmission* found = marked_.team_with_key(message_.text("team"));
    if (found == nullptr) throw InputError("this student is no longer in the results");
    if (!has_shape(submission_, "ffffffffff")) throw InputError("the action names no submission");
    return *found;
  }

  const RubricItem& item() const {
    for (const RubricItem* one : marked_.items_of(team())) {
      if (one->name == message_.text("item")) return *one;
    }
    throw InputError("this item is no longer to be marked");
  }

  double points_up_to(double most) const {
    const double points = message_.number("points").value_or(-1);
    if (points < 0 || points > most + 0.005)
      throw InputError(formatted("give points from 0 to {}", number_text(most)));
    return std::min(std::round(points * 100) / 100, most);
  }

  MarkEntry points_entry(const RubricItem& item, double points) const {
    return {.item = item.name, .points = points, .in_suite = item.points, .submission = submission_};
  }

  void set_deduction(const std::string& name, bool is_taken) {
    if (name.empty()) throw InputError("the action names no deduction");
    new_.add(&team(), {.kind = EntryKind::deduction,
                       .item = item().name,
                       .name = name,
                       .removed = !is_taken,
                       .submission = submission_});
  }

  void deduct() {
    const std::string name = message_.text("name");
    if (message_.flag("on") && find_named(item().deductions, name) == nullptr)
      throw InputError("this deduction is no longer in the rubric");
    set_deduction(name, message_.flag("on"));
  }

  // The marker types what is left after the deductions. With no points, the item is unmarked again.
  void score() {
    const RubricItem& scored = item();
    MarkSet entries = marked_.entries_of(team()).standing();
    std::erase_if(entries, [&](const MarkEntry* entry) { return entry->item != scored.name; });
    if (!message_.number("points")) {
      for (const MarkEntry* entry : entries) {
        MarkEntry removal = said_again(*entry);
        removal.removed = true;
        new_.add(&team(), removal);
      }
      return;
    }
    std::erase_if(entries, [](const MarkEntry* entry) { return entry->kind != EntryKind::deduction; });
    const double left = mark_on(scored, entries, submission_).result.score.value_or(scored.points);
    const double points = points_up_to(scored.points);
    if (points > left + 0.005)
      throw InputError(formatted("its deductions leave {} at most {}; take one away first", scored.name,
                                 number_text(left)));
    new_.add(&team(), points_entry(scored, std::min(scored.points, points + scored.points - left)));
  }

  // What stands is confirmed for this submission, and the rest of the rubric gets its full points.
  void finish() {
    const TeamSubmission& done = team();
    if (submission_ != done.submission)
      throw InputError("a new submission has just been graded; look at it first");
    const MarkSet entries = marked_.entries_of(done).standing();
    for (const RubricItem* one : marked_.items_of(done)) {
      if (!is_among(one->name, done.overridden)) confirm(*one, entries);
    }
    for (const MarkEntry* entry : entries) {
      if (entry->kind == EntryKind::comment && entry->submission != submission_) confirm_comment(*entry);
    }
  }

  void confirm(const RubricItem& item, const MarkSet& entries) {
    for (const MarkEntry* entry : entries) {
      if (entry->kind != EntryKind::deduction || entry->item != item.name) continue;
      if (find_named(item.deductions, entry->name) == nullptr)
        throw InputError(
            formatted("\"{}\" is no longer in the rubric; give it points, or take it away", entry->name));
      MarkEntry confirmed = said_again(*entry);
      confirmed.submission = submission_;
      new_.add(&team(), confirmed);
    }
    const MarkEntry* given = entries.on_subject_of({.item = item.name});
    if (given == nullptr && named<Check>(item.name))
      throw InputError(formatted("give {} its points first", item.name));
    const bool is_full = given == nullptr || given->points >= given->in_suite.value_or(0);
    new_.add(&team(), points_entry(item, is_full ? item.points : std::min(given->points, item.points)));
  }

  // Unless its line has changed: then the report goes on saying that it is about an earlier submission.
  void confirm_comment(const MarkEntry& entry) {
    const Finding& place = entry.comment;
    if (place.line > 0 && quoted_line(source_texts(marked_, team())[place.file], place.line) != entry.quote)
      return;
    MarkEntry confirmed = said_again(entry);
    confirmed.submission = submission_;
    new_.add(&team(), confirmed);
  }

  MarkEntry new_comment() const {
    const std::string id = message_.text("comment");
    if (!has_shape(id, "ffffffffffff")) throw InputError("the comment has no id");
    const std::string text = comment_text(message_.text("text"));
    return {.kind = EntryKind::comment,
            .name = id,
            .removed = text.empty(),
            .comment = {.message = text},
            .submission = submission_};
  }

  // If a regrade has just taken its line away, the words are kept all the same.
  void comment() {
    MarkEntry entry = new_comment();
    if (const MarkEntry* earlier = marked_.entries_of(team()).standing().on_subject_of(entry)) {
      entry.comment = {earlier->comment.file, earlier->comment.line, entry.comment.message};
      entry.quote = earlier->quote;
      entry.submission = earlier->submission;
    } else if (!message_.text("file").empty()) {
      const int line = static_cast<int>(std::clamp(message_.number("line").value_or(0), 0.0, 1e9));
      for (const auto& [name, text] : source_texts(marked_, team())) {
        if (file_key(team(), name) != message_.text("file")) continue;
        const auto quote = submission_ == team().submission ? quoted_line(text, line) : std::nullopt;
        entry.comment = {name, quote ? line : 0, entry.comment.message};
        entry.quote = quote.value_or("");
      }
    }
    new_.add(&team(), entry);
  }

  void share() {
    MarkEntry entry = new_comment();
    bool has_anyone = false;
    for (const TeamSubmission& other : marked_.teams()) {
      if (std::ranges::count(other.causes, message_.text("cause"), &Cause::id) == 0) continue;
      entry.submission = other.submission;
      new_.add(&other, entry);
      has_anyone = true;
    }
    if (!has_anyone) throw InputError("nobody has this diagnosis any longer");
  }

  // A name that the item has already, in any letter case, is that deduction.
  void price() {
    const RubricItem& owner = item();
    std::string name = one_line(comment_text(message_.text("name")));
    if (named<Check>(owner.name)) throw InputError("a requirement has no deductions");
    if (name.empty() || name.size() > 100 || name.find_first_of("/\t") != std::string::npos)
      throw InputError("give the deduction a name of at most 100 bytes, with no /");
    const double points = points_up_to(owner.points);
    const auto known = std::ranges::find(owner.deductions, case_folded(name),
                                         [](const Deduction& one) { return case_folded(one.name); });
    const bool is_new = known == owner.deductions.end();
    if (is_new && owner.deductions.size() >= max_deductions)
      throw InputError(formatted("{} has reached the limit of {} deductions", owner.name, max_deductions));
    if (!is_new && message_.flag("on") && known->points != points)
      throw InputError(
          formatted("\"{}\" is there already, and takes off {}", known->name, number_text(known->points)));
    if (!is_new) name = known->name;
    if (is_new || known->points != points) {
      new_.add(nullptr, {.kind = EntryKind::price,
                         .item = owner.name,
                         .name = name,
                         .points = points,
                         .in_suite = marked_.marks().price_in_suite(owner.name, name)});
    }
    if (message_.flag("on")) set_deduction(name, true);
  }

  const PageMessage& message_;
  const MarkedClass& marked_;
  std::string submission_;  // The one that the marker was looking at.
  NewEntries new_;
};

}  // namespace

PageMessage::PageMessage(std::string_view json) try {
  // Copying a value takes a stack as deep as the value is.
  const auto is_shallow = [](int depth, JsonValue::parse_event_t, const JsonValue&) {
    if (depth > 32) throw InputError("this JSON is nested too deeply");
    return true;
  };
  fields_ = JsonValue::parse(json, is_shallow);
} catch (const JsonValue::exception& error) {
  throw InputError(formatted("this is not JSON: {}", error.what()));
}

std::string PageMessage::text(const char* name) const {
  const auto found = fields_.find(name);
  return found != fields_.end() && found->is_string() ? found->get<std::string>() : "";
}

std::optional<double> PageMessage::number(const char* name) const {
  const auto found = fields_.find(name);
  return found != fields_.end() && found->is_number() ? std::optional(found->get<double>()) : std::nullopt;
}

bool PageMessage::flag(const char* name) const { return fields_.contains(name) && fields_.at(name) == true; }

std::vector<MarkEntry> entries_for(const PageMessage& action, const MarkedClass& marked) {
  return Action(action, marked).entries();
}

}  // namespace mazegrade
