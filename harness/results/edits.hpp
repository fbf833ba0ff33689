// Writes the files of a results folder that a person may have edited, and never loses an edit.
#pragma once

#include <functional>
#include <mutex>

#include "results/state.hpp"

namespace mazegrade {

// Paths are within the results folder. Any number of threads may write, each under its own `name`.
class EditKeeper {
 public:
  EditKeeper(fs::path top, const State& state) : top_(std::move(top)), state_(state) {}

  // Makes the set of files called `name` what `make` gives. That is not called while the `stamp` and the
  // files are as they were. An edited file stays while mazegrade has nothing new to write there, and is then
  // set aside, as a damaged one is at once. Files that a person added stay.
  void write(const std::string& name, const std::string& stamp, const std::function<Files()>& make);

  // A table is always written, since grades are read from it. Empty `content` removes it.
  void write_table(const fs::path& table, std::string_view content);

  // Moves a file or a folder, if it is there, to this run's folder under edited/.
  void set_aside(const fs::path& path, bool is_known_edit);

  // What has been set aside, for the teacher.
  std::vector<std::string> warnings() const;

 private:
  void update(const std::string& path, const File& file, const Manifest& before);
  void retire(const std::string& path, const Manifest& before);

  fs::path top_;
  const State& state_;
  mutable std::mutex mutex_;
  fs::path aside_;
  std::vector<std::string> warnings_;
  bool has_unknown_ = false;
};

}  // namespace mazegrade
