#include "judge/answer.hpp"
#include "judge/print.hpp"
#include "maze/families.hpp"
#include "maze/families/general.hpp"
#include "maze/text/read.hpp"
#include "maze/text/write.hpp"
#include "suite/description/sections.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

std::string shown(const std::string& text) { return indented(clip(text, 14, 400), "    "); }

void try_input(const Field& root, const Input& input) {
  const std::string text = to_text(input);
  std::string trouble = "it reads as another maze";
  try {
    if (read_input(input.kind, text, "line").mazes == input.mazes) return;
  } catch (const BadMaze& bad) {
    std::string_view message = bad.what();
    trouble = take_line(message);
  }
  nearest(root, "input")
      .refuse(formatted("this form of input cannot be read back ({}):\n{}", trouble, trim_end(shown(text))),
              "make each part of it look unlike the next, as with a size in the header");
}

void try_answer(const Field& root, const Input& input) {
  const std::string answer = right_answer(input, input.kind->accept);
  const OutputFormat& format = input.kind->output;
  if (const Maze& maze = input.mazes.front();
      says_only_yes_or_no(*input.kind) && format.unsolved_status == 0 &&
      answer_text(format, maze, 1, Trail()) == answer_text(format, maze, 1, std::nullopt))
    nearest(root, "output", "unsolved")
        .refuse("the answer is the same with a path and without", "change one of the two");
  const Judgement judgement = judge_answer(input, answer, {input.kind->accept});
  if (judgement.fault == Fault::none) return;
  nearest(root, "output")
      .refuse(formatted("this form of output cannot be read back. Of this right answer, {}:\n{}",
                        judgement.message, trim_end(shown(answer))),
              "put a blank, a comma or a word between the parts that run together");
}

}  // namespace

void try_out(const Field& root, const Kind& kind) {
  const int mazes = kind->input.has_many ? 3 : 1;
  std::uint64_t seed = 0;
  for (const std::string_view family : {"random", "near-miss"}) {
    for (const int side : {4, 7, 13}) {
      std::optional<Input> input;
      try {
        input = generate(kind, {family, side, kind->is_square() ? side : side + 1, ++seed, 0, mazes});
      } catch (const InputError&) {
        continue;  // These rules have no such maze.
      }
      try_input(root, *input);
      try_answer(root, *input);
    }
  }
}

}  // namespace mazegrade
