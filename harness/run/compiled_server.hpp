// Makes a compiled program a server that is rewound, as Sandbox::serve describes, so that it is loaded once
// for many cases.
//
// A few instructions go into the padding after its code, and its entry point jumps to them. For each case
// they start a process that goes on from that entry, with the registers as they were. So the program finds
// all that a fresh start would give it, down to what an uninitialised variable holds.
#pragma once

#include <optional>
#include <string>

#include "support/files.hpp"

namespace mazegrade {

// `built`, with its file `program` so changed. Nothing where a case might then go otherwise than when it is
// fresh, or on any processor but x86-64.
std::optional<Files> with_server(const Files& built, const std::string& program);

}  // namespace mazegrade
