#include "classroom/results_folder.hpp"

#include <fcntl.h>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// Changes with the layout of state/.
constexpr std::string_view folder_version = "mazegrade results 1\n";

fs::path version_file(const fs::path& folder) { return folder / "state" / "version"; }

}  // namespace

ResultsFolder::ResultsFolder(fs::path path, int shard) : path_(std::move(path)) {
  if (!exists(path_)) claim();
  if (read_file(version_file(path_)) != folder_version) {
    throw InputError(
        formatted("{}: was written by a version of mazegrade that this one cannot read\n"
                  "help: use that version, or name a new folder with --out",
                  path_.native()));
  }
  lock(shard);
  if (shard == 0) remove_drafts();
}

bool ResultsFolder::exists(const fs::path& path) { return fs::exists(version_file(path)); }

void ResultsFolder::write_table(const fs::path& table, std::string_view content,
                                std::vector<std::string>& warnings) const {
  const fs::path as_written = state() / table.filename();
  const std::string old = read_if_any(table);
  if (!old.empty() && old != content && old != read_if_any(as_written)) {
    const fs::path aside = path_ / formatted("edited-{:.8}-{}", hash_of({old}), table.filename().native());
    replace_file(aside, old);
    warnings.push_back(
        formatted("{} had been edited, and that version is now {}; to change a grade for good, put it in the "
                  "file for --adjust",
                  table.filename().native(), aside.native()));
  }
  update_file(table, content);
  update_file(as_written, content);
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
       {grades(), class_page(), changes(), feedback_zip(), gradebook(".csv"), gradebook(".xls"),
        feedback("").parent_path(), staff_report("").parent_path(), sources("")}) {
    // Another shard may have claimed the folder meanwhile.
    if (fs::exists(ours) && !exists(path_)) refuse(ours);
  }
  std::error_code reported_below;
  if (fs::create_directories(path_, reported_below)) {
    fs::permissions(path_, fs::perms::others_all, fs::perm_options::remove, reported_below);
  }
  fs::create_directories(replacements(), reported_below);
  replace_file(version_file(path_), folder_version);
}

// A lock of this kind ends with its process, is not passed on to children, and works over NFS.
void ResultsFolder::lock(int shard) {
  const fs::path file = state() / "lock";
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

// They are what a killed run was writing.
void ResultsFolder::remove_drafts() const {
  for (const fs::path& neighbour :
       {grades(), feedback(""), staff_report(""), version_file(path_), record(""), shards() / ""}) {
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(neighbour.parent_path(), absent)) {
      if (entry.path().filename().native().starts_with(".draft-")) remove_tree(entry.path());
    }
  }
}

}  // namespace mazegrade
