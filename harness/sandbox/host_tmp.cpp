#include "sandbox/host_tmp.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cctype>

#include "sandbox/layout.hpp"
#include "support/format.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

bool continues_name(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '.' ||
         letter == '-';
}

// Not the end of a longer path such as $(HOME)/tmp, though it may be joined to an option, as in -I/tmp.
bool can_start_path(std::string_view before) {
  if (before.ends_with('"') || before.ends_with('\'')) before.remove_suffix(1);
  if (before.empty() || before.ends_with("\\n") ||
      (before.size() > 2 && before.substr(before.size() - 3).starts_with(" -")))
    return true;
  return !continues_name(before.back()) && !contains(")}~/*", before.substr(before.size() - 1)) &&
         !before.ends_with("$@");
}

// Where `text` next names `folder`, other than on the way to a sandbox.
std::size_t find_folder(std::string_view text, std::string_view folder, std::size_t from = 0) {
  const std::string sandbox = (scratch_location() / scratch_prefix).native();
  for (std::size_t at = text.find(folder, from); at != std::string_view::npos;
       at = text.find(folder, at + 1)) {
    const std::string_view after = text.substr(at + folder.size());
    if (can_start_path(text.substr(0, at)) && (after.empty() || !continues_name(after.front())) &&
        !text.substr(at).starts_with(sandbox)) {
      return at;
    }
  }
  return std::string_view::npos;
}

// Whether the path at the start of `text`, up to one name past its first `folder_size` letters, holds any of
// `paths`.
bool leads_to_any(std::string_view text, std::size_t folder_size, const std::vector<fs::path>& paths) {
  if (!text.substr(folder_size).starts_with('/')) return false;
  const auto* const end = std::find_if_not(text.begin() + folder_size + 1, text.end(), continues_name);
  const fs::path entry(text.begin(), end);
  return std::ranges::any_of(paths, [&](const fs::path& path) { return is_within(path, entry); });
}

// A longer path in a program's own strings could overflow a buffer.
bool is_code(const fs::path& name) {
  return is_among(name.extension().native(),
                  {".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx", ".tpp", ".ipp", ".java"});
}

}  // namespace

bool names_tmp(const Files& files) {
  return std::ranges::any_of(files, [](const auto& file) {
    return std::ranges::any_of(tmp_folders, [&](const SandboxFolder& folder) {
      return find_folder(file.second.content, folder.mount_point) != std::string_view::npos;
    });
  });
}

Files with_tmp_in(const fs::path& top, Files files, const std::vector<fs::path>& readable) {
  for (auto& [name, file] : files) {
    if (file.content.find('\0') != std::string::npos) continue;
    for (const SandboxFolder& folder : tmp_folders) {
      const std::string_view path = folder.mount_point;
      std::string text;
      std::size_t done = 0;
      for (std::size_t at = 0; (at = find_folder(file.content, path, done)) != std::string::npos;
           done = at + path.size()) {
        text.append(file.content, done, at - done);
        const bool is_followed =
            !is_code(name) || text.ends_with("include \"") || text.ends_with("include <");
        const bool is_kept = leads_to_any(std::string_view(file.content).substr(at), path.size(), readable);
        text += is_followed && !is_kept ? (top / folder.name).native() : std::string(path);
      }
      file.content = text.append(file.content, done);
    }
  }
  return files;
}

Files with_relative_tmp(Files files) {
  for (std::size_t index = 0; index < tmp_folders.size(); ++index) {
    const std::string_view path = tmp_folders[index].mount_point;
    for (auto& [name, file] : files) {
      for (std::size_t at = 0; (at = find_folder(file.content, path, at)) != std::string::npos;)
        file.content.replace(at, path.size(), tmp_stand_ins[index]);
    }
    std::erase_if(files, [&](const auto& file) { return clash(file.first, tmp_stand_ins[index]); });
    files[formatted("{}/", tmp_stand_ins[index])];
  }
  return files;
}

TmpTurn::TmpTurn(uid_t user, bool is_likely) : user_(user) {
  static std::mutex mutex;
  if (is_likely) turn_ = std::unique_lock(mutex);
}

TmpTurn::~TmpTurn() {
  for (const SandboxFolder& folder : tmp_folders) {
    std::error_code changed;
    for (fs::directory_iterator entry(folder.mount_point, changed); !changed && entry != end(entry);
         entry.increment(changed)) {
      struct stat status {};
      // What is older is not the command's, whoever has the same id.
      if (lstat(entry->path().c_str(), &status) == 0 && status.st_uid == user_ && status.st_ctime >= start_)
        remove_tree(entry->path());
    }
  }
}

std::string no_tmp_for(std::string_view subject) {
  return formatted(
      "{} failed after it was refused a file in /tmp or /var/tmp, which Landlock cannot make private\n"
      "help: grade this submission on a host that allows user namespaces; `mazegrade doctor` tells",
      subject);
}

}  // namespace mazegrade
