#include "intake/gather.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "intake/archive.hpp"
#include "intake/cmake_output.hpp"
#include "intake/file_names.hpp"
#include "intake/limits.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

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

bool holds_source(const Tree& tree) {
  return std::ranges::any_of(tree.files, [](const auto& file) { return is_source(file.first); }) ||
         std::ranges::any_of(tree.archives,
                             [](const PackedTree& packed) { return holds_source(packed.tree); });
}

// What a submission has used of its limits, over all of its archives.
struct Usage {
  std::size_t entries = 0;
  Bytes kept = 0;
  std::size_t archives = 0;
  Bytes packed = 0;
  Bytes read = 0;
  std::size_t binaries = 0;  // Left out so far.
};

void spend(Bytes& used, Bytes size, Bytes limit) {
  if (size > limit - used) throw Unsupported(formatted("holds more than the limit of {}", size_text(limit)));
  used += size;
}

// Unlike other DamagedInput, its message already names the archive.
struct Unopened : DamagedInput {
  using DamagedInput::DamagedInput;
};

// Gathers one folder or archive. Another of its kind gathers each archive inside.
class Gatherer {
 public:
  Gatherer(Repairs& repairs, std::vector<Omission>& omissions, Usage& usage, int depth)
      : repairs_(repairs), omissions_(omissions), usage_(usage), depth_(depth) {}

  // With `is_stream`, passing over a file costs as much as reading it.
  Tree gather(const EntryWalk& walk, bool is_stream) {
    is_stream_ = is_stream;
    walk([this](const Entry& entry) { add(entry); });
    copy_links();
    drop_cmake_output(tree_.files, configured_, repairs_);
    const bool has_loose_files = !tree_.files.empty();
    for (auto& [name, archive] : archives_) {
      const std::size_t binaries = usage_.binaries;
      open(name, archive.content);
      // A makefile may unpack it, but must find no old binary that way.
      if (has_loose_files && usage_.binaries == binaries) keep_if_it_fits(name, std::move(archive));
    }
    if (!damage_.empty() && !holds_source(tree_) && omissions_.empty()) throw Unopened(damage_);
    if (!has_loose_files && tree_.archives.size() == 1) {
      repairs_.add(tree_.archives.front().repairs);
      return std::move(tree_.archives.front().tree);
    }
    keep_empty_folders();
    return std::move(tree_);
  }

 private:
  void add(const Entry& entry) {
    constexpr Bytes cost_of_a_name = 4 * KiB;
    if (depth_ > 0) spend(usage_.read, cost_of_a_name, intake_limit::read);
    if (is_stream_) spend(usage_.read, entry.size, intake_limit::read);
    const std::optional<std::string> name = inside_path(entry.name);
    if (!name) return repairs_.leave_out(entry.name, "a name may not lead outside the submission");
    if (const std::string_view clutter = clutter_in(*name); !clutter.empty()) {
      if (base_name(clutter) == "CMakeCache.txt") configured_.emplace(folder_of(clutter));
      add_folder(std::string(folder_of(clutter)));
      return repairs_.leave_out(clutter, "not part of the program");
    }
    if (is_too_long(*name)) return omit(*name, "has a name that is too long");
    if (entry.type == Entry::Type::folder) return add_folder(name->empty() ? "" : *name + '/');
    add_folder(std::string(folder_of(*name)));
    if (entry.type == Entry::Type::other || name->empty())
      return repairs_.leave_out(entry.name, "not an ordinary file");
    if (is_build_product(*name)) return leave_out_binary(*name);
    if (entry.type == Entry::Type::link) {
      count_entry();
      links_[*name] = (fs::path(folder_of(*name)) / entry.target).lexically_normal();
    } else if (is_archive(*name)) {
      add_archive(*name, entry);
    } else {
      add_file(*name, entry);
    }
  }

  void count_entry() {
    if (++usage_.entries > intake_limit::entries)
      throw Unsupported(
          formatted("holds more than the limit of {} files and folders", intake_limit::entries));
  }

  void add_folder(const std::string& folder) {
    if (!folder.empty() && !is_too_long(folder) && folders_.insert(folder).second) count_entry();
  }

  void add_archive(const std::string& name, const Entry& entry) {
    if (usage_.archives == intake_limit::archives)
      return omit(name, formatted("is past the limit of {} archives", intake_limit::archives));
    if (entry.size > intake_limit::packed - usage_.packed)
      return omit(name, formatted("is past the limit of {} for archives", size_text(intake_limit::packed)));
    ++usage_.archives;
    usage_.packed += entry.size;
    archives_[name] = {entry.read()};
  }

  void add_file(const std::string& name, const Entry& entry) {
    if (entry.size > intake_limit::file)
      return omit(name, formatted("is past the limit of {} a file", size_text(intake_limit::file)));
    if (!is_stream_) spend(usage_.read, entry.size, intake_limit::read);
    File file{entry.read(), entry.executable};
    if (is_machine_code(file.content)) return leave_out_binary(name);
    constexpr std::time_t more_than_any_time_zone = 27L * 60 * 60;
    if (entry.modified > std::time(nullptr) + more_than_any_time_zone)
      repairs_.note("reset the date of", name, "it lay in the future");
    keep(name, std::move(file));
  }

  void leave_out_binary(const std::string& name) {
    ++usage_.binaries;
    repairs_.leave_out(name, built_afresh);
  }

  void omit(const std::string& name, const std::string& cause) {
    repairs_.leave_out(name, "it " + cause);
    if (omissions_.size() < intake_limit::entries) omissions_.push_back({name.substr(0, PATH_MAX), cause});
  }

  // As with tar, the last of several files of one name counts.
  void keep(const std::string& name, File file) {
    count_entry();
    spend(usage_.kept, file.content.size(), intake_limit::kept);
    if (tree_.files.erase(name) > 0) repairs_.note("took the last copy of", name, "there were several");
    if (is_taken(tree_.files, name)) return repairs_.leave_out(name, "a file and a folder share a name");
    tree_.files.emplace(name, std::move(file));
  }

  void keep_if_it_fits(const std::string& name, File file) {
    if (file.content.size() <= std::min(intake_limit::file, intake_limit::kept - usage_.kept))
      keep(name, std::move(file));
  }

  // The innermost come first, so that only they need an entry.
  void keep_empty_folders() {
    std::for_each(folders_.rbegin(), folders_.rend(), [&](const std::string& folder) {
      if (!is_taken(tree_.files, folder.substr(0, folder.size() - 1))) tree_.files[folder];
    });
  }

  // Links are looked up among the files that were gathered, and never on disk.
  void copy_links() {
    constexpr int most_hops = 8;
    for (auto [name, target] : links_) {
      for (int hop = 0; hop < most_hops && links_.contains(target); ++hop) target = links_.at(target);
      if (target.ends_with('/')) target.pop_back();
      Files copies;
      if (const auto file = tree_.files.find(target); file != tree_.files.end()) copies[name] = file->second;
      for (auto at = tree_.files.lower_bound(target + '/');
           at != tree_.files.end() && at->first.starts_with(target + '/') && !is_within(name, target); ++at) {
        const std::string copy = name + at->first.substr(target.size());
        if (!is_too_long(copy)) copies[copy] = at->second;
      }
      if (copies.empty()) {
        repairs_.leave_out(name, "a link must lead to a file or a folder inside the submission");
      } else {
        repairs_.note("made a copy for the link", name);
      }
      for (auto& [copy, file] : copies) keep(copy, std::move(file));
    }
  }

  void open(const std::string& name, std::string_view bytes) {
    const Usage before = usage_;
    try {
      if (depth_ == intake_limit::nesting)
        throw Unsupported(formatted("is past the limit of {} archives one inside another", depth_));
      PackedTree packed{.name = name};
      packed.repairs.note("unpacked", name);
      const bool is_zip = bytes.starts_with("PK");
      packed.tree = Gatherer(packed.repairs, omissions_, usage_, depth_ + 1)
                        .gather([&](const Visit& visit) { walk_archive(bytes, visit, name); }, !is_zip);
      return tree_.archives.push_back(std::move(packed));
    } catch (const Unsupported& ours) {
      omit(name, ours.what());
    } catch (const Undecodable& ours) {
      omit(name, ours.what());
    } catch (const Unopened& inside) {
      note_damage(name, formatted("holds an archive that cannot be used: {}", inside.what()));
    } catch (const DamagedInput& unfit) {
      note_damage(name, unfit.what());
    }
    usage_.entries = before.entries;
    usage_.kept = before.kept;
  }

  void note_damage(const std::string& name, const std::string& cause) {
    repairs_.leave_out(name, "it " + cause);
    if (damage_.empty()) damage_ = formatted("{} {}", name, cause);
  }

  Repairs& repairs_;
  std::vector<Omission>& omissions_;
  Usage& usage_;
  int depth_;
  bool is_stream_ = false;
  Tree tree_;
  Files archives_;
  std::set<std::string> folders_;
  std::set<std::string> configured_;          // The folders in which CMake has run.
  std::map<std::string, std::string> links_;  // To their targets.
  std::string damage_;                        // Of the first archive that could not be opened.
};

}  // namespace

Tree gather(const EntryWalk& walk, Repairs& repairs, std::vector<Omission>& omissions) try {
  Usage usage;
  return Gatherer(repairs, omissions, usage, 0).gather(walk, false);
} catch (const Unsupported& ours) {
  omissions = {{.cause = ours.what()}};
  return {};
} catch (const Unopened&) {
  throw;
} catch (const DamagedInput& unfit) {
  throw DamagedInput(formatted("the submission {}", unfit.what()));
}

}  // namespace mazegrade
