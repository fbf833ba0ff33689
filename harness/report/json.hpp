// A result as JSON, and back again. This is `--report json`, and also how a class's results are kept.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "model/result.hpp"

namespace mazegrade {

// All of `result`, hidden cases too. After a grader's error the score is null.
nlohmann::ordered_json json_of(const Result& result);
std::string json_report(const Result& result);

// Throws InputError for anything that json_report() did not write.
Result result_from_json(std::string_view text);

}  // namespace mazegrade
