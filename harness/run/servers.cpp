#include "run/servers.hpp"

#include <bit>

#include "model/suite.hpp"
#include "run/launch.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

// A start costs more than a fresh run, so a program whose servers do not last this long is run fresh.
constexpr int cases_that_repay_a_start = 8;

// A fresh run repeats work that a server did for earlier cases, but no more than all that the server has
// done. So these shares of the time limit, for the earlier cases and for this one, come to less than one.
constexpr double share_of_earlier_cases = 0.5;
constexpr double share_of_a_case = 0.25;

// Rounded down, so that mazes of many sizes can have one server.
Limits limits_of_a_server(const Limits& limits) {
  return {.time = limits.time * share_of_a_case,
          .memory = std::bit_floor(limits.memory) / 2,
          .output = std::bit_floor(limits.output),
          .stack = rounded_stack(limits)};
}

bool can_stand_for(const Limits& own, const Limits& wanted) {
  return own.memory <= wanted.memory && own.output <= wanted.output && own.stack == wanted.stack;
}

}  // namespace

ServerPlan plan_server(const Files& built, const LanguageSupport& language) {
  const auto start = [&built, &language](const Limits& limits) {
    Invocation server = language.start_server(built, limits);
    // No shell may stay behind.
    if (!server.command.empty()) server.command = formatted("exec {} {}", server.command, maze_placeholder);
    return server;
  };
  return {built, start};
}

std::optional<Servers::Server> Servers::borrow(const Limits& limits, const std::string& arguments,
                                               Seconds most_used) {
  Server server;
  std::unique_lock lock(mutex_);
  if (!free_.empty()) {
    server = std::move(free_.back());
    free_.pop_back();
    lock.unlock();
    if (can_stand_for(server.limits, limits) && server.arguments == arguments && server.used <= most_used &&
        server.sandbox->is_unchanged())
      return server;
    server = {};
    lock.lock();
    ++servers_ended_;
  }
  if (servers_ended_ > 1 + cases_served_ / cases_that_repay_a_start) return std::nullopt;
  return Server{.limits = limits, .arguments = arguments};
}

std::optional<Outcome> Servers::run(const Input& input, const Limits& limits, Seconds start_up) {
  const Limits lower = limits_of_a_server(limits);
  if (plan_.start(lower).command.empty()) return std::nullopt;
  const Delivery delivery = delivery_of(input);
  std::optional<Server> server = borrow(lower, delivery.arguments, limits.time * share_of_earlier_cases);
  if (!server) return std::nullopt;
  const Seconds allowance = server->sandbox ? 0 : start_up;
  if (!server->sandbox) server->sandbox = std::make_unique<Sandbox>(containment_, plan_.files);
  Invocation start = plan_.start(server->limits);
  start.limits.time = lower.time + allowance;
  std::optional<Outcome> outcome =
      server->sandbox->serve(launch_in(*server->sandbox, std::move(start), delivery), plan_.is_rewound);

  const std::scoped_lock lock(mutex_);
  if (!outcome) {
    ++servers_ended_;
    return std::nullopt;
  }
  outcome->start_up = allowance;
  if (!plan_.is_rewound) outcome->thrown = thrown_for(outcome->code);
  server->used += outcome->own_cpu();
  free_.push_back(std::move(*server));
  const bool met_a_limit = outcome->own_cpu() > lower.time || outcome->lacked_tmp ||
                           outcome->thrown == Thrown::stack_overflow ||
                           outcome->thrown == Thrown::out_of_memory;
  if (met_a_limit) return std::nullopt;
  ++cases_served_;
  return outcome;
}

// Even the counts could carry word of a hidden case, since a program can tell whether it runs warm.
void Servers::discard() {
  const std::scoped_lock lock(mutex_);
  free_.clear();
  cases_served_ = servers_ended_ = 0;
}

}  // namespace mazegrade
