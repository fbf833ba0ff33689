#include "sandbox/host_tmp.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cctype>

#include "sandbox/layout.hpp"
#include "support/error.hpp"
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

// Where `text` next names something in `folder` that would be the sandbox's own under namespaces.
std::size_t find_own(std::string_view text, std::string_view folder, std::size_t from,
                     const std::vector<fs::path>& readable) {
  std::size_t at = find_folder(text, folder, from);
  while (at != std::string_view::npos && leads_to_any(text.substr(at), folder.size(), readable))
    at = find_folder(text, folder, at + 1);
  return at;
}

std::string redirected(std::string text, bool only_includes, const fs::path& top,
                       const std::vector<fs::path>& readable) {
  for (const SandboxFolder& folder : tmp_folders) {
    const std::string_view path = folder.mount_point;
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = 0; (at = find_own(text, path, done, readable)) != std::string::npos;
         done = at + path.size()) {
      result.append(text, done, at - done);
      const bool is_followed =
          !only_includes || result.ends_with("include \"") || result.ends_with("include <");
      result += is_followed ? (top / folder.name).native() : std::string(path);
    }
    text = result.append(text, done);
  }
  return text;
}

}  // namespace

bool names_tmp(std::string_view text, const std::vector<fs::path>& readable) {
  constexpr std::array parts{"\"tmp", "'tmp", "\"java.io.tmpdir"};
  return std::ranges::any_of(parts, [&](const char* part) { return contains(text, part); }) ||
         std::ranges::any_of(tmp_folders, [&](const SandboxFolder& folder) {
           return find_own(text, folder.mount_point, 0, readable) != std::string_view::npos;
         });
}

std::string command_with_tmp_in(const fs::path& top, std::string command,
                                const std::vector<fs::path>& readable) {
  return redirected(std::move(command), false, shell_word(top.native()), readable);
}

Files with_tmp_in(const fs::path& top, Files files, const std::vector<fs::path>& readable) {
  for (auto& [name, file] : files) {
    if (file.content.find('\0') == std::string::npos)
      file.content = redirected(std::move(file.content), is_code(name), top, readable);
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
  if (!is_likely) return;
  turn_ = Descriptor(open(tmp_folders[0].mount_point, O_RDONLY | O_CLOEXEC));
  checked(flock(turn_.get(), LOCK_EX), "wait for a turn at /tmp");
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
  if (turn_) flock(turn_.get(), LOCK_UN);  // Another thread's child may have a copy of the descriptor.
}

std::string no_tmp_for(std::string_view subject) {
  return formatted(
      "{} failed after it was refused a file in /tmp or /var/tmp, which Landlock cannot make private\n"
      "help: grade this submission on a host that allows user namespaces; `mazegrade doctor` tells",
      subject);
}

}  // namespace mazegrade
