#include "feedback/build_hints.hpp"

#include <algorithm>
#include <array>

#include "intake/file_names.hpp"
#include "support/encoding.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Hint = std::optional<Finding>;

struct FailedBuild {
  const Files& sources;
  const Build& build;
  const Suite& suite;
  std::string log;  // With one kind of quotation mark.

  // The first line of the log that has one of the phrases, which differ between compilers and linkers.
  std::string_view line_with(std::initializer_list<std::string_view> phrases) const {
    for (const std::string_view line : lines_of(log)) {
      if (std::ranges::any_of(phrases, [&](std::string_view phrase) { return contains(line, phrase); }))
        return line;
    }
    return {};
  }

  // The first of the student's files for which `is_wanted(name)`, or "".
  template <class Predicate>
  std::string own_file(Predicate is_wanted) const {
    for (const auto& [name, file] : sources) {
      if (!suite.provided.contains(name) && is_wanted(name)) return name;
    }
    return "";
  }
};

std::string_view between(std::string_view text, std::string_view before, std::string_view after) {
  const std::size_t start = text.find(before);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + before.size());
  return text.substr(0, text.find(after));
}

// A finding at the "FILE:LINE:" with which a line of the log starts, if that is in the student's files.
Finding at_place_of(std::string_view line, const FailedBuild& failure, std::string message) {
  Finding finding{.message = std::move(message)};
  const std::string file = fs::path(line.substr(0, line.find(':'))).lexically_normal();
  if (!failure.sources.contains(file) || failure.suite.provided.contains(file)) return finding;
  finding.line = number_in<int>(between(line, ":", ":")).value_or(0);
  finding.file = file;
  return finding;
}

std::string lower_stem(const fs::path& path) { return lower_case(path.stem().native()); }

// Says what became of a file that the build wants. An object file stands for its source.
std::string whereabouts(const fs::path& wanted, const FailedBuild& failure) {
  const std::string name = wanted.filename();
  if (failure.suite.provided.contains(name) && wanted.has_parent_path())
    return formatted("the course's {} is put beside your makefile, so name it with no folder", name);
  const fs::path source = wanted.extension() == ".o" ? fs::path(wanted).replace_extension(".cpp") : wanted;
  const std::string other_case = failure.own_file([&](const std::string& own) {
    return own != source.native() && lower_case(own) == lower_case(source.native());
  });
  if (!other_case.empty()) {
    return formatted(
        "your file is named {}. Capital letters count here, though they may not on your computer",
        other_case);
  }
  const std::string alike = failure.own_file([&](const fs::path& own) {
    const bool same_kind =
        is_header(source.native()) ? is_header(own.native()) : own.extension().native().starts_with(".c");
    return own != source && same_kind && lower_stem(own).starts_with(lower_stem(source));
  });
  return alike.empty() ? "no such file was handed in" : formatted("the nearest that you have is {}", alike);
}

// The other hints would mislead here.
Hint other_assignment(const FailedBuild& failure) {
  const auto mentions = [&](const char* word) {
    return !failure
                .own_file(
                    [&](const std::string& name) { return contains(failure.sources.at(name).content, word); })
                .empty();
  };
  const bool is_turns = mentions("namespace cs427_527");
  const Kind kind = is_turns ? Kind::turns : Kind::walls;
  if (kind == failure.suite.kind || is_turns == mentions("maze_parser.hpp")) return {};
  return Finding{.message =
                     formatted("these files seem to be for the assignment {0}, but the suite is for {1}. "
                               "Name a suite for {0}, as with --suite {0}",
                               name_of(kind), name_of(failure.suite.kind))};
}

Hint saved_as_utf16(const FailedBuild& failure) {
  const std::string file = failure.own_file([&](const std::string& name) {
    return is_utf16(failure.sources.at(name).content) && contains(failure.log, name + ':');
  });
  if (file.empty()) return {};
  return Finding{file, 0,
                 "this file is saved as UTF-16, which make and the compiler cannot read. Save it as UTF-8"};
}

