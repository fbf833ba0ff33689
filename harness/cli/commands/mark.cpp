#include <cstdio>
#include <memory>

#include "cli/shared_options.hpp"
#include "marking/first_release.hpp"
#include "marking/marks_csv.hpp"
#include "marking/site.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

struct MarkOptions : SharedOptions {
  std::string results;
  int port = 0;
  bool hides_names = false;
  std::vector<std::string> items;
  std::string exported;
  std::vector<std::string> imported;
  bool overwrites = false;
  std::string old_name;
  std::string new_name;

  bool serves() const { return exported.empty() && imported.empty() && old_name.empty(); }
};

void say(const std::string& text) {
  std::fputs(printable(text).c_str(), stdout);
  std::fflush(stdout);
}

void check_usage(const MarkOptions& options) {
  if (options.port > 65535) throw InputError("--port takes a number up to 65535");
  if (options.overwrites && options.imported.empty())
    throw InputError("--overwrite is for an import\nhelp: add --import FILE");
  if (options.old_name.empty() != options.new_name.empty())
    throw InputError("--rename and --to go together\nhelp: write --rename OLD --to NEW");
  if (!options.serves() && (options.hides_names || options.port != 0 || !options.items.empty()))
    throw InputError(
        "--hide-names, --item and --port are for the page\nhelp: leave them out with --export, --import and "
        "--rename");
}

void serve_page(MarkedClass& marked, const MarkOptions& options) {
  marked.keep_only(options.items);
  MarkingSite site(marked, options.hides_names, options.jobs());
  const auto announce = [&](int port) {
    say(formatted(
        "Open this link to mark {0}. Anyone who has it can read the class's work and change its marks.\n\n"
        "  http://127.0.0.1:{1}/{2}/\n\n"
        "From another machine, first run there: ssh -N -L {1}:127.0.0.1:{1} THIS-HOST\n"
        "Each mark is saved at once. Ctrl-C ends this, and writes the grades and the reports.\n",
        count_of(marked.teams().size(), "submission"), port, site.secret()));
  };
  serve_http(options.port, announce, [&](const HttpRequest& request) { return site.answer(request); });
  say("\n");
}

void write_results(const MarkOptions& options) try {
  const std::string account = publish_marks(options.results, options.jobs()).account;
  say(options.hides_names ? account.substr(0, account.find('\n') + 1) : account);
} catch (const InputError& error) {
  throw InputError(
      formatted("{}\nThe marks are saved. The next mazegrade grade or mark brings them into the grades.",
                trim(error.what())));
}

ExitStatus mark(const MarkOptions& options) {
  check_usage(options);
  if (roll_of_first_release(ResultsFolder::unlocked(options.results))) write_results(options);
  MarkedClass marked(options.results);
  bool has_conflicts = false;
  if (options.serves()) serve_page(marked, options);
  if (!options.old_name.empty()) say(rename_marks(marked, options.old_name, options.new_name) + '\n');
  for (const std::string& file : options.imported) {
    const ImportOutcome outcome = import_marks(marked, file, options.overwrites);
    say(outcome.account + '\n');
    has_conflicts = has_conflicts || outcome.has_conflicts;
  }
  if (options.serves() || !options.old_name.empty() || !options.imported.empty()) write_results(options);
  if (!options.exported.empty()) export_marks(marked, options.exported);
  return has_conflicts ? ExitStatus::fell_short : ExitStatus::passed;
}

Command describe() {
  const auto options = std::make_shared<MarkOptions>();
  return {
      .name = "mark",
      .summary = "Open the page for marking a graded class by hand",
      .options =
          {{"DIR", "", "The results of mazegrade grade", &options->results, true},
           {"--hide-names", "", "Keep the students' names and ids from the page", &options->hides_names},
           {"--item", "NAME",
            "Mark only this item or requirement, and leave the rest to others; may be repeated",
            &options->items},
           {"--port", "N", "Listen on this port of 127.0.0.1 (default: any that is free)", &options->port},
           {"--export", "FILE", "Write the marks as CSV, with a row to fill in for each that is awaited",
            &options->exported},
           {"--import", "FILE", "Take in the marks of such a file; may be repeated", &options->imported},
           {"--overwrite", "", "Where an import conflicts with the marks here, take the file's",
            &options->overwrites},
           {"--rename", "OLD", "Move the marks of an ITEM, or an ITEM/DEDUCTION, that the suite has renamed",
            &options->old_name},
           {"--to", "NEW", "Its name in the suite now", &options->new_name},
           options->jobs_option()},
      .examples =
          "mazegrade mark results\n"
          "mazegrade mark results --hide-names --port 8427\n"
          "mazegrade mark results --export marks.csv\n"
          "mazegrade mark results --import marks.csv",
      .run = [options] { return mark(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
