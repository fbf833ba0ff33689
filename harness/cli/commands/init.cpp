#include <cstdio>
#include <memory>

#include "cli/choice.hpp"
#include "cli/command.hpp"
#include "course/course.hpp"
#include "suite/description/description.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

struct InitOptions {
  std::string folder;
  std::string kind;
  std::string suite;
  std::string language = "cpp";
};

// A description keeps its name, unless that is no name for one, or the suite needs it.
std::string name_for_copy(const fs::path& description) {
  const bool is_fit =
      is_among(description.extension().native(), {".yaml", ".yml"}) && description.stem() != "suite";
  return is_fit ? description.filename() : "assignment.yaml";
}

ExitStatus init(const InitOptions& options) {
  if (!options.kind.empty() && !options.suite.empty())
    throw InputError("--kind and --suite both name the assignment\nhelp: give only --kind");
  const std::string named = options.kind + options.suite;
  const fs::path folder = options.folder;
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw InputError(formatted("{}: is not a folder\nhelp: name a new one", options.folder));
  }
  Files files = new_course_files({read_kind(named.empty() ? default_kind : named), name_for_copy(named),
                                  choice_of<Language>("--language", options.language)});
  if (std::error_code missing; fs::equivalent(named, folder / name_for_copy(named), missing))
    files.erase(name_for_copy(named));
  for (const auto& [name, file] : files) {
    if (!fs::exists(fs::symlink_status(folder / name))) continue;
    throw InputError(formatted("{}: is there already, and init replaces nothing\nhelp: name a new folder",
                               (folder / name).native()));
  }
  write_files(folder, files);
  for (const char* name : {"suite.yaml", "solution"})
    fs::permissions(folder / name, fs::perms::others_all, fs::perm_options::remove);
  const std::string next = formatted(
      "wrote {0}, with a fresh secret, and {1}; keep both from students\n\n"
      "Edit the suite, and then:\n"
      "  mazegrade check {1} --suite {0}\n"
      "  mazegrade audit --suite {0}\n"
      "  mazegrade pack student --suite {0} --out kit\n"
      "  mazegrade grade submissions.zip --suite {0} --out results\n",
      shell_word((folder / "suite.yaml").native()), shell_word((folder / "solution").native()));
  std::fputs(printable(next).c_str(), stdout);
  return ExitStatus::passed;
}

Command describe() {
  const auto options = std::make_shared<InitOptions>();
  return {
      .name = "init",
      .summary = "Write a course's own suite, with a model solution and starter files",
      .options = {{"DIR", "", "The folder to write", &options->folder, true},
                  {"--kind", "NAME|FILE",
                   "A built-in assignment, or a file that describes one (default: turns)", &options->kind},
                  {"--suite", "NAME", "The same as --kind", &options->suite},
                  {"--language", "NAME", "What students write in: cpp (the default), java or python",
                   &options->language}},
      .examples =
          "mazegrade init course\n"
          "mazegrade init course --kind walls --language java\n"
          "mazegrade init course --kind caves.yaml",
      .run = [options] { return init(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
