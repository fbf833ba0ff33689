#include <sys/stat.h>

#include <cstdio>
#include <memory>

#include "cli/shared_options.hpp"
#include "intake/archive.hpp"
#include "kits/kits.hpp"
#include "suite/description/description.hpp"
#include "suite/read_suite.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

struct PackOptions : SharedOptions {
  std::string target;
  std::string out;
  bool release_hidden = false;
};

std::string pack_student(const PackOptions& options) {
  const fs::path folder = options.out;
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw InputError(formatted("{}: is there already, and may hold somebody's work\nhelp: name a new folder",
                               options.out));
  }
  write_files(folder, student_kit(read_suite(options.suite), options.no_sandbox));
  return "hand out the whole folder, in which a student types ./check";
}

std::string pack_gradescope(const PackOptions& options) {
  const fs::path zip = options.out;
  if (lower_case(zip.extension().native()) != ".zip" || fs::is_directory(zip)) {
    throw InputError(
        formatted("{}: cannot be a zip file\nhelp: write --out autograder.zip, or the like", options.out));
  }
  const Files kit = gradescope_kit(read_suite(options.suite), options.no_sandbox, options.release_hidden);
  umask(S_IRWXG | S_IRWXO);  // It holds the hidden cases.
  replace_file(zip, zip_of(kit));
  return "upload it under Configure Autograder, and keep it from students";
}

ExitStatus pack(const PackOptions& options) {
  if (options.target != "student" && options.target != "gradescope") {
    throw InputError(
        formatted("there is no kit \"{}\"\nhelp: pack student, or pack gradescope", options.target));
  }
  if (options.release_hidden && options.target == "student")
    throw InputError("a student's kit never has the hidden cases\nhelp: leave out --release-hidden");
  if (options.out.empty()) throw InputError("--out names nothing\nhelp: say where the kit should go");
  const std::string next = options.target == "student" ? pack_student(options) : pack_gradescope(options);
  std::puts(printable(formatted("wrote {}; {}", options.out, next)).c_str());
  if (is_built_in_kind(options.suite)) {
    std::puts(
        "note: anyone with mazegrade has a built-in suite's hidden cases; mazegrade init gives you your own");
  }
  return ExitStatus::passed;
}

Command describe() {
  const auto options = std::make_shared<PackOptions>();
  return {
      .name = "pack",
      .summary = "Make a kit for students, or an autograder for Gradescope",
      .options = {{"TARGET", "student|gradescope",
                   "A folder with the suite's public part, or a zip with all of it", &options->target, true},
                  {"--out", "PATH", "The new folder, or the zip file", &options->out, true},
                  options->suite_option(),
                  {"--release-hidden", "", "For Gradescope: show the hidden cases in the students' reports",
                   &options->release_hidden},
                  options->no_sandbox_option()},
      .examples =
          "mazegrade pack student --suite course/suite.yaml --out kit\n"
          "mazegrade pack gradescope --suite course/suite.yaml --out autograder.zip",
      .run = [options] { return pack(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
