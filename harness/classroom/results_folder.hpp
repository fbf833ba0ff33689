// The folder of --out: where each thing is kept in it, and the lock that keeps two runs apart.
#pragma once

#include <string>
#include <vector>

#include "support/descriptor.hpp"
#include "support/files.hpp"

namespace mazegrade {

class ResultsFolder {
 public:
  // Makes the folder if need be, and locks it while this object lives: all of it, or with `shard` from 1 only
  // that shard's part. Throws InputError if it is in use, is of another version, or holds a stranger's files.
  explicit ResultsFolder(fs::path path, int shard = 0);

  static bool exists(const fs::path& path);

  const fs::path& path() const { return path_; }
  fs::path grades() const { return path_ / "grades.csv"; }
  fs::path class_page() const { return path_ / "index.html"; }
  fs::path changes() const { return path_ / "changes.log"; }
  fs::path feedback_zip() const { return path_ / "feedback.zip"; }
  fs::path feedback(const std::string& id) const { return path_ / "feedback" / (id + ".html"); }
  fs::path feedback_text(const std::string& id) const { return path_ / "feedback" / (id + ".txt"); }
  fs::path staff_report(const std::string& id) const { return path_ / "staff" / (id + ".html"); }
  fs::path sources(const std::string& id) const { return path_ / "sources" / id; }
  fs::path replacements() const { return path_ / "replacements"; }
  fs::path adjustments() const { return path_ / "adjustments.csv"; }
  fs::path gradebook_export() const { return path_ / "gradebook-export.csv"; }
  fs::path gradebook(const std::string& extension) const { return path_ / ("gradebook" + extension); }
  fs::path logs() const { return path_ / "logs"; }

  // What a teacher has typed into the old table is set aside, with a warning, and never written over.
  void write_table(const fs::path& table, std::string_view content, std::vector<std::string>& warnings) const;

  // Grades that student again, from the sources that are kept here. Empty if there are none.
  std::string repeat_command(const std::string& id, const std::string& suite) const;

  // What only mazegrade reads.
  fs::path state() const { return path_ / "state"; }
  fs::path record(const std::string& id) const { return state() / "students" / (id + ".json"); }
  fs::path suite_name() const { return state() / "suite"; }
  fs::path shards() const { return state() / "shards"; }

 private:
  void claim() const;
  void lock(int shard);
  void remove_drafts() const;

  fs::path path_;
  Descriptor lock_;
};

}  // namespace mazegrade
