#include "language/failed_build.hpp"

#include "language/language.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// Empty unless the line is as "FILE:LINE: error: MESSAGE", with or without a column.
std::string_view error_in(std::string_view line) {
  if (!is_digits(between(line, ":", ":"))) return {};
  for (const std::string_view mark : {": error: ", ": fatal error: "}) {
    if (contains(line, mark)) return line.substr(line.find(mark) + mark.size());
  }
  return {};
}

std::string file_of(std::string_view line) {
  return fs::path(line.substr(0, line.find(':'))).lexically_normal();
}

}  // namespace

std::string_view FailedBuild::line_with(std::initializer_list<std::string_view> phrases) const {
  for (const std::string_view line : lines_of(log)) {
    if (contains_any(line, phrases)) return line;
  }
  return {};
}

std::string_view FailedBuild::code_at(const Finding& place) const {
  if (!sources.contains(place.file)) return {};
  const auto lines = lines_of(sources.at(place.file).content);
  return place.line < 1 || place.line > std::ssize(lines) ? "" : lines[place.line - 1];
}

// An error in a library's template comes of the student's line that asked for it. g++ names that line before
// the error, and clang++ after it.
std::vector<CompileError> FailedBuild::errors() const {
  constexpr std::size_t most = 50;
  std::vector<CompileError> found;
  Finding asker;
  for (const std::string_view line : lines_of(log)) {
    Finding place = at_place_of(line, *this, "");
    if (const std::string_view message = error_in(line); !message.empty()) {
      if (found.size() == most) break;
      if (!sources.contains(file_of(line))) place = asker;
      place.message = message;
      found.push_back({place, message, suite.provided.contains(file_of(line))});
      asker = {};
      continue;
    }
    if (asker.file.empty() && contains(line, "  required from ")) asker = place;
    if (found.empty()) continue;
    CompileError& last = found.back();
    last.text = {last.text.data(), line.data() + line.size()};
    if (last.finding.file.empty() && !last.is_in_course_file && contains(line, " requested here"))
      last.finding = at_place_of(line, *this, last.finding.message);
  }
  return found;
}

std::vector<Finding> build_hints(FailedBuild failure) {
  failure.log.resize(std::min<std::size_t>(failure.log.size(), MiB));
  for (const char* mark : {"‘", "’", "`"}) failure.log = replace_all(failure.log, mark, "'");
  std::vector<Finding> hints = support_for(failure.suite.language).hints_on(failure);
  // A suite's own command for another language may well be make.
  if (hints.empty() && !failure.suite.build.empty() && failure.suite.language != Language::cpp)
    hints = cpp_support().hints_on(failure);
  for (const CompileError& error : failure.errors()) {
    if (error.finding.file.empty()) continue;
    const std::string& message = error.finding.message;
    // g++ goes on to spell out every argument of a template.
    hints.insert(hints.begin(), error.finding)->message =
        "error: " + message.substr(0, message.find(" [with "));
    break;
  }
  for (Finding& hint : hints)
    hint = {printable(hint.file), hint.line, printable(trim(clip(hint.message, 1, 500)))};
  return hints;
}

std::vector<Finding> hints_by_error(const FailedBuild& failure,
                                    std::string (*advice_on)(const CompileError&)) {
  constexpr std::size_t most = 5;
  std::vector<Finding> hints;
  for (const CompileError& error : failure.errors()) {
    std::string advice = advice_on(error);
    if (!advice.empty() && hints.size() < most && std::ranges::count(hints, advice, &Finding::message) == 0)
      hints.push_back({error.finding.file, error.finding.line, std::move(advice)});
  }
  return hints;
}

std::string_view between(std::string_view text, std::string_view before, std::string_view after) {
  const std::size_t start = text.find(before);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + before.size());
  return text.substr(0, text.find(after));
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) { return contains(text, phrase); });
}

Finding at_place_of(std::string_view line, const FailedBuild& failure, std::string message) {
  if (!failure.is_own(file_of(line))) return {.message = std::move(message)};
  return {file_of(line), number_in<int>(between(line, ":", ":")).value_or(0), std::move(message)};
}

}  // namespace mazegrade
