#include "intake/gather.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "intake/archive.hpp"
#include "intake/file_names.hpp"
#include "intake/limits.hpp"
#include "intake/loose_files.hpp"
#include "intake/output_folders.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view not_needed = "the sources are there without unpacking it";

// ELF, a static library, Mach-O of 64 and 32 bits, and a Java class or a Mach-O for several machines.
bool is_machine_code(std::string_view content) {
  constexpr std::array marks{"\177ELF", "!<arch>\n", "\xCF\xFA\xED\xFE", "\xCE\xFA\xED\xFE",
                             "\xCA\xFE\xBA\xBE"};
  return std::ranges::any_of(marks, [&](const char* mark) { return content.starts_with(mark); });
}

bool is_too_long(std::string_view path) {
  return path.size() > intake_limit::path_length ||
         std::ranges::any_of(split(path, '/'), [](std::string_view part) { return part.size() > NAME_MAX; });
}

// What a submission has used of its limits, over all of its archives.
struct Usage {
  std::size_t entries = 0;
  Bytes unpacked = 0;
  Bytes kept = 0;
};

void spend(Bytes& used, Bytes size, Bytes limit) {
  if (size > limit - used) throw Unfit(formatted("holds more than the limit of {}", size_text(limit)));
  used += size;
}

// Gathers one folder or archive. Another of its kind gathers each archive inside.
class Gatherer {
 public:
  Gatherer(Repairs& repairs, Usage& usage, int depth) : repairs_(repairs), usage_(usage), depth_(depth) {}

  Files gather(const EntryWalk& walk) {
    walk([this](const Entry& entry) { add(entry); });
    copy_links();
    // Only a lone archive can complete the loose files, so several need not be opened.
    const bool are_spare = archives_.size() > 1 && stand_alone(files_, {});
    for (const auto& [name, archive] : archives_) {
      if (are_spare) {
        repairs_.leave_out(name, not_needed);
      } else {
        unpack(name, archive.content);
      }
    }
    for (const auto& [name, cause] : unopened_) {
      if (!holds(files_, is_own_source)) throw Unopened(formatted("{} {}", name, cause));
      repairs_.leave_out(name, "it " + cause);
    }
    keep_output_folders(files_, folders_, repairs_);
    return std::move(files_);
  }

  // Unlike other Unfit, its message already names the archive.
  struct Unopened : Unfit {
    using Unfit::Unfit;
  };

 private:
  void add(const Entry& entry) {
    if (++usage_.entries > intake_limit::entries)
      throw Unfit(formatted("holds more than the limit of {} files and folders", intake_limit::entries));
    // Passing over a file of an archive can cost as much as reading it.
    if (depth_ > 0) spend(usage_.unpacked, entry.size, intake_limit::unpacked);
    const std::optional<std::string> name = inside_path(entry.name);
    if (!name) return repairs_.leave_out(entry.name, "a name may not lead outside the submission");
    if (const std::string_view clutter = clutter_in(*name); !clutter.empty())
      return repairs_.leave_out(clutter, "not part of the program");
    if (is_too_long(*name)) return repairs_.leave_out(*name, "the name is too long");
    folders_.insert(entry.type == Entry::Type::folder ? *name : fs::path(*name).parent_path().native());
    if (entry.type == Entry::Type::folder) return;
    if (entry.type == Entry::Type::other || name->empty())
      return repairs_.leave_out(entry.name, "not an ordinary file");
    if (is_build_product(*name)) return repairs_.leave_out(*name, built_afresh);
    if (entry.type == Entry::Type::link) {
      links_[*name] = (fs::path(folder_of(*name)) / entry.target).lexically_normal();
    } else if (is_archive(*name)) {
      add_archive(*name, entry);
    } else {
      add_file(*name, entry);
    }
  }

  void add_archive(const std::string& name, const Entry& entry) {
    if (entry.size > intake_limit::kept - usage_.kept) {
      unopened_[name] = formatted("is past the limit of {} for a submission", size_text(intake_limit::kept));
    } else {
      keep(archives_, name, {entry.read()});
    }
  }

  void add_file(const std::string& name, const Entry& entry) {
    if (entry.size > intake_limit::file) {
      return repairs_.leave_out(name,
                                formatted("past the limit of {} a file", size_text(intake_limit::file)));
    }
    if (depth_ == 0) spend(usage_.unpacked, entry.size, intake_limit::unpacked);
    File file{entry.read(), entry.executable};
    if (is_machine_code(file.content)) return repairs_.leave_out(name, built_afresh);
    constexpr std::time_t more_than_any_time_zone = 27L * 60 * 60;
    if (entry.modified > std::time(nullptr) + more_than_any_time_zone)
      repairs_.note("reset the date of", name, "it lay in the future");
    keep(files_, name, std::move(file));
  }

  // As with tar, the last of several files of one name counts.
  void keep(Files& place, const std::string& name, File file) {
    spend(usage_.kept, file.content.size(), intake_limit::kept);
    if (place.erase(name) > 0) repairs_.note("took the last copy of", name, "there were several");
    if (is_taken(place, name)) return repairs_.leave_out(name, "a file and a folder share a name");
    place.emplace(name, std::move(file));
  }

  // Links are looked up among the files that were gathered, and never on disk.
  void copy_links() {
    constexpr int most_hops = 8;
    for (auto [name, target] : links_) {
      for (int hop = 0; hop < most_hops && links_.contains(target); ++hop) target = links_.at(target);
      if (const auto file = files_.find(target); file != files_.end()) {
        repairs_.note("made a copy for the link", name);
        keep(files_, name, file->second);
      } else {
        repairs_.leave_out(name, "a link must lead to a file inside the submission");
      }
    }
  }

  // A lone archive is unpacked where it lies. Each of several becomes a folder, so that they cannot mix.
  void unpack(const std::string& name, std::string_view bytes) try {
    if (depth_ == intake_limit::nesting)
      throw Unfit(formatted("is past the limit of {} archives one inside another", intake_limit::nesting));
    Repairs inner_repairs;
    Files inner = Gatherer(inner_repairs, usage_, depth_ + 1).gather([&](const Visit& visit) {
      walk_archive(bytes, visit, name);
    });
    const bool is_lone = archives_.size() == 1;
    if (is_lone && stand_alone(files_, inner)) return repairs_.leave_out(name, not_needed);
    repairs_.add(inner_repairs);
    repairs_.note("unpacked", name);
    const std::string place = is_lone ? std::string(folder_of(name)) : name + '/';
    for (auto& [inner_name, file] : lined_up(std::move(inner), files_, place))
      merge(place + inner_name, std::move(file));
  } catch (const Undecodable& cause) {
    repairs_.leave_undecoded(name, cause.what());
  } catch (const Unopened& inside) {
    unopened_[name] = formatted("holds an archive that cannot be used: {}", inside.what());
  } catch (const Unfit& unfit) {
    unopened_[name] = unfit.what();
  }

  void merge(const std::string& name, File file) {
    if (is_too_long(name)) return repairs_.leave_out(name, "the name is too long");
    if (is_taken(files_, name))
      return repairs_.note("left out the archive's", name, "there is one outside the archive");
    files_.emplace(name, std::move(file));
  }

  Repairs& repairs_;
  Usage& usage_;
  int depth_;
  Files files_;
  Files archives_;
  std::set<std::string> folders_;
  std::map<std::string, std::string> links_;     // To their targets.
  std::map<std::string, std::string> unopened_;  // Archives, with the cause.
};

}  // namespace

Files gather(const EntryWalk& walk, Repairs& repairs) try {
  Usage usage;
  return Gatherer(repairs, usage, 0).gather(walk);
} catch (const Gatherer::Unopened&) {
  throw;
} catch (const Unfit& unfit) {
  throw Unfit(formatted("the submission {}", unfit.what()));
}

bool is_taken(const Files& files, const std::string& name) {
  const auto below = files.lower_bound(name + '/');
  if (files.contains(name) || (below != files.end() && below->first.starts_with(name + '/'))) return true;
  for (auto slash = name.find('/'); slash != std::string::npos; slash = name.find('/', slash + 1)) {
    if (files.contains(name.substr(0, slash))) return true;
  }
  return false;
}

}  // namespace mazegrade
