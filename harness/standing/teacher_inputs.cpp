#include "standing/teacher_inputs.hpp"

#include "standing/adjustment_files.hpp"
#include "standing/listings.hpp"
#include "support/error.hpp"

namespace mazegrade {
namespace {

// Empty if there is neither.
fs::path given_or_kept(const std::string& given, const fs::path& kept) {
  if (!given.empty()) return given;
  return fs::exists(kept) ? kept : fs::path();
}

void keep_copy(const fs::path& given, const fs::path& kept, const ResultsFolder& folder) {
  std::error_code none_kept;
  if (!fs::equivalent(given, kept, none_kept)) folder.write_table(kept, read_file(given));
}

GradebookSettings settings_for(const TeacherOptions& options, GradebookSettings kept) {
  if (!options.gradebook.empty()) {
    // Blackboard calls its tab-separated text .xls, and wants that name back.
    return {options.column, options.scale, options.gradebook.ends_with(".xls") ? ".xls" : ".csv"};
  }
  if (!options.column.empty()) kept.column = options.column;
  kept.scale = kept.scale || options.scale;
  return kept;
}

}  // namespace

TeacherInputs take_teacher_inputs(const TeacherOptions& options, Roll& roll, const ResultsFolder& folder) {
  Download& download = roll.download;
  const std::optional<GradebookSettings> kept_settings = folder.state().gradebook_settings();
  TeacherInputs inputs{
      .settings = settings_for(options, kept_settings.value_or(GradebookSettings{.extension = ".csv"})),
      .on_time = options.on_time};
  if (options.release_hidden) roll.releases_hidden = true;
  if (options.on_time && !roll.deadline)
    throw InputError(
        "--on-time is for a suite with a deadline\nhelp: add `deadline` to the suite, or leave it out");

  std::vector<std::string> ids;
  for (const Student& student : download.students) ids.push_back(student.id);
  const fs::path exported = given_or_kept(options.gradebook, folder.gradebook_export());
  if (!exported.empty()) {
    inputs.gradebook.emplace(exported, inputs.settings.column, download);
    if (!kept_settings && options.gradebook.empty()) {
      inputs.warnings.emplace_back(
          "there is no record of how the gradebook was filled; give --column and --scale again if it needs "
          "them");
    }
    inputs.gradebook->lend_names(download);
    for (const Student& student : inputs.gradebook->missing()) ids.push_back(student.id);
  } else if (!options.column.empty() || options.scale) {
    throw InputError("--column and --scale say how to fill a gradebook\nhelp: add --gradebook FILE");
  }
  take_adjustments(options.adjust, ids, roll, folder, inputs);

  // One that is no longer filled would go out of date, and still look ready to import.
  if (kept_settings && (!inputs.gradebook || kept_settings->extension != inputs.settings.extension))
    folder.write_table(folder.gradebook(kept_settings->extension), "");
  if (inputs.gradebook) {
    keep_copy(exported, folder.gradebook_export(), folder);
    folder.state().save_gradebook_settings(inputs.settings);
    if (!options.gradebook.empty()) note_worksheet(*inputs.gradebook, folder.state());
  }
  return inputs;
}

}  // namespace mazegrade
