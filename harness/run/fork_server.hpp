// Makes a compiled program a server, as Box::serve describes, so that it is loaded once for many cases.
//
// A few instructions go into the padding after its code, and its entry point jumps to them. They fork for
// each case and then go on from that entry. They use no memory and leave the registers as they were, so the
// program finds all that a fresh start would give it, down to what an uninitialised variable holds.
#pragma once

#include <optional>
#include <string>

#include "support/files.hpp"

namespace mazegrade {

// `built`, with its file `program` so changed. Nothing where a case might then go otherwise than when it is
// fresh, or on any processor but x86-64.
std::optional<Files> with_fork_server(const Files& built, const std::string& program);

}  // namespace mazegrade
