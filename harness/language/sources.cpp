#include "language/sources.hpp"

#include <algorithm>
#include <map>

#include "support/encoding.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

std::vector<std::string_view> folders_of(std::string_view file) {
  std::vector<std::string_view> parts = split(file, '/');
  parts.pop_back();
  return parts;
}

// Keeps those that pass, unless none does.
template <class Predicate>
void prefer(std::vector<Main>& mains, Predicate passes) {
  if (mains.size() < 2) return;
  std::vector<Main> passing;
  std::ranges::copy_if(mains, std::back_inserter(passing), passes);
  if (!passing.empty()) mains = std::move(passing);
}

// MazeSolver and maze_solver are one name.
bool is_called(const Main& main, std::initializer_list<std::string_view> names) {
  const std::string own = letters_of(main.name.substr(main.name.rfind('.') + 1));
  return std::ranges::any_of(names, [&](std::string_view name) { return letters_of(name) == own; });
}

// A suite may give a name with or without its package, or a file.
bool answers_to(const Main& main, const std::string& wanted) {
  return ('.' + main.name).ends_with('.' + wanted) || ('/' + main.source->file).ends_with('/' + wanted);
}

const EntryPoint& entry_of(const Main& main) {
  return *std::ranges::find(main.source->entry_points, main.name, &EntryPoint::name);
}

bool is_usual(const Main& main) { return entry_of(main).is_usual; }

// Whether `copy` has the name of `original`, and lies in a folder below it.
bool lies_below(const Main& copy, const Main& original) {
  const fs::path folder = fs::path(original.source->file).parent_path();
  const fs::path path = copy.source->file;
  return path.filename() == fs::path(original.source->file).filename() && path.parent_path() != folder &&
         (folder.empty() || is_within(path, folder));
}

// As "Main copy.java" and "main (1).py" are not.
bool is_named_for_its_file(const Main& main) {
  const std::string stem = fs::path(main.source->file).stem();
  return ('.' + main.name).ends_with('.' + stem) && !contains(stem, " ");
}

}  // namespace

std::string source_text(const std::string& bytes) {
  const std::string text = decode_text(bytes);
  return is_utf8(text) ? text : from_windows_1252(text);
}

bool is_set_aside(std::string_view file) {
  return std::ranges::any_of(folders_of(file), [](std::string_view folder) {
    const std::string name = lower_case(folder);
    return name.starts_with('.') || std::ranges::any_of(words_of(name, " _-.0123456789()"), [](auto word) {
             return is_among(word,
                             {"old", "backup", "backups", "bak", "copy", "out", "bin", "target", "build"});
           });
  });
}

bool is_test(const SourceOutline& source) {
  const std::string stem = fs::path(source.file).stem();
  const auto ends_stem = [&](const char* ending) { return stem.ends_with(ending); };
  const auto is_for_tests = [](std::string_view folder) { return is_among(folder, {"test", "tests"}); };
  return source.uses_test_library || lower_case(stem).starts_with("test") ||
         std::ranges::any_of(std::array{"Test", "Tests", "Tester", "_test", "_tests", "_tester"},
                             ends_stem) ||
         std::ranges::any_of(folders_of(source.file), is_for_tests);
}

std::set<const SourceOutline*> used_from(const SourceOutline& first,
                                         const std::vector<SourceOutline>& sources) {
  std::multimap<std::string_view, const SourceOutline*> declaring;
  for (const SourceOutline& source : sources) {
    for (const std::string& name : source.declared) declaring.emplace(name, &source);
  }
  std::set<const SourceOutline*> used{&first};
  for (std::vector<const SourceOutline*> pending{&first}; !pending.empty();) {
    const SourceOutline& user = *pending.back();
    pending.pop_back();
    for (const std::string& name : user.mentioned) {
      if (user.declared.contains(name)) continue;
      for (auto [one, end] = declaring.equal_range(name); one != end; one = declaring.erase(one)) {
        if (used.insert(one->second).second) pending.push_back(one->second);
      }
    }
  }
  return used;
}

std::vector<Main> likeliest_mains(const std::vector<SourceOutline>& sources, const Suite& suite) {
  std::vector<Main> mains;
  for (const SourceOutline& source : sources) {
    for (const EntryPoint& entry : source.entry_points) {
      const Main main{&source, entry.name};
      if (suite.main.empty() || answers_to(main, suite.main)) mains.push_back(main);
    }
  }
  std::map<const SourceOutline*, std::set<const SourceOutline*>> uses;
  const auto used_by = [&](const Main& main) -> const std::set<const SourceOutline*>& {
    if (!uses.contains(main.source)) uses[main.source] = used_from(*main.source, sources);
    return uses.at(main.source);
  };
  const auto is_own = [&](const SourceOutline* source) { return !suite.provided.contains(source->file); };
  const CodeNames course = suite.kind ? suite.kind->code : CodeNames();
  const std::string_view stated = course.program == CodeNames().program ? "main" : course.program.c_str();

  prefer(mains, [&](const Main& main) {
    return !is_own(main.source) && is_usual(main) &&
           (is_called(main, {"main"}) || std::ranges::any_of(used_by(main), is_own));
  });
  prefer(mains, [](const Main& main) { return !is_test(*main.source); });
  prefer(mains, [](const Main& main) { return !is_set_aside(main.source->file); });
  prefer(mains, is_usual);
  // An IDE's "Hello, world" reads nothing, and nor does a trial on a fixed file.
  prefer(mains, [&](const Main& main) {
    return entry_of(main).reads_input || std::ranges::any_of(used_by(main), &SourceOutline::reads_input);
  });
  prefer(mains, [&](const Main& main) { return is_called(main, {"main", stated}); });
  prefer(mains, [&](const Main& main) { return is_called(main, {"MazeSolver"}); });
  prefer(mains, [&](const Main& main) {
    return std::ranges::none_of(mains, [&](const Main& other) {
      return used_by(other).contains(main.source) && !used_by(main).contains(other.source);
    });
  });
  prefer(mains, [&](const Main& main) { return is_called(main, {course.program, course.class_name}); });
  prefer(mains, is_named_for_its_file);
  prefer(mains, [&](const Main& main) {
    return std::ranges::none_of(mains, [&](const Main& other) { return lies_below(main, other); });
  });
  return mains;
}

std::string objection_to(const std::vector<Main>& mains, std::string_view what, const Suite& suite) {
  if (mains.size() == 1) return "";
  if (mains.empty()) {
    return suite.main.empty()
               ? formatted("error: the submission has no {}\n", what)
               : formatted("error: the suite runs {}, and the submission has no such {}\n", suite.main, what);
  }
  std::string text = formatted("error: the submission has more than one {}:\n", what);
  for (const Main& main : mains) text += formatted("  {} ({})\n", main.name, main.source->file);
  return text + (suite.main.empty() ? "help: keep only one, or have the suite name it with `main`\n"
                                    : "help: keep only one\n");
}

}  // namespace mazegrade
