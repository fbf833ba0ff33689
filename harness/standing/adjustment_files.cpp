#include "standing/adjustment_files.hpp"

#include <algorithm>

#include "gradebook/adjustment_rows.hpp"
#include "results/storage.hpp"
#include "standing/earlier_dates.hpp"
#include "standing/marks.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t max_adjustment_files = 99;

struct AdjustmentFile {
  fs::path path{};       // From which it is read.
  fs::path copy{};       // In the results folder. Empty if there is none yet.
  std::string source{};  // The teacher's own, as seen from the results folder, so that both may be moved.
  bool is_given = false;
  std::string bytes{};
  Adjustments rows{};
};
using AdjustmentFiles = std::vector<AdjustmentFile>;

using Cells = std::set<std::pair<std::string, std::string>>;  // Ids and columns.

// A comment goes with the rest of its row, if there is more.
Cells cells_of(const Adjustments& adjustments) {
  Cells cells;
  for (const auto& [id, rows] : adjustments) {
    for (const Adjustment& row : rows) {
      for (const std::string& column : row.filled) {
        if (column != "comment" || row.filled.size() == 1) cells.emplace(id, column);
      }
    }
  }
  return cells;
}

std::set<std::string> deadline_columns_in(const Cells& cells) {
  std::set<std::string> columns;
  for (const auto& [id, column] : cells) {
    if (is_among(column, deadline_columns)) columns.insert(column);
  }
  return columns;
}

std::optional<Cells::value_type> first_shared(const Cells& cells, const Cells& others) {
  const auto shared = std::ranges::find_if(cells, [&](const auto& cell) { return others.contains(cell); });
  return shared == cells.end() ? std::nullopt : std::optional(*shared);
}

// The kept files first. A file that is given again takes the place of its copy.
AdjustmentFiles gather_files(const std::vector<std::string>& given, const ResultsFolder& folder) {
  std::map<std::string, std::string> sources = folder.state().adjustment_sources();
  AdjustmentFiles files;
  for (const fs::path& copy : folder.kept_adjustments())
    files.push_back({copy, copy, sources[copy.filename()]});
  for (const std::string& path : given) {
    if (path.empty()) continue;
    const std::string source = fs::weakly_canonical(fs::absolute(path).parent_path())
                                   .lexically_relative(fs::canonical(folder.path())) /
                               fs::path(path).filename();
    const auto known = std::ranges::find_if(files, [&](const AdjustmentFile& file) {
      std::error_code absent;
      return file.source == source || fs::equivalent(file.path, path, absent);
    });
    AdjustmentFile& file =
        known != files.end() ? *known : files.emplace_back(AdjustmentFile{.source = source});
    file.path = path;
    file.is_given = true;
  }
  if (files.size() > max_adjustment_files)
    throw InputError(formatted("--adjust takes at most {} files\nhelp: join some", max_adjustment_files));
  return files;
}

// What the files that come for the first time have in them.
Cells new_cells(const AdjustmentFiles& files) {
  Cells cells;
  for (const AdjustmentFile& file : files) {
    if (file.copy.empty()) cells.merge(cells_of(file.rows));
  }
  return cells;
}

// A new file replaces the only one that is kept, unless their dates show that they are about different
// things.
bool is_replaced(const AdjustmentFiles& files) {
  const Cells old = cells_of(files[0].rows);
  const Cells fresh = new_cells(files);
  return fresh.empty() || deadline_columns_in(old) == deadline_columns_in(fresh) || first_shared(old, fresh);
}

// A new name may be another marker's file, or a new version of one that is kept.
void require_no_doubles(const AdjustmentFiles& files) {
  for (const AdjustmentFile& file : files) {
    const Cells cells = file.copy.empty() ? cells_of(file.rows) : Cells();
    for (const AdjustmentFile* other = files.data(); other != &file; ++other) {
      if (other->bytes == file.bytes && !file.rows.empty()) {
        throw InputError(formatted("{}: is the same as {}, and would count twice\nhelp: keep one of them",
                                   file.path.native(), other->path.native()));
      }
      const auto shared = other->is_given ? std::nullopt : first_shared(cells, cells_of(other->rows));
      if (!shared) continue;
      throw InputError(formatted(
          "{0}: has {1} for {2}, and so has {3}, which is kept from an earlier run\n"
          "help: if this file is in place of that one, delete {3}; if both should count, add --adjust {3}",
          file.path.native(), shared->second, shared->first, shell_word(other->path.native())));
    }
  }
}

// The numbers keep the order.
void keep_copies(AdjustmentFiles& files, const ResultsFolder& folder) {
  int number = 0;
  std::map<std::string, std::string> sources;
  for (AdjustmentFile& file : files) {
    number = std::max(number, number_in<int>(file.copy.filename().native().substr(0, 2)).value_or(0));
    if (file.copy.empty()) {
      file.copy = files.size() == 1
                      ? folder.adjustments()
                      : folder.several_adjustments() / formatted("{:02}-{:.60}.csv", ++number,
                                                                 printable_line(file.path.stem().native()));
    }
    sources[file.copy.filename()] = file.source;
  }
  folder.state().save_adjustment_sources(sources);
  for (const AdjustmentFile& file : files) {
    std::error_code none_yet;
    if (!fs::equivalent(file.path, file.copy, none_yet)) folder.write_table(file.copy, file.bytes);
  }
}

