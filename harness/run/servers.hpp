// Warm runs: a program or its runtime starts once, as a server in a sandbox, and then runs case after case.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "language/language.hpp"
#include "sandbox/sandbox.hpp"

namespace mazegrade {

// How a program is made a server.
struct ServerPlan {
  Files files{};

  // With all of the program's arguments but a case's own. The command is empty if there can be no server.
  std::function<Invocation(const Limits&)> start{};
  bool is_rewound = false;  // Any other has a launcher, whose exit status says what was thrown.
};

// For a program that its language's launcher starts.
ServerPlan plan_server(const Files& built, const LanguageSupport& language);

// Any number of threads may use one at once.
class Servers {
 public:
  Servers(const Containment& containment, ServerPlan plan)
      : containment_(containment), plan_(std::move(plan)) {}

  // An outcome only if the program exited so far within `limits` that a fresh run would be within them too.
  // `start_up` is the time that the runtime is allowed for starting.
  std::optional<Outcome> run(const Input& input, const Limits& limits, Seconds start_up);

  // Later runs share nothing with those that have ended.
  void discard();

 private:
  struct Server {
    std::unique_ptr<Sandbox> sandbox{};  // Null until it starts.
    Limits limits{};
    std::string arguments{};
    Seconds used = 0;
  };

  std::optional<Server> borrow(const Limits& limits, const std::string& arguments, Seconds most_used);

  const Containment& containment_;
  ServerPlan plan_;
  std::mutex mutex_;
  std::vector<Server> free_;
  int cases_served_ = 0;
  int servers_ended_ = 0;
};

}  // namespace mazegrade
