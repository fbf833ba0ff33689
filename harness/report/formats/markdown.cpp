// GitHub-flavoured Markdown, short enough for a comment. All that is not our own words is set as code, where
// no markup, link or mention works.
#include <algorithm>

#include "report/formats.hpp"
#include "report/loss_text.hpp"
#include "report/outline.hpp"
#include "report/wording.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr Bytes size_limit = 65'000;  // GitHub takes 65,536 characters in a comment.

std::string fence_for(std::string_view text, std::size_t shortest) {
  std::size_t length = shortest;
  std::size_t run = 0;
  for (const char letter : text) {
    run = letter == '`' ? run + 1 : 0;
    length = std::max(length, run + 1);
  }
  return std::string(length, '`');
}

std::string code_block(std::string_view text) {
  return formatted("{0}text\n{1}{0}\n\n", fence_for(text, 3), inert_in_log(text));
}

std::string code(std::string_view text) {
  const std::string line(trim(inert_in_log(one_line(clip(text, 1, 400)))));
  return formatted("{0}{1}{2}{1}{0}", fence_for(line, 1), contains(line, "`") ? " " : "", line);
}

// A bar ends a cell even in code, and a backslash before it could undo its escape.
std::string cell(std::string_view text) { return code(replace_all(text, "|", "\u00a6")); }

}  // namespace

std::string markdown_report(const Result& result, const ReportOptions& options) {
  std::string text =
      formatted("{}## {}\n\n", options.staff ? formatted("# {}\n\n", staff_notice) : "", score_text(result));
  bool is_whole = true;
  const auto add = [&](const std::string& block) {
    is_whole = is_whole && text.size() + block.size() <= size_limit;
    if (is_whole) text += block;
  };
  if (!result.grader_error.empty()) return text + code_block(first_look_text(result));

  for (const std::string& note : result.adjustments) add(formatted("Note: {}\n\n", code(note)));
  const std::vector<Loss> losses = losses_of(result);
  for (const Loss& loss : losses) {
    const char* heading = &loss == losses.data() ? "Look at this first: " : "";
    add(formatted("### {}{}\n\n{}", heading, headline_of(loss),
                  code_block(clip(details_of(loss, Detail::drawn), 200, size_limit / 5))));
  }
  add(formatted("### Points\n\n{}\n\n| | Part | Points | |\n|---|---|--:|---|\n", counts_text(result)));
  for (const Item& part : parts_of(result)) {
    add(formatted("| {} | {} | {} | {} |\n", name_of(part.mark), cell(part.name), part.points,
                  cell(part.summary)));
  }
  add("\n");
  for (const std::string& note : notes_on(result)) add(formatted("Note: {}\n\n", code(note)));
  for (const RequirementResult* requirement : remarks_of(result, losses)) {
    const Item item = item_of(*requirement);
    if (!item.details.empty())
      add(formatted("### {}\n\n{}", item.name, code_block(clip(item.details, 200, size_limit / 10))));
  }
  return is_whole ? text : text + "\nThe rest is left out, to keep this short.\n";
}

}  // namespace mazegrade
