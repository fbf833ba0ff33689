// The little about a student's result that the class as a whole needs, so that a regrade reads no more.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/result.hpp"

namespace mazegrade {

// What a score came from. Each is a hash, or text that changes as one would.
struct Basis {
  std::string submission{};
  std::string replacements{};
  std::string suite{};
  std::string compiler{};
  std::string program{};
};

struct Summary {
  std::string work_key{};    // Of the last attempt to grade, as in the Roll.
  std::string grader_key{};  // The same, as in Grader::key(). The rest stands until an attempt succeeds.
  std::string error{};       // The grader's, if that attempt failed.

  std::string result_key{};  // New with each result. Empty if no attempt has succeeded yet.
  std::size_t result_size = 0;
  Basis basis{};
  double score = 0;
  double max_score = 0;
  std::map<std::string, std::string> parts{};  // Points; for advice, its status. Empty for what was left out.
  std::vector<int> failed_cases{};
  std::map<std::string, std::string> diagnoses{};
  std::vector<std::string> concerns{};  // Why a person should look.
};

// Fills in what follows from the result alone.
Summary summarise(const Result& result);

}  // namespace mazegrade
