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
  bool merge_errors = false;               // Standard error goes into the output, in order.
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

  // What is in the working folder now.
  Files files() const;

  // Puts back `files`, and nothing else, if a command has changed anything.
  void restore(const Files& files);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazegrade
