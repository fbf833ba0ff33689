// A built submission, ready to be tried on mazes.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "language/language.hpp"
#include "model/result.hpp"
#include "run/servers.hpp"
#include "sandbox/sandbox.hpp"

namespace mazegrade {

// Whether the run ended by itself, with an exit status that the assignment has a use for.
bool has_answered(const Outcome& outcome, const Input& input);

// Any number of threads may use one at once; each run finds the folder as it was built.
class Program {
 public:
  // `command` is a suite's `run`. `environment` is as in Launch.
  Program(const Containment& containment, Files files, std::string command,
          std::vector<std::string> environment = {});

  // As the suite says, or as its language does.
  Program(const Containment& containment, Files files, const Suite& suite);

  // Just the facts, of a fresh process.
  Outcome run(const Input& input, const Limits& limits);

  // The same, but warm where that is to be had. Its time and memory are then no measure of the program.
  Outcome run_quickly(const Input& input, const Limits& limits);

  // Runs and judges. Only a fresh process can fail. A run that ends just over its time limit is tried again.
  JudgedRun run_and_judge(const Input& input, const Limits& limits, Rules rules);

  // Later runs share nothing with those that have ended.
  void discard_sandboxes();

 private:
  std::unique_ptr<Sandbox> borrow_sandbox();
  Outcome run_once(const Input& input, const Limits& limits, bool stops_without_memory);
  Invocation start_of(const Limits& limits, bool stops_without_memory) const;
  Outcome run_in(Sandbox& sandbox, const Input& input, const Limits& limits, bool stops_without_memory) const;
  std::optional<Outcome> run_warm(const Input& input, const Limits& limits);
  Seconds start_up() const;
  Outcome with_true_cause(Outcome stopped, const Input& input, const Limits& limits);
  bool lacked_memory(const Input& input, const Limits& limits, const Outcome& crash);
  JudgedRun blame_crash(const Input& input, const Limits& limits, const Outcome& crash);
  bool overflowed_stack(const Input& input, const Limits& limits, const Outcome& crash);

  const Containment& containment_;
  Files files_;
  std::string command_;                        // Empty where a launcher starts the program.
  const LanguageSupport* language_ = nullptr;  // Whose launcher that is.
  std::string launcher_key_;                   // Programs that share it take as long to start.
  std::vector<std::string> environment_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Sandbox>> free_sandboxes_;
  std::optional<Servers> servers_;
};

}  // namespace mazegrade
