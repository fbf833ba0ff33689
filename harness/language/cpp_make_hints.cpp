#include <algorithm>

#include "language/cpp_hints.hpp"
#include "language/file_kinds.hpp"
#include "model/build_log.hpp"
#include "support/assets.hpp"
#include "support/encoding.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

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

// Whether the student's files have a namespace of that built-in's starter, or include a file that it
// provides.
bool seems_written_for(const std::string& kind, const FailedBuild& failure) {
  std::vector<std::string> signs;
  for (const auto& [name, file] : assets_in("cases/" + kind)) {
    if (name.starts_with("provided/") && is_header(name)) signs.push_back(fs::path(name).filename());
    const std::string_view space = between(file.content, "\nnamespace ", " ");
    if (name.starts_with("starter/") && !space.empty() && space != "{")
      signs.push_back(formatted("namespace {}", space));
  }
  const auto has_sign = [&](const std::string& name) {
    return std::ranges::any_of(
        signs, [&](const std::string& sign) { return contains(failure.sources.at(name).content, sign); });
  };
  return !failure.own_file(has_sign).empty();
}

// The line of the student's makefile that holds `word`, if one does.
Finding in_makefile(std::string_view word, const FailedBuild& failure, std::string message) {
  Finding finding{.message = std::move(message)};
  const std::string file = failure.own_file([&](const std::string& name) {
    return is_makefile(name) && contains(failure.sources.at(name).content, word);
  });
  if (file.empty()) return finding;
  const std::string_view text = failure.sources.at(file).content;
  finding.file = file;
  finding.line = 1 + static_cast<int>(std::ranges::count(text.substr(0, text.find(word)), '\n'));
  return finding;
}

bool looks_like_flag(std::string_view word) {
  return word.starts_with("std=") || word.starts_with("–") || word.starts_with("—") ||
         is_among(word, {"Wall", "Wextra", "Werror", "pedantic", "g", "o", "c", "O2"});
}

bool looks_like_compiler(std::string_view word) {
  return contains(word, "+") || is_among(lower_case(word), {"gpp", "gxx", "cxx"});
}

}  // namespace

Hint other_assignment(const FailedBuild& failure) {
  const Kind& kind = failure.suite.kind;
  if (!kind || !kind->is_built_in || seems_written_for(kind->name, failure)) return {};
  for (const fs::path path : asset_names()) {
    const std::string other = path.parent_path().filename();
    if (path.filename() != "assignment.yaml" || !seems_written_for(other, failure)) continue;
    return Finding{.message = formatted("these files seem to be for the assignment {0}, but the suite is for "
                                        "{1}. Name a suite for {0}, as with --suite {0}",
                                        other, kind->name)};
  }
  return {};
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
  if (!failure.code_at(finding).starts_with(' ')) {
    finding.message =
        "make cannot read this line. A rule is written `target: sources`, and each command below it starts "
        "with a tab";
  }
  return finding;
}

Hint wrong_program(const FailedBuild& failure) {
  if (!failure.left_no_program || !commands_not_found(failure.log).empty() || wrong_first_rule(failure))
    return {};
  const std::string& wanted = failure.program;
  for (const auto& [name, file] : failure.left) {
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

Hint unknown_command(const FailedBuild& failure) {
  const auto commands = commands_not_found(failure.log);
  if (commands.empty()) return {};
  const std::string_view name = commands.front();
  // make takes a dash at the start of a command for a mark of its own.
  const char* cure = name.starts_with('-') || looks_like_flag(name)
                         ? "It looks like a flag, so the variable before it may be empty or misspelt"
                     : looks_like_compiler(name) ? "Check its spelling: the C++ compiler is g++"
                     : contains(name, "/")       ? "Check its path, and that it is handed in or built first"
                                           : "Unless it is misspelt, the computer that grades lacks it. Take "
                                             "it out of the rules that build the program";
  return in_makefile(name, failure, formatted("there is no program named {}. {}", name, cure));
}

Hint unknown_flag(const FailedBuild& failure) {
  for (const char* before : {"unrecognized command-line option '", "unrecognized command line option '",
                             "unknown argument: '", "unknown argument '", "unsupported option '", "' in '"}) {
    const std::string_view flag = between(failure.line_with({before}), before, "'");
    if (flag.starts_with('-'))
      return in_makefile(flag, failure,
                         formatted("the compiler does not know the flag {}. Check its spelling", flag));
  }
  for (const std::string_view word :
       {between(failure.log, "cannot find ", ":"), between(failure.log, "cannot open ", ":"),
        between(failure.log, "no such file or directory: '", "'"),
        between(failure.log, "++: error: ", ":")}) {
    if (looks_like_flag(word))
      return in_makefile(
          word, failure,
          formatted("the compiler takes {} for a file. A flag starts with a plain dash, -", word));
    if (word.starts_with("-l"))
      return in_makefile(word, failure,
                         formatted("{} names a library that is misspelt, or not installed here", word));
  }
  return {};
}

}  // namespace mazegrade
