#include "support/version.hpp"

namespace mazegrade {

std::string_view version() { return MAZEGRADE_VERSION; }

bool is_self_contained() { return MAZEGRADE_IS_STATIC != 0; }

}  // namespace mazegrade
