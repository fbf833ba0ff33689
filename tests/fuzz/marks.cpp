// The input is tried as a line of the marks' log, as an action from the page, and as a CSV file of marks.
// Whatever is taken must be taken only once, and its export must bring nothing new.
#include <cstdint>
#include <cstdlib>

#include "marking/actions.hpp"
#include "marking/marks_csv.hpp"
#include "marking/marks_view.hpp"
#include "results/storage.hpp"
#include "support/error.hpp"
#include "support/hash.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"

namespace {

using namespace mazegrade;

fs::path write_marked_class(const fs::path& path) {
  const ResultsFolder folder(path);
  Download download;
  for (const char* id : {"007", "ada", "bo"}) {
    download.students.push_back(
        {.id = id, .group = id[0] == '0' ? "" : "pair", .load = [] { return Submission(); }});
    folder.state().save_record(
        id, {{.result_key = hash_of({"{}"}), .basis = {.submission = "0123456789"}}, "{}"});
    folder.write_sources(id, {{"maze.cpp", {"int main() {\n}\n"}}});
  }
  folder.state().save_students(download);
  folder.state().save_publication({.roll = {.rubric = {{"style", 10, "", {{"long", 2}}}, {"design", 5}}}});
  return path;
}

void require_nothing_new(MarkedClass& marked, const fs::path& file) {
  const std::uint64_t before = marked.marks().log().last_save();
  if (import_marks(marked, file, false).has_conflicts || marked.marks().log().last_save() != before)
    std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const ScratchFolder scratch;
  static const fs::path results = write_marked_class(scratch.path() / "results");
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  remove_tree(results / "marks");
  write_file(results / "marks/marks.log", with_checksum(text));
  const MarkedClass logged(results);
  progress_view(logged, false);
  marks_csv(logged);

  remove_tree(results / "marks");
  MarkedClass marked(results);
  const fs::path file = scratch.path() / "marks.csv";
  write_file(file, text);
  try {
    if (text.starts_with('{')) {
      const PageMessage action(replace_all(text, "KEY", marked.teams().back().key));
      marked.marks().save([&] { return entries_for(action, marked); });
    } else {
      import_marks(marked, file, false);
    }
  } catch (const InputError&) {
    return 0;
  }
  if (!text.starts_with('{')) require_nothing_new(marked, file);
  write_file(file, marks_csv(marked));
  require_nothing_new(marked, file);
  return 0;
}
