#include "support/error.hpp"

#include "support/format.hpp"

namespace mazegrade {

void refuse_line(std::string_view file, long long line, std::string_view cause, std::string_view help) {
  throw InputError(formatted("{}:{}: {}\nhelp: {}", file, line, cause, help));
}

}  // namespace mazegrade
