#include "language/cpp_symbols.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace mazegrade {

bool is_lambda(std::string_view symbol) {
  return contains(symbol, "}::operator()") || contains(symbol, "::$_");
}

std::string function_name(std::string_view symbol) {
  symbol = symbol.substr(0, std::min(symbol.find("::{lambda"), symbol.find("::$_")));
  constexpr std::array nameless{"operator()", "{lambda", "_GLOBAL__sub_", "__static_initialization_",
                                "__cxx_global_"};
  if (std::ranges::any_of(nameless, [&](const char* start) { return symbol.starts_with(start); })) return "";
  if (contains(symbol, "operator()")) return "operator()";
  const std::string plain = replace_all(symbol, "(anonymous namespace)::", "");
  std::string name;
  int depth = 0;
  bool is_operator = false;
  for (const char letter : plain) {
    if (letter == '(' && depth == 0) break;
    is_operator = is_operator || name.ends_with("operator");
    depth += !is_operator && (letter == '<' || letter == '[') ? 1 : 0;
    if (depth == 0) name += letter;
    depth -= !is_operator && (letter == '>' || letter == ']') ? 1 : 0;
  }
  return is_operator ? name.substr(name.rfind("operator")) : name.substr(name.find_last_of(" :") + 1);
}

}  // namespace mazegrade
