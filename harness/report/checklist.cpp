#include "report/checklist.hpp"

#include <algorithm>

#include "report/formats.hpp"

namespace mazegrade {

bool Checklist::has_passed() const {
  return std::ranges::all_of(chapters, [](const Chapter& chapter) {
    return std::ranges::count(chapter.items, Mark::fail, &Item::mark) == 0;
  });
}

std::vector<std::string> checklist_format_names() { return {"text", "json", "junit", "tap"}; }

void write_reports(const Checklist& checklist, const std::vector<ReportRequest>& requests) {
  write_reports(requests, [&](const ReportRequest& request) -> Passages {
    if (request.format == "text") return checklist.text;
    if (request.format == "junit") return Passages().add(junit_text(checklist.chapters));
    if (request.format == "tap") return Passages().add(tap_text(checklist.chapters));
    JsonValue json = JsonObject{{"version", 1}, {"passed", checklist.has_passed()}};
    json.update(checklist.json);
    return Passages().add(json_text(json) + '\n');
  });
}

}  // namespace mazegrade
