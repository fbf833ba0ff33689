#include <fcntl.h>
#include <unistd.h>

#include <memory>

#include "cli/choice.hpp"
#include "cli/maze_options.hpp"
#include "judge/answer.hpp"
#include "judge/picture.hpp"
#include "judge/slips.hpp"
#include "model/limits.hpp"
#include "report/colour.hpp"
#include "report/drawing.hpp"
#include "support/descriptor.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

struct JudgeOptions : MazeOptions {
  std::string answer = "-";
  std::string spacing = "exact";
};

// An answer a piece at a time, so that a long one needs no memory and an endless one is cut off.
class AnswerFile {
 public:
  AnswerFile(const std::string& name, Bytes limit)
      : name_(name), file_(name == "-" ? dup(STDIN_FILENO) : open(name.c_str(), O_RDONLY)), limit_(limit) {
    if (!file_) refuse();
  }

  std::string_view more() {
    if (is_cut_off()) return {};
    piece_.resize(total_ == 0 ? 4 * KiB : 64 * KiB);
    const ssize_t count = read(file_.get(), piece_.data(), piece_.size());
    if (count < 0) refuse();
    piece_.resize(count);
    const bool has_mark = total_ == 0 && piece_.find_first_of("\xEF\xFE\xFF") == 0;
    if (has_mark) piece_ = decode_text(piece_ + read_descriptor(file_.get(), name_, 2 * limit_));
    total_ += piece_.size();
    if (total_ <= short_answer) start_ += piece_;
    return piece_;
  }

  // Reads on to the end. Nothing if it is long.
  std::optional<std::string> whole() {
    while (total_ <= short_answer && !more().empty()) {
    }
    return total_ <= short_answer ? std::optional(start_) : std::nullopt;
  }

  bool is_cut_off() const { return total_ > limit_; }

 private:
  static constexpr Bytes short_answer = 128 * KiB;

  [[noreturn]] void refuse() const {
    throw InputError(formatted("{}: cannot be read: {}", name_, std::strerror(errno)));
  }

  std::string name_;
  Descriptor file_;
  Bytes limit_;
  Bytes total_ = 0;
  std::string piece_;
  std::string start_;
};

std::string praise_of(const Input& input, std::optional<Cost> cost, Accept accept) {
  if (input.flaw) return "the maze is malformed, and the answer says so";
  if (input.mazes.size() > 1) return formatted("all {} mazes are answered rightly", input.mazes.size());
  if (!cost)
    return formatted("the maze has no solution, and {}",
                     input.kind->output.unsolved.empty() ? "nothing was printed" : "the answer says so");
  const bool has_costs = input.kind->has_costs();
  return formatted("{} path, {}",
                   is_exact(accept)             ? "the right"
                   : accept == Accept::any_path ? "a legal"
                   : has_costs                  ? "a cheapest"
                                                : "a shortest",
                   has_costs ? formatted("which costs {}", *cost) : "of " + count_of(*cost, "move"));
}

Passages verdict_on(const Input& input, const Judgement& judgement, Accept accept) {
  if (judgement.fault == Fault::none)
    return Passages().add(Mark::pass, praise_of(input, judgement.cost, accept) + '\n');
  const std::optional<Picture> picture = picture_of(input, judgement, accept);
  return Passages().add(
      Mark::fail,
      formatted("{}: {}\n{}", judgement.fault == Fault::bad_format ? "bad format" : "wrong answer",
                judgement.message, picture ? '\n' + draw(*picture) : ""));
}

ExitStatus judge(const JudgeOptions& options) {
  const auto spacing = choice_of<Spacing>("--spacing", options.spacing);
  const Input input = options.read_input();
  const Rules rules{accept_for(*input.kind, options.accept), spacing};
  const Bytes limit = limits_for(input, {}).output;
  AnswerFile answer(options.answer, limit);
  Judgement judgement = judge_stream(
      input, [&] { return answer.more(); }, rules);
  if (const auto whole = judgement.fault == Fault::none ? std::nullopt : answer.whole())
    judgement.message += help_for(slip_in(input, *whole, std::nullopt, rules));
  print_coloured(answer.is_cut_off()
                     ? Passages().add(Mark::fail, formatted("output limit: the answer is longer than {}\n",
                                                            size_text(limit)))
                     : verdict_on(input, judgement, rules.accept));
  return judgement.fault == Fault::none && !answer.is_cut_off() ? ExitStatus::passed : ExitStatus::fell_short;
}

Command describe() {
  const auto options = std::make_shared<JudgeOptions>();
  return {.name = "judge",
          .summary = "Judge one answer to one maze, and explain it",
          .options = {options->maze_option(),
                      {"ANSWER", "", "A file with what the program printed (default: standard input)",
                       &options->answer},
                      options->kind_option("the built-in that can read the maze"),
                      options->accept_option(),
                      {"--spacing", "RULE", "exact (the default), or any spacing inside a line",
                       &options->spacing}},
          .examples =
              "./Maze < maze.txt | mazegrade judge maze.txt\n"
              "mazegrade judge maze.txt answer.txt --kind course/assignment.yaml --accept any-path",
          .run = [options] { return judge(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
