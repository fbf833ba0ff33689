#include "audit/public_part.hpp"

#include <algorithm>

namespace mazegrade {

Suite public_part(Suite suite) {
  for (const Group& dropped : suite.groups) {
    if (!dropped.hidden) continue;
    const auto bypass = [&](auto& owner) {
      if (owner.needs == dropped.name) owner.needs = dropped.needs;
    };
    std::ranges::for_each(suite.groups, bypass);
    std::ranges::for_each(suite.requirements, bypass);
  }
  std::erase_if(suite.groups, [](const Group& group) { return group.hidden; });
  return suite;
}

}  // namespace mazegrade
