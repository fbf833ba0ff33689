#include "intake/submission.hpp"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "intake/file_names.hpp"
#include "intake/folder.hpp"
#include "intake/gather.hpp"
#include "intake/top_folder.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// Whatever it holds, make would take a file of the program's name for a finished build.
void drop_old_program(Files& files, Repairs& repairs) {
  const bool is_built = std::ranges::any_of(files, [](const auto& file) { return is_makefile(file.first); });
  if (is_built && files.erase("Maze") > 0) repairs.leave_out("Maze", built_afresh);
}

Submission take_in_walk(const EntryWalk& walk, Repairs repairs) {
  Submission submission;
  try {
    Files files = gather(walk, repairs);
    submission.top = keep_top_folder(files, repairs);
    submission.files = std::move(files);
    drop_old_program(submission.files, repairs);
  } catch (const Unfit& unfit) {
    submission.refusal = printable_line(unfit.what());
  }
  submission.repairs = repairs.lines();
  submission.undecoded = repairs.undecoded();
  return submission;
}

Files replacements_in(const fs::path& folder, Repairs& repairs) try {
  if (!fs::is_directory(folder)) throw Unfit("is not a folder");
  return gather([&](const Visit& visit) { walk_folder(folder, {}, visit); }, repairs);
} catch (const Unfit& unfit) {
  throw InputError(formatted("{}: {}\nhelp: put the student's replacement files in a folder, unpacked",
                             folder.native(), unfit.what()));
}

// make prefers "makefile" to "Makefile", so a replacement displaces it under any of its names.
bool displaces(const std::string& replacement, const std::string& own) {
  return clash(own, replacement) ||
         (is_makefile(replacement) && is_makefile(own) && folder_of(replacement) == folder_of(own));
}

}  // namespace

Submission take_in(const fs::path& folder_or_archive, const std::vector<fs::path>& ignored) {
  const fs::path& path = folder_or_archive;
  if (access(path.c_str(), R_OK) < 0) {
    throw InputError(formatted("{}: cannot be read: {}\nhelp: name the submission's folder or archive",
                               path.native(), std::strerror(errno)));
  }
  if (fs::is_directory(path))
    return take_in_walk([&](const Visit& visit) { walk_folder(path, ignored, visit); }, {});
  if (!fs::is_regular_file(path) || !is_archive(path.native())) {
    throw InputError(
        formatted("{}: is neither a folder nor an archive\n"
                  "help: name the folder that holds the sources, or a .zip, .tar.gz or .7z of it",
                  path.native()));
  }
  const Bytes size = fs::file_size(path);
  return take_in_entries(
      {{.name = path.filename(), .size = size, .read = [&] { return read_file(path, size); }}}, {});
}

Submission take_in_entries(const Entries& entries, Repairs repairs) {
  return take_in_walk([&](const Visit& visit) { std::ranges::for_each(entries, visit); }, std::move(repairs));
}

void replace_files(Submission& submission, const fs::path& folder) {
  Repairs repairs;
  const Files replacements = replacements_in(folder, repairs);
  for (const auto& replacement : replacements) {
    const auto displaced = std::erase_if(
        submission.files, [&](const auto& own) { return displaces(replacement.first, own.first); });
    repairs.note(displaced > 0 ? "the staff replaced" : "the staff added", replacement.first);
  }
  submission.files.insert(replacements.begin(), replacements.end());
  if (!replacements.empty()) submission.undecoded.clear();
  if (!replacements.empty() && !submission.refusal.empty())
    submission.repairs.push_back("graded the staff's files alone: " + std::exchange(submission.refusal, ""));
  for (std::string& line : repairs.lines()) submission.repairs.push_back(std::move(line));
}

}  // namespace mazegrade
