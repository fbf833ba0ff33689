// A description is full of the signs that YAML keeps for itself. This finds them before YAML drops them in
// silence, or complains in its own terms.
#include <regex>

#include "suite/description/sections.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t longest_line = 300;  // std::regex recurses for each character.

// In a cause or a help, $1 is the pattern's first group.
struct Typo {
  std::regex pattern;
  const char* cause;
  const char* help;
};

const std::vector<Typo>& slips() {
  static const std::string field = R"(\{[a-z_]+(?:[+-]\d+)?\})";
  static const std::vector<Typo> all{
      {std::regex(R"((?:^|[{,])\s*([*@%|>!&~`,\[\]{}#])\s*:\s)"), "YAML takes $1 for a sign of its own",
       R"(put it in quotes: "$1")"},
      {std::regex(R"(:\s+([*@%`!&#]|[>|](?=\s*[,}]))\s*(?:[,}]|$))"), "YAML takes $1 for a sign of its own",
       R"(put it in quotes: "$1")"},
      {std::regex(R"(^\s*(["']):\s)"), "YAML takes $1 for the start of a quotation",
       "put it in quotes of the other kind"},
      {std::regex(R"(^\s+:\s)"), "this cell has no character", R"(write a blank as " ")"},
      {std::regex(R"((?:^|[:\[{,-])\s*(?:“|”|‘|’))"), "YAML takes curly quotes for part of the text",
       R"(type straight ones: ")"},
      {std::regex(R"((?::\s+(?:\[.*?)?|^\s*-\s+)()" + field + ")"), "YAML takes the braces of $1 for its own",
       R"(put each line of text in quotes, as in ["YES", "{cost}"])"},
      {std::regex(R"(\s#\{)"), "YAML takes the rest of this line, from the #, for a comment",
       "put the text in quotes"},
      {std::regex(R"(\b(?:solved|unsolved|malformed):\s+\[(?=[^\]]*\w \w)([^\]"]*,[^\]"]*)\])"),
       "YAML splits this at its commas, into lines", R"(put each line in quotes: ["$1"] is one)"},
      {std::regex(R"(:\s+(NULL|Null)\s*$)"), "YAML takes $1 for no value at all",
       R"(write "$1" for that word, or [] for nothing)"}};
  return all;
}

// With "" for each quotation, and no comment.
std::string bare_part_of(std::string_view line) {
  static const std::regex quotation(R"(((?:^|[:\[{,-])\s*)(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'))");
  static const std::regex comment(R"(^\s*#.*|\s#(?![{:]|\s*(?:[,}]|$)).*)");
  return std::regex_replace(std::regex_replace(std::string(line), quotation, R"($1"")"), comment, "");
}

}  // namespace

void check_typing(std::string_view text, std::string_view file) {
  static const std::regex starts_prose(R"(^(?:about|title):|[:-]\s+[|>][-+\d]*\s*$)");
  std::size_t prose_margin = std::string_view::npos;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    const std::size_t margin = line.find_first_not_of(' ');
    if (margin > prose_margin || margin == std::string_view::npos) continue;
    const std::string bare = line.size() > longest_line ? std::string(line.substr(0, 6)) : bare_part_of(line);
    prose_margin = std::regex_search(bare, starts_prose) ? margin : std::string_view::npos;
    if (prose_margin != std::string_view::npos) continue;
    for (const Typo& slip : slips()) {
      if (std::smatch found; std::regex_search(bare, found, slip.pattern))
        refuse_line(file, number, found.format(slip.cause), found.format(slip.help));
    }
  }
}

}  // namespace mazegrade