Hint nothing_to_remove(const FailedBuild& failure) {
  const auto lines = lines_of(failure.log);
  const auto stops_make = [](std::string_view line, std::string_view next) {
    return line.starts_with("rm: cannot remove") && contains(next, ": *** ");
  };
  if (std::ranges::adjacent_find(lines, stops_make) == lines.end()) return {};
  return Finding{.message =
                     "the build starts with no old program or object files, so `rm` fails. Write `rm -f`"};
}

Hint no_makefile(const FailedBuild& failure) {
  const auto has = [&](const char* name) { return failure.sources.contains(name); };
  if (std::ranges::any_of(makefile_names, has)) return {};
  if (failure.line_with({"no makefile found", "No rule to make target"}).empty()) return {};
  const std::string misnamed =
      failure.own_file([](const std::string& name) { return contains(lower_case(name), "makefile"); });
  if (misnamed.empty())
    return Finding{.message = "there is no makefile. Hand in a file named makefile beside your sources"};
  return Finding{misnamed, 0,
                 "make does not see this file. It must be named exactly makefile or Makefile, and lie beside "
                 "your sources"};
}

Hint spaces_for_tab(const FailedBuild& failure) {
  const std::string_view line = failure.line_with({"*** missing separator"});
  Finding finding = at_place_of(
      line, failure, "this line starts with spaces. A command in a makefile must start with a tab");
  if (finding.file.empty()) return {};
  const auto lines = lines_of(failure.sources.at(finding.file).content);
  if (finding.line < 1 || finding.line > std::ssize(lines) || !lines[finding.line - 1].starts_with(' ')) {
    finding.message =
        "make cannot read this line. A rule is written `target: sources`, and each command below it starts "
        "with a tab";
  }
  return finding;
}

Hint wrong_program(const FailedBuild& failure) {
  const std::string_view wanted = between(failure.log, "the build left no program named ", "\n");
  if (wanted.empty()) return {};
  for (const auto& [name, file] : failure.build.files) {
    if (!file.executable || failure.sources.contains(name)) continue;
    return Finding{.message = formatted("the build made {}, but the program must be named exactly {}: "
                                        "link it with `-o {}`",
                                        name, wanted, wanted)};
  }
  return Finding{.message =
                     formatted("the build did not link {0}. Plain `make` builds only the first rule of "
                               "the makefile, so put the rule for {0} first, and link without -c",
                               wanted)};
}

Hint missing_header(const FailedBuild& failure) {
  for (const std::string_view line : lines_of(failure.log)) {
    const std::string_view header = line.ends_with("' file not found") ? between(line, "error: '", "'")
                                    : line.ends_with(": No such file or directory")
                                        ? between(line, "fatal error: ", ": No such")
                                        : "";
    if (header.empty()) continue;
    return at_place_of(line, failure,
                       formatted("the compiler looks for {}, but {}", header, whereabouts(header, failure)));
  }
  return {};
}

Hint missing_source(const FailedBuild& failure) {
  const std::string_view wanted = between(failure.log, "No rule to make target '", "'");
  if (!fs::path(wanted).has_extension()) return {};
  return Finding{.message = formatted("the makefile needs {}, but {}", wanted, whereabouts(wanted, failure))};
}

