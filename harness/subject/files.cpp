#include "subject/files.hpp"

#include <elf.h>

#include <algorithm>

#include "support/text.hpp"

namespace mazegrade {

std::string path_from(const fs::path& folder, const fs::path& path) {
  return (folder / path).lexically_normal();
}

bool has_file(const Subject& subject, const std::string& path) {
  return subject.sources.contains(path) || subject.build.files.contains(path);
}

Files files_to_read(const Subject& subject) {
  Files files;
  for (const Files* layer : {&subject.build.files, &subject.sources}) {
    for (const auto& entry : *layer) {
      if (!entry.second.content.starts_with(ELFMAG)) files.insert(entry);
    }
  }
  // The compiler may have run in a folder that the build made, and left empty.
  for (const Compilation& call : subject.build.compilations) {
    const std::string keeper = path_from(call.folder, ".keep");
    const auto clashes = [&](const auto& file) { return clash(file.first, keeper); };
    if (!keeper.starts_with("..") && !keeper.starts_with('/') && std::ranges::none_of(files, clashes))
      files[keeper];
  }
  return files;
}

std::string own_file(std::string_view path, const Subject& subject) {
  std::vector<std::string> candidates{path_from(".", path)};
  for (const Compilation& call : subject.build.compilations)
    candidates.push_back(path_from(call.folder, path));
  for (std::string& candidate : candidates) {
    // An absolute path leads into the sandbox of an earlier build.
    constexpr std::string_view top = "/work/";
    while (!has_file(subject, candidate) && contains(candidate, top)) {
      candidate.erase(0, candidate.find(top) + top.size());
    }
    if (has_file(subject, candidate)) return subject.suite.provided.contains(candidate) ? "" : candidate;
  }
  return "";
}

}  // namespace mazegrade
