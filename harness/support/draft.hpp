// A file that is written under another name first, so that nobody sees a part of it.
#pragma once

#include "support/files.hpp"

namespace mazegrade {

// Writes `content` beside `path`, and has `put_in_place` give it that name. Throws HostError, and then leaves
// no draft.
void write_as_draft(const fs::path& path, std::string_view content,
                    void (*put_in_place)(const fs::path& draft, const fs::path& path));

bool is_draft_name(std::string_view name);

}  // namespace mazegrade
