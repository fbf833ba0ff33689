// A contained folder in which commands run, one at a time.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/limits.hpp"
#include "model/outcome.hpp"
#include "sandbox/containment.hpp"

namespace mazegrade {

struct Launch {
  std::vector<std::string> arguments{};  // The first is a path, or is looked for on the PATH.
  Limits limits{};
  std::string_view input{};
  std::vector<std::string> environment{};  // As NAME=VALUE, over the containment's.
  bool merge_errors = false;               // Both streams make one log, of which the middle may be cut.
};

// Every member throws HostError for a fault of the host, and Interrupted after Ctrl-C.
class Box {
 public:
  // `also_readable` adds files or folders to what the containment allows.
  Box(const Containment& containment, const Files& files, const std::vector<fs::path>& also_readable = {});
  ~Box();

  // When it returns, no process of the command is left. A command that cannot be started exits with 127.
  Outcome run(const Launch& launch);

  // The working folder, and the one that TMPDIR and HOME name. Commands see them under the same paths.
  fs::path folder() const;
  fs::path temporary_folder() const;

  // A file that commands can read and only the harness can write.
  fs::path input_file() const;

  // What those two folders hold now, as far as it fits in 64 MiB. A link counts as the file that it leads to,
  // if that is inside.
  Files files() const;
  Files temporary_files() const;

  // Puts back `files`, and nothing else, if a command has changed anything.
  void restore(const Files& files);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazegrade
