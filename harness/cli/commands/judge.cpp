#include <fcntl.h>
#include <unistd.h>

#include <memory>

#include "cli/choice.hpp"
#include "cli/command.hpp"
#include "judge/picture.hpp"
#include "maze/maze_text.hpp"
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

struct JudgeOptions {
  std::string maze;
  std::string answer = "-";
  std::string accept = "shortest";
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
    return piece_;
  }

  bool is_cut_off() const { return total_ > limit_; }

 private:
  [[noreturn]] void refuse() const {
    throw InputError(formatted("{}: cannot be read: {}", name_, std::strerror(errno)));
  }

  std::string name_;
  Descriptor file_;
  Bytes limit_;
  Bytes total_ = 0;
  std::string piece_;
};

std::string verdict_on(const Maze& maze, const Judgement& judgement) {
  const int moves = judgement.printed.total_lines - 1;
  if (judgement.fault != Fault::none) {
    return formatted("FAIL  {}: {}\n\n{}",
                     judgement.fault == Fault::bad_format ? "bad format" : "wrong answer", judgement.message,
                     draw(picture_of(maze, judgement)));
  }
  if (moves < 0) return "pass  the maze has no solution, and nothing was printed\n";
  const bool is_shortest = judgement.printed.total_lines == judgement.shortest.total_lines;
  return formatted("pass  a {} path, of {}\n", is_shortest ? "shortest" : "legal", count_of(moves, "move"));
}

ExitStatus judge(const JudgeOptions& options) {
  const Rules rules{choice_of<Accept>("--accept", options.accept),
                    choice_of<Spacing>("--spacing", options.spacing)};
  const Maze maze = read_maze(decode_text(read_file(options.maze)), options.maze);
  const Bytes limit = limits_for(maze, {}).output;
  AnswerFile answer(options.answer, limit);
  const Judgement judgement = judge_stream(
      maze, [&] { return answer.more(); }, rules);
  const std::string text =
      answer.is_cut_off() ? formatted("FAIL  output limit: the answer is longer than {}\n", size_text(limit))
                          : verdict_on(maze, judgement);
  print_coloured(text);
  return judgement.fault == Fault::none && !answer.is_cut_off() ? ExitStatus::passed : ExitStatus::fell_short;
}

Command describe() {
  const auto options = std::make_shared<JudgeOptions>();
  return {.name = "judge",
          .summary = "Judge one answer to one maze, and explain it",
          .options = {{"MAZE", "", "A file with a maze of either kind", &options->maze, true},
                      {"ANSWER", "", "A file with what the program printed (default: standard input)",
                       &options->answer},
                      {"--accept", "PATHS", "shortest (the default), or any-path", &options->accept},
                      {"--spacing", "RULE", "exact (the default), or any spacing inside a line",
                       &options->spacing}},
          .examples =
              "./Maze < maze.txt | mazegrade judge maze.txt\n"
              "mazegrade judge walls.txt answer.txt --accept any-path",
          .run = [options] { return judge(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
