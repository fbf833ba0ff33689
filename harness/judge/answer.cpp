#include "judge/answer.hpp"

#include <utility>

#include "judge/maze_answer.hpp"
#include "judge/reading.hpp"
#include "support/format.hpp"

namespace mazegrade {

Judgement judge_stream(const Input& input, const std::function<std::string_view()>& more, Rules rules) {
  OutputLines lines(more);
  if (input.expected) {
    Judgement judgement{
        difference_from(*input.expected, lines, rules, Fault::other_output, true).value_or(Misstep())};
    if (input.flaw && judgement.fault != Fault::none)
      judgement.message = "this maze is malformed; " + judgement.message;
    return judgement;
  }
  Judgement judgement;
  const std::size_t count = input.mazes.size();
  for (std::size_t index = 0; index < count && judgement.fault == Fault::none; ++index) {
    const std::optional<Misstep> gap = index == 0
                                           ? std::nullopt
                                           : difference_from(lines_filled(input.kind->output.between, {}),
                                                             lines, rules, Fault::bad_format, false);
    judgement =
        gap ? Judgement{*gap}
            : judge_maze(input.mazes[index], static_cast<int>(index) + 1, index + 1 == count, rules, lines);
    judgement.maze = index;
  }
  if (count > 1 && judgement.fault != Fault::none)
    judgement.message = formatted("in maze {} of {}, {}", judgement.maze + 1, count, judgement.message);
  return judgement;
}

Judgement judge_answer(const Input& input, std::string_view output, Rules rules) {
  return judge_stream(
      input, [&] { return std::exchange(output, {}); }, rules);
}

bool is_answering_status(const Input& input, int status) {
  return status == 0 || (input.kind && (status == input.kind->output.unsolved_status ||
                                        status == input.kind->output.malformed_status));
}

Judgement judge_run(const Input& input, std::string_view output, int status, Rules rules) {
  Judgement judgement = judge_answer(input, output, rules);
  if (judgement.fault != Fault::none || !input.kind || (input.expected && !input.flaw)) return judgement;
  const OutputFormat& format = input.kind->output;
  const int right = input.flaw ? format.malformed_status : judgement.cost ? 0 : format.unsolved_status;
  if (status == right) return judgement;
  judgement.fault = Fault::wrong_status;
  judgement.message =
      formatted("the output is right, but the program ended with exit status {}, and not {}", status, right);
  return judgement;
}

}  // namespace mazegrade
