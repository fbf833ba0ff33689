// A folder or an archive for each student, whose name is the student's id.
#include "intake/file_names.hpp"
#include "intake/lms/layouts.hpp"
#include "support/unicode.hpp"

namespace mazegrade {
namespace {

std::string without_extension(const fs::path& archive) {
  const fs::path stem = archive.stem();
  return composed((stem.extension() == ".tar" ? stem.stem() : stem).native());
}

bool is_in_folder(const Entry& entry) {
  return entry.type == Entry::Type::folder || !folder_of(entry.name).empty();
}

}  // namespace

void sort_folder(const Entries& entries, Sorter& sorter) {
  std::set<std::string> folders;
  std::map<std::string, int> archives_with_stem;
  for (const Entry& entry : entries) {
    if (is_in_folder(entry)) {
      folders.insert(composed(first_part(entry.name)));
    } else if (is_archive(entry.name)) {
      ++archives_with_stem[without_extension(entry.name)];
    }
  }
  for (const Entry& entry : entries) {
    const std::string top(first_part(entry.name));
    if (top.empty() || top.starts_with('.') || !clutter_in(top).empty()) continue;
    if (is_in_folder(entry)) {
      sorter.give({.id = top, .name = top}, entry, std::string(after_first_part(entry.name)));
    } else if (entry.type == Entry::Type::file && is_archive(top)) {
      // Which of ada/ and ada.zip counts is for the teacher to say, so both are graded.
      const std::string stem = without_extension(top);
      const std::string id = folders.contains(stem) || archives_with_stem[stem] > 1 ? top : stem;
      sorter.give({.id = id, .name = id}, entry, top);
    }
  }
}

}  // namespace mazegrade
