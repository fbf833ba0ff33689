// Reads {positions} or {moves} from an answer, and walks them.
#pragma once

#include <functional>

#include "judge/listed_route.hpp"
#include "judge/output_lines.hpp"
#include "judge/walk.hpp"

namespace mazegrade {

class ListReader {
 public:
  // `start` is where an earlier list of the same answer began, if there was one.
  ListReader(const Moves& moves, const ListFormat& format, Rules rules, bool keeps_route,
             std::optional<Walker> start);

  // For a list with an item on each line. The first is `column` characters into the current line. Leaves
  // `lines` at the first that is no item, or at which a path that has arrived `is_over`. Returns whether any
  // was.
  bool read_lines(OutputLines& lines, std::size_t column, const std::function<bool()>& is_over);

  // For a list within a line. Takes it off the front of `text`.
  void read_run(std::string_view& text, int line);

  // Call it after one of those two.
  void finish();

  Walk& walk() { return walk_; }
  bool is_empty() const { return count_ == 0; }

  // Only where the assignment's lists are ambiguous.
  Steps steps() const;

  // What `text` should have been, to go on the list: "a line must be one position, such as (1, 2)".
  std::string rule_for(std::string_view text) const;

  // Empty unless its last item was not written as the last must be.
  std::string unfinished_rule() const;

 private:
  struct Item {
    Step step;
    Direction next;
    Mention mention;
  };

  struct Fields {
    bool has_row = false;
    bool has_index = false;
    bool has_move = false;
    bool has_next_move = false;
  };

  void read_letters(std::string_view& text, int line);
  bool take_item(std::string_view& text, Mention&& mention, bool is_whole);
  void add(const Pattern& pattern, const Mention& mention);
  static bool complete(Step& step, Direction next, Direction& pending);
  Walk walked_from(const std::optional<Walker>& start) const;

  const Moves& moves_;
  const ListFormat& format_;
  Rules rules_;
  const std::optional<Pattern>& head_;  // In the order of the text.
  const std::optional<Pattern>& tail_;
  bool omits_start_;
  std::vector<Walker> starts_;  // The possible ones, where the list leaves the start out.
  bool walks_at_once_;
  bool keeps_items_;
  Walk walk_;
  Values values_;
  const Pattern* last_pattern_ = nullptr;
  Fields fields_;  // Of that pattern.
  int count_ = 0;
  bool has_ended_ = false;
  Direction pending_ = Direction::none;
  std::vector<Item> kept_;
};

}  // namespace mazegrade
