#include "classroom/publish.hpp"

#include <algorithm>
#include <ctime>

#include "classroom/changes.hpp"
#include "classroom/class_page.hpp"
#include "classroom/handouts.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using Lines = std::vector<std::string>;

std::string section(std::string_view heading, const Lines& lines) {
  return lines.empty() ? "" : formatted("\n{}:\n  {}\n", heading, join(lines, "\n  "));
}

std::string time_now() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::string text(32, '\0');
  text.resize(std::strftime(text.data(), text.size(), "%F %T %z", localtime_r(&now, &parts)));
  return text;
}

// Gives the gradebook's warnings.
Lines fill_gradebook(const std::vector<Grade>& grades, const Roll& roll, const Paperwork& paperwork,
                     const ResultsFolder& folder) {
  if (!paperwork.gradebook) return {};
  std::map<std::string, double> scores;
  for (const Grade& grade : grades) {
    if (grade.score) scores[grade.student->id] = *grade.score;
  }
  FilledGradebook filled = paperwork.gradebook->fill(scores, roll.max_score, paperwork.settings.scale);
  folder.write_table(folder.gradebook(paperwork.settings.extension), filled.bytes, filled.warnings);
  return filled.warnings;
}

// Comes last, so that after a kill the next run tells of the same changes.
Lines record_changes(const std::vector<Grade>& grades, const ResultsFolder& folder) {
  const fs::path file = folder.state() / "published.json";
  const PublishedClass before = from_stored<PublishedClass>(read_if_any(file)).value_or(PublishedClass());
  const PublishedClass after = as_published(grades);
  for (const auto& [id, grade] : before) {
    if (!after.contains(id)) remove_handouts(id, folder);
  }
  Lines changes = changes_between(before, after);
  if (!changes.empty())
    replace_file(folder.changes(), read_if_any(folder.changes()) + section(time_now(), changes));
  update_file(file, to_stored(after));
  return changes;
}

Lines concerns_of(const std::vector<Grade>& grades, Lines lines) {
  for (const Grade& grade : grades) {
    for (const std::string& concern : grade.concerns) {
      lines.push_back(formatted("{}: {}", label_of(grade.student->id, grade.student->name), concern));
    }
  }
  constexpr std::size_t most = 20;
  if (lines.size() > most + 1) {
    lines[most] = formatted("and {} more, which the class page lists", lines.size() - most);
    lines.resize(most + 1);
  }
  return lines;
}

Lines files_written(const Paperwork& paperwork, const ResultsFolder& folder) {
  Lines lines;
  const auto add = [&](const fs::path& path, std::string_view what) {
    if (fs::exists(path))
      lines.push_back(formatted("{:<{}}  {}", path.native(), folder.adjustments().native().size(), what));
  };
  add(folder.class_page(), "the class, with a link to each report");
  add(folder.grades(), "the grades");
  if (paperwork.gradebook) {
    add(folder.gradebook(paperwork.settings.extension),
        formatted("to import, with \"{}\" filled in", paperwork.gradebook->column()));
  }
  add(folder.feedback("").parent_path() / "", "safe to hand back");
  add(folder.feedback_zip(), "the same, for the LMS's bulk upload");
  add(folder.adjustments(), "applied, and kept for regrades");
  return lines;
}

}  // namespace

ClassOutcome publish(const Roll& roll, const Paperwork& paperwork, const ResultsFolder& folder, int jobs) {
  const std::vector<Grade> grades = grades_of(roll, paperwork, folder);
  write_handouts(grades, roll, folder, jobs);
  Lines warnings = fill_gradebook(grades, roll, paperwork, folder);
  folder.write_table(folder.grades(), grades_csv(grades, roll), warnings);
  warnings.insert(warnings.end(), paperwork.warnings.begin(), paperwork.warnings.end());
  warnings.insert(warnings.end(), roll.download.strays.begin(), roll.download.strays.end());
  update_file(folder.class_page(), class_page(grades, roll, warnings));
  const Lines changes = record_changes(grades, folder);
  return {printable(formatted("{}\n{}{}{}", overview_of(grades, roll), section("Scores that moved", changes),
                              section("To look at", concerns_of(grades, warnings)),
                              section("Results", files_written(paperwork, folder)))),
          std::ranges::count(grades, Standing::grader_error, &Grade::standing) > 0};
}

}  // namespace mazegrade
