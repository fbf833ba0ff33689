#include "classroom/paperwork.hpp"

#include "support/error.hpp"

namespace mazegrade {
namespace {

// Empty if there is neither.
fs::path given_or_kept(const std::string& given, const fs::path& kept) {
  if (!given.empty()) return given;
  return fs::exists(kept) ? kept : fs::path();
}

GradebookSettings settings_for(const PaperworkOptions& options, GradebookSettings kept) {
  if (!options.gradebook.empty()) {
    // Blackboard calls its tab-separated text .xls, and wants that name back.
    return {options.column, options.scale, options.gradebook.ends_with(".xls") ? ".xls" : ".csv"};
  }
  if (!options.column.empty()) kept.column = options.column;
  kept.scale = kept.scale || options.scale;
  return kept;
}

}  // namespace

Paperwork take_paperwork(const PaperworkOptions& options, Download& download, const ResultsFolder& folder) {
  const fs::path settings_file = folder.state() / "gradebook.json";
  const auto kept_settings = from_stored<GradebookSettings>(read_if_any(settings_file));
  Paperwork paperwork{
      .settings = settings_for(options, kept_settings.value_or(GradebookSettings{.extension = ".csv"}))};

  std::vector<std::string> ids;
  for (const Student& student : download.students) ids.push_back(student.id);
  const fs::path exported = given_or_kept(options.gradebook, folder.gradebook_export());
  if (!exported.empty()) {
    paperwork.gradebook.emplace(exported, paperwork.settings.column, download);
    paperwork.gradebook->lend_names(download);
    for (const Student& student : paperwork.gradebook->missing()) ids.push_back(student.id);
  } else if (!options.column.empty() || options.scale) {
    throw InputError("--column and --scale say how to fill a gradebook\nhelp: add --gradebook FILE");
  }
  const fs::path adjust = given_or_kept(options.adjust, folder.adjustments());
  if (!adjust.empty()) {
    paperwork.adjustments = read_adjustments(adjust, ids);
    std::error_code none_kept;
    if (!fs::equivalent(adjust, folder.adjustments(), none_kept))
      folder.write_table(folder.adjustments(), read_file(adjust), paperwork.warnings);
  }

  if (paperwork.gradebook) {
    update_file(folder.gradebook_export(), read_file(exported));
    update_file(settings_file, to_stored(paperwork.settings));
  } else if (kept_settings) {
    // It would go out of date, and still look ready to import.
    remove_tree(folder.gradebook(kept_settings->extension));
    remove_tree(settings_file);
  }
  return paperwork;
}

}  // namespace mazegrade
