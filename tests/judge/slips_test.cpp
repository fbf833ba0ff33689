#include "judge/slips.hpp"

#include <regex>

#include "judge/print.hpp"
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "maze/text/read.hpp"
#include "suite/description/description.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

struct Printed {
  std::string_view output;
  std::string_view id;  // Empty where it is wrong by more than one slip.
};

void check_slips(const Kind& kind, std::string_view maze, std::initializer_list<Printed> all) {
  const Input input = read_any_input(kind, maze, "maze");
  for (const auto& [output, id] : all) {
    INFO(maze << "printed:\n" << output);
    CHECK(judge_answer(input, output, {kind->accept}).fault != Fault::none);
    CHECK(slip_in(input, output, std::nullopt, {kind->accept}).id == id);
  }
}

}  // namespace

TEST_CASE("slips in a list of positions") {
  check_slips(turns(), "XXX\nSRX\nX*X\nXXX\n",
              {{"solving\n(1, -1)\n(1, 0)\n(1, 1)\n(2, 1)\n", "extra-lines"},
               {"3 3\n(1, -1)\nat (1, 0)\n(1, 0)\n(1, 1)\n(2, 1)\nDone.\n", "extra-lines"},
               {"Enter a maze: (1, -1)\n(1, 0)\n(1, 1)\n(2, 1)\n", "extra-lines"},
               {"XXX\nSRX\nX*X\nXXX\n(1, -1)\n(1, 0)\n(1, 1)\n(2, 1)\n", "extra-lines"},
               {"(1, -1)\n\n(1, 0)\n\n(1, 1)\n\n(2, 1)\n", "blank-lines"},
               {"(1,-1)\n(1,0)\n(1,1)\n(2,1)\n", "space-missing"},
               {"( 1, -1 )\n( 1, 0 )\n( 1, 1 )\n( 2, 1 )\n", "space-added"},
               {"(1, -1) (1, 0) (1, 1) (2, 1)", "line-breaks"},
               {"[1, -1]\n[1, 0]\n[1, 1]\n[2, 1]\n", "other-punctuation"},
               {"1 -1\n1 0\n1 1\n2 1\n", "other-punctuation"},
               {"[(1, -1), (1, 0), (1, 1), (2, 1)]\n", "line-breaks"},
               {"(1, -1) -> (1, 0) -> (1, 1) -> (2, 1)\n", "line-breaks"},
               {"Step 1: (1, -1)\nStep 2: (1, 0)\nStep 3: (1, 1)\nStep 4: (2, 1)\n", "misworded"},
               {"(2, 0)\n(2, 1)\n(2, 2)\n(3, 2)\n", "counts-from-one"},
               {"(-1, 1)\n(0, 1)\n(1, 1)\n(1, 2)\n", "row-column-swapped"},
               {"(2, 1)\n(1, 1)\n(1, 0)\n(1, -1)\n", "path-reversed"},
               {"(1, 0)\n(1, 1)\n(2, 1)\n", "entry-line-missing"},
               {"(1, 1)\n(2, 1)\n", ""},
               {"(1, -1)\n(1, 0)\n(1, 1)\n", ""},
               {"(2,1)\n(1,1)\n(1,0)\n(1,-1)\n", ""},
               {"go\n(1,-1)\n(1,0)\n(1,1)\n(2,1)\n", ""},
               {"(1, -1)\n(1, 0)\n(1, 1)\n(2, 1)\n(1, -1)\n(1, 0)\n(1, 1)\n(2, 1)\n", ""},
               {"(1, -1)\n(1, 0)\n(0, 0)\n(1, 1)\n(2, 1)\n", ""},
               {"No path\n", ""},
               {"", ""}});
}

TEST_CASE("slips where there is no path") {
  check_slips(turns(), "XXX\nX*X\nXXX\n",
              {{"No path\n", "prints-when-unsolvable"},
               {"3 3\nnothing found\n", "extra-lines"},
               {"[]\n", "prints-when-unsolvable"},
               {"(0, 1)\n", ""},
               {"[-1, 1]\n[0, 1]\n[1, 1]\n", ""},
               {"[(-1, 1), (0, 1), (1, 1)]\n", ""}});
  check_slips(read_kind("labyrinth"), "1 3\nA#B\n",
              {{"No\n", "no-solution-misworded"},
               {"There is no way out\n", "no-solution-misworded"},
               {"searching\nNO\n", "extra-lines"},
               {"YES\nNO\n", ""},
               {"Yes\n", ""},
               {"", ""}});
  check_slips(read_kind("redraw"), "1 3\nS#F\n",
              {{"No path found\n", "no-solution-misworded"}, {"Invalid maze\n", ""}, {"Error\n", ""}});
}

