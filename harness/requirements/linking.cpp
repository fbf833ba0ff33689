// Only the linker knows which members of an archive it took, and a build may rename what it likes. So each
// source gets a mark, the build is run again, and the marks that reach the program are the answer.
#include "requirements/linking.hpp"

#include <elf.h>

#include <algorithm>
#include <set>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

bool links(const Compilation& call) {
  const auto stops_short = [](const std::string& flag) {
    return is_among(flag, {"-c", "-S", "-E", "-M", "-MM", "-fsyntax-only", "--version"});
  };
  return std::ranges::none_of(call.arguments, stops_short);
}

fs::path object_of(const Unit& unit) {
  const std::vector<std::string>& words = unit.call.arguments;
  const auto flag = std::ranges::find(words, "-o");
  const fs::path object = flag < words.end() - 1 ? flag[1] : fs::path(unit.source).stem().native() + ".o";
  return (unit.call.folder / object).lexically_normal();
}

bool is_one_plain_link(const CompileCommands& commands) {
  if (std::ranges::count_if(commands.calls, links) != 1) return false;
  const Compilation& link = *std::ranges::find_if(commands.calls, links);
  std::set<fs::path> inputs;
  for (const std::string& word : link.arguments)
    inputs.insert((fs::path(link.folder) / word).lexically_normal());
  return std::ranges::all_of(commands.units, [&](const Unit& unit) {
    return links(unit.call) || inputs.erase(object_of(unit)) > 0;
  });
}

std::set<std::string> macros_of(const Unit& unit) {
  std::set<std::string> macros;
  const std::string flags = replace_all(' ' + join(unit.language_flags(), " "), " -D ", " -D");
  for (const std::string_view flag : words_of(flags, " ")) {
    if (flag.starts_with("-D")) macros.emplace(flag.substr(2, flag.find_first_of("=(") - 2));
  }
  return macros;
}

// A file that is compiled twice, as with and without -DTEST, tells which it is by the macros that differ.
std::string condition_for(const Unit& unit, const std::vector<Unit>& units) {
  const std::set<std::string> own = macros_of(unit);
  std::string condition = "1";
  for (const Unit& other : units) {
    if (other.path() != unit.path()) continue;
    std::vector<std::string> differing;
    std::ranges::set_symmetric_difference(own, macros_of(other), std::back_inserter(differing));
    for (const std::string& macro : differing)
      condition += formatted(" && {}defined {}", own.contains(macro) ? "" : "!", macro);
  }
  return condition;
}

std::string mark_for(std::size_t index) { return formatted("<linked unit {}>", index); }

// The program, and the shared libraries that it names, directly or not.
std::vector<std::string_view> loaded_files(const std::string& program, const Files& files) {
  if (!files.contains(program)) return {};
  std::vector<std::string_view> loaded{files.at(program).content};
  std::set<std::string_view> taken;
  for (std::size_t next = 0; next < loaded.size(); ++next) {
    for (const auto& [path, file] : files) {
      const std::string name = fs::path(path).filename();
      const std::size_t suffix = name.find(".so");
      if (suffix != std::string::npos && file.content.starts_with(ELFMAG) &&
          contains(loaded[next], name.substr(0, suffix + 3)) && taken.insert(path).second)
        loaded.emplace_back(file.content);
    }
  }
  return loaded;
}

}  // namespace

Linked linked_units(const Subject& subject, const CompileCommands& commands) {
  const std::vector<Unit>& units = commands.units;
  if (units.size() < 2 || is_one_plain_link(commands)) return {units};
  // An .ident outlasts strip, --gc-sections and -flto.
  Files marked = subject.sources;
  for (std::size_t index = 0; index < units.size(); ++index) {
    if (!marked.contains(units[index].path())) continue;
    marked[units[index].path()].content += formatted("\n\n#if {}\n__asm__(\".ident \\\"{}\\\"\");\n#endif\n",
                                                     condition_for(units[index], units), mark_for(index));
  }
  const Build build = build_sources(marked, subject.suite, subject.containment);
  const std::vector<std::string_view> loaded = loaded_files(program_of(subject.suite), build.files);
  Linked linked;
  bool saw_mark = false;
  for (std::size_t index = 0; index < units.size(); ++index) {
    const bool is_in =
        std::ranges::any_of(loaded, [&](std::string_view file) { return contains(file, mark_for(index)); });
    saw_mark = saw_mark || is_in;
    // A source that the build itself wrote could not be marked.
    if (is_in || !marked.contains(units[index].path())) linked.units.push_back(units[index]);
  }
  linked.is_all = linked.units.size() == units.size();
  return saw_mark ? linked : Linked{units};
}

}  // namespace mazegrade
