// Where a suite's text, and the files that it names, come from: the disk, or the program itself.
#pragma once

#include <set>

#include "assignment/assignment.hpp"
#include "suite/field.hpp"
#include "support/files.hpp"

namespace mazegrade {

class SuiteSource {
 public:
  // A built-in suite's name, a YAML file, or a folder that holds suite.yaml.
  explicit SuiteSource(const std::string& name_or_file);

  const std::string& name() const { return name_; }
  const YamlNode& tree() const { return tree_; }
  Field root() const { return {tree_, file_}; }

  bool is_built_in() const { return is_built_in_; }

  Kind read_kind(const Field& kind);
  fs::path locate_solution(const Field& solution);

  struct MazeFile {
    std::string name{};  // For messages.
    std::string text{};
  };
  MazeFile read_maze_file(const Field& file);

  // A file goes to the top of the submission, and so does what a folder holds. Call it after all mazes are
  // read.
  Files read_provided(const Field& provide);

  // The same for the files that students start from, which may hold none of the `secrets`.
  Files read_starter(const Field& starter, const std::vector<fs::path>& secrets);

  // Of all that has been read.
  const std::string& hash() const { return hash_; }
  std::vector<fs::path> secrets() const { return {secrets_.begin(), secrets_.end()}; }

 private:
  fs::path locate(const Field& file) const;
  void provide_file(const Field& item, const fs::path& path, const std::string& name, Files& provided);

  std::string name_;
  std::string file_;
  bool is_built_in_;
  YamlNode tree_;
  std::string hash_;
  std::map<fs::path, Kind> kinds_;
  std::set<fs::path> secrets_;
  Bytes provided_size_ = 0;
};

}  // namespace mazegrade
