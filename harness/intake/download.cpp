#include "intake/download.hpp"

#include <unistd.h>

#include <algorithm>

#include "intake/archive.hpp"
#include "intake/file_names.hpp"
#include "intake/folder.hpp"
#include "intake/limits.hpp"
#include "intake/lms/layouts.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// Starts the names of the entries beside a wrapping folder. No layout knows such a name.
constexpr std::string_view beside = "./";

// The names at the top that hold an entry which `sorter` gave to nobody, each with one such entry.
std::map<std::string_view, const Entry*> unclaimed(const Entries& entries, const Sorter& sorter) {
  std::map<std::string_view, const Entry*> tops;
  for (const Entry& entry : entries) {
    std::string_view name = entry.name;
    while (name.starts_with(beside)) name.remove_prefix(beside.size());
    if (!sorter.is_claimed(entry)) tops.emplace(inside_path(name) ? first_part(name) : name, &entry);
  }
  return tops;
}

// One name that happens to look like an LMS's does not make a plain class that LMS's download.
bool accounts_for_most(const Entries& entries, const Sorter& sorter) {
  std::set<std::string_view> claimed;
  std::set<std::string_view> other_submissions;
  for (const Entry& entry : entries) {
    const std::string_view top = first_part(entry.name);
    if (sorter.is_claimed(entry)) {
      claimed.insert(top);
    } else if (clutter_in(top).empty() && !top.starts_with('.') && (top != entry.name || is_archive(top))) {
      other_submissions.insert(top);
    }
  }
  return sorter.has_students() && claimed.size() >= other_submissions.size();
}

Download finish(const Entries& entries, Sorter& sorter, const char* layout) {
  for (const auto& [name, entry] : unclaimed(entries, sorter)) {
    const char* why = entry->type == Entry::Type::link ? "a link is not followed"
                      : clutter_in(name).empty()       ? "it belongs to no student"
                                                       : "it is not a submission";
    sorter.warn(formatted("left out {}: {}", name, why));
  }
  return sorter.finish(layout);
}

// The only folder at the top, with its final slash, if there is nothing else that could be a submission.
std::string wrapper_of(const Entries& entries) {
  std::string wrapper;
  for (const Entry& entry : entries) {
    const std::string_view top = first_part(entry.name);
    const bool is_loose_file = top == entry.name && entry.type != Entry::Type::folder && !is_archive(top);
    if (is_loose_file || entry.name.starts_with(beside) || !clutter_in(top).empty()) continue;
    if (wrapper.empty()) wrapper = std::string(top) + '/';
    if (top != first_part(wrapper) || top.empty() || top == ".." ||
        is_archive(entry.name.substr(0, wrapper.size())))
      return "";
  }
  return wrapper;
}

Entries inside(const std::string& wrapper, Entries entries) {
  std::erase_if(entries, [&](const Entry& entry) { return entry.name + '/' == wrapper; });
  for (Entry& entry : entries) {
    entry.name = entry.name.starts_with(wrapper) ? entry.name.substr(wrapper.size())
                                                 : std::string(beside) + entry.name;
  }
  return entries;
}

std::optional<Download> as_lms_download(const Entries& entries, int most_wrappers = 3) {
  for (const Lms& lms : lms_layouts) {
    Sorter sorter;
    lms.sort(entries, sorter);
    if (accounts_for_most(entries, sorter)) return finish(entries, sorter, lms.name);
  }
  const std::string wrapper = wrapper_of(entries);
  if (wrapper.empty() || most_wrappers == 0) return {};
  return as_lms_download(inside(wrapper, entries), most_wrappers - 1);
}

Download as_plain_class(const Entries& entries) {
  Sorter sorter;
  sort_folder(entries, sorter);
  if (!sorter.has_students()) throw DamagedInput("holds no submissions");
  return finish(entries, sorter, "folder");
}

// A teacher may keep the course's own files beside the students' folders.
bool is_one_submission(const Entries& entries, const Files& provided) {
  return std::ranges::any_of(entries, [&](const Entry& entry) {
    return folder_of(entry.name).empty() && !provided.contains(entry.name) &&
           (is_source(entry.name) || is_build_file(entry.name));
  });
}

Entries entries_of(const fs::path& path, const std::vector<fs::path>& ignored) {
  Entries entries;
  const Visit collect = [&](Entry entry) {
    if (entries.size() == intake_limit::download_entries)
      throw DamagedInput(formatted("holds more than the limit of {} files and folders", entries.size()));
    entries.push_back(std::move(entry));
  };
  if (fs::is_directory(path)) {
    walk_folder(path, ignored, collect);
  } else {
    index_archive(fs::absolute(path), collect);
  }
  return entries;
}

}  // namespace

Download sort_download(Entries entries, bool is_packed, const Files& provided) {
  for (Entry& entry : entries) {
    while (entry.name.starts_with("./")) entry.name.erase(0, 2);
    while (entry.name.ends_with('/')) entry.name.pop_back();
  }
  std::erase_if(entries, [](const Entry& entry) {
    return entry.type == Entry::Type::folder && (entry.name.empty() || entry.name == ".");
  });
  if (std::optional<Download> download = as_lms_download(entries)) return std::move(*download);
  if (const std::string wrapper = wrapper_of(entries); is_packed && !wrapper.empty()) {
    if (const Entries inner = inside(wrapper, entries); !is_one_submission(inner, provided))
      return as_plain_class(inner);
  }
  return as_plain_class(entries);
}

Download open_download(const fs::path& folder_or_archive, const std::vector<fs::path>& ignored,
                       const Files& provided) try {
  const fs::path& path = folder_or_archive;
  if (access(path.c_str(), R_OK) < 0)
    throw DamagedInput(formatted("cannot be read: {}", std::strerror(errno)));
  if (!fs::is_directory(path) && !fs::is_regular_file(path))
    throw DamagedInput("is neither a folder nor an archive");
  return sort_download(entries_of(path, ignored), !fs::is_directory(path), provided);
} catch (const DamagedInput& unfit) {
  throw InputError(formatted(
      "{}: {}\nhelp: name an LMS's whole download, or a folder with a folder or an archive for each "
      "student. `mazegrade check` grades one submission",
      folder_or_archive.native(), printable_line(unfit.what())));
}

std::string new_id(std::string_view wanted, std::set<std::string>& taken) {
  constexpr std::size_t longest = 200;
  std::string stem = replace_all(printable_line(wanted), "/", "_");
  if (stem.size() > longest) stem = printable_line(stem.substr(0, longest - 20));
  if (stem.empty() || stem.starts_with('.')) stem.insert(stem.begin(), '_');
  std::string id = stem;
  for (int number = 2; !taken.insert(id).second; ++number) id = formatted("{}~{}", stem, number);
  return id;
}

std::string label_of(const std::string& id, const std::string& name) {
  return name.empty() || name == id ? id : formatted("{} ({})", name, id);
}

}  // namespace mazegrade
