#include "intake/unpackings.hpp"

#include <algorithm>

#include "intake/file_names.hpp"
#include "intake/limits.hpp"

namespace mazegrade {
namespace {

enum Way { loose_project, unwrapped, in_place, archive_alone, all_archives, loose_scraps };

bool holds(const Listing& files, bool (*is_wanted)(std::string_view)) {
  return std::ranges::any_of(files, [&](const auto& file) { return is_wanted(file.first); });
}

// Unpacks `inner`, less its folder `wrapping`, beside the archive. What lies there already wins.
void merge(Unpacking& outer, const PackedTree& archive, const Unpacking& inner, const std::string& wrapping) {
  outer.is_mixed |= inner.is_mixed || (holds(outer.files, is_source) && holds(inner.files, is_source));
  outer.repairs.add(archive.repairs);
  outer.repairs.add(inner.repairs);
  if (!wrapping.empty()) outer.repairs.note("took the files from the folder", wrapping);
  for (const auto& [inner_name, file] : listing_below(inner.files, wrapping)) {
    const std::string name = std::string(folder_of(archive.name)) + inner_name;
    if (!is_taken(outer.files, name) && name.size() <= intake_limit::path_length) {
      outer.files.emplace(name, file);
    } else if (!name.ends_with('/')) {
      outer.repairs.note("left out the archive's", name, "there is one outside the archive");
    }
  }
}

Unpacking unpack(Way way, const Tree& tree, const Listing& loose, const PackedTree& archive,
                 const Unpacking& inner) {
  Unpacking outer{.files = way == archive_alone ? Listing() : loose,
                  .rank = {way},
                  .archive = archive.name + '/' + inner.archive};
  outer.rank.insert(outer.rank.end(), inner.rank.begin(), inner.rank.end());
  for (const PackedTree& other : tree.archives) {
    outer.files.erase(other.name);
    if (&other != &archive) outer.repairs.leave_out(other.name, "the sources are in another archive");
  }
  for (const auto& [name, file] : loose) {
    if (way == archive_alone && name != archive.name) outer.repairs.leave_out(name, "outside the archive");
  }
  merge(outer, archive, inner, way == unwrapped ? wrapping_of(inner.files) : "");
  return outer;
}

}  // namespace

Listing listing_below(const Listing& files, const std::string& folder) {
  Listing below;
  for (auto at = files.upper_bound(folder); at != files.end() && at->first.starts_with(folder); ++at)
    below.emplace_hint(below.end(), at->first.substr(folder.size()), at->second);
  return below;
}

std::string wrapping_of(const Listing& files) {
  const auto is_file = [](const auto& file) { return !file.first.ends_with('/'); };
  const auto first = std::ranges::find_if(files, is_file);
  if (first == files.end()) return "";
  return shared_folder(first->first, std::find_if(files.rbegin(), files.rend(), is_file)->first);
}

std::vector<Unpacking> unpackings_of(const Tree& tree) {
  Unpacking loose;
  for (const auto& [name, file] : tree.files) loose.files.emplace_hint(loose.files.end(), name, &file);
  loose.rank = {tree.archives.empty() || holds(loose.files, is_build_file) ? loose_project : loose_scraps};
  Unpacking all{.files = loose.files, .rank = {all_archives}};
  std::vector<Unpacking> unpackings;
  const auto add = [&](Unpacking next) {
    const auto is_same = [&](const Unpacking& known) { return known.files == next.files; };
    if (std::ranges::none_of(unpackings, is_same)) unpackings.push_back(std::move(next));
  };
  for (const PackedTree& archive : tree.archives) {
    const std::vector<Unpacking> inners = unpackings_of(archive.tree);
    for (const Way way : {unwrapped, in_place, archive_alone}) {
      for (const Unpacking& inner : inners) add(unpack(way, tree, loose.files, archive, inner));
    }
    merge(all, archive, inners.front(), "");
    loose.repairs.leave_out(archive.name, "the sources are there without unpacking it");
  }
  if (tree.archives.size() > 1) add(std::move(all));
  unpackings.push_back(std::move(loose));
  std::ranges::stable_sort(unpackings, {}, &Unpacking::rank);
  return unpackings;
}

}  // namespace mazegrade
