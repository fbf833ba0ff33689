#include "intake/top_folder.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "intake/entry.hpp"
#include "intake/file_names.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// Each ends in "/", but for the outermost, which is "".
using Folders = std::set<std::string>;

template <class Predicate>
bool any_below(const Files& files, const std::string& folder, Predicate is_wanted) {
  for (auto at = files.lower_bound(folder); at != files.end() && at->first.starts_with(folder); ++at) {
    if (is_wanted(at->first)) return true;
  }
  return false;
}

// Keeps those that pass, unless none does.
template <class Predicate>
void prefer(Folders& folders, Predicate is_better) {
  if (std::ranges::any_of(folders, is_better)) std::erase_if(folders, std::not_fn(is_better));
}

void prefer_outermost(Folders& folders) {
  const auto depth = [](const std::string& folder) { return std::ranges::count(folder, '/'); };
  if (folders.empty()) return;
  const auto least = depth(std::ranges::min(folders, {}, depth));
  prefer(folders, [&](const std::string& folder) { return depth(folder) == least; });
}

// The project that a source belongs to: folders such as src/ are a part of it, and no wrapping.
std::string project_of(const std::string& source) {
  const std::string path = '/' + source;
  const std::size_t part = std::min(path.find("/src/"), path.find("/include/"));
  return std::string(part == std::string::npos ? folder_of(source) : source.substr(0, part));
}

// Whether a folder further out has another version of this source.
bool is_superseded(const Files& files, const std::string& source) {
  if (!is_own_source(source)) return false;
  for (std::string_view folder = folder_of(source); !folder.empty();) {
    folder = folder_of(folder.substr(0, folder.size() - 1));
    const auto outer = files.find(std::string(folder).append(base_name(source)));
    if (outer != files.end() && outer->second.content != files.at(source).content) return true;
  }
  return false;
}

// Whether a folder further in has the very same build file, as when it was uploaded beside an archive too.
bool is_repeated_below(const Files& files, const std::string& build_file) {
  return any_below(files, std::string(folder_of(build_file)), [&](const std::string& name) {
    return folder_of(name) != folder_of(build_file) && is_build_file(name) &&
           files.at(name).content == files.at(build_file).content;
  });
}

// Whether all the sources below `folder` lie with a makefile further in, and it has no makefile itself.
bool only_wraps(const Files& files, const std::string& folder) {
  const auto is_at_top = [&](const std::string& name) {
    return is_makefile(name) && folder_of(name) == folder;
  };
  return !any_below(files, folder, is_at_top) && any_below(files, folder, [&](const std::string& makefile) {
    return is_makefile(makefile) && !any_below(files, folder, [&](const std::string& name) {
             return is_own_source(name) && !name.starts_with(folder_of(makefile));
           });
  });
}

Folders candidates_in(const Files& files) {
  Folders buildable;
  Folders with_sources;
  for (const auto& [name, file] : files) {
    if (is_build_file(name)) buildable.emplace(folder_of(name));
    if (is_own_source(name)) with_sources.insert(project_of(name));
  }
  std::erase_if(buildable, [&](const std::string& folder) {
    const auto is_spare = [&](const std::string& name) {
      if (folder_of(name) != folder) return false;
      return is_superseded(files, name) ||
             (is_build_file(name) && !with_sources.contains(folder) && is_repeated_below(files, name));
    };
    return !any_below(files, folder, is_source) || any_below(files, folder, is_spare) ||
           only_wraps(files, folder);
  });
  Folders folders = buildable.empty() ? with_sources : buildable;
  prefer(folders, [&](const std::string& folder) {
    return any_below(files, folder, [](const std::string& name) {
      return is_source(name) && contains(lower_case(base_name(name)), "maze");
    });
  });
  prefer_outermost(folders);
  return folders;
}

// Folders with no build file and no name in common are parts of one program.
bool are_rivals(const Files& files, const Folders& folders) {
  std::set<std::string> seen;
  return std::ranges::any_of(folders, [&](const std::string& folder) {
    return any_below(files, folder, [&](const std::string& name) {
      return is_build_file(name) || (is_source(name) && !seen.insert(name.substr(folder.size())).second);
    });
  });
}

std::string choose_top(const Files& files) {
  const Folders folders = candidates_in(files);
  if (folders.empty()) return shared_folder(files.begin()->first, files.rbegin()->first);
  const std::string& first = *folders.begin();
  if (folders.size() == 1) return first;
  if (!are_rivals(files, folders)) return shared_folder(first, *folders.rbegin());
  const Files first_files = files_below(files, first);
  for (const std::string& other : folders) {
    if (files_below(files, other) == first_files) continue;
    throw Unfit(
        formatted("the submission is ambiguous: {} and {} each hold a version of the program", first, other));
  }
  return first;
}

// A subfolder is spare if all its sources are at the top too, and no file there speaks of it.
void drop_spare_copies(Files& files, Repairs& repairs) {
  std::map<std::string, bool> only_copies;
  std::string build_text;
  std::string source_text;
  for (const auto& [name, file] : files) {
    const std::string folder = name.substr(0, name.find('/') + 1);
    if (folder.empty() && is_build_file(name)) build_text += file.content;
    if (folder.empty() && is_source(name)) source_text += file.content;
    if (folder.empty() || !is_own_source(name)) continue;
    only_copies.try_emplace(folder, true).first->second &= files.contains(std::string(base_name(name)));
  }
  constexpr int most_searches = 20;
  int searches = 0;
  for (const auto& [folder, is_spare] : only_copies) {
    if (!is_spare || ++searches > most_searches) continue;
    // A makefile can name a folder with no slash, but a bare "Maze" is the program.
    const std::string mention = folder == "Maze/" ? folder : std::string(first_part(folder));
    if (contains(build_text, mention) || contains(source_text, folder)) continue;
    repairs.leave_out(folder, "a spare copy of the sources");
    auto at = files.lower_bound(folder);
    while (at != files.end() && at->first.starts_with(folder)) at = files.erase(at);
  }
}

}  // namespace

std::string keep_top_folder(Files& files, Repairs& repairs) {
  if (files.empty()) throw Unfit("the submission holds no source files");
  std::string top = choose_top(files);
  if (!top.empty()) {
    repairs.note("took the files from the folder", top);
    for (const auto& [name, file] : files) {
      if (!name.starts_with(top)) repairs.leave_out(name, "outside that folder");
    }
    files = files_below(files, top);
  }
  drop_spare_copies(files, repairs);
  return top;
}

}  // namespace mazegrade
