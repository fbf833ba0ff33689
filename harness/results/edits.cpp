#include "results/edits.hpp"

#include <algorithm>
#include <ctime>

#include "results/storage.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

fs::file_status status_of(const fs::path& path) {
  std::error_code absent;
  return fs::symlink_status(path, absent);
}

bool is_listed(const std::string& path, std::string_view content, const Manifest& manifest) {
  const auto listed = manifest.hashes.find(path);
  return listed != manifest.hashes.end() && listed->second == hash_of({content});
}

// Damage leaves bytes that are not text, or takes the end, which in a report is its score.
bool looks_edited(std::string_view found, std::string_view written) {
  const std::string text = with_plain_newlines(found);
  const std::string_view body = trim(written);
  return printable(text) == text && contains(text, body.substr(body.rfind('\n') + 1));
}

// Runs that start in one second, as shards do, each get their own.
fs::path new_dated_folder(const fs::path& parent) {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::string date(32, '\0');
  date.resize(std::strftime(date.data(), date.size(), "%F-%H%M%S", localtime_r(&now, &parts)));
  fs::create_directories(parent);
  fs::path folder = parent / date;
  for (int number = 2; !fs::create_directory(folder); ++number)
    folder = parent / formatted("{}-{}", date, number);
  return folder;
}

}  // namespace

void EditKeeper::write(const std::string& name, const std::string& stamp,
                       const std::function<Files()>& make) {
  const Manifest before = state_.manifest(name);
  const auto is_untouched = [&](const auto& listed) {
    return fs::is_regular_file(status_of(top_ / listed.first)) &&
           is_listed(listed.first, read_or_nothing(top_ / listed.first), before);
  };
  if (before.stamp == stamp && std::ranges::all_of(before.hashes, is_untouched)) return;

  const Files files = make();
  for (const auto& [path, hash] : before.hashes) {
    if (!files.contains(path)) retire(path, before);
  }
  Manifest after{stamp};
  for (const auto& [path, file] : files) {
    update(path, file, before);
    after.hashes[path] = hash_of({file.content});
  }
  state_.save_manifest(name, after);
}

void EditKeeper::update(const std::string& path, const File& file, const Manifest& before) {
  const fs::path target = top_ / path;
  for (fs::path folder = fs::path(path).parent_path(); !folder.empty(); folder = folder.parent_path()) {
    if (fs::is_regular_file(status_of(top_ / folder))) set_aside(folder, true);
  }
  const bool is_file = fs::is_regular_file(status_of(target));
  const std::string found = read_or_nothing(target);
  if (!is_file || found != file.content) {
    const bool is_cut_short = file.content.starts_with(found);
    if (!is_file || (!is_cut_short && !is_listed(path, found, before))) {
      if (is_file && is_listed(path, file.content, before) && looks_edited(found, file.content)) return;
      set_aside(path, before.hashes.contains(path));
    }
    replace_file(target, file.content);
  }
  // Some file systems have no such permission.
  std::error_code unsupported;
  fs::permissions(target, fs::perms::owner_exec,
                  file.executable ? fs::perm_options::add : fs::perm_options::remove, unsupported);
}

void EditKeeper::retire(const std::string& path, const Manifest& before) {
  if (!is_listed(path, read_or_nothing(top_ / path), before)) set_aside(path, true);
  // Then the folders that this leaves empty, short of one that other students share.
  std::error_code not_empty;
  fs::path last = path;
  do {
    fs::remove(top_ / last, not_empty);
    last = last.parent_path();
  } while (last.has_parent_path() && fs::is_directory(status_of(top_ / last)));
}

void EditKeeper::write_table(const fs::path& table, std::string_view content) {
  const fs::path as_written = state_.table_as_written(table);
  const std::string old = read_if_any(top_ / table);
  if (!old.empty() && old != content && old != read_or_nothing(as_written)) {
    const fs::path aside = top_ / formatted("edited-{:.8}-{}", hash_of({old}), table.filename().native());
    save_file(aside, old);
    const std::scoped_lock lock(mutex_);
    warnings_.push_back(
        formatted("{} had been edited, and that version is now {}; to change a grade for good, put it in the "
                  "file for --adjust",
                  table.native(), aside.native()));
  }
  for (const fs::path& file : {top_ / table, as_written}) {
    if (content.empty()) {
      remove_tree(file);
    } else {
      save_file(file, content);
    }
  }
}

void EditKeeper::set_aside(const fs::path& path, bool is_known_edit) {
  if (!fs::exists(status_of(top_ / path))) return;
  const std::scoped_lock lock(mutex_);
  if (aside_.empty()) aside_ = new_dated_folder(top_ / "edited");
  fs::path target = aside_ / path;
  while (fs::exists(status_of(target))) target += "~";
  move_file(top_ / path, target);
  if (is_known_edit) {
    warnings_.push_back(printable_line(formatted("{} had been edited or damaged, and that version is now {}",
                                                 path.native(), target.native())));
  } else {
    has_unknown_ = true;
  }
}

std::vector<std::string> EditKeeper::warnings() const {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> lines = warnings_;
  std::ranges::sort(lines);
  if (has_unknown_)
    lines.push_back(formatted("earlier files that may have been edited are now in {}", aside_.native()));
  return lines;
}

}  // namespace mazegrade
