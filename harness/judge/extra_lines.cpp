#include "judge/extra_lines.hpp"

#include <algorithm>
#include <set>

#include "judge/loose_grid.hpp"
#include "judge/loose_reading.hpp"
#include "judge/print.hpp"
#include "maze/text/grid.hpp"
#include "maze/text/write.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using Lines = std::vector<std::string_view>;

class LineFilter {
 public:
  LineFilter(const OutputFormat& format, const Input& input, Rules rules, FilterOptions options)
      : format_(format), input_(input), leeway_(rules.leeway()), options_(options) {
    std::vector<const Patterns*> forms = pathless_forms(format);
    forms.push_back(&format.solved);
    for (const Patterns* form : forms) {
      if (!form->empty()) openings_.push_back(&form->front());
      for (const Pattern& line : *form) patterns_.push_back(&line);
    }
    for (const Pattern& line : format.between) patterns_.push_back(&line);
    if (std::ranges::any_of(patterns_, [](const Pattern* line) { return has_slot(*line, Slot::grid); }))
      learn_grid();
    for (const Slot slot : {Slot::maze, Slot::input}) {
      if (!format.may_show(slot)) continue;
      for (const Maze& maze : input.mazes) {
        const std::string echo = echo_of(slot, format, maze);
        for (const std::string_view line : lines_of(echo)) wanted_echo_.emplace(trim_end(line));
      }
    }
  }

  FilteredOutput filter_lines(std::string_view output) const {
    FilteredOutput filtered;
    const auto drop = [&](std::string_view text) {
      if (filtered.first_extra.empty()) filtered.first_extra = trim(text);
    };
    Lines lines = lines_of(output);
    std::ranges::transform(lines, lines.begin(), trim_end);
    if (wanted_echo_.empty()) drop(remove_echo(lines));
    if (options_.has_prompts) drop(remove_prompts(lines));
    int loose_lines = 0;
    for (const std::string_view line : lines) {
      if (is_any_of(filtered.answer.empty() ? openings_ : patterns_, line, options_.is_loose)) {
        filtered.answer.append(line) += '\n';
      } else {
        drop(line);
        loose_lines += filtered.answer.empty() && loose_lines < 2 && is_any_of(patterns_, line, true) ? 1 : 0;
      }
    }
    // A path in some other form is no trace, and to drop it would be to say that there is none.
    if (filtered.answer.empty() && (loose_lines > 1 || (loose_lines > 0 && is_a_run(lines))))
      return {std::string(output)};
    return filtered;
  }

 private:
  void learn_grid() {
    const GridFormat& grid = format_.grid;
    grid_letters_ = grid.separator + grid.sides.across;
    if (grid.sides.style == SideFormat::Style::drawn)
      grid_letters_ += {grid.sides.corner, grid.sides.upright, ' '};
    if (grid.sides.style == SideFormat::Style::bits) grid_letters_ += "0123456789abcdefABCDEF";
    for (const std::string& text : grid.texts) grid_letters_ += text;
    for (const std::string& mark : format_.marks) grid_letters_ += mark;
    if (!grid.level_header.empty()) openings_.push_back(&grid.level_header.front());
    for (const Patterns* lines : {&grid.level_header, &grid.level_footer}) {
      for (const Pattern& line : *lines) patterns_.push_back(&line);
    }
  }

  bool is_row(std::string_view line, bool is_loose) const {
    const auto is_wide_enough = [&](const Maze& maze) { return std::ssize(line) >= maze.columns; };
    return line.find_first_not_of(is_loose ? grid_letters_ + std::string(grid_punctuation) : grid_letters_) ==
               std::string_view::npos &&
           (std::ranges::any_of(input_.mazes, is_wide_enough) || contains(grid_letters_, " "));
  }

  // As wide as the maze, and with one character of its own, such as another mark.
  bool is_misdrawn_row(std::string_view line) const {
    const std::size_t odd = line.find_first_not_of(grid_letters_);
    return odd != std::string_view::npos && line.find_first_of(grid_letters_) != std::string_view::npos &&
           line.find_first_not_of(grid_letters_ + line[odd]) == std::string_view::npos &&
           std::ranges::count(input_.mazes, std::ssize(line), &Maze::columns) > 0;
  }

