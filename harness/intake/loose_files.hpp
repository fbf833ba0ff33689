// Files that were handed in beside an archive: the whole work, or a few that mend what is in it.
#pragma once

#include "support/files.hpp"

namespace mazegrade {

// Whether `loose` has a build file and sources, and names no source that only `packed` has.
bool stand_alone(const Files& loose, const Files& packed);

// `packed`, out of its wrapping folder if loose sources in `place` are other versions of those in there.
Files lined_up(Files packed, const Files& loose, const std::string& place);

}  // namespace mazegrade
