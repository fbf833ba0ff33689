#include "intake/lms/sorter.hpp"

#include <algorithm>
#include <memory>

#include "intake/file_names.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazegrade {

Sorter::Attempt& Sorter::attempt_of(const Student& student, const Order& order) {
  const Timestamp time = student.hand_in.time.value_or(Timestamp());
  const std::chrono::minutes ahead = time.offset.value_or(std::chrono::hours(order.is_summer_time ? 1 : 0));
  AttemptsByTime& attempts =
      attempts_[{composed(student.id), plain_letters_of(student.name), case_folded(student.email)}];
  return attempts
      .try_emplace({time.local.time_since_epoch() - ahead, order.serial}, Attempt{.student = student})
      .first->second;
}

void Sorter::enrol(const Student& student, const Order& order) { attempt_of(student, order); }

void Sorter::give(const Student& student, const Entry& entry, std::string name, const Order& order) {
  account_for(entry);
  Attempt& attempt = attempt_of(student, order);
  attempt.has_files |= entry.type != Entry::Type::folder || !clutter_in(name).empty();
  attempt.files.emplace_back(&entry, std::move(name));
}

std::function<Submission()> Sorter::loader_of(const Attempt& attempt, const Repairs& repairs) const {
  const auto entries = std::make_shared<Entries>();
  for (const auto& [entry, name] : attempt.files) entries->emplace_back(*entry).name = name;
  return [entries, repairs, undo = undo_] {
    Entries restored = *entries;
    Repairs made = repairs;
    if (undo != nullptr) undo(restored, made);
    return take_in_entries(restored, std::move(made));
  };
}

// An attempt without files, such as a comment alone, does not displace the work.
Student Sorter::latest_of(const AttemptsByTime& attempts) const {
  const auto latest = std::find_if(attempts.rbegin(), attempts.rend(),
                                   [](const auto& attempt) { return attempt.second.has_files; });
  if (latest == attempts.rend()) return attempts.rbegin()->second.student;
  Repairs repairs;
  for (const auto& [place, attempt] : attempts) {
    if (place == latest->first) continue;
    repairs.note(
        "left out the attempt of",
        attempt.student.hand_in.time ? timestamp_text(attempt.student.hand_in.time) : "an unknown time",
        place < latest->first ? "there is a later one" : "it has no files");
  }
  Student student = latest->second.student;
  student.load = loader_of(latest->second, repairs);
  for (const auto& [place, attempt] : attempts) {
    if (!attempt.has_files) continue;
    student.attempts.push_back(
        {attempt.student.hand_in, attempts.size() == 1 ? student.load : loader_of(attempt, {})});
  }
  return student;
}

Download Sorter::finish(std::string layout) const {
  Download download{.layout = std::move(layout), .strays = warnings_};
  std::set<std::string> ids;
  for (const auto& [who, attempts] : attempts_) {
    Student& student = download.students.emplace_back(latest_of(attempts));
    for (std::string* text : {&student.id, &student.name}) *text = composed(*text);
    if (const std::string id = new_id(student.id, ids); id != student.id) {
      download.strays.push_back(formatted("the id {} of {} is taken or cannot name a file, so it is {} here",
                                          student.id, student.name, id));
      student.id = id;
    }
    for (std::string* text :
         {&student.name, &student.email, &student.group, &student.number, &student.feedback_name})
      *text = printable_line(*text);
  }
  std::ranges::sort(download.students, {}, &Student::id);
  for (std::string& line : download.strays) line = printable_line(line);
  return download;
}

}  // namespace mazegrade
