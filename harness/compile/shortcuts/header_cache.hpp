// Where precompiled headers are kept. Sandboxes may read them, and only the harness writes them.
#pragma once

#include <functional>
#include <string>

#include "sandbox/containment.hpp"

namespace mazegrade {

// Empty if sandboxes could not read it.
fs::path precompiled_folder(const Containment& containment);

// The file is named STEM-CHECKSUM.gch. Throws HostError if it cannot be written.
fs::path store_precompiled(const std::string& stem, std::string_view content, const Containment& containment);

// Removes a file that is damaged.
bool is_sound(const fs::path& file);

// Counts a use for the header that `stem` names, in this process or any other. True once so many have been
// counted that precompiling it would have paid, and the count then starts again.
bool has_been_wanted_enough(const std::string& stem, const Containment& containment);

// The sound file for `key`, if there is one by now. `make` gives its content, or nothing if it fails.
fs::path precompiled_on_demand(const std::string& key, const Containment& containment,
                               const std::function<std::string()>& make);

}  // namespace mazegrade
