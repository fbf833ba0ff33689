// The checks, each with a file here and a line in `methods`, and the ways in which they word a result.
#pragma once

#include "requirements/inspection.hpp"
#include "requirements/lazy.hpp"
#include "requirements/libclang.hpp"
#include "requirements/linking.hpp"
#include "subject/sanitized.hpp"

namespace mazegrade {

// What the checks of one submission share. They may run at the same time.
struct CheckContext : Subject {
  DryRuns dry_runs{*this};
  Lazy<CompileCommands> commands{[this] { return compile_commands_of(*this, dry_runs); }};
  Lazy<Linked> linked{[this] { return linked_units(*this, commands.get()); }};
  Lazy<Inspection> inspection{[this] { return inspect(*this, linked.get().units); }};
};

using Apply = RequirementResult(const CheckContext&);
Apply check_makefile, check_linear_time, check_no_plain_arrays, check_prefer_stl, check_uses_recursion,
    check_no_warnings, check_memory_safe;

struct Method {
  Check check;
  Apply* apply;
  std::string (*missing_tool)(const Containment&) = nullptr;
  bool needs_source = true;
  bool is_for_cpp_only = true;
};

inline constexpr std::array methods{
    Method{Check::makefile, check_makefile},
    Method{.check = Check::linear_time,
           .apply = check_linear_time,
           .needs_source = false,
           .is_for_cpp_only = false},
    Method{Check::no_plain_arrays, check_no_plain_arrays, missing_libclang},
    Method{Check::prefer_stl, check_prefer_stl, missing_libclang},
    Method{.check = Check::uses_recursion, .apply = check_uses_recursion, .is_for_cpp_only = false},
    Method{.check = Check::no_warnings, .apply = check_no_warnings, .is_for_cpp_only = false},
    Method{Check::memory_safe, check_memory_safe, missing_sanitizers},
    // The cases decide this one, with no run of its own.
    Method{.check = Check::output_format, .apply = nullptr, .needs_source = false, .is_for_cpp_only = false},
};
static_assert(methods.size() == names<Check>.size());

inline RequirementResult passed(std::string message) {
  return {.status = Status::pass, .message = std::move(message)};
}

inline RequirementResult failed(std::string message, std::vector<Finding> findings = {}) {
  return {.status = Status::fail, .message = std::move(message), .findings = std::move(findings)};
}

// Our tools could not tell. It earns its points, and a person is asked to look.
inline RequirementResult undecided(std::string message, std::vector<Finding> findings = {}) {
  return {.status = Status::inconclusive, .message = std::move(message), .findings = std::move(findings)};
}

inline RequirementResult left_for_hand(const std::string& reason) {
  return {.message = reason + ", so this is left for marking by hand", .left_out = true};
}

inline RequirementResult not_cpp() { return left_for_hand("the build was not seen to compile any C++"); }

inline RequirementResult not_parsed(const Inspection& inspection) {
  return undecided("libclang could not read all that the compiler built, so a person should check this",
                   inspection.doubts);
}

}  // namespace mazegrade
