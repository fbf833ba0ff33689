// A contained folder in which commands run, one at a time.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/limits.hpp"
#include "model/outcome.hpp"
#include "sandbox/containment.hpp"

namespace mazegrade {

enum class ServerKind;

struct Launch {
  std::vector<std::string> arguments{};  // The first is a path, or is looked for on the PATH.
  Limits limits{};
  std::string_view input{};
  std::vector<std::string> environment{};  // As NAME=VALUE, over the containment's.
  bool merge_errors = false;               // Both streams make one log, of which the middle may be cut.
  bool trap_huge_allocations = false;      // Asking for more memory than the host has brings SIGSYS.
};

// Where the containment gives no private /tmp, the paths in it that makefiles and scripts name can be made to
// lead into the sandbox.
enum class TmpPaths { kept, redirected };

// Differs between two hosts or kinds of containment where a program that one has built may not find its files
// in the other.
std::string sandbox_location(const Containment& containment);

// Every member throws HostError for a fault of the host, and Interrupted after Ctrl-C.
class Sandbox {
 public:
  // `also_readable` adds files or folders to what the containment allows.
  Sandbox(const Containment& containment, const Files& files, const std::vector<fs::path>& also_readable = {},
          TmpPaths tmp_paths = TmpPaths::kept);
  ~Sandbox();

  // When it returns, no process of the command is left. A command that cannot be started exits with 127.
  Outcome run(const Launch& launch);

  // Runs one case on a server: a command that starts once and then serves many. The first call starts it,
  // and later ones take only the input and the time limit from `launch`. The server reads a byte from
  // `start_descriptor`, and then does one of two things:
  // - It forks. The parent runs the case and exits, and the child is the server from then on.
  // - It runs the case itself, and writes the exit status to `status_descriptor`.
  // A server that `is_rewound` does a third. It runs the case in a child that shares its memory, and writes a
  // CaseEnd, as it does once before the first case too. The runner puts its memory back for each case.
  // The outcome has the CPU time since the last one, and the most memory that the server ever had. There
  // is none if the case did not exit within the limits and leave just one process. The server is then gone.
  // While there is one, the sandbox runs nothing else.
  std::optional<Outcome> serve(const Launch& launch, bool is_rewound = false);

  // The working folder, and the one that TMPDIR and HOME name, on the host.
  fs::path folder() const;
  fs::path temporary_folder() const;

  // A file that commands can read and only the harness can write.
  fs::path input_file() const;

  // The path under which commands find one of those three, or something in them.
  fs::path inside(const fs::path& path) const;

  // `command`, with any path in /tmp or /var/tmp made to lead to this sandbox's own.
  std::string with_own_tmp(const std::string& command) const;

  // What the two folders hold now, as far as it fits in `max_disk`. In the working folder, a link counts as
  // what it leads to, if that is in the sandbox. In a sandbox that is made from `files()`, this sandbox's
  // paths still lead to them.
  Files files() const;
  Files temporary_files() const;

  // Whether all is still as it was when the sandbox was made.
  bool is_unchanged() const;

 private:
  std::optional<Outcome> ask_runner(const Launch& launch, ServerKind server);

  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazegrade
