#include "standing/kept.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

#include "gradebook/csv.hpp"
#include "standing/attempt_lists.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using Students = std::map<std::string, Student>;

std::string cell_of(const Csv& table, const CsvRow& row, std::string_view heading) {
  const auto column = std::ranges::find(table.header.cells, heading, &CsvCell::text);
  std::string text = printable_line(row[column - table.header.cells.begin()]);
  const bool is_escaped = text.starts_with('\'') && csv_line({text}) == csv_line({text.substr(1)});
  return is_escaped ? text.substr(1) : text;
}

void add_rows(const fs::path& grades, const ResultsFolder& folder, Students& students) try {
  const auto table = read_csv(grades, [](const CsvRow& row) { return row[0] == "id"; });
  if (!table) return;
  for (const CsvRow& row : table->rows) {
    const auto cell = [&](std::string_view heading) { return cell_of(*table, row, heading); };
    Student student{.id = cell("id"),
                    .name = cell("name"),
                    .email = cell("email"),
                    .group = cell("team"),
                    .hand_in = {.time = read_timestamp(cell("submitted")), .late = !cell("late").empty()}};
    if (std::set<std::string> taken; new_id(student.id, taken) != student.id) continue;
    const Summary summary = folder.state().record(student.id).summary;
    const bool has_work = !summary.grader_key.empty() || fs::exists(folder.feedback(student.id));
    if (cell("status") != "missing" && has_work) {
      student.load = [] { return Submission(); };  // Marks that there is work.
    } else if (cell("status") != "missing" || fs::exists(folder.gradebook_export())) {
      continue;  // The row was mistyped, or the gradebook will name them again.
    }
    students.emplace(student.id, student);
  }
} catch (const InputError&) {
  return;  // It is missing or damaged.
}

// Where state/ has no list, as in version 1, the grades are one.
Students earlier_students(const ResultsFolder& folder, std::string& layout) {
  Students students;
  if (const std::optional<Download> listed = folder.state().students()) {
    layout = listed->layout;
    for (const Student& student : listed->students) students[student.id] = student;
  } else {
    add_rows(folder.grades(), folder, students);
    add_rows(folder.state().table_as_written(folder.grades()), folder, students);
  }
  return students;
}

// sources/ serves only if it is still just what was graded. It lacks any copies of the course's own files.
std::optional<Submission> from_sources(const Record& record, Files files, const Files& provided) {
  const std::optional<Result> result = record.result();
  if (!result || result->build.refused || !record.summary.error.empty() ||
      !record.summary.basis.replacements.empty())
    return {};
  const auto was_graded = [&] { return hash_of_files(files) == result->provenance.submission_hash; };
  if (!was_graded()) files.insert(provided.begin(), provided.end());
  if (!was_graded()) return {};
  return Submission{{std::move(files), {}}, result->repairs};
}

Submission kept_submission(const std::string& id, const Files& provided, const ResultsFolder& folder) {
  const Record record = folder.state().record(id);
  // Then the latest work could not be read, and any that is stored is older.
  if (record.summary.work_key.empty() && !record.summary.error.empty()) throw HostError(record.summary.error);
  std::optional<Submission> submission = folder.state().submission(id);
  if (!submission) submission = from_sources(record, read_folder(folder.sources(id)), provided);
  if (!submission) throw HostError("this student's files are not here");
  return std::move(*submission);
}

// Late work often comes as a plain folder, which knows less of a student than the LMS did.
void keep_layouts(Download& download, const std::string& earlier_layout, const Students& earlier) {
  for (Student& student : download.students) {
    student.layout = download.layout;
    const auto known = earlier.find(student.id);
    if (download.layout != "folder" || known == earlier.end()) continue;
    student.name = known->second.name;
    student.email = known->second.email;
    student.number = known->second.number;
    student.feedback_name = known->second.feedback_name;
    if (!known->second.layout.empty()) student.layout = known->second.layout;
  }
  if (download.layout == "folder") download.layout = earlier_layout;
}

std::set<std::string> outdated_among(const Download& download, const Students& earlier) {
  std::set<std::string> ids;
  for (const Student& student : download.students) {
    const auto known = earlier.find(student.id);
    if (student.load && known != earlier.end() && known->second.load &&
        is_before(student.hand_in.time, known->second.hand_in.time))
      ids.insert(student.id);
  }
  return ids;
}

// Without times, work is known to be older if this download already held it before other work came.
bool was_displaced(const Student& student, const Roll& roll, const State& state) try {
  const std::vector<History::Sighting> seen = state.history(student.id).sightings;
  for (const std::string& origin : roll.origins) {
    const auto here = std::ranges::find(seen, origin, &History::Sighting::download);
    if (here != seen.end())
      return here->work != seen.back().work && here->work == hash_of_work(student.load());
  }
  return false;
} catch (const std::exception&) {
  return false;  // Grading will say why it cannot be read.
}

void require_known(const std::string& id, bool is_known, std::string_view option, std::string_view cause) {
  if (!is_known) {
    throw InputError(formatted("{} {}: {}\nhelp: use the ids of grades.csv", option,
                               shell_word(printable_line(id)), cause));
  }
}

std::set<std::string> ids_with_work(const std::vector<Student>& students) {
  std::set<std::string> ids;
  for (const Student& student : students) {
    if (student.load) ids.insert(student.id);
  }
  return ids;
}

std::set<std::string> removed_by(const Removals& removals, const Students& earlier,
                                 const std::set<std::string>& handed_in) {
  std::set<std::string> removed;
  for (const std::string& id : removals.ids) {
    require_known(id, earlier.contains(id), "--remove", "the results have no such student");
    if (handed_in.contains(id)) {
      throw InputError(
          formatted("--remove {}: this student has work in the submissions\n"
                    "help: take it out of them, or the next run would grade it again",
                    shell_word(id)));
    }
    removed.insert(id);
  }
  for (const auto& [id, student] : earlier) {
    if (removals.prune && !handed_in.contains(id)) removed.insert(id);
  }
  return removed;
}

}  // namespace

std::vector<std::string> origins_of(const Download& download, const fs::path& path, const fs::path& out) {
  std::vector<std::string> origins;
  // The same file or folder, however it was renamed. A number is used again after a deletion.
  if (struct statx file{}; statx(AT_FDCWD, path.c_str(), 0, STATX_INO | STATX_BTIME, &file) == 0)
    origins.push_back(formatted("{} {} {}", file.stx_ino, file.stx_btime.tv_sec, file.stx_btime.tv_nsec));
  // One in its place, as when it was copied along with the results.
  origins.push_back(hash_of({path.lexically_relative(out).native()}));
  // A new download from an LMS follows on from the last one. A new folder is the teacher's own choice.
  if (download.layout != "folder") origins.push_back(download.layout);
  return origins;
}

std::set<std::string> outdated_in(const Download& download, const ResultsFolder& folder) {
  std::string layout;
  return outdated_among(download, earlier_students(folder, layout));
}

void add_kept_students(Roll& roll, const Removals& removals, const Files& provided,
                       const ResultsFolder& folder) {
  std::vector<Student>& students = roll.download.students;
  std::string layout = roll.download.layout;
  Students earlier = earlier_students(folder, layout);
  keep_layouts(roll.download, layout, earlier);
  const std::set<std::string> handed_in = ids_with_work(students);
  roll.removed.merge(removed_by(removals, earlier, handed_in));
  std::erase_if(earlier, [&](const auto& one) { return roll.removed.contains(one.first); });
  const auto had_work = [&](const std::string& id) { return earlier.contains(id) && earlier.at(id).load; };
  for (const std::string& id : roll.only)
    require_known(id, handed_in.contains(id) || had_work(id), "--only",
                  "nobody with this id has handed in work");

  // An empty folder or an older attempt takes nothing away, and --only leaves the others as they were.
  roll.outdated = outdated_among(roll.download, earlier);
  for (const Student& student : students) {
    if (!roll.deadline && student.load && had_work(student.id) &&
        !is_before(earlier.at(student.id).hand_in.time, student.hand_in.time) &&
        was_displaced(student, roll, folder.state()))
      roll.outdated.insert(student.id);
  }
  std::erase_if(students, [&](const Student& student) {
    return had_work(student.id) &&
           (!student.load || roll.outdated.contains(student.id) || !roll.is_chosen(student.id));
  });
  for (auto& [id, student] : earlier) {
    if (student.load)
      student.load = [id = id, &provided, &folder] { return kept_submission(id, provided, folder); };
  }
  if (roll.deadline) add_kept_attempts(roll, earlier, folder);
  for (const Student& student : students) {
    if (student.load && !roll.is_chosen(student.id)) roll.postponed.insert(student.id);
    earlier.erase(student.id);
  }
  for (auto& [id, student] : earlier) {
    if (student.load) roll.kept.insert(id);
    students.push_back(std::move(student));
  }
}

}  // namespace mazegrade