// "ada's due, bo's submitted"
std::string names_of(const Cells& cells) {
  constexpr std::size_t most = 10;
  std::vector<std::string> names;
  for (const auto& [id, column] : cells) {
    if (names.size() < most) names.push_back(formatted("{}'s {}", id, column));
  }
  if (cells.size() > most) names.push_back(formatted("and {} more", cells.size() - most));
  return printable_line(join(names, ", "));
}

// Those of the `dates` for which `rows` have only empty cells.
Cells emptied_by(const Adjustments& rows, const Adjustments& dates) {
  const Cells left = cells_of(dates_left_by(rows, dates));
  const Cells filled = cells_of(rows);
  Cells emptied = cells_of(dates_left_by({}, dates));
  std::erase_if(emptied, [&](const auto& cell) { return left.contains(cell) || filled.contains(cell); });
  return emptied;
}

void tell_of_empty_cells(const AdjustmentFiles& files, const Cells& withdrawn, TeacherInputs& inputs) {
  if (!withdrawn.empty())
    inputs.adjustment_warnings.push_back("empty cells in the adjustments withdrew " + names_of(withdrawn));
  for (const AdjustmentFile& file : files) {
    for (const AdjustmentFile& kept : files) {
      const Cells cells = file.copy.empty() && !kept.is_given ? emptied_by(file.rows, kept.rows) : Cells();
      if (cells.empty()) continue;
      inputs.adjustment_warnings.push_back(
          formatted("{} leaves {} empty, but {} still applies; to withdraw a date, empty it there",
                    file.path.native(), names_of(cells), kept.path.native()));
    }
  }
}

// Its rows may have been a marker's only copy.
std::string set_aside(const AdjustmentFile& replaced, const Cells& left, const ResultsFolder& folder) {
  const fs::path aside =
      folder.path() / formatted("replaced-{:.8}-adjustments.csv", hash_of({replaced.bytes}));
  save_file(aside, replaced.bytes);
  return formatted(
      "--adjust replaced the earlier adjustments, which no longer apply{}; to apply them too, grade again "
      "with --adjust {} as well",
      left.empty() ? ""
                   : formatted(" except for {}, now in {}", names_of(left), folder.earlier_dates().native()),
      shell_word(aside.native()));
}

void add_adjustments(const Adjustments& more, Adjustments& all) {
  for (const auto& [id, rows] : more) {
    for (const Adjustment& row : rows) add_adjustment(row, all[id]);
  }
}

void tell_of_idle_dates(const std::vector<std::string>& ids, const Roll& roll, TeacherInputs& inputs) {
  if (!roll.deadline && !deadline_columns_in(cells_of(inputs.adjustments)).empty())
    inputs.adjustment_warnings.emplace_back(
        "the suite has no deadline, so the adjustments' dates and free days change nothing");
  for (const auto& [id, rows] : inputs.adjustments) {
    if (is_among(id, ids)) continue;
    inputs.adjustment_warnings.push_back(
        printable_line(formatted("{}:{}: no student has the id {} yet, so the row waits for their work",
                                 rows.front().file, rows.front().line, excerpt(id))));
  }
}

}  // namespace

void take_adjustments(const std::vector<std::string>& given, const std::vector<std::string>& ids,
                      const Roll& roll, const ResultsFolder& folder, TeacherInputs& inputs) {
  AdjustmentFiles files = gather_files(given, folder);
  // The only copy may have been spoilt by hand, or name someone who has left, and can still be replaced.
  const bool may_be_replaced = files.size() > 1 && files[1].copy.empty() && !files[0].is_given &&
                               files[0].copy == folder.adjustments();
  bool is_spoilt = false;
  for (AdjustmentFile& file : files) {
    try {
      file.rows = read_adjustments(file.path, ids, mark_columns(roll), roll.deadline);
    } catch (const InputError&) {
      if (!may_be_replaced || &file != files.data()) throw;
      is_spoilt = true;
    }
    file.bytes = read_file(file.path);
  }
  std::optional<AdjustmentFile> replaced;
  if (may_be_replaced && (is_spoilt || is_replaced(files))) replaced = files.front();
  if (replaced) files.erase(files.begin());
  require_no_doubles(files);
  Adjustments& all = inputs.adjustments;
  for (const AdjustmentFile& file : files) add_adjustments(file.rows, all);
  const Adjustments kept_dates = fs::exists(folder.earlier_dates())
                                     ? read_adjustments(folder.earlier_dates(), ids, {}, roll.deadline)
                                     : Adjustments();
  Adjustments earlier = replaced ? dates_left_by(all, replaced->rows) : Adjustments();
  const Cells left = cells_of(earlier);
  Cells withdrawn = emptied_by(all, kept_dates);
  if (replaced) withdrawn.merge(emptied_by(all, replaced->rows));
  tell_of_empty_cells(files, withdrawn, inputs);
  add_adjustments(dates_left_by(earlier, dates_left_by(all, kept_dates)), earlier);
  add_adjustments(earlier, all);
  tell_of_idle_dates(ids, roll, inputs);

  if (dates_csv(earlier) != dates_csv(kept_dates))
    folder.write_table(folder.earlier_dates(), dates_csv(earlier));
  if (replaced && std::ranges::count(files, replaced->bytes, &AdjustmentFile::bytes) == 0)
    inputs.adjustment_warnings.push_back(set_aside(*replaced, left, folder));
  if (replaced && files.size() > 1) folder.write_table(replaced->copy, "");
  if (std::ranges::any_of(files, &AdjustmentFile::is_given)) keep_copies(files, folder);
}

}  // namespace mazegrade
