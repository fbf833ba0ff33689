// Moodle: NAME_ID_assignsubmission_KIND, then "/", "_/" or "_", then the file. The name may be a group's.
#include <algorithm>

#include "intake/file_names.hpp"
#include "intake/lms/layouts.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view marker = "_assignsubmission_";

Student student_named(std::string_view prefix) {
  const std::size_t last = prefix.rfind('_');
  // The default group has no id.
  if (last == std::string_view::npos || !is_digits(prefix.substr(last + 1)))
    return {.id = std::string(prefix), .name = std::string(prefix)};
  Student student{.id = std::string(prefix.substr(last + 1)),
                  .name = replace_all(prefix.substr(0, last), "_", " ")};
  // Moodle's upload takes the second word between underscores for the id of a participant or, where groups
  // hand in, of a group, all of whose members get the file. It skips hidden files.
  const std::string shown = student.name.substr(std::min(student.name.find_first_not_of(".~"), last));
  student.feedback_name = formatted("{}_{}{}file_feedback.html", shown, student.id, marker);
  return student;
}

}  // namespace

void sort_moodle(const Entries& entries, Sorter& sorter) {
  std::set<std::string> unnumbered;
  for (const Entry& entry : entries) {
    const std::string_view name = entry.name;
    const std::size_t at = first_part(name).find(marker);
    if (at == std::string_view::npos || name.starts_with("._")) continue;
    std::string_view file = name.substr(at + marker.size());
    file.remove_prefix(std::min(file.find_first_of("_/"), file.size()));
    if (file.starts_with('_')) file.remove_prefix(1);
    if (file.starts_with('/')) file.remove_prefix(1);
    const Student student = student_named(name.substr(0, at));
    if (student.feedback_name.empty()) unnumbered.insert(student.id);
    sorter.give(student, entry, std::string(file));
  }
  for (const std::string& group : unnumbered)
    sorter.warn(
        formatted("{} has no number, so Moodle's upload cannot return its feedback; send it by hand", group));
}

}  // namespace mazegrade
