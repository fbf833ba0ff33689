// state/ in a results folder, which only mazegrade reads. Whatever is damaged reads as if it were not there.
// A Student that is read back has a `load` if it had one, but that cannot be called.
#pragma once

#include "results/records.hpp"

namespace mazegrade {

class State {
 public:
  explicit State(fs::path path) : path_(std::move(path)) {}

  const fs::path& path() const { return path_; }
  bool exists() const;

  // Makes the folder, or brings an older one up to date. Throws InputError if a newer mazegrade wrote it.
  void prepare() const;

  Record record(const std::string& id) const;
  void save_record(const std::string& id, const Record& record) const;

  // As it was handed in, so that a student can be graded again without the download.
  std::optional<Submission> submission(const std::string& id) const;
  void save_submission(const std::string& id, const Submission& submission) const;

  History history(const std::string& id) const;
  void save_history(const std::string& id, const History& history) const;

  void remove_student(const std::string& id) const;

  // Everyone who has a row in the grades, less those who are only in the gradebook.
  std::optional<Download> students() const;
  void save_students(const Download& students) const;

  // With a deadline, each attempt has its record and submission there, under its key. record() and
  // submission() here are those of the attempt that counts.
  State attempt_store() const { return State(path_ / "attempts"); }
  Attempts attempts() const;
  void save_attempts(const Attempts& attempts) const;

  MoodleListings listings() const;
  void save_listings(const MoodleListings& listings) const;

  // By the name of each copy of the adjustments: the file that it was made from.
  std::map<std::string, std::string> adjustment_sources() const;
  void save_adjustment_sources(const std::map<std::string, std::string>& sources) const;

  std::string suite_name() const;
  void save_suite_name(const std::string& name) const;

  std::optional<GradebookSettings> gradebook_settings() const;
  void save_gradebook_settings(const GradebookSettings& settings) const;

  PublishedClass published() const;
  void save_published(const PublishedClass& published) const;

  std::optional<Publication> publication() const;
  void save_publication(const Publication& publication) const;

  // What the last comparison of the submissions had to tell.
  std::string similarity() const;
  void save_similarity(const std::string& text) const;

  // Saving an empty one removes it.
  Manifest manifest(const std::string& name) const;
  void save_manifest(const std::string& name, const Manifest& manifest) const;

  // A table of the results folder, as mazegrade last wrote it.
  fs::path table_as_written(const fs::path& table) const { return path_ / table.filename(); }

  // A shard counts as finished until it starts again.
  std::vector<FinishedShard> finished_shards() const;
  void save_finished_shard(const FinishedShard& finished) const;
  void remove_finished_shard(Shard shard) const;
  void remove_finished_shards() const;

 private:
  fs::path record_file(const std::string& id) const { return path_ / "students" / (id + ".json"); }
  fs::path submission_file(const std::string& id) const { return path_ / "submissions" / id; }
  fs::path history_file(const std::string& id) const { return path_ / "histories" / id; }
  fs::path finished_shard_file(Shard shard) const;

  fs::path path_;
};

}  // namespace mazegrade
