// The values that are written as JSON, or that fill a template. An object keeps the order of its members.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace mazegrade {

using JsonValue = nlohmann::ordered_json;
using JsonArray = JsonValue::array_t;
using JsonObject = JsonValue::object_t;

// One line, or with `indented` many. Neither ends in a newline. Bytes that are not UTF-8 are replaced.
inline std::string json_text(const JsonValue& value, bool indented = true) {
  return value.dump(indented ? 2 : -1, ' ', false, JsonValue::error_handler_t::replace);
}

}  // namespace mazegrade
