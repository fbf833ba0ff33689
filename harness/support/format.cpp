#include "support/format.hpp"

namespace mazegrade {

std::string formatted_from(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

}  // namespace mazegrade
