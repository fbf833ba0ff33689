// For a step of GitHub Actions: annotations on the student's lines, the text report, and the step's summary.
#include <fcntl.h>

#include <map>

#include "model/build_log.hpp"
#include "report/formats.hpp"
#include "report/loss_text.hpp"
#include "report/outline.hpp"
#include "report/wording.hpp"
#include "support/descriptor.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// A step shows this many annotations of each level, and cuts each at 4,096 characters.
constexpr int most_of_a_level = 10;
constexpr Bytes longest_message = 3000;

std::string escaped_message(std::string_view text) {
  return replace_all(replace_all(trim(inert_in_log(text)), "%", "%25"), "\n", "%0A");
}

std::string escaped_property(std::string_view text) {
  return replace_all(replace_all(escaped_message(text), ":", "%3A"), ",", "%2C");
}

// GitHub names a file from the top of the repository.
std::string path_in_repository(const std::string& folder, const std::string& file) {
  const std::string workspace = environment_value("GITHUB_WORKSPACE");
  const fs::path top = workspace.empty() ? fs::current_path() : fs::path(workspace);
  const fs::path path = fs::absolute(fs::path(folder) / file).lexically_normal().lexically_relative(top);
  return path.empty() || path.native().starts_with("../") ? file : path.native();
}

// "maze.cpp:12:5: error: expected ';'"
std::optional<Finding> compiler_error(std::string_view line) {
  const std::vector<std::string_view> fields = split(line, ':');
  if (fields.size() < 5 || !fields[3].ends_with(" error") || line.starts_with('/')) return std::nullopt;
  const int number = number_in<int>(fields[1]).value_or(0);
  const std::string_view message = line.substr(fields[4].data() - line.data());
  return Finding{std::string(fields[0]), number, std::string(trim(message))};
}

struct Annotations {
  const std::string& folder;
  std::string text{};
  std::map<std::string_view, int> counts{};

  void add(std::string_view level, std::string_view title, const Finding& finding) {
    if (++counts[level] > most_of_a_level) return;
    std::string place;
    if (!finding.file.empty())
      place = formatted("file={},", escaped_property(path_in_repository(folder, finding.file)));
    if (!finding.file.empty() && finding.line > 0) place += formatted("line={},", finding.line);
    text += formatted("::{} {}title={}::{}\n", level, place, escaped_property(title),
                      escaped_message(clip(finding.message, 40, longest_message)));
  }
};

void annotate_build(Annotations& annotations, const BuildResult& build) {
  for (const Finding& hint : build.hints) annotations.add("error", "Build", hint);
  for (const std::string_view line : lines_of(build.log)) {
    if (const auto error = compiler_error(line)) annotations.add("error", "Compiler", *error);
  }
  annotations.add("error", build.refused ? "The files were refused" : "The build failed",
                  {.message = first_errors(build.log)});
}

void annotate_failures(Annotations& annotations, const Result& result) {
  if (const auto& site = result.explanation.crash_site) annotations.add("error", "Crash", *site);
  for (const Hotspot& hotspot : result.explanation.hotspots)
    annotations.add("notice", label_of(hotspot), hotspot.finding);
  for (const Diagnosis& diagnosis : result.explanation.diagnoses)
    annotations.add("notice", label_of(diagnosis), {.message = diagnosis.message});
  for (const RequirementResult& requirement : result.requirements) {
    if (requirement.status != Status::fail) continue;
    const Item item = item_of(requirement);
    const std::string_view level = item.mark == Mark::fail ? "error" : "warning";
    for (const Finding& finding : requirement.findings) annotations.add(level, item.name, finding);
    if (requirement.findings.empty()) annotations.add(level, item.name, {.message = item.summary});
  }
  const std::vector<Item> parts = parts_of(result, 1 * MiB);
  for (std::size_t index = 0; index < result.groups.size(); ++index) {
    const Item& group = parts[index];
    if (group.mark == Mark::fail)
      annotations.add("error", group.name, {.message = group.summary + '\n' + group.details});
  }
}

}  // namespace

std::string github_report(const Result& result, const ReportOptions& options) {
  Annotations annotations{result.provenance.folder};
  if (!result.grader_error.empty()) {
    annotations.add("error", "The grader failed", {.message = first_look_text(result)});
  } else {
    annotations.add("notice", "mazegrade", {.message = score_text(result)});
    result.build.ok ? annotate_failures(annotations, result) : annotate_build(annotations, result.build);
  }
  // No text can hold its own hash, so nothing in it can switch commands back on.
  const std::string log = text_report(result, options);
  return formatted("::stop-commands::{0}\n{1}::{0}::\n{2}", hash_of({log}), log, annotations.text);
}

void append_step_summary(const Result& result, const ReportOptions& options) {
  const std::string path = environment_value("GITHUB_STEP_SUMMARY");
  if (path.empty()) return;
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  checked(file.get(), "write " + path);
  write_descriptor(file.get(), path, markdown_report(result, options));
}

}  // namespace mazegrade
