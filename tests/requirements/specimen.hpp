// A small submission, really built, on which a test tries the checks.
#pragma once

#include <string>
#include <vector>

#include "requirements/requirements.hpp"

namespace mazegrade::testing {

using Places = std::vector<std::string>;

// Its suite provides `driver` as main.cpp, and has one public and one hidden case.
Suite suite_with(const std::string& driver);

class Specimen {
 public:
  // Gets a makefile for all of its .cpp files, with no flags, unless it has one. Throws if it does not build.
  Specimen(Suite suite, Files files);

  RequirementResult check(Check check);
  Subject subject();

  // "FILE:LINE" for each line that ends with `mark`.
  Places marked(std::string_view mark) const;

 private:
  Suite suite_;
  Files sources_;
  Build build_;
  Program program_;
};

Places places_of(const RequirementResult& result);

// The status, the message and the findings, as one text.
std::string account_of(const RequirementResult& result);

}  // namespace mazegrade::testing
