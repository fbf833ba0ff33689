// What is kept between runs, under XDG_CACHE_HOME. Losing any of it costs only time.
#pragma once

#include <optional>
#include <string>

#include "compile/build.hpp"

namespace mazegrade {

// Closed to other users. Empty if there is nowhere to keep a cache.
fs::path cache_folder();

// From now on this process takes nothing from the cache. What it builds still replaces what is there.
void distrust_cache();
bool is_cache_trusted();

// Nothing if the entry is missing or damaged.
std::optional<Build> load_build(const std::string& key);
void store_build(const std::string& key, const Build& build);

// Removes the entries that were used longest ago, once the cache is over its limit.
void note_cache_growth(Bytes added);

}  // namespace mazegrade
