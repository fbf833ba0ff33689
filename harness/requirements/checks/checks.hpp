// The checks, a file each, and the ways in which they word a result.
#pragma once

#include "requirements/inspection.hpp"

namespace mazegrade {

// What the checks of one submission share. They may run at the same time.
struct Inquiry : Subject {
  LazyInspection inspection{*this};
};

RequirementResult check_makefile(const Inquiry& inquiry);
RequirementResult check_linear_time(const Inquiry& inquiry);
RequirementResult check_no_plain_arrays(const Inquiry& inquiry);
RequirementResult check_prefer_stl(const Inquiry& inquiry);
RequirementResult check_uses_recursion(const Inquiry& inquiry);
RequirementResult check_no_warnings(const Inquiry& inquiry);
RequirementResult check_memory_safe(const Inquiry& inquiry);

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
