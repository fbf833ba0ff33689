#include "intake/submission.hpp"

#include <unistd.h>

#include <algorithm>

#include "intake/file_names.hpp"
#include "intake/folder.hpp"
#include "intake/gather.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

Submission take_in_walk(const EntryWalk& walk, Repairs repairs) {
  Submission submission;
  try {
    static_cast<Tree&>(submission) = gather(walk, repairs, submission.omissions);
    const auto is_folder = [](const auto& file) { return file.first.ends_with('/'); };
    if (std::ranges::all_of(submission.files, is_folder) && submission.archives.empty() &&
        submission.omissions.empty())
      throw DamagedInput("the submission holds no source files");
  } catch (const DamagedInput& unfit) {
    submission = {};
    submission.refusal = printable_line(unfit.what());
  }
  submission.repairs = repairs.lines();
  return submission;
}

std::string hash_of_tree(const Tree& tree) {
  std::string hash = hash_of_files(tree.files);
  for (const PackedTree& packed : tree.archives)
    hash = hash_of({hash, packed.name, hash_of_tree(packed.tree)});
  return hash;
}

}  // namespace

std::string hash_of_work(const Submission& submission) {
  return hash_of({hash_of_tree(submission), submission.refusal});
}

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

void replace_files(Submission& submission, const fs::path& folder) try {
  if (!fs::is_directory(folder)) throw DamagedInput("is not a folder");
  Repairs repairs;
  std::vector<Omission> omissions;
  submission.replacements =
      gather([&](const Visit& visit) { walk_folder(folder, {}, visit); }, repairs, omissions).files;
  if (!omissions.empty())
    throw DamagedInput(std::string(trim(omissions.front().name + ' ' + omissions.front().cause)));
  for (std::string& line : repairs.lines()) submission.repairs.push_back(std::move(line));
} catch (const DamagedInput& unfit) {
  throw InputError(formatted("{}: {}\nhelp: put the student's replacement files in a folder, unpacked",
                             folder.native(), unfit.what()));
}

}  // namespace mazegrade
