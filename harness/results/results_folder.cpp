#include "results/results_folder.hpp"

#include <fcntl.h>

#include <algorithm>

#include "results/storage.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {

ResultsFolder::ResultsFolder(fs::path path, std::nullptr_t)
    : path_(std::move(path)), state_(path_ / "state"), edits_(path_, state_) {}

ResultsFolder::ResultsFolder(fs::path path, int shard) : ResultsFolder(std::move(path), nullptr) {
  if (!exists(path_)) claim();
  lock(shard);
  state_.prepare();
  if (shard != 0) return;
  remove_drafts(path_, false);
  for (const char* ours : {"feedback", "staff", "sources", "similarity", "state"})
    remove_drafts(path_ / ours, true);
}

// The class page tells, if state/ is gone.
bool ResultsFolder::exists(const fs::path& path) {
  return State(path / "state").exists() ||
         contains(read_or_nothing(path / "index.html"), "<footer>mazegrade ");
}

std::vector<fs::path> ResultsFolder::kept_adjustments() const {
  std::vector<fs::path> files;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(several_adjustments(), absent)) {
    // A spreadsheet leaves such files beside the one that is open.
    const bool is_a_lock = entry.path().filename().native().find_first_of(".~") == 0;
    if (entry.path().extension() == ".csv" && !is_a_lock) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  if (fs::exists(adjustments())) files.insert(files.begin(), adjustments());
  return files;
}

void ResultsFolder::write_reports(const std::string& id, const std::string& stamp,
                                  const std::function<Reports()>& make) const {
  edits_.write("reports/" + id, stamp, [&] {
    Reports reports = make();
    return Files{{within(feedback(id)), {std::move(reports.feedback_html)}},
                 {within(feedback_text(id)), {std::move(reports.feedback_text)}},
                 {within(staff_report(id)), {std::move(reports.staff_html)}}};
  });
}

void ResultsFolder::write_feedback_zip(const std::string& stamp,
                                       const std::function<std::string()>& make) const {
  edits_.write("feedback-zip", stamp, [&] {
    std::string zip = make();
    return zip.empty() ? Files() : Files{{within(feedback_zip()), {std::move(zip)}}};
  });
}

void ResultsFolder::write_sources(const std::string& id, const Files& files) const {
  const auto is_there = [&](const auto& file) {
    return read_or_nothing(sources(id) / file.first) == file.second.content;
  };
  // With no manifest, the files of an earlier submission cannot be told from those that a person added.
  if (state_.manifest("sources/" + id).hashes.empty() && !std::ranges::all_of(files, is_there))
    edits_.set_aside(within(sources(id)), false);
  edits_.write("sources/" + id, hash_of_files(files), [&] {
    Files placed;
    for (const auto& [name, file] : files) {
      if (!name.ends_with('/')) placed[within(sources(id) / name)] = file;
    }
    return placed;
  });
  for (const auto& [name, file] : files) {
    std::error_code taken_by_a_person;
    if (name.ends_with('/')) fs::create_directories(sources(id) / name, taken_by_a_person);
  }
}

void ResultsFolder::write_similarity(const std::string& stamp, const std::function<Files()>& make) const {
  edits_.write("similarity", stamp, make);
}

void ResultsFolder::write_compared(const Files& files) const {
  edits_.write("compared", hash_of_files(files), [&] {
    Files placed;
    for (const auto& [name, file] : files) placed[within(compared() / name)] = file;
    return placed;
  });
}

void ResultsFolder::write_class_page(std::string_view html) const { update_file(class_page(), html); }

void ResultsFolder::log_changes(std::string_view text) const {
  save_file(changes(), read_if_any(changes()).append(text));
}

void ResultsFolder::write_table(const fs::path& table, std::string_view content) const {
  edits_.write_table(within(table), content);
}

void ResultsFolder::remove_student(const std::string& id) const {
  for (const char* kind : {"reports/", "sources/"}) edits_.write(kind + id, "", [] { return Files(); });
  for (const fs::path& left : {feedback(id), feedback_text(id), staff_report(id), sources(id)})
    edits_.set_aside(within(left), false);
  state_.remove_student(id);
}

std::string ResultsFolder::repeat_command(const std::string& id, const std::string& suite) const {
  if (!fs::exists(sources(id))) return "";
  return printable(formatted("mazegrade check {} --suite {} --staff", shell_word(sources(id).native()),
                             shell_word(suite)));
}

void ResultsFolder::claim() const {
  const auto refuse = [](const fs::path& taken) {
    throw InputError(
        formatted("{}: is there already, and mazegrade did not write it\n"
                  "help: name a new or empty folder with --out",
                  taken.native()));
  };
  if (path_.empty()) throw InputError("--out takes the name of a folder");
  if (fs::exists(path_) && !fs::is_directory(path_)) refuse(path_);
  for (const fs::path& ours :
       {grades(), cases(), class_page(), changes(), feedback_zip(), gradebook(".csv"), gradebook(".xls"),
        feedback("").parent_path(), staff_report("").parent_path(), sources(""), similarity(), compared()}) {
    // Another shard may have claimed the folder meanwhile.
    if (fs::exists(ours) && !exists(path_)) refuse(ours);
  }
  std::error_code reported_below;
  if (fs::create_directories(path_, reported_below)) {
    fs::permissions(path_, fs::perms::others_all, fs::perm_options::remove, reported_below);
  }
  fs::create_directories(replacements(), reported_below);
}

// A lock of this kind ends with its process, is not passed on to children, and works over NFS.
void ResultsFolder::lock(int shard) {
  const fs::path file = state_.path() / "lock";
  std::error_code reported_by_open;
  fs::create_directories(state_.path(), reported_by_open);
  lock_ =
      Descriptor(checked(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666), "open " + file.native()));
  struct flock range {};
  range.l_type = F_WRLCK;
  range.l_start = shard;
  range.l_len = shard == 0 ? 0 : 1;
  const int locked = fcntl(lock_.get(), F_SETLK, &range);
  if (locked < 0 && (errno == EAGAIN || errno == EACCES)) {
    throw InputError(formatted("{}: another run of mazegrade is using this folder\nhelp: wait for it to end",
                               path_.native()));
  }
  checked(locked, "lock " + file.native());
}

}  // namespace mazegrade
