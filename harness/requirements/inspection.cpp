#include "requirements/inspection.hpp"

#include <algorithm>
#include <set>

#include "compile/compilers.hpp"
#include "compile/shortcuts/flags.hpp"
#include "requirements/libclang.hpp"
#include "subject/files.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Words = std::vector<std::string>;

// Flags that give libclang the very standard library that the compiler used, which it might not choose
// itself. The compiler's private headers come last, as a stand-in where libclang was installed without its
// own.
Words search_path_of(const Unit& unit, const Containment& containment) {
  std::string compiler = shell_word(unit.call.arguments.front());
  for (const std::string& flag : unit.call.arguments) {
    if (flag.starts_with("-stdlib=")) compiler += ' ' + shell_word(flag);
  }
  Words flags;
  Words last;
  for (const std::string folder : include_folders_of(compiler, containment)) {
    const bool is_library = contains(folder, "/c++/") || folder.ends_with("/c++");
    Words& list = !is_library && (contains(folder, "/gcc/") || contains(folder, "/clang/")) ? last : flags;
    list.push_back((is_library ? "-isystem" : "-idirafter") + folder);
  }
  flags.insert(flags.end(), last.begin(), last.end());
  if (!flags.empty()) flags.emplace_back("-nostdlibinc");
  return flags;
}

// Flags to try in turn where libclang has errors, for what g++ lets by: parts of C++20 under an older
// standard, such as an `auto` parameter; and a class's name before its own member under -fpermissive.
const std::array leniencies{Words{"-std=gnu++20"}, Words{"-fms-extensions", "-fno-access-control"}};

const Words usual_flags{"-xc++",
                        "-std=gnu++17",
                        "-Wno-everything",
                        "-fno-spell-checking",
                        "-fsized-deallocation",
                        "-fconstexpr-steps=33554432",
                        "-fbracket-depth=1024"};

Words joined(std::initializer_list<Words> lists) {
  Words all;
  for (const Words& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

Words flags_for_parsing(const Unit& unit) {
  constexpr std::array shared{"-funsigned-char", "-fchar8_t", "-fno-char8_t", "-fno-operator-names"};
  Words arguments;
  for (std::string flag : unit.language_flags()) {
    const bool is_for_code = flag.starts_with("-f") || flag.starts_with("-m") || flag.starts_with("-O");
    if (is_for_code && !is_among(flag, shared)) continue;
    // Every libclang since 12 knows "2b". A folder of the student's is not the system's, whatever the flag
    // says.
    for (const char* newer : {"++23", "++2c", "++26"}) flag = replace_all(flag, newer, "++2b");
    arguments.push_back(replace_all(flag, "-isystem", "-I"));
  }
  return arguments;
}

class Inspector {
 public:
  explicit Inspector(const Subject& subject)
      : subject_(subject), files_(files_to_read(subject)), sandbox_(subject.containment, files_) {}

  void parse(const Unit& unit) {
    search_path_ = search_path_of(unit, subject_.containment);
    const Outcome outcome = best_parse(unit);
    if (!outcome.succeeded())
      found_.doubts.push_back({unit.path(), 0, "libclang could not get through this file"});
    const auto fields = split(outcome.output, '\0');
    for (std::size_t at = 0; outcome.succeeded() && at + 4 < fields.size(); at += 4) {
      const int line = number_in<int>(fields[at + 2]).value_or(0);
      take(fields[at], {std::string(fields[at + 1]), line, std::string(fields[at + 3])});
    }
  }

  // Whether no file that could be C++ is left for another unit to bring in.
  bool has_read_all() const {
    constexpr std::array others{"",   ".md", ".txt", ".log", ".pdf",  ".mk",
                                ".d", ".in", ".out", ".sh",  ".json", ".yaml"};
    return std::ranges::all_of(files_, [&](const auto& file) {
      const fs::path path = file.first;
      return read_.contains(path) || !is_own(path) || is_among(path.extension().native(), others);
    });
  }

  bool is_own(const std::string& path) const {
    const auto file = files_.find(path);
    const auto is_copy = [&](const auto& provided) {
      return provided.second.content == file->second.content;
    };
    return file != files_.end() && std::ranges::none_of(subject_.suite.provided, is_copy);
  }

  Inspection finish() && { return std::move(found_); }

 private:
  // A header that a source does not include can only add errors to code that compiles without it, unless the
  // code asks what is defined.
  fs::path precompiled_for(const Unit& unit) const {
    const std::string dialect = shortcuts_for(joined({{"g++"}, flags_for_parsing(unit)})).dialect;
    const auto asks = [](const auto& file) { return has_conditional_code(file.second.content); };
    if (dialect.empty() || !can_run(unit.call.arguments.front(), subject_.containment) ||
        !is_any_compiler(unit.call.arguments.front()) || std::ranges::any_of(files_, asks))
      return {};
    const auto words = words_of(dialect, " ");
    return precompiled_library(joined({usual_flags, {words.begin() + 1, words.end()}, search_path_}),
                               subject_.containment);
  }

  Outcome best_parse(const Unit& unit) {
    const auto parse_with = [&](const Words& flags) {
      return sandbox_.inspect(
          joined(
              {{unit.call.folder}, usual_flags, flags_for_parsing(unit), flags, search_path_, {unit.source}}),
          subject_.suite.build_time);
    };
    // An error is the first record.
    const auto has_error = [](const Outcome& outcome) { return outcome.output.starts_with("doubt"); };
    if (const fs::path header = precompiled_for(unit); !header.empty()) {
      if (Outcome quick = parse_with({"-include-pch", header}); quick.succeeded() && !has_error(quick))
        return quick;
    }
    Outcome first = parse_with({});
    if (!has_error(first)) return first;
    for (const Words& flags : leniencies) {
      if (Outcome again = parse_with(flags); again.succeeded() && !has_error(again)) return again;
    }
    return first;
  }

  void take(std::string_view kind, Finding finding) {
    if (kind == "doubt") return found_.doubts.push_back(std::move(finding));
    if (!is_own(finding.file)) return;
    if (kind == "file") return note_read(finding.file);
    (kind == "array" ? found_.arrays : found_.loops).push_back(std::move(finding));
  }

  void note_read(const std::string& path) {
    read_.insert(path);
    int number = 0;
    for (const std::string_view line : lines_of(files_.at(path).content)) {
      ++number;
      if (trim(line).starts_with('#') && (contains(line, "__clang") || contains(line, "system_header"))) {
        found_.doubts.push_back(
            {path, number, "this line can keep code from libclang that the compiler sees"});
      }
    }
  }

  const Subject& subject_;
  Files files_;
  InspectorSandbox sandbox_;
  Words search_path_;
  std::set<std::string> read_;
  Inspection found_{.is_cpp = true};
};

}  // namespace

Inspection inspect(const Subject& subject, std::vector<Unit> units) {
  if (units.empty()) return {};
  Inspector inspector(subject);
  std::stable_partition(units.begin(), units.end(),
                        [&](const Unit& unit) { return inspector.is_own(unit.path()); });
  for (const Unit& unit : units) {
    if (inspector.is_own(unit.path()) || !inspector.has_read_all()) inspector.parse(unit);
  }
  return std::move(inspector).finish();
}

}  // namespace mazegrade
