// One team's work for the page: its files in colours, our findings on their lines, and the automatic result.
#pragma once

#include "marking/marked_class.hpp"
#include "marking/name_hider.hpp"
#include "report/json_value.hpp"

namespace mazegrade {

JsonValue work_view(const MarkedClass& marked, const TeamSubmission& team, const NameHider& hider);

// What the page calls a file, whose name may be hidden.
std::string file_key(const TeamSubmission& team, std::string_view name);

// The team's files by their printable names, as text that the page can show. One that is not text is empty.
std::map<std::string, std::string> source_texts(const MarkedClass& marked, const TeamSubmission& team);

// A line from 1, trimmed and clipped, for a comment to quote. Nothing if there is none.
std::optional<std::string> quoted_line(std::string_view text, int line);

}  // namespace mazegrade
