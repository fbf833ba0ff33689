// Three ways to keep this process, and all that it starts, from the host's files. Each throws HostError.
#pragma once

#include <sys/types.h>

#include <array>
#include <string>
#include <vector>

#include "sandbox/layout.hpp"
#include "support/files.hpp"

namespace mazegrade {

inline constexpr std::array harmless_devices{"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"};

// `readable` holds canonical paths, and the links that lead to them.
struct Reach {
  fs::path sandbox{};  // The scratch folder that holds the folders of layout.hpp.
  std::vector<std::string> readable{};
};

// Returns in a child that is process 1 of a world with nothing else in it. The parent only waits.
void enter_namespaces(const Reach& reach);

// Uses nothing newer than ABI 2, so it behaves alike on every kernel that has Landlock.
void enter_landlock(const Reach& reach);

// Acts as `user` but keeps root as its real id, which puts it beyond that user's signals.
void act_as_user(uid_t user, const std::vector<std::string>& secrets);

}  // namespace mazegrade
