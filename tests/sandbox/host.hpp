// A course's folder on a simulated host, with the programs copied to where an ordinary user can reach them.
#pragma once

#include <string>
#include <vector>

#include "kit/workspace.hpp"

namespace mazegrade::testing {

// The kinds of containment that can be simulated here: "user-id" takes root, and the kernel may lack the
// others.
std::vector<std::string> hosts();

// What a check said of a deed.
struct Seen {
  int status = 0;
  std::string verdict{};  // Of the last case.
  std::string message{};
  std::string output{};  // The last case's, or the log of a build.
};

class Host : public Workspace {
 public:
  explicit Host(std::string kind);

  // Runs a command as the host's user, who first comes to own all that is here.
  Ran as_user(const std::string& command) const;

  // The same as root, for tests that root runs.
  Ran as_root(const std::string& command) const;

  // Writes a suite of unsolvable mazes, and a submission that it runs `misbehave DEED` for.
  void prepare(const std::string& deed, bool in_build, const std::string& limits = "", int cases = 1) const;
  Seen check(const std::string& options = "") const;

  std::string place(const std::string& name) const { return path() / name; }

 private:
  Ran as(bool root, const std::string& command) const;

  std::string kind_;
};

// Whether some process has `mark` in its command line.
bool is_running(const std::string& mark);

}  // namespace mazegrade::testing
