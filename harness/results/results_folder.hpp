// The folder of --out: where each thing is kept in it, how it is written, and the lock that keeps two runs
// apart. What a person has typed or put into it is never written over.
#pragma once

#include <string>
#include <vector>

#include "results/edits.hpp"
#include "support/descriptor.hpp"

namespace mazegrade {

struct Reports {
  std::string feedback_html{};
  std::string feedback_text{};
  std::string staff_html{};
};

class ResultsFolder {
 public:
  // Makes the folder if need be, and locks it while this object lives: all of it, or with `shard` from 1 only
  // that shard's part. Throws InputError if it is in use, is of a newer version, or holds a stranger's files.
  explicit ResultsFolder(fs::path path, int shard = 0);

  // Takes no lock and changes nothing. It is for reading, and for the marks, which have a lock of their own.
  static ResultsFolder unlocked(fs::path path) { return {std::move(path), nullptr}; }

  static bool exists(const fs::path& path);

  const State& state() const { return state_; }

  const fs::path& path() const { return path_; }
  fs::path grades() const { return path_ / "grades.csv"; }
  fs::path cases() const { return path_ / "cases.csv"; }
  fs::path class_page() const { return path_ / "index.html"; }
  fs::path changes() const { return path_ / "changes.log"; }
  fs::path feedback_zip() const { return path_ / "feedback.zip"; }
  fs::path feedback(const std::string& id) const { return path_ / "feedback" / (id + ".html"); }
  fs::path feedback_text(const std::string& id) const { return path_ / "feedback" / (id + ".txt"); }
  fs::path staff_report(const std::string& id) const { return path_ / "staff" / (id + ".html"); }
  fs::path sources(const std::string& id) const { return path_ / "sources" / id; }
  fs::path replacements() const { return path_ / "replacements"; }
  fs::path adjustments() const { return path_ / "adjustments.csv"; }
  fs::path several_adjustments() const { return path_ / "adjustments"; }
  fs::path earlier_dates() const { return path_ / "earlier-dates.csv"; }
  fs::path gradebook_export() const { return path_ / "gradebook-export.csv"; }
  fs::path gradebook(const std::string& extension) const { return path_ / ("gradebook" + extension); }
  fs::path marks() const { return path_ / "marks"; }
  fs::path similarity() const { return path_ / "similarity.csv"; }
  fs::path compared() const { return path_ / "compared"; }
  fs::path logs() const { return path_ / "logs"; }

  // The copies of the adjustments, in the order in which they apply.
  std::vector<fs::path> kept_adjustments() const;

  // `stamp` is a hash of all that `make` depends on, so that it is called only when it has to be.
  void write_reports(const std::string& id, const std::string& stamp,
                     const std::function<Reports()>& make) const;
  void write_feedback_zip(const std::string& stamp, const std::function<std::string()>& make) const;
  void write_sources(const std::string& id, const Files& files) const;
  void write_similarity(const std::string& stamp, const std::function<Files()>& make) const;
  void write_compared(const Files& files) const;
  void write_class_page(std::string_view html) const;
  void log_changes(std::string_view text) const;

  // Empty `content` removes the table.
  void write_table(const fs::path& table, std::string_view content) const;

  void remove_student(const std::string& id) const;

  // A line for each edit that this run has set aside.
  std::vector<std::string> warnings() const { return edits_.warnings(); }

  // Grades that student again, from the sources that are kept here. Empty if there are none.
  std::string repeat_command(const std::string& id, const std::string& suite) const;

 private:
  ResultsFolder(fs::path path, std::nullptr_t no_lock);

  void claim() const;
  void lock(int shard);
  std::string within(const fs::path& path) const { return path.lexically_relative(path_); }

  fs::path path_;
  State state_;
  mutable EditKeeper edits_;
  Descriptor lock_;
};

}  // namespace mazegrade
