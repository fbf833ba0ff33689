// Mistakes in a description, and descriptions as people type them.
#include "suite/description/description.hpp"

#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "support/error.hpp"

namespace mazegrade::testing {
namespace {

const std::string legend = "cells:\n  X: wall\n  .: open\n  S: start\n  G: goal\n";

struct Mistake {
  std::string text;  // What follows the legend, from line 6.
  int line;
  std::string cause;
  std::string help;
};

void check_refusal(const std::string& text, const Mistake& mistake) {
  INFO(text);
  std::string message = "it is taken";
  try {
    kind_described(text, "d.yaml");
  } catch (const InputError& error) {
    message = error.what();
  }
  const std::size_t help = std::min(message.rfind("\nhelp: "), message.size());
  CHECK_SAYS(message, "d.yaml:" + std::to_string(mistake.line) + ": ");
  CHECK_SAYS(message.substr(0, help), mistake.cause);
  CHECK_SAYS(message.substr(help), mistake.help);
}

void check_refusals(const std::vector<Mistake>& mistakes) {
  for (const Mistake& mistake : mistakes) check_refusal(legend + mistake.text, mistake);
}

TEST_CASE("text that YAML would misread is refused, with its line, cause and fix") {
  check_refusals({
      {"  #: wall", 6, "for a comment", R"("#": wall)"},
      {"  # : wall", 6, "for a comment", R"("#": wall)"},
      {"  *: goal", 6, "takes * for a sign", R"("*")"},
      {"  @: goal", 6, "takes @ for a sign", R"("@")"},
      {"  !: trap", 6, "takes ! for a sign", R"("!")"},
      {"  ~: {cost: 3}", 6, "takes ~ for a sign", R"("~")"},
      {"  ': open", 6, "start of a quotation", "the other kind"},
      {"   : open", 6, "no character", R"(" ")"},
      {"  “#”: wall", 6, "curly quotes", "straight"},
      {"\tE: goal", 6, "a tab", "spaces"},
      {"  E: {cost:5}", 6, "`cost:5` for one word", "a space after the colon"},
      {"  S: goal", 6, "`S` is given twice", "remove one"},
      {"output: {cells: {#: W}}", 6, "takes # for a sign", R"("#")"},
      {"output:\n  solved: {cost}", 7, "braces of {cost}", "in quotes"},
      {"output:\n  solved: [YES, {cost}]", 7, "braces of {cost}", "in quotes"},
      {"output:\n  solved:\n    - {steps+1} cells", 8, "braces of {steps+1}", "in quotes"},
      {"input:\n  header: {rows} {columns}", 7, "braces of {rows}", "in quotes"},
      {"output:\n  solved:\n    - Case #{number}", 8, "for a comment", "in quotes"},
      {"output:\n  unsolved: [Sorry, no path]", 7, "at its commas", R"(["Sorry, no path"])"},
      {"output:\n  unsolved: NULL", 7, "no value", R"("NULL")"},
      {"output:\n  mark: *", 7, "takes * for a sign", R"("*")"},
      {"output:\n  mark: #", 7, "takes # for a sign", R"("#")"},
      {"output:\n  moves: {up: ^, right: >, down: v, left: <}", 7, "takes > for a sign", R"(">")"},
  });
}

TEST_CASE("a wrong key or value in a description is refused, with its line, cause and fix") {
  check_refusals({
      {"  space: open", 6, "spell out", R"(" ")"},
      {"  wall: W", 6, "wrong way round", R"("W": wall)"},
      {"  1-9: {cost: own}", 6, "one cell", "1..9"},
      {"  E: exit", 6, R"(cannot be "exit")", "wall, open, start, goal"},
      {"  E: {cost: -1}", 6, R"(cannot be "-1")", "from 0 to 1000000"},
      {"  E: {cost: own}", 6, "no number of its own", "a whole number"},
      {"  E: {door: red}", 6, "no key opens the door red", "{key: red}"},
      {"  E: {leave: [up, right]}", 6, "mixes turns", "west and east"},
      {"  E: {is: goal, key: red}", 6, "two parts", "no start, goal or wall"},
      {"  A..Z: open", 6, "a cell twice", "remove one"},
      {"version: 2", 6, R"(cannot be "2")", "1, the only version"},
      {"move: king", 6, "no key `move`", "moves"},
      {"moves: diagonal", 6, R"(cannot be "diagonal")", "orthogonal, king, slide"},
      {"moves: {up: U}", 6, "belongs under `output`", "indented"},
      {"count_from: 1", 6, "`input` or `output`", "indented"},
      {"directions: [up, up-left]", 6, "no move up-left", "moves: king"},
      {"directions: [up, north]", 6, "listed twice", "remove one"},
      {"mazes: {rows: [9, 2]}", 6, "`rows` cannot be", "[2, 100]"},
      {"code: {class: 2D}", 6, R"(cannot be "2D")", "starts with a letter"},
      {"input:\n  header: ['{rows} {cols}']", 7, "no field {cols}", "{columns}"},
      {"input:\n  header: ['{rows']", 7, "never closed", "{{"},
      {"output:\n  unsolved: ['{cost}']", 7, "no field {cost}", "{number}"},
      {"output:\n  count_from: 2", 7, R"(cannot be "2")", "from 0 to 1"},
  });
  for (const Mistake& mistake :
       std::vector<Mistake>{{"", 1, "not the description", "`cells`"},
                            {"groups: []", 1, "a suite", "--suite"},
                            {"moves: king", 1, "`cells` is missing", "add"},
                            {"cells: {.: open, G: goal}", 1, "no cell is the start", "S: start"},
                            {"cells: {S: start, G: goal}", 1, "simply walks on", "open"}}) {
    check_refusal(mistake.text, mistake);
  }
}

TEST_CASE("a description that contradicts itself is refused, with its line, cause and fix") {
  check_refusals({
      {"start: top-left", 6, "a cell marks the start too", "keep one"},
      {"  M: {cost: 3}\nmoves: slide", 7, "cannot go with costs", "remove one"},
      {"  L: {leave: [left]}\nwrap: true", 7, "cannot go with a heading", "remove one"},
      {"moves: king\ncosts:\n  turn: 5", 8, "cannot go with `moves: king`", "remove one"},
      {"cut_corners: false", 6, "without `moves: king`", "add that"},
      {"facing: up", 6, "means nothing without", "add that"},
      {"  u: {stairs: next}", 1, "without {levels}", "add that"},
      {"accept: queue", 6, "order of the directions", "directions: ["},
      {"accept: any-path\noutput: {solved: '{cost}'}", 6, "only a number", "show its path"},
      {"  M: {cost: 3}\noutput: {solved: '{steps}'}", 7, "{steps} alone", "{cost}"},
      {"input:\n  footer: [END]", 7, "where the grid ends", "a blank line"},
      {"input:\n  many: true", 7, "where one maze ends", "{rows}"},
      {"input:\n  header: ['{size} {rows}']", 7, "both the rows and the columns", "either"},
      {"input:\n  header: ['{start_row}']", 7, "without {start_column}", "add that field"},
      {"input:\n  separator: .", 7, R"(the cell ".")", "change one"},
      {"output:\n  position: '{row}{column}'", 7, "where {row} ends", "a blank or a comma"},
      {"output:\n  position: '({row})'", 7, "without {column}", "add that field"},
      {"output:\n  position: here", 7, "names no place", "{row} and {column}"},
      {"output:\n  solved: '{moves}'", 7, "have no text", "moves: {up: U"},
      {"output:\n  solved: '{moves}'\n  moves: {up: U, down: D, left: L}", 8, "direction right", "right: "},
      {"output:\n  solved: '{moves}'\n  moves: {up: U, down: U, left: L, right: R}", 8, "read back",
       "its own"},
      {"output:\n  solved: '{grid}'", 7, "without a mark", "`mark`"},
      {"output:\n  solved: '{grid}'\n  mark: .", 8, "also a cell", "another mark"},
      {"output:\n  solved: 'Map {grid}'\n  mark: o", 7, "shares none", "a line of its own"},
      {"output:\n  solved: '{positions} end'", 7, "nothing can follow", "between_positions"},
      {"output:\n  solved: same\n  unsolved: same", 8, "the same with a path and without", "change one"},
      {"output:\n  solved: '{cost}{moves}'\n  moves: {up: 0, right: 1, down: 2, left: 3}", 6, "read back",
       "a blank"},
  });
}

TEST_CASE("descriptions may be typed in all the ways that YAML allows") {
  const std::string more = GENERATE(
      "  1..3: {cost: own}  # slow: {cost}\n  ?: open\n  -: wall\n  0: open\n  '#': wall\n  ':': open",
      "# was: {rows} “this”\nabout: |\n  Print: {cost}\n  *: a star\ntitle: Maze #1",
      "output:\n  solved: [YES, \"Case #{number}: {cost}\"]\n  unsolved: NO",
      "output:\n  solved:\n    - 'It''s: {cost}'\n  unsolved: [-1, none]",
      "output:\n  position: ({row}, {column})", "output:\n  position: a[{row}][{column}]",
      "output: # the answer\n  solved: |\n    Cost: {cost}\n    {positions}",
      "output: {solved: '{grid}', mark: \"*\", cells: {X: '#'}}", "wrap: Yes\nmoves: King");
  INFO(more);
  CHECK_NOTHROW(kind_described(legend + more, "d.yaml"));
}

TEST_CASE("a bad description, or a maze with too many states, exits 2") {
  const Workspace workspace;
  workspace.write("bad.yaml", legend + "  *: goal\n");
  workspace.write("keys.yaml", "\xEF\xBB\xBF" + replace_all(legend, "\n", "\r\n") + "  a..z: {key: own}\r\n");
  workspace.write("few.txt", "SabG\n");
  workspace.write("many.txt", "SabcdefghijklmnopqrstuvwxyzG\n");
  CHECK(workspace.run("mazegrade solve few.txt --kind keys.yaml").output ==
        "(0, 0)\n(0, 1)\n(0, 2)\n(0, 3)\n");
  for (const char* command : {"solve many.txt", "judge many.txt few.txt"}) {
    const Ran bad = workspace.run(std::string("mazegrade ") + command + " --kind bad.yaml");
    CHECK(bad.status == 2);
    CHECK_SAYS(bad.errors, "bad.yaml:6: ");
    // The CPU limit shows that nothing is searched first.
    const Ran large = workspace.run(std::string("ulimit -t 2; mazegrade ") + command + " --kind keys.yaml");
    CHECK(large.status == 2);
    CHECK_SAYS(large.errors, "many.txt:1: the maze has more than the limit of 150000000 states");
  }
}

}  // namespace
}  // namespace mazegrade::testing
