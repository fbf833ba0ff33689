// Fuzzes the way from a download's names to its students' files. Each line of the input is an entry:
// its name, and after a tab its content, in which | stands for a line break.
#include <cstdint>
#include <cstdlib>

#include "intake/download.hpp"
#include "intake/file_names.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

Entry entry_from(std::string_view line) {
  const std::string_view name = line.substr(0, line.find('\t'));
  const std::string content = replace_all(trim(line.substr(name.size())), "|", "\n");
  return {.name = std::string(name),
          .type = name.ends_with('/')         ? Entry::Type::folder
                  : content.starts_with("->") ? Entry::Type::link
                                              : Entry::Type::file,
          .size = content.size(),
          .target = content.starts_with("->") ? content.substr(2) : "",
          .read = [kept = std::string(content)] { return kept; }};
}

void check_submission(const Submission& submission) {
  require((submission.files.empty() && submission.archives.empty() && submission.omissions.empty()) !=
          submission.refusal.empty());
  for (const std::string& repair : submission.repairs) require(printable_line(repair) == repair);
  for (const auto& [name, file] : submission.files) {
    const auto below = submission.files.lower_bound(name + '/');
    require(!name.empty() && inside_path(name) == name && name.find('\0') == std::string::npos);
    require(below == submission.files.end() || !below->first.starts_with(name + '/'));
  }
}

void check_download(const Download& download) {
  std::set<std::string> ids;
  for (const Student& student : download.students) {
    require(ids.insert(student.id).second && student.id.size() < 240);
    require(!student.id.empty() && !student.id.starts_with('.') && !contains(student.id, "/"));
    require(printable_line(student.id + student.name) == student.id + student.name);
    require(!contains(student.feedback_name, "/"));
    if (student.load) check_submission(student.load());
  }
}

}  // namespace
}  // namespace mazegrade

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  using namespace mazegrade;
  Entries entries;
  for (const std::string_view line : lines_of({reinterpret_cast<const char*>(data), size}))
    entries.push_back(entry_from(line));
  check_download(sort_download(entries, size % 2 == 0));
  return 0;
} catch (const mazegrade::DamagedInput&) {
  return 0;
}