// Only the first error in the course's main.cpp counts, since the others follow from it.
Hint unmet_interface(const FailedBuild& failure) {
  struct Mismatch {
    const char* in_gcc;
    const char* in_clang;
    const char* message;
  };
  constexpr std::array<Mismatch, 7> mismatches{{
      {"'cs427_527' has not been declared", "undeclared identifier 'cs427_527'",
       "main.cpp uses cs427_527::Maze, so declare your class inside `namespace cs427_527 { ... }`"},
      {"'Maze' is not a member of", "named 'Maze' in namespace",
       "namespace cs427_527 must hold a class named exactly Maze"},
      {"no matching function for call to 'cs427_527::Maze::Maze(", "initialization of 'cs427_527::Maze'",
       "Maze needs a public constructor that takes a std::vector<std::string>"},
      {"has no member named 'shortestPath'", "no member named 'shortestPath' in",
       "main.cpp calls shortestPath(), so Maze needs a public member function of exactly that name"},
      {"is private within this context", "private", "put what main.cpp calls after `public:` in your class"},
      {"no match for 'operator<<'", "invalid operands to binary expression",
       "main.cpp prints each step of your path with <<, so return strings, or a type with an operator<<"},
      {"'MazeSolver' was not declared", "unknown type name 'MazeSolver'",
       "main.cpp needs a class named exactly MazeSolver, which it cannot see"},
  }};
  const auto lines = lines_of(failure.log);
  const auto error = std::ranges::find_if(lines, [](std::string_view line) {
    return (line.starts_with("main.cpp:") || line.starts_with("./main.cpp:")) && contains(line, "error: ");
  });
  if (error == lines.end()) return {};
  for (const auto& [in_gcc, in_clang, message] : mismatches) {
    if (contains(*error, in_gcc) || contains(*error, in_clang)) return Finding{.message = message};
  }
  return {};
}

Hint second_main(const FailedBuild& failure) {
  if (failure
          .line_with({"multiple definition of 'main'", "duplicate symbol: main", "redefinition of 'main'",
                      "redefinition of 'int main(", "conflicting declaration of C function 'int main(",
                      "conflicting types for 'main'"})
          .empty())
    return {};
  Finding finding{.message =
                      "the course's main.cpp has the program's main(), and there can be only one. "
                      "Remove yours, or leave its file out of the build"};
  for (const auto& [name, file] : failure.sources) {
    if (failure.suite.provided.contains(name)) continue;
    const std::string_view text = file.content;
    const std::size_t at = std::min(text.find("int main("), text.find("int main ("));
    if (at == std::string_view::npos || (!finding.file.empty() && !contains(failure.log, name))) continue;
    finding.file = name;
    finding.line = 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
  }
  return finding;
}

Hint defined_twice(const FailedBuild& failure) {
  const std::string_view name = between(failure.log, "multiple definition of '", "'");
  if (name.empty() || name == "main") return {};
  return Finding{.message =
                     formatted("{} is compiled twice. If a header includes a .cpp file, do not compile "
                               "that file as well; a function defined in a header needs `inline`",
                               name)};
}

Hint never_defined(const FailedBuild& failure) {
  const std::string_view name = between(failure.log, "undefined reference to '", "'");
  if (name.empty()) return {};
  if (name == "main")
    return Finding{.message =
                       "main() is not linked. Link main.cpp into the program, and compile every "
                       "object file with -c"};
  if (!failure.line_with({"undefined reference to 'std::ios_base", "undefined reference to 'std::cout"})
           .empty())
    return Finding{.message =
                       "the C++ library is not linked. Link with g++ or $(CXX), and not with cc or gcc"};
  return Finding{.message = formatted("{} is declared but its body is not linked. Define it, with its class "
                                      "and namespace, in a file that the makefile links",
                                      name)};
}

}  // namespace

std::vector<Finding> build_hints(const Files& sources, const Build& failed, const Suite& suite) {
  FailedBuild failure{sources, failed, suite, failed.log.substr(0, MiB)};
  for (const char* mark : {"‘", "’", "`"}) failure.log = replace_all(failure.log, mark, "'");
  if (const Hint hint = other_assignment(failure)) return {*hint};
  std::vector<Finding> hints;
  for (const auto look :
       {saved_as_utf16, nothing_to_remove, no_makefile, spaces_for_tab, wrong_program, missing_header,
        missing_source, unmet_interface, second_main, defined_twice, never_defined}) {
    if (const Hint hint = look(failure))
      hints.push_back({printable(hint->file), hint->line, printable(clip(hint->message, 1, 500))});
  }
  return hints;
}

}  // namespace mazegrade
