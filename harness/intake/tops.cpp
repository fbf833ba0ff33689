#include "intake/tops.hpp"

#include <algorithm>

#include "intake/file_names.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Folders = std::set<std::string, std::less<>>;

std::string stem_of(const fs::path& path) { return lower_case(path.stem().native()); }

// The project that a source belongs to: folders such as src/ are a part of it, and no wrapping.
std::string project_of(const std::string& source) {
  const std::string path = '/' + source;
  const std::size_t part = std::min(path.find("/src/"), path.find("/include/"));
  return std::string(part == std::string::npos ? folder_of(source) : source.substr(0, part));
}

void add_with_parents(Folders& folders, std::string_view folder) {
  while (folders.emplace(folder).second && !folder.empty()) folder = parent_of(folder);
}

// The folder that holds everything, unless that is src/ or the sources call it a package.
std::string top_of_all(const Listing& files) {
  const std::string wrapping = wrapping_of(files);
  std::string top;
  for (const std::string_view folder : words_of(wrapping, "/")) {
    const auto imports_it = [&](const auto& file) {
      return is_source(file.first) &&
             std::ranges::any_of(lines_of(file.second->content), [&](std::string_view line) {
               const auto words = words_of(line, " \t.;");
               return words.size() > 1 && is_among(words[0], {"import", "from", "package"}) &&
                      words[1] == folder;
             });
    };
    if (folder == "src" || std::ranges::any_of(files, imports_it)) break;
    top.append(folder).append("/");
  }
  return top;
}

}  // namespace

bool is_own_source(std::string_view path, const Expected& expected) {
  return is_source(path) && std::ranges::none_of(expected.provided, [&](const auto& file) {
           return base_name(file.first) == base_name(path);
         });
}

ExpectedSources::ExpectedSources(const Expected& expected) : expected_(expected) {
  const auto words = words_of(expected.run, " ");
  for (const std::string_view word : words) {
    if (word.starts_with('-') || (word.data() == words.front().data() && expected.program.empty())) continue;
    stems_.insert(stem_of(word));
    stems_.insert(lower_case(word.substr(word.rfind('.') + 1)));  // A Java class in a package.
  }
  for (const auto& [name, file] : expected.provided) {
    for (const std::string_view line : lines_of(file.content)) {
      const auto parts = split(line, '"');
      if (parts.size() > 2 && trim(parts[0]) == "#include") stems_.insert(stem_of(parts[1]));
    }
  }
}

bool ExpectedSources::operator()(const std::string& path) const {
  return is_own_source(path, expected_) && stems_.contains(stem_of(path));
}

std::vector<Top> tops_in(const Listing& files, const Expected& expected, const ExpectedSources& is_expected) {
  if (expected.finds_sources) {
    const auto is_own = [&](const auto& file) { return is_own_source(file.first, expected); };
    return {{.is_unrelated = std::ranges::none_of(files, is_own), .folder = top_of_all(files)}};
  }
  const bool any_is_expected = std::ranges::any_of(files, is_expected, &Listing::value_type::first);
  std::map<std::string, Top::Sign> signs;
  const auto add = [&](std::string_view folder, Top::Sign sign) {
    Top::Sign& known = signs.emplace(folder, sign).first->second;
    known = std::min(known, sign);
  };
  Folders with_work;
  for (const auto& [name, file] : files) {
    if (expected.needs_makefile ? is_makefile(name) : is_build_file(name))
      add(folder_of(name), Top::Sign::project);
  }
  const bool makefiles_decide = expected.needs_makefile && !signs.empty();
  for (const auto& [name, file] : files) {
    if (any_is_expected ? !is_expected(name) : !is_own_source(name, expected)) continue;
    add_with_parents(with_work, folder_of(name));
    if (makefiles_decide) continue;
    add(project_of(name), Top::Sign::project);
    for (std::string_view word : words_of(expected.run, " ")) {
      if (word.starts_with("./")) word.remove_prefix(2);
      if (('/' + name).ends_with('/' + std::string(word)))
        add(std::string_view(name).substr(0, name.size() - word.size()), Top::Sign::file_that_is_run);
    }
  }
  for (const std::string& folder : with_work) {
    if (!expected.needs_makefile) add(folder, Top::Sign::wrapping);
  }
  if (signs.empty()) add(wrapping_of(files), Top::Sign::wrapping);
  std::vector<Top> tops;
  tops.reserve(signs.size());
  for (const auto& [folder, sign] : signs)
    tops.push_back(
        {!any_is_expected || !with_work.contains(folder), sign, std::ranges::count(folder, '/'), folder});
  std::ranges::stable_sort(tops, {}, &Top::rank);
  return tops;
}

}  // namespace mazegrade
