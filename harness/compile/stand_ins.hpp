// Builds, with the host's own, what a makefile wants from a compiler or a standard library that it lacks.
#pragma once

#include <functional>
#include <set>
#include <string>

#include "compile/build.hpp"
#include "compile/shim.hpp"

namespace mazegrade {

// Nothing stands in until a build has failed for want of it, so a makefile that looks for itself finds what
// it would by hand.
class StandIns {
 public:
  using Trial = std::function<bool(const std::string& command)>;

  StandIns(Files sources, const Containment& containment);

  // The sources, with the paths of compilers in their build files leading to the shim.
  const Files& sources() const { return sources_; }
  void instruct(ShimOptions& options) const;

  // Returns whether `failed` shows something new to stand in for. `works` tries a compiler and its flags.
  bool learn_from(const Build& failed, const Trial& works);

  // Whether the likest compiler has failed too, and g++ is to be tried: an old clang++ may be the cause.
  bool is_last_resort() const { return no_clang_; }

  // Of a build whose shim was called by the names `called`.
  std::vector<StandIn> used_by(const std::set<std::string>& called) const;

 private:
  bool learn_compiler(const std::string& compiler);
  bool learn_library(const Build& failed, const Trial& works);

  Files sources_;
  const Containment& containment_;
  std::set<std::string> names_;  // Under which the shim is put, beside the host's own.
  std::set<std::string> lacking_;
  std::string library_flag_;  // Asks for a standard library that the compiler cannot use here.
  bool no_clang_ = false;
};

// For the shim: puts the host's compiler in place of a call's, or the host's standard library.
void use_hosts_compiler(std::vector<std::string>& call, std::string_view path, bool no_clang);
void use_hosts_library(std::vector<std::string>& call);

}  // namespace mazegrade
