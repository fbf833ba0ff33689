#include "publish/sections.hpp"

#include <algorithm>
#include <cctype>

#include "report/figures.hpp"
#include "report/window.hpp"
#include "report/wording.hpp"
#include "standing/late_work.hpp"
#include "standing/marks.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t cases_listed = 100;
constexpr std::size_t students_of_a_case = 60;  // The table has them all.

struct Advice {
  ConcernKind kind;
  std::string_view heading;
  std::string_view action;
};

constexpr std::array advice{
    Advice{ConcernKind::grader_error, "The grader failed",
           "This is not a zero, and the gradebook's cell is unchanged. Put right what the message names, and "
           "run the same command again. mazegrade doctor checks the host."},
    Advice{ConcernKind::unmarked, "To mark by hand",
           "These scores are not final, and stay out of the gradebook. Mark them with mazegrade mark. Or "
           "give each a mark, even 0, in a CSV file with the column id and one named after the item or "
           "requirement, and grade again with --adjust FILE."},
    Advice{ConcernKind::untimed, "Not known when it was handed in",
           "These scores lack any late penalty, and stay out of the gradebook. Give each a time, such as "
           "2026-11-01 14:05, or \"on time\", in a CSV file with the columns id and submitted, and grade "
           "again with --adjust FILE. With --on-time, only the late ones need a row. For Moodle, give the "
           "grading worksheet to --gradebook."},
    Advice{
        ConcernKind::adjustments, "The adjustments",
        "Check that what should apply does. To apply several files, give --adjust for each in one command."},
    Advice{ConcernKind::bad_mark, "Marks that are not counted",
           "Nothing has been thrown away. Correct any that are in adjustments.csv there, and run the same "
           "command again."},
    Advice{ConcernKind::gradebook, "The gradebook",
           "Check these before you import it. Where a cell was not filled, type the score from grades.csv "
           "into the LMS, or export the gradebook afresh and give it to --gradebook."},
    Advice{ConcernKind::download, "The download",
           "Check that no work was missed. To grade what was left out, put it in a folder named with the "
           "student's id, and grade that into the same --out."},
    Advice{ConcernKind::behind, "Not up to date",
           "Grade the download that has this work again, without --only."},
    Advice{ConcernKind::refused, "Files that cannot be taken in",
           "These score 0. Ask for the files again, put them in a folder named with the student's id, and "
           "grade that into the same --out."},
    Advice{ConcernKind::build, "Does not build",
           "These score 0. Read the first error in the staff report. To overlook a small fault, put the "
           "corrected file in replacements/ID/ and run the same command again."},
    Advice{ConcernKind::no_pass, "Passes no case",
           "One small fault may have cost everything. Read the staff report, and then correct the file in "
           "replacements/ID/, or give a score with --adjust FILE."},
    Advice{ConcernKind::missing, "Nothing handed in",
           "They have no score, and the gradebook's cell is unchanged. Ask whether the work is elsewhere, "
           "and grade any that arrives into the same --out. To record a 0, give it as their score with "
           "--adjust FILE."},
    Advice{ConcernKind::inconclusive, "Could not be decided",
           "They have the points. Read the staff report, and grade again with --only ID on a quiet machine, "
           "or settle it with mazegrade mark."},
    Advice{ConcernKind::older_attempt, "An older attempt was passed over",
           "The later one counts. If the older one should, put it in a folder named with the student's id, "
           "and grade that into the same --out."},
    Advice{ConcernKind::edited, "Files that you had edited",
           "Copy what you still want from the saved versions into the new files."},
};
static_assert(advice.size() == names<ConcernKind>.size());

std::string url_part(std::string_view name) {
  std::string escaped;
  for (const unsigned char letter : name) {
    escaped +=
        std::isalnum(letter) != 0 ? std::string(1, static_cast<char>(letter)) : formatted("%{:02X}", letter);
  }
  return escaped;
}

// A diagnosis goes by its id.
std::string title_of_cause(std::string_view id) {
  static const std::map<std::string_view, std::string_view> titles{
      {"build", "Failed builds"},
      {late_cause, "Late work"},
      {adjustments_cause, "Your adjustments"},
      {rubric_cause, "The rubric"},
      {name_of(Verdict::wrong_answer), "Wrong answers, with no diagnosis"},
      {name_of(Verdict::bad_format), "Bad format, with no diagnosis"},
      {name_of(Verdict::crash), "Crashes, with no diagnosis"},
      {name_of(Verdict::time_limit), "Out of time or memory"},
      {name_of(Verdict::output_limit), "Too much output"},
      {name_of(Check::linear_time), "Too slow (linear-time)"}};
  if (const auto known = titles.find(id); known != titles.end()) return std::string(known->second);
  return formatted("{}{}", id, named<Check>(id) ? " is not met" : "");
}

struct Card {
  std::string id{};
  std::map<std::string, JsonArray> people_by_note{};
  std::size_t students = 0;
  double points = 0;
};