TEST_CASE("slips in moves, numbers and fixed words") {
  check_slips(read_kind("labyrinth"), "2 3\nA.#\n#.B\n",
              {{"YES\n3\nR D R\n", "space-added"},
               {"YES 3 RDR\n", "line-breaks"},
               {"YES\n3\n['R', 'D', 'R']\n", "other-punctuation"},
               {"Yes\n3\nrdr\n", "misworded"},
               {"YES\nLength: 3\nPath: RDR\n", "misworded"},
               {"3\nRDR\n", "line-missing"},
               {"YES\n3\nLUL\n", "path-reversed"},
               {"NO\n3\nRDR\n", ""},
               {"YES\n4\nRDR\n", ""},
               {"YES\n3\nRDR\nRRD\n", ""}});
  check_slips(read_kind("dungeon"), "1 1 3\nS.E\n\n1 1 3\nS#E\n\n0 0 0\n",
              {{"Escaped in 2 minutes.\nTrapped!\n", "other-punctuation"},
               {"Escape in 2 min\nTrapped!\n", "misworded"},
               {"Case 1: Escaped in 2 minute(s).\nCase 2: Trapped!\n", "extra-lines"},
               {"Escaped in 2 minute(s).\nEscaped in inf minute(s).\n", ""},
               {"Escaped in 2 minute(s).\nTrapped!\nTrapped!\n", ""},
               {"Escaped in 3 minutes.\nTrapped!\n", ""}});
  check_slips(read_kind("turn-costs"), "#####\n#S.E#\n#####\n",
              {{"Part 1: 2\n", "extra-lines"}, {"2 points\n", "misworded"}, {"1\n2\n", ""}, {"1 2 3\n", ""}});
  check_slips(read_kind("ice"), "S.F\n",
              {{"0. Start at (1,1)\n1. Move right to (3,1)\n2. Done!\n", "counts-from-zero"},
               {"1. Move right to (3,1)\n2. Done!\n", "start-line-missing"},
               {"2. Move right to (3,1)\n3. Done!\n", "start-line-missing"},
               {"1. Start at (1,1)\n2. Slide Right to (3,1)\n3. Done\n", "misworded"},
               {"1. Start at (1,1)\n2. Move left to (3,1)\n3. Done\n", ""}});
  check_slips(described("cells: {'#': wall, '.': open, S: start, F: goal}\n"
                        "output: {solved: [Path exists], unsolved: [No path]}\n"),
              "S.F\n", {{"path exists.\n", "misworded"}, {"No path exists\n", ""}});
}

TEST_CASE("slips beside a maze that is to be printed back") {
  check_slips(described("cells: {'#': wall, '.': open, S: start, F: goal}\n"
                        "output: {solved: ['{input}', '{positions}'], unsolved: ['{maze}', Stuck]}\n"),
              "S.\n#F\n",
              {{"reading\nS.\n#F\nsearching\n(0, 0)\n(0, 1)\n(1, 1)\n", "extra-lines"},
               {"S.\n#F\n(0,0)\n(0,1)\n(1,1)\n", "space-missing"},
               {"S .\n# F\n(0, 0)\n(0, 1)\n(1, 1)\n", "space-added"},
               {"S.\n#F\n(1, 1)\n(0, 1)\n(0, 0)\n", "path-reversed"},
               {"S.\n.F\n(0, 0)\n(0, 1)\n(1, 1)\n", ""},
               {"S.\n#F\nStuck\n", ""}});
}

TEST_CASE("slips beside a grid that has blank rows") {
  check_slips(
      described(
          "cells: {'#': wall, ' ': open, S: start, F: goal}\n"
          "output: {solved: ['Solution:', '{grid}'], mark: .}\ninput: {header: ['{rows} {columns}']}\n"),
      "5 3\n   \nS F\n   \n#  \n   \n",
      {{"solution:\n\nS.F\n\n#\n", "misworded"},
       {"Solution:\n   \nS*F\n   \n#  \n   \n", "misworded"},
       {"reading it\nSolution:\n\nS.F\n\n#\n", "extra-lines"},
       {"solution:\n\nS F\n\n#\n", ""}});
}

TEST_CASE("slips in a redrawn grid") {
  check_slips(read_kind("redraw"), "2 3\nS.#\n#.F\n",
              {{"2 3\nS * #\n# * F\n", "space-added"},
               {"2 3\nS.#\n#.F\n2 3\nS*#\n#*F\n", "extra-lines"},
               {"2 3\nSo#\n#oF\n", "misworded"},
               {"3 2\nS*#\n#*F\n", "row-column-swapped"},
               {"S*#\n#*F\n", "line-missing"},
               {"2 3\nS*#\n#*F\nS*#\n#*F\n", ""},
               {"2 3\nS * #\n# * F\n# * #\n", ""},
               {"2 3\nS * *\n* * F\n", ""}});
}

TEST_CASE("slips are found in the answers of every built-in, and make no wrong answer right") {
  const std::regex number("[0-9]+");
  for (const std::string& name : built_in_kinds()) {
    const Kind kind = read_kind(name);
    const Rules rules{kind->accept};
    const FreshInputs fresh(kind, 5);
    for (int index = 0; index < 60; ++index) {
      const Input input = fresh.at(index, 7).input;
      const std::string right = right_answer(input, rules.accept);
      INFO(name << '\n' << to_text(input) << right);
      const auto slip = [&](const std::string& output) {
        return slip_in(input, output, std::nullopt, rules).slip;
      };
      CHECK(slip("reading the maze\n" + right + "took 3 ms\n") == Slip::extra_lines);
      if (right.empty()) continue;
      CHECK(slip("Name of the maze: " + right) == Slip::extra_lines);
      CHECK(slip(" " + replace_all(right, "\n", "\n ")) != Slip::none);
      if (right != to_text(input)) CHECK(slip(right + right) == Slip::none);
      const std::string other = std::regex_replace(right, number, "7$&");
      if (other != right) CHECK(slip(other) == Slip::none);
      for (const Reading& reading : Reading().wider(kind)) {
        const std::string misprinted = right_answer(reading.as_taken(input), rules.accept);
        if (judge_answer(input, misprinted, rules).fault != Fault::none)
          CHECK(slip(misprinted) != Slip::none);
      }
    }
  }
}

}  // namespace mazegrade
