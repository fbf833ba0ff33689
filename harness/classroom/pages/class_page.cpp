#include "classroom/pages/class_page.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

#include "report/page.hpp"
#include "report/wording.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using Grades = std::vector<Grade>;

std::string url_part(std::string_view name) {
  std::string escaped;
  for (const unsigned char letter : name) {
    escaped +=
        std::isalnum(letter) != 0 ? std::string(1, static_cast<char>(letter)) : formatted("%{:02X}", letter);
  }
  return escaped;
}

Data::Object person(const Grade& grade) {
  const Student& student = *grade.student;
  return {{"id", student.id},
          {"label", student.name.empty() ? student.id : student.name},
          {"report", grade.has_result() ? url_part(student.id) + ".html" : ""}};
}

Data::List spread(const Grades& grades, double max_score) {
  constexpr int bands = 10;
  std::array<int, bands> counts{};
  for (const Grade& grade : grades) {
    if (!grade.score || max_score == 0) continue;
    ++counts.at(static_cast<int>(std::clamp(*grade.score * bands / max_score + 1e-9, 0.0, bands - 1.0)));
  }
  const int tallest = std::ranges::max(counts);
  Data::List bars;
  for (int band = 0; band < bands && tallest > 0; ++band) {
    bars.emplace_back(Data::Object{{"from", max_score * band / bands},
                                   {"last", band == bands - 1},
                                   {"count", counts.at(band)},
                                   {"percent", 100.0 * counts.at(band) / tallest}});
  }
  return bars;
}

Data::List attention(const Grades& grades) {
  Data::List people;
  for (const Grade& grade : grades) {
    if (grade.concerns.empty()) continue;
    people.emplace_back(Data::Object{{"who", person(grade)},
                                     {"full_label", label_of(grade.student->id, grade.student->name)},
                                     {"concerns", grade.concerns}});
  }
  return people;
}

Data::List hardest_cases(const Grades& grades, const Roll& roll) {
  std::vector<int> failures(roll.cases.size());
  int students = 0;
  for (const Grade& grade : grades) {
    if (grade.summary.basis.suite != roll.suite_hash) continue;
    ++students;
    for (const int index : grade.summary.failed_cases) ++failures.at(index);
  }
  std::vector<std::size_t> order(failures.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return failures[index]; });
  Data::List cases;
  for (const std::size_t index : order) {
    if (failures[index] == 0 || cases.size() == 10) break;
    cases.emplace_back(Data::Object{{"name", roll.cases[index]},
                                    {"count", failures[index]},
                                    {"percent", 100.0 * failures[index] / students}});
  }
  return cases;
}

Data::List mistakes(const Grades& grades) {
  std::map<std::string, std::vector<const Grade*>> makers;
  for (const Grade& grade : grades) {
    for (const auto& [id, message] : grade.summary.diagnoses) makers[id].push_back(&grade);
  }
  std::multimap<std::size_t, std::string, std::greater<>> commonest;
  for (const auto& [id, students] : makers) commonest.emplace(students.size(), id);
  Data::List list;
  for (const auto& [count, id] : commonest) {
    Data::List people;
    for (const Grade* grade : makers[id]) people.emplace_back(person(*grade));
    list.emplace_back(Data::Object{{"id", id},
                                   {"count", count_of(count, "student")},
                                   {"message", makers[id].front()->summary.diagnoses.at(id)},
                                   {"people", std::move(people)}});
  }
  return list;
}

Data::List rows(const Grades& grades, const Roll& roll) {
  Data::List list;
  for (const Grade& grade : grades) {
    Data::List points;
    for (const std::string& part : roll.parts) points.emplace_back(Data::Object{{"value", grade.part(part)}});
    Data::Object row = person(grade);
    row.insert(row.end(), {{"score", grade.score_text()},
                           {"status", grade.standing == Standing::graded ? "" : name_of(grade.standing)},
                           {"late", grade.student->late},
                           {"adjusted", join(grade.adjustments, "; ")},
                           {"mended", !grade.summary.basis.replacements.empty()},
                           {"points", std::move(points)}});
    list.emplace_back(std::move(row));
  }
  return list;
}

// Mustache has no test for a list that is not empty, other than going through it.
Data if_any(Data::List items) { return items.empty() ? Data() : Data::Object{{"items", std::move(items)}}; }

}  // namespace

std::string overview_of(const Grades& grades, const Roll& roll) {
  std::vector<std::string> counts;
  for (const Standing standing : {Standing::graded, Standing::missing, Standing::grader_error}) {
    const auto count = std::ranges::count(grades, standing, &Grade::standing);
    if (count > 0) counts.push_back(formatted("{} {}", count, name_of(standing)));
  }
  std::string text = formatted("{}: {}.", count_of(std::ssize(grades), "student"), join(counts, ", "));
  std::vector<double> scores;
  for (const Grade& grade : grades) {
    if (grade.score) scores.push_back(*grade.score);
  }
  if (scores.empty()) return text;
  std::ranges::sort(scores);
  const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
  const double median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
  return formatted("{} Mean {} and median {}, out of {}.", text,
                   number_text(shown_score(mean, roll.max_score)),
                   number_text(shown_score(median, roll.max_score)), number_text(roll.max_score));
}

std::string class_page(const Grades& grades, const Roll& roll, const std::vector<std::string>& warnings) {
  Data::List people = attention(grades);
  const bool all_is_well = people.empty() && warnings.empty();
  Data::Object page{{"overview", overview_of(grades, roll)},
                    {"suite", roll.suite},
                    {"suite_hash", roll.suite_hash},
                    {"layout", roll.download.layout},
                    {"version", roll.version},
                    {"all_is_well", all_is_well},
                    {"warnings", warnings},
                    {"parts", roll.parts}};
  page.push_back({"attention", std::move(people)});
  page.push_back({"spread", if_any(spread(grades, roll.max_score))});
  page.push_back({"hardest", if_any(hardest_cases(grades, roll))});
  page.push_back({"mistakes", if_any(mistakes(grades))});
  page.push_back({"rows", rows(grades, roll)});
  return html_page("Class results", fill_template("harness/classroom/assets/class.html", std::move(page)),
                   asset("harness/classroom/assets/class.css"), asset("harness/classroom/assets/class.js"));
}

}  // namespace mazegrade
