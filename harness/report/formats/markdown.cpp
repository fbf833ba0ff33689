// GitHub-flavoured Markdown, short enough for a comment. All that is not our own words is set as code, where
// no markup, link or mention works.
#include <algorithm>

#include "report/formats.hpp"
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

std::string markdown_report(const Result& result) {
  std::string text = formatted("## {}\n\n", score_text(result));
  bool is_whole = true;
  const auto add = [&](const std::string& block) {
    is_whole = is_whole && text.size() + block.size() <= size_limit;
    if (is_whole) text += block;
  };
  if (!result.grader_error.empty()) return text + code_block(first_look_text(result));

  add(formatted("{}\n\n| | Part | Points | |\n|---|---|--:|---|\n", counts_text(result)));
  const std::vector<Item> parts = parts_of(result, size_limit / 2);
  for (const Item& part : parts) {
    add(formatted("| {} | {} | {} | {} |\n", name_of(part.mark), cell(part.name), part.points,
                  cell(part.summary)));
  }
  add("\n");
  for (const std::string& note : notes_on(result)) add(formatted("Note: {}\n\n", code(note)));
  if (const std::string first = first_look_text(result); !first.empty())
    add("### Look at this first\n\n" + code_block(clip(first, 200, size_limit / 3)));
  for (const Item& part : parts) {
    if (!part.details.empty()) add(formatted("### {}\n\n{}", code(part.name), code_block(part.details)));
  }
  return is_whole ? text : text + "\nThe rest is left out, to keep this short.\n";
}

}  // namespace mazegrade
