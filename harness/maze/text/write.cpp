#include "maze/text/write.hpp"

#include "maze/text/grid.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

class MazeWriter {
 public:
  explicit MazeWriter(const Maze& maze) : maze_(maze), format_(maze.kind->input), values_(values_of(maze)) {}

  void append_to(std::string& text) {
    const std::string cells = cells_text();
    append_lines(text, format_.header);
    if (format_.comment.empty() || format_.gives(Slot::comments)) {
      text += cells;
    } else {
      const std::size_t second_line = cells.find('\n') + 1;
      text += comments(0) + cells.substr(0, second_line) + comments(1) + cells.substr(second_line);
    }
    append_lines(text, format_.footer);
  }

 private:
  // From none to two, by the size, so that a program meets each.
  std::string comments(int place) const {
    std::string lines;
    for (int count = (maze_.rows + maze_.columns + place) % 3; count > 0; --count)
      lines += format_.comment + " this line is a comment\n";
    return lines;
  }

  void append_line(std::string& text, const Pattern& pattern) const {
    append(text, pattern, values_);
    text += '\n';
  }

  void append_lines(std::string& text, const std::vector<Spellings>& lines) {
    for (const Spellings& line : lines) {
      if (has_slot(line, Slot::comments)) {
        text += comments(0);
      } else if (has_slot(line, Slot::tile)) {
        for (const auto& [code, cost] : maze_.costs) {
          values_[Slot::tile] = static_cast<unsigned char>(code);
          values_[Slot::cost] = cost;
          append_line(text, line.front());
        }
      } else {
        append_line(text, line.front());
      }
    }
  }

  void append_listed(std::string& text, const Pattern& pattern, Position at, Position other) {
    values_.set_position(Slot::row, at);
    values_.set_position(Slot::other_row, other);
    values_[Slot::index] = static_cast<long long>(maze_.index(at));
    values_[Slot::other_index] = static_cast<long long>(maze_.index(other));
    values_[Slot::cell] = static_cast<unsigned char>(maze_[at]);
    ++values_[Slot::count];
    append_line(text, pattern);
  }

  std::string cells_text() {
    std::string text;
    if (format_.has_grid())
      append_grid(text, maze_, format_.grid, [&](Position at) { return cell_text(maze_, format_.grid, at); });
    if (!format_.listed.empty()) {
      maze_.for_each_position([&](Position at) {
        if (maze_[at] != format_.unlisted_cell) append_listed(text, format_.listed, at, at);
      });
    }
    if (const Pattern& wall = format_.grid.sides.line; !wall.empty()) {
      maze_.for_each_position([&](Position at) {
        for (const Direction way : {Direction::right, Direction::down}) {
          if (maze_.has_side(at, way)) append_listed(text, wall, at, step(at, way));
        }
      });
    }
    return text;
  }

  const Maze& maze_;
  const InputFormat& format_;
  Values values_;
};

}  // namespace

std::string to_text(const Input& input) {
  if (input.text) return *input.text;
  const InputFormat& format = input.kind->input;
  Values values;
  values[Slot::mazes] = std::ssize(input.mazes);
  std::string text = lines_filled(format.before, values);
  for (const Maze& maze : input.mazes) {
    if (&maze != input.mazes.data()) text += lines_filled(format.between, values);
    MazeWriter(maze).append_to(text);
  }
  text += lines_filled(format.after, values);
  return text;
}

std::string file_of(const Input& input) {
  std::string text = to_text(input);
  if (input.kind && !input.kind->input.has_last_newline && text.ends_with('\n')) text.pop_back();
  return text;
}

Delivery delivery_of(const Input& input) {
  Delivery delivery{file_of(input), input.arguments};
  if (!input.kind || !input.kind->input.has_arguments) return delivery;
  std::string_view rest = delivery.text;
  std::string arguments = input.arguments;
  for (const std::string_view word : words_of(take_line(rest), " \t")) arguments += ' ' + shell_word(word);
  return {std::string(rest), std::string(trim(arguments))};
}

}  // namespace mazegrade