JsonValue data_of_card(Card& card) {
  std::multimap<std::size_t, std::string, std::greater<>> commonest;
  for (const auto& [note, people] : card.people_by_note) commonest.emplace(people.size(), note);
  JsonArray forms;
  for (const auto& [count, note] : commonest)
    forms.emplace_back(JsonObject{{"note", note}, {"people", std::move(card.people_by_note[note])}});
  return JsonObject{{"cause", card.id},
                    {"title", title_of_cause(card.id)},
                    {"count", count_of(card.students, "student")},
                    {"is_one", card.students == 1},
                    {"mean", card.points / static_cast<double>(card.students)},
                    {"forms", std::move(forms)}};
}

struct CaseFailures {
  std::size_t place = 0;
  std::map<Verdict, std::vector<const Grade*>> students{};
  std::size_t count = 0;
  std::optional<JudgedRun> run{};  // Anyone's, for its maze.
};

// Only results have the mazes. One result usually serves for many cases.
void find_mazes(std::vector<CaseFailures>& cases, const ResultsFolder& folder) {
  for (const CaseFailures& wanted : cases) {
    if (wanted.run) continue;
    const std::string& id = wanted.students.begin()->second.front()->student->id;
    Result result = folder.state().record(id).result().value_or(Result());
    for (CaseFailures& one : cases) {
      if (!one.run && one.place < result.cases.size() && has_failed(result.cases[one.place].run))
        one.run = std::move(result.cases[one.place].run);
    }
  }
}

JsonValue data_of_case(const CaseFailures& failures, const Roll& roll, std::size_t class_size) {
  JsonArray verdicts;
  for (const auto& [verdict, students] : failures.students) {
    JsonArray people;
    for (std::size_t index = 0; index < std::min(students.size(), students_of_a_case); ++index)
      people.emplace_back(person_of(*students[index]));
    const std::size_t more = students.size() - people.size();
    verdicts.emplace_back(JsonObject{{"verdict", verdict_text(verdict)},
                                     {"people", std::move(people)},
                                     {"more", more > 0 ? std::to_string(more) : ""}});
  }
  const JudgedRun run = failures.run.value_or(JudgedRun());
  return JsonObject{
      {"place", failures.place},
      {"name", roll.cases.at(failures.place)},
      {"count", failures.count},
      {"percent", 100.0 * static_cast<double>(failures.count) / static_cast<double>(class_size)},
      {"figure", run.picture ? maze_figure(with_right_path_alone(run), Fault::none) : ""},
      {"maze", run.maze},
      {"verdicts", std::move(verdicts)}};
}

}  // namespace

JsonObject person_of(const Grade& grade) {
  const Student& student = *grade.student;
  return {{"id", student.id},
          {"label", student.name.empty() ? student.id : student.name},
          {"report", grade.has_result() ? url_part(student.id) + ".html" : ""}};
}

JsonArray attention_list(const std::vector<Grade>& grades, const std::vector<Concern>& warnings) {
  std::map<ConcernKind, JsonArray> entries;
  for (const auto& [kind, text] : warnings) entries[kind].emplace_back(JsonObject{{"concern", text}});
  for (const Grade& grade : grades) {
    for (const auto& [kind, text] : grade.concerns) {
      entries[kind].emplace_back(JsonObject{{"who", person_of(grade)},
                                            {"full_label", label_of(grade.student->id, grade.student->name)},
                                            {"concern", text}});
    }
  }
  JsonArray list;
  for (const auto& [kind, heading, action] : advice) {
    if (!entries.contains(kind)) continue;
    list.emplace_back(
        JsonObject{{"heading", heading}, {"action", action}, {"entries", std::move(entries[kind])}});
  }
  return list;
}

JsonArray cause_cards(const std::vector<Grade>& grades) {
  std::vector<Card> cards;
  for (const Grade& grade : grades) {
    for (const auto& [id, note, points] : grade.causes) {
      const auto found = std::ranges::find(cards, id, &Card::id);
      Card& card = found != cards.end() ? *found : cards.emplace_back(Card{id});
      card.people_by_note[note].emplace_back(person_of(grade));
      ++card.students;
      card.points += points;
    }
  }
  std::ranges::stable_sort(cards, std::greater(),
                           [](const Card& card) { return std::pair(card.students, card.points); });
  JsonArray list;
  for (Card& card : cards) list.push_back(data_of_card(card));
  return list;
}

JsonArray failed_cases(const std::vector<Grade>& grades, const Roll& roll, const ResultsFolder& folder) {
  std::vector<CaseFailures> cases(roll.cases.size());
  std::size_t class_size = 0;
  for (const Grade& grade : grades) {
    const std::vector<Verdict> verdicts = grade.verdicts(roll);
    class_size += verdicts.empty() ? 0 : 1;
    for (std::size_t place = 0; place < verdicts.size(); ++place) {
      if (!has_failed({.verdict = verdicts[place]})) continue;
      cases[place].place = place;
      cases[place].students[verdicts[place]].push_back(&grade);
      ++cases[place].count;
    }
  }
  std::erase_if(cases, [](const CaseFailures& one) { return one.count == 0; });
  std::ranges::stable_sort(cases, std::greater(), &CaseFailures::count);
  cases.resize(std::min(cases.size(), cases_listed));
  find_mazes(cases, folder);
  JsonArray list;
  for (const CaseFailures& one : cases) list.push_back(data_of_case(one, roll, class_size));
  return list;
}

}  // namespace mazegrade
