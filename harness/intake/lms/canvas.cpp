// Canvas: flat files named NAME[_LATE]_USER_ATTACHMENT_FILE, or [LATE_]anon_ID_ATTACHMENT_FILE.
#include <algorithm>
#include <span>

#include "intake/file_names.hpp"
#include "intake/limits.hpp"
#include "intake/lms/layouts.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Words = std::span<const std::string_view>;

struct Upload {
  Student student{};
  std::string file{};
};

std::string joined(Words words) { return join({words.begin(), words.end()}, "_"); }

// The file's own name, from what follows the user's id.
std::string file_in(Words rest) {
  if (rest.size() == 1 && (rest[0] == "text.html" || rest[0] == "link.html")) return std::string(rest[0]);
  return rest.size() > 1 && is_digits(rest[0]) ? joined(rest.subspan(1)) : "";
}

// In team_1_4021_88310_maze.cpp the first number is the end of a group's name.
bool ends_a_name(Words words) {
  return words[0].size() <= 2 && words[1].size() > words[0].size() && is_digits(words[1]) &&
         !file_in(words.subspan(2)).empty() && words[2].size() >= words[1].size();
}

std::optional<Upload> anonymous_upload(Words words) {
  const bool late = words[0] == "LATE";
  words = words.subspan(late ? 1 : 0);
  if (words.size() < 3 || words[0] != "anon" || file_in(words.subspan(2)).empty()) return {};
  return Upload{{.id = joined(words.first(2)), .hand_in = {.late = late}}, file_in(words.subspan(2))};
}

std::optional<Upload> upload_named(std::string_view entry_name) {
  const std::vector<std::string_view> all_words = split(entry_name, '_');
  const Words words = all_words;
  if (auto upload = anonymous_upload(words)) return upload;
  for (std::size_t at = 1; at + 1 < words.size(); ++at) {
    if (!is_digits(words[at]) || ends_a_name(words.subspan(at))) continue;
    Upload upload{{.id = std::string(words[at]), .name = joined(words.first(at))},
                  file_in(words.subspan(at + 1))};
    if (upload.file.empty()) continue;
    std::string& name = upload.student.name;
    upload.student.hand_in.late =
        name.ends_with("_LATE") || name.ends_with("_late") || name.ends_with("-late");
    if (upload.student.hand_in.late) name.resize(name.size() - 5);
    if (name != lower_case(name) || contains(name, " ")) return {};
    return upload;
  }
  return {};
}

// Canvas puts -1, -2, ... or -UUID before the extension of a name that the student has used before.
std::string first_name_of(const std::string& name) {
  constexpr std::string_view uuid = "ffffffff-ffff-ffff-ffff-ffffffffffff";
  for (std::size_t at = 1; at + uuid.size() <= name.size(); ++at) {
    if (!has_shape(std::string_view(name).substr(at, uuid.size()), uuid)) continue;
    return name.substr(0, name[at - 1] == '-' && at > 1 ? at - 1 : at) + name.substr(at + uuid.size());
  }
  const std::string stem = fs::path(name).stem();
  const std::size_t dash = stem.rfind('-');
  if (dash == std::string::npos || dash == 0 || !is_digits(stem.substr(dash + 1))) return name;
  return stem.substr(0, dash) + name.substr(stem.size());
}

// The text that refers to other files by name: a source's # lines, and a makefile's others.
std::string code_of(const Entries& entries) {
  std::string code;
  Bytes room = intake_limit::file;
  for (const Entry& entry : entries) {
    const std::string name = first_name_of(entry.name);
    const bool is_code = entry.type == Entry::Type::file && (is_source(name) || is_build_file(name));
    if (!is_code || entry.size > room) continue;
    room -= entry.size;
    const std::string text = entry.read();
    for (const std::string_view line : lines_of(text)) {
      if (trim(line).starts_with('#') == is_source(name)) code.append(line) += '\n';
    }
  }
  return code;
}

// A number stays if the student chose it: when the code uses it, or it alone tells two files apart.
void restore_names(Entries& entries, Repairs& repairs) {
  const auto is_numbered = [](const Entry& entry) { return first_name_of(entry.name) != entry.name; };
  if (entries.size() > intake_limit::entries || std::ranges::none_of(entries, is_numbered)) return;
  const std::string code = code_of(entries);
  std::map<std::string, int> claims;
  for (const Entry& entry : entries) ++claims[first_name_of(entry.name)];
  for (Entry& entry : entries) {
    const std::string first = first_name_of(entry.name);
    if (first == entry.name || claims[first] > 1) continue;
    const bool matters =
        is_source(first) || is_build_file(first) || is_archive(first) || contains(code, first);
    const bool is_used =
        contains(code, entry.name) || contains(code, fs::path(entry.name).replace_extension(".o").native());
    if (!matters || (is_used && !is_build_file(first))) continue;
    repairs.note("renamed", formatted("{} to {}", entry.name, first),
                 "Canvas marks a name that is used again");
    entry.name = first;
  }
}

bool passes_for_link(const std::string& name) { return name.substr(name.rfind('_') + 1).starts_with("link"); }

// Canvas shows returned feedback under the name of one of the student's uploads. One that opens as text or as
// a zip is best.
int fitness_for_feedback(const Upload& upload) {
  if (upload.file == "text.html" || upload.file == "link.html") return 0;
  const bool is_best = upload.file.ends_with(".txt") || upload.file.ends_with(".zip");
  const int opens = is_best ? 3 : is_source(upload.file) ? 2 : 1;
  return 2 * opens + (passes_for_link(upload.file) ? 0 : 1);
}

// Canvas's upload takes the first two numbers between underscores for the user and the attachment, and drops
// a file whose last part starts with "link". It reads nothing else in the name, so the rest may be changed.
std::string feedback_name_for(const Upload& upload, std::string name) {
  const std::string& owner = upload.student.name;
  if (std::ranges::any_of(split(owner, '_'), is_digits))
    name.replace(0, owner.size(), "group-" + replace_all(owner, "_", "-"));
  if (passes_for_link(name)) name.insert(name.rfind('_') + 1, "feedback-");
  return name;
}

}  // namespace

void sort_canvas(const Entries& entries, Sorter& sorter) {
  struct Owner {
    Student student{};
    int fitness = 0;
    std::vector<std::pair<const Entry*, std::string>> files{};
  };
  std::map<std::string, Owner> owners;
  for (const Entry& entry : entries) {
    if (entry.type == Entry::Type::folder || contains(entry.name, "/") || entry.name.starts_with('.'))
      continue;
    const std::optional<Upload> upload = upload_named(entry.name);
    if (!upload) continue;
    Owner& owner = owners.try_emplace(upload->student.id, Owner{upload->student}).first->second;
    // As with ada_2026_10_maze.zip and ben_2026_10_maze.zip, which Canvas did not name.
    if (owner.student.name != upload->student.name) return;
    owner.student.hand_in.late |= upload->student.hand_in.late;
    owner.student.hand_in.on_time = !owner.student.hand_in.late;
    owner.files.emplace_back(&entry, upload->file);
    if (const int fitness = fitness_for_feedback(*upload); fitness > owner.fitness) {
      owner.fitness = fitness;
      owner.student.feedback_name = feedback_name_for(*upload, entry.name);
    }
  }
  sorter.undo_with(restore_names);
  for (const auto& [id, owner] : owners) {
    for (const auto& [entry, name] : owner.files) sorter.give(owner.student, *entry, name);
  }
}

}  // namespace mazegrade
