// How this host contains students' code. Decided once, by trying, and shared by every sandbox.
#pragma once

#include <string>
#include <vector>

#include "model/suite.hpp"

namespace mazegrade {

// What keeps a submission from the host's files. All but `none` come with the same seccomp filter.
enum class ContainmentKind { namespaces, landlock, user_id, none };
template <>
inline constexpr std::array names<ContainmentKind>{"namespaces", "landlock", "user-id", "none"};
inline constexpr std::array containments_by_strength{ContainmentKind::namespaces, ContainmentKind::landlock,
                                                     ContainmentKind::user_id};

struct Containment {
  ContainmentKind kind = ContainmentKind::none;
  std::vector<fs::path> readable{};        // The system's programs and libraries, and the toolchain.
  std::vector<fs::path> secrets{};         // Never readable, even where they lie below those.
  std::vector<std::string> environment{};  // As NAME=VALUE.
};

struct ContainmentOptions {
  std::vector<fs::path> secrets{};      // The suite, the results, the cache, other students' files.
  std::vector<std::string> commands{};  // The suite's, so that the programs that they name can be run.
  Language language = Language::cpp;
  bool no_sandbox = false;
};

// Empty if the containment works on this host; otherwise why it does not.
std::string trial_of(const Containment& containment);

// Whether this host lets a program have the same addresses in each run.
bool can_fix_addresses();

// Whether, besides, what the C library draws at random depends on the input alone.
bool can_repeat_runs(const Containment& containment);

// Throws HostError, with the cause and the cure, if this host cannot keep the promises.
Containment choose_containment(const ContainmentOptions& options);

}  // namespace mazegrade
