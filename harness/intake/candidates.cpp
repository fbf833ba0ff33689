#include "intake/candidates.hpp"

#include <algorithm>

#include "intake/file_names.hpp"
#include "intake/limits.hpp"
#include "intake/tops.hpp"

namespace mazegrade {
namespace {

struct Place {
  const Unpacking* unpacking;
  Top top;

  auto rank() const { return std::pair(unpacking->rank, top.rank()); }
};

bool has_at_top(const Listing& files, bool (*is_wanted)(std::string_view)) {
  return std::ranges::any_of(
      files, [&](const auto& file) { return folder_of(file.first).empty() && is_wanted(file.first); });
}

std::vector<Place> places_in(const std::vector<Unpacking>& unpackings, const Expected& expected,
                             const ExpectedSources& is_expected) {
  std::vector<Place> places;
  for (const Unpacking& unpacking : unpackings) {
    for (Top& top : tops_in(unpacking.files, expected, is_expected))
      places.push_back({&unpacking, std::move(top)});
  }
  // Where the build need leave no program, its success does not show that the right files were built.
  const auto is_unrelated = [](const Place& place) { return place.top.is_unrelated; };
  if (expected.program.empty() && !std::ranges::all_of(places, is_unrelated))
    std::erase_if(places, is_unrelated);
  std::ranges::stable_sort(places, {}, &Place::rank);
  return places;
}

// Whether `work` is whole and `other` is another version of it, which must not be graded in its place.
bool is_backup(const Listing& other, const Listing& work, const Expected& expected,
               const ExpectedSources& is_expected) {
  if (has_at_top(other, is_build_file) && !has_at_top(work, is_build_file)) return false;
  const bool any_is_expected = std::ranges::any_of(other, is_expected, &Listing::value_type::first);
  bool is_other_version = false;
  for (const auto& [name, file] : other) {
    if (any_is_expected ? !is_expected(name) : !is_own_source(name, expected)) continue;
    if (!work.contains(name)) return false;
    is_other_version |= work.at(name) != file;
  }
  return is_other_version;
}

Candidate candidate_at(const Place& place, const Expected& expected) {
  const std::string& top = place.top.folder;
  Candidate candidate{.files = listing_below(place.unpacking->files, top),
                      .top = top,
                      .name = place.unpacking->archive + top,
                      .repairs = place.unpacking->repairs};
  if (!top.empty()) candidate.repairs.note("took the files from the folder", top);
  for (const auto& [name, file] : place.unpacking->files) {
    if (!name.starts_with(top)) candidate.repairs.leave_out(name, "outside that folder");
  }
  // Whatever it holds, make would take it for a finished build. One with an extension may be a script.
  if (has_at_top(candidate.files, is_makefile) && !fs::path(expected.program).has_extension() &&
      candidate.files.erase(expected.program) > 0)
    candidate.repairs.leave_out(expected.program, built_afresh);
  return candidate;
}

// These return whether they left anything out. This one, subfolders whose sources are all at the top too.
bool drop_spare_copies(Candidate& candidate, const Expected& expected) {
  std::map<std::string_view, bool> only_copies;
  const Listing files = candidate.files;
  for (const auto& [name, file] : files) {
    if (folder_of(name).empty() || !is_own_source(name, expected)) continue;
    only_copies.try_emplace(first_part(name), true).first->second &=
        files.contains(std::string(base_name(name))) || files.contains(std::string(after_first_part(name)));
  }
  return 0 < std::erase_if(candidate.files, [&](const auto& file) {
           const std::string folder(first_part(file.first));
           const bool is_spare = only_copies.contains(folder) && only_copies.at(folder);
           if (is_spare) candidate.repairs.leave_out(folder + '/', "a spare copy of the sources");
           return is_spare;
         });
}

// A plain mkdir fails on a folder that is there, and make takes one for a target that is made already.
bool drop_empty_folders(Candidate& candidate, const Expected& /*expected*/) {
  return 0 < std::erase_if(candidate.files, [&](const auto& file) {
           if (file.first.ends_with('/')) candidate.repairs.leave_out(file.first, "it is in the build's way");
           return file.first.ends_with('/');
         });
}

// make prefers "makefile" to "Makefile", so a replacement displaces it under any of its names.
bool displaces(const std::string& replacement, const std::string& own) {
  return clash(own, replacement) ||
         (is_makefile(replacement) && is_makefile(own) && folder_of(replacement) == folder_of(own));
}

void lay_over(Candidate& candidate, const Files& replacements) {
  for (const auto& replacement : replacements) {
    const auto displaced = std::erase_if(
        candidate.files, [&](const auto& own) { return displaces(replacement.first, own.first); });
    candidate.repairs.note(displaced > 0 ? "the staff replaced" : "the staff added", replacement.first);
    candidate.files.emplace(replacement.first, &replacement.second);
  }
}

}  // namespace

std::vector<Candidate> candidates_in(const Submission& submission, const Expected& expected) {
  if (submission.files.empty() && submission.archives.empty()) return {};
  const ExpectedSources is_expected(expected);
  const std::vector<Unpacking> unpackings = unpackings_of(submission);
  const std::vector<Place> places = places_in(unpackings, expected, is_expected);
  std::vector<Candidate> candidates;
  std::vector<std::pair<const Place*, Listing>> taken;
  int rank = 0;
  for (const Place& place : places) {
    Listing files = listing_below(place.unpacking->files, place.top.folder);
    const auto rules_out = [&](const auto& earlier) {
      const auto& [likelier, work] = earlier;
      return work == files || (likelier->rank() < place.rank() && !likelier->unpacking->is_mixed &&
                               is_backup(files, work, expected, is_expected));
    };
    if (std::ranges::any_of(taken, rules_out)) continue;
    if (!taken.empty() && taken.back().first->rank() < place.rank()) ++rank;
    taken.emplace_back(&place, std::move(files));
    Candidate candidate = candidate_at(place, expected);
    candidate.rank = rank;
    candidates.push_back(candidate);
    for (const auto drop : {drop_spare_copies, drop_empty_folders}) {
      if (!expected.finds_sources && drop(candidate, expected)) candidates.push_back(candidate);
    }
    if (candidates.size() > intake_limit::candidates) break;
  }
  for (Candidate& candidate : candidates) lay_over(candidate, submission.replacements);
  return candidates;
}

Candidate replacements_alone(const Submission& submission, const std::string& cause) {
  Candidate candidate;
  candidate.repairs.note("graded the staff's files", "alone", cause);
  lay_over(candidate, submission.replacements);
  return candidate;
}

Files files_of(const Candidate& candidate) {
  Files files;
  for (const auto& [name, file] : candidate.files) files.emplace_hint(files.end(), name, *file);
  return files;
}

bool really_differ(const Candidate& one, const Candidate& other, const Expected& expected) {
  const auto code_of = [&](const Candidate& candidate) {
    std::map<std::string_view, std::string_view> code;
    for (const auto& [name, file] : candidate.files) {
      if (is_own_source(name, expected) || is_build_file(name)) code.emplace(name, file->content);
    }
    return code;
  };
  return code_of(one) != code_of(other);
}

}  // namespace mazegrade
