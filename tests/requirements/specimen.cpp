#include "requirements/specimen.hpp"

#include <cstdlib>

#include "kit/mazes.hpp"
#include "kit/workspace.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {
namespace {

const Containment& containment() {
  static const Containment chosen = [] {
    setenv("XDG_CACHE_HOME", (build_folder() / "cache").c_str(), 1);
    return choose_containment({});
  }();
  return chosen;
}

Files with_makefile(Files files) {
  files.try_emplace("makefile", File{"Maze: $(wildcard *.cpp)\n\tg++ -o Maze $^\n"});
  return files;
}

}  // namespace

Suite suite_with(const std::string& driver) {
  const auto group = [](const char* name, bool hidden, const char* maze) {
    return Group{.name = name, .hidden = hidden, .cases = {{.name = "one", .input = read_maze(maze, name)}}};
  };
  return {.kind = turns(),
          .provided = {{"main.cpp", {driver}}},
          .groups = {group("open", false, "S*\n"), group("unseen", true, "U*\n")}};
}

Specimen::Specimen(Suite suite, Files files)
    : suite_(std::move(suite)),
      sources_(with_course_files(with_makefile(std::move(files)), suite_)),
      build_(build_sources(sources_, suite_, containment())),
      program_(containment(), build_.files, suite_) {
  if (!build_.ok) throw std::runtime_error("the specimen does not build:\n" + build_.log);
}

Subject Specimen::subject() { return {suite_, containment(), sources_, build_, program_}; }

RequirementResult Specimen::check(Check check) {
  suite_.requirements = {{.check = check}};
  return check_requirements({check}, subject()).front();
}

Places Specimen::marked(std::string_view mark) const {
  Places places;
  for (const auto& [name, file] : sources_) {
    int number = 0;
    for (const std::string_view line : lines_of(file.content)) {
      ++number;
      if (line.ends_with(mark)) places.push_back(formatted("{}:{}", name, number));
    }
  }
  return places;
}

Places places_of(const RequirementResult& result) {
  Places places;
  for (const Finding& finding : result.findings)
    places.push_back(formatted("{}:{}", finding.file, finding.line));
  return places;
}

std::string account_of(const RequirementResult& result) {
  std::string account = formatted("{}: {}\n", name_of(result.status), result.message);
  for (const auto& [file, line, message] : result.findings)
    account += formatted("{}:{}: {}\n", file, line, message);
  return account;
}

}  // namespace mazegrade::testing
