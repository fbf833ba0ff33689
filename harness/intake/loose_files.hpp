// Files that were handed in beside an archive: the whole work, or a few that mend what is in it.
#pragma once

#include "support/files.hpp"

namespace mazegrade {

// Whether `loose` has a build file and sources, and needs no source that only `packed` has.
bool stand_alone(const Files& loose, const Files& packed);

// `packed`, out of its wrapping folder if the loose files in `place` belong in there: its missing makefile,
// or other versions of its sources. A folder that the makefile names is no wrapping.
Files lined_up(Files packed, const Files& loose, const std::string& place);

}  // namespace mazegrade