  bool is_like(const Pattern& pattern, std::string_view line, bool is_loose) const {
    if (has_slot(pattern, Slot::grid))
      return line.empty() ? contains(grid_letters_, " ") && format_.grid.sides.across.empty() &&
                                format_.grid.separator.empty()
                          : is_row(line, is_loose) || is_misdrawn_row(line);
    if (!pattern.empty() && has_own_lines(pattern.front().slot)) return wanted_echo_.contains(line);
    if (pattern.empty() || line.empty()) return pattern.empty() && line.empty();
    Values values;
    const auto is_match = [&](const Pattern& one) {
      return !one.empty() && matches(one, line, values, leeway_);
    };
    const auto list = std::ranges::find_if(pattern, is_list, &Part::slot);
    if (list == pattern.end())
      return is_match(pattern) || (is_loose && is_loosely_like(format_, pattern, line));
    const ListFormat& items = list->slot == Slot::moves ? format_.moves : format_.positions;
    if (is_loose || pattern.size() > 1 || items.between != "\n")
      return is_loosely_like(format_, pattern, line);
    return std::ranges::any_of(items.item, is_match) || (items.first && is_match(*items.first)) ||
           (items.last && is_match(*items.last));
  }

  bool is_any_of(const std::vector<const Pattern*>& patterns, std::string_view line, bool is_loose) const {
    return std::ranges::any_of(patterns, [&](const Pattern* one) { return is_like(*one, line, is_loose); });
  }

  // Whether some line lists several positions, and not just two numbers such as the maze's size.
  bool is_a_run(const Lines& lines) const {
    return std::ranges::any_of(lines, [&](std::string_view line) {
      const std::optional<std::string> path = rewritten(format_, input_, line, Looseness::punctuation);
      return path && std::ranges::count(*path, '\n') > 1;
    });
  }

  // The maze, printed as it was read, may look like a part of the answer. Returns its first line.
  std::string_view remove_echo(Lines& lines) const {
    std::vector<std::string> echoes{to_text(input_)};
    if (input_.mazes.size() == 1 && !input_.flaw && input_.kind->input.has_grid()) {
      const Maze& maze = input_.mazes.front();
      const GridFormat& grid = input_.kind->input.grid;
      append_grid(echoes.emplace_back(), maze, grid, [&](Position at) { return cell_text(maze, grid, at); });
    }
    for (const std::string& echo : echoes) {
      const Lines sought = lines_of(trim_end(echo));
      const auto first = std::search(lines.begin(), lines.end(), sought.begin(), sought.end());
      if (first == lines.end() || sought.empty()) continue;
      const auto end = first + std::ssize(sought);
      if (!grid_letters_.empty() && std::none_of(end, lines.end(), [&](std::string_view line) {
            return is_any_of(patterns_, line, true);
          }))
        continue;
      const std::string_view opening = *first;
      lines.erase(first, end);
      return opening;
    }
    return {};
  }

  // Of one maze's lines that end like the opening of an answer, only the last before the answer counts.
  std::string_view remove_prompts(Lines& lines) const {
    const auto is_own = [&](std::string_view line) {
      return !line.empty() && is_any_of(patterns_, line, options_.is_loose);
    };
    const bool has_many = input_.mazes.size() > 1;
    std::string_view prompt;
    for (auto line = has_many ? lines.end() : std::ranges::find_if(lines, is_own);
         line != lines.begin() && (has_many || prompt.empty());) {
      if (is_own(*--line)) continue;
      for (std::size_t end = 0; (end = line->find_first_of(" :>?=.", end)) != std::string_view::npos;) {
        if (!is_any_of(openings_, line->substr(++end), options_.is_loose)) continue;
        prompt = line->substr(0, end);
        line->remove_prefix(end);
        break;
      }
    }
    return prompt;
  }

  const OutputFormat& format_;
  const Input& input_;
  Leeway leeway_;
  FilterOptions options_;
  std::vector<const Pattern*> openings_;
  std::vector<const Pattern*> patterns_;
  std::set<std::string, std::less<>> wanted_echo_;  // The lines of {maze} and {input}.
  std::string grid_letters_;                        // Empty unless an answer has a grid.
};

}  // namespace

FilteredOutput filter_lines(const OutputFormat& format, const Input& input, std::string_view output,
                            Rules rules, FilterOptions options) {
  return LineFilter(format, input, rules, options).filter_lines(output);
}

}  // namespace mazegrade
