#include <cstdio>
#include <memory>

#include "cli/command.hpp"
#include "suite/course.hpp"
#include "suite/description/description.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

struct InitOptions {
  std::string folder;
  std::string suite = "turns";
};

ExitStatus init(const InitOptions& options) {
  const Kind kind = read_kind(options.suite);
  const fs::path folder = options.folder;
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw InputError(formatted("{}: is not a folder\nhelp: name a new one", options.folder));
  }
  const Files files = new_course_files(kind);
  for (const auto& [name, file] : files) {
    if (!fs::exists(fs::symlink_status(folder / name))) continue;
    throw InputError(formatted("{}: is there already, and init replaces nothing\nhelp: name a new folder",
                               (folder / name).native()));
  }
  write_files(folder, files);
  fs::permissions(folder / "suite.yaml", fs::perms::others_all, fs::perm_options::remove);
  const std::string next = formatted(
      "wrote {0}, with a fresh secret; keep it from students\n\n"
      "Edit it, and then:\n"
      "  mazegrade audit --suite {0}\n"
      "  mazegrade pack student --suite {0} --out kit\n"
      "  mazegrade grade submissions.zip --suite {0} --out results\n",
      shell_word((folder / "suite.yaml").native()));
  std::fputs(printable(next).c_str(), stdout);
  return ExitStatus::passed;
}

Command describe() {
  const auto options = std::make_shared<InitOptions>();
  return {.name = "init",
          .summary = "Write a course's own suite, with a fresh secret for its hidden cases",
          .options = {{"DIR", "", "The folder to write", &options->folder, true},
                      {"--suite", "NAME", "The built-in suite to copy: turns (the default) or walls",
                       &options->suite}},
          .examples = "mazegrade init course\nmazegrade init course --suite walls",
          .run = [options] { return init(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
