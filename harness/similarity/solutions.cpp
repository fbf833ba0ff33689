#include "similarity/solutions.hpp"

#include <algorithm>

#include "intake/file_names.hpp"
#include "language/file_kinds.hpp"
#include "language/tokens.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

std::string stem_of_source(std::string_view name) { return fs::path(name).stem(); }

// What may be the stems of the files that `source` needs.
std::set<std::string> stems_used_by(const SourceText& source) {
  std::set<std::string> stems;
  std::string_view before;
  for (const Token& token : tokens_of(source.text, source.language)) {
    if (token.kind == TokenKind::text && before.ends_with("include"))
      stems.insert(stem_of_source(token.text.substr(1)));
    if (token.kind == TokenKind::name &&
        (source.language == Language::java || is_among(before, {"import", "from"})))
      stems.emplace(token.text);
    before = token.text;
  }
  stems.erase(stem_of_source(source.name));
  return stems;
}

// Two solutions to one assignment seldom choose different names for everything.
bool repeats_a_name(const std::vector<SourceText>& sources) {
  std::set<std::string_view> names;
  return !std::ranges::all_of(
      sources, [&](const SourceText& source) { return names.insert(base_name(source.name)).second; });
}

// It has a makefile or the like, or half of its loose sources serve the others.
bool is_one_solution(const Tree& whole, const std::vector<SourceText>& sources) {
  if (repeats_a_name(sources)) return false;
  const auto builds_all = [](const auto& file) {
    return folder_of(file.first).empty() && is_build_file(file.first);
  };
  if (std::ranges::any_of(whole.files, builds_all)) return true;
  std::set<std::string> stems;
  std::set<std::string> used;
  for (const SourceText& source : sources) {
    if (!folder_of(source.name).empty()) continue;
    stems.insert(stem_of_source(source.name));
    used.merge(stems_used_by(source));
  }
  const auto serving = std::ranges::count_if(stems, [&](const auto& stem) { return used.contains(stem); });
  return serving > 0 && 2 * serving >= std::ssize(stems);
}

// By an LMS or by mazegrade, which leaves no doubt whose each file is.
bool is_laid_out(const fs::path& path, const std::vector<fs::path>& ignored) try {
  return ResultsFolder::exists(path) || open_download(path, ignored).layout != "folder";
} catch (const InputError&) {
  return false;
}

// Whether an entry of a folder is a class, such as one year of several, and not one solution.
bool is_whole_class(const fs::path& path, const std::vector<fs::path>& ignored) try {
  if (fs::is_symlink(path) || !clutter_in(path.filename().native()).empty() ||
      std::ranges::count(ignored, real_path_of(path)) > 0)
    return false;
  if (is_laid_out(path, ignored)) return true;
  const Download download = open_download(path, ignored);
  const std::vector<fs::path> entries = entries_at(path);
  if (std::ranges::any_of(entries, [](const fs::path& entry) { return is_source(entry.native()); }))
    return false;
  if (download.students.size() == 1)
    return std::ranges::any_of(entries,
                               [&](const fs::path& entry) { return is_whole_class(entry, ignored); });
  std::vector<SourceText> sources;
  for (const Student& student : download.students) {
    if (student.load) std::ranges::move(compared_sources(student.load()).files, std::back_inserter(sources));
    if (repeats_a_name(sources)) return true;
  }
  return false;
} catch (const InputError&) {
  return false;  // It has no folder or archive that could be a student's.
}

// Throws InputError if there are none.
ComparedWorks solutions_in(const fs::path& path, std::vector<fs::path> ignored) {
  const bool can_hold = fs::is_directory(path) || (fs::exists(path) && is_archive(path.native()));
  if (!can_hold || is_laid_out(path, ignored)) return works_in(path, ignored);
  ComparedWorks works;
  for (const fs::path& entry : entries_at(path)) {
    if (!is_whole_class(entry, ignored)) continue;
    for (ComparedWork& work : solutions_in(entry, ignored)) {
      work.id = formatted("{}-{}", entry.stem().native(), work.id);
      works.push_back(std::move(work));
    }
    ignored.push_back(real_path_of(entry));
  }
  const Submission taken = take_in(path, ignored);
  const Tree& whole = fs::is_directory(path) || taken.archives.empty() ? taken : taken.archives.front().tree;
  ComparedSources sources = compared_sources(whole);
  const ComparedWork as_one{.id = real_path_of(path).stem(), .load = [sources] { return sources; }};
  try {
    if (!taken.omissions.empty() || !is_one_solution(whole, sources.files)) {
      std::ranges::move(works_in(path, ignored), std::back_inserter(works));
      return works;
    }
  } catch (const InputError&) {
    // What is left has no student's folder: it is nothing, or an archive of loose sources.
    if (works.empty() && sources.files.empty()) throw;
  }
  works.push_back(as_one);
  return works;
}

}  // namespace

std::string keep_compared(const std::vector<std::string>& paths, const std::string& submissions,
                          const ResultsFolder& folder) {
  if (paths.empty()) return "";
  std::vector<fs::path> own{real_path_of(folder.path())};
  if (!submissions.empty()) own.push_back(real_path_of(submissions));
  Files kept;
  std::string account;
  std::set<std::string> taken;
  std::set<fs::path> seen;
  for (const std::string& path : paths) {
    const auto refuse = [&](std::string_view cause) {
      throw InputError(
          formatted("--compare {}: {}\nhelp: name a folder of other work, with a folder, an archive or a "
                    "file for each solution",
                    printable_line(shell_word(path)), cause));
    };
    if (path.empty()) refuse("is no folder");
    if (std::ranges::count(own, real_path_of(path)) > 0)
      refuse("is this class, which is compared with itself anyway");
    if (!seen.insert(real_path_of(path)).second) continue;
    const std::string origin = new_id(last_name_of(path), taken);
    std::set<std::string> ids;
    for (const ComparedWork& work : solutions_in(path, own)) {
      ComparedSources sources = work.load();
      if (sources.files.empty()) continue;
      const std::string id = new_id(work.id, ids);
      for (SourceText& file : sources.files)
        kept[formatted("{}/{}/{}", origin, id, file.name)].content = std::move(file.text);
    }
    if (ids.empty()) refuse("holds no source in C++, Java or Python");
    account += formatted("{} in {}, to compare the class with.\n", count_of(ids.size(), "solution"),
                         printable_line(path));
  }
  folder.write_compared(kept);
  return account;
}

}  // namespace mazegrade
