#include "similarity/works.hpp"

#include <algorithm>

#include "intake/folder.hpp"
#include "language/file_kinds.hpp"
#include "results/storage.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// By the name that they go by: maze.hpp and maze.cpp belong together, and so does all that has a makefile.
std::map<std::string, std::vector<fs::path>> loose_sources_at(const fs::path& folder) {
  if (is_source(folder.native()) && fs::is_regular_file(folder)) return {{folder.stem(), {folder}}};
  const std::vector<fs::path> paths = entries_at(folder);
  const bool is_one =
      std::ranges::any_of(paths, [](const fs::path& path) { return is_build_file(path.native()); });
  std::map<std::string, std::vector<fs::path>> loose;
  for (const fs::path& path : paths) {
    if (is_source(path.native()) && fs::is_regular_file(fs::symlink_status(path)))
      loose[is_one ? last_name_of(folder) : path.stem().native()].push_back(path);
  }
  return loose;
}

// People may have put anything in a results folder, so a file that cannot be read counts as empty.
ComparedSources stored_sources(const fs::path& folder) {
  if (!fs::is_directory(folder))
    return compared_sources({{{folder.filename(), {read_or_nothing(folder)}}}, {}});
  Tree tree;
  walk_folder(folder, {}, [&](const Entry& entry) {
    if (entry.type == Entry::Type::file && is_source(entry.name))
      tree.files[entry.name].content = read_or_nothing(folder / entry.name);
  });
  return compared_sources(tree);
}

}  // namespace

std::vector<fs::path> entries_at(const fs::path& folder) {
  std::error_code not_a_folder;
  std::vector<fs::path> paths(fs::directory_iterator(folder, not_a_folder), {});
  std::erase_if(paths, [](const fs::path& path) { return path.filename().native().starts_with('.'); });
  std::ranges::sort(paths);
  return paths;
}

fs::path real_path_of(const fs::path& path) { return fs::weakly_canonical(fs::absolute(path)); }

std::string last_name_of(const fs::path& path) { return real_path_of(path).filename(); }

ComparedWorks works_in(const fs::path& path, const std::vector<fs::path>& ignored) {
  if (ResultsFolder::exists(path)) return works_in(path / "sources", ignored);
  auto loose = loose_sources_at(path);
  Download download;
  try {
    download = open_download(path, ignored);
    if (download.layout != "folder") loose.clear();
  } catch (const InputError&) {
    if (loose.empty()) throw;
  }
  ComparedWorks works;
  std::set<std::string> taken;
  for (const Student& student : download.students) {
    if (student.load)
      works.push_back({new_id(student.id, taken), student.name, student.group, true, "",
                       [load = student.load] { return compared_sources(load()); }});
  }
  for (const auto& [name, paths] : loose) {
    works.push_back({.id = new_id(name, taken), .load = [paths = paths] {
                       Tree tree;
                       for (const fs::path& file : paths) tree.files[file.filename()] = file_at(file);
                       return compared_sources(tree);
                     }});
  }
  std::ranges::sort(works, {}, &ComparedWork::id);
  return works;
}

ComparedWorks kept_compared(const ResultsFolder& folder) {
  ComparedWorks works;
  for (const fs::path& origin : entries_at(folder.compared())) {
    for (const fs::path& path : fs::is_directory(origin) ? entries_at(origin) : std::vector{origin}) {
      works.push_back({.id = printable_line(path.lexically_relative(folder.path()).native()),
                       .is_of_class = false,
                       .key = hash_of_sources(stored_sources(path)),
                       .load = [path] { return stored_sources(path); }});
    }
  }
  return works;
}

ComparedWork stored_work(const Student& student, const std::string& key, const ResultsFolder& folder) {
  return {student.id, student.name, student.group, true, key, [id = student.id, &folder] {
            if (const std::optional<Submission> submission = folder.state().submission(id))
              return compared_sources(*submission);
            return stored_sources(folder.sources(id));  // Release 1.0.0 kept no more.
          }};
}

}  // namespace mazegrade
