#include "judge/listed_path.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

bool is_written(const std::optional<Pattern>& pattern) { return pattern && !pattern->empty(); }

// Of the walks that a list could stand for, the one that is kindest to it.
auto merit_of(const Walk& walk) {
  return std::tuple(walk.has_arrived(), walk.has_arrived() ? -walk.route().cost
                                        : walk.misstep()   ? walk.misstep()->place
                                                           : far_away);
}

}  // namespace

ListReader::ListReader(const Moves& moves, const ListFormat& format, Rules rules, bool keeps_route,
                       std::optional<Walker> start)
    : moves_(moves),
      format_(format),
      rules_(rules),
      head_(format.is_backwards ? format.last : format.first),
      tail_(format.is_backwards ? format.first : format.last),
      omits_start_(leaves_out(format.first)),
      starts_(!omits_start_ ? std::vector<Walker>()
              : start       ? std::vector{*start}
                            : moves.starts()),
      walks_at_once_(!format.is_backwards && starts_.size() <= 1),
      keeps_items_(!walks_at_once_ || lists_are_ambiguous(*moves.maze().kind)),
      walk_(moves, rules.accept, keeps_route) {
  if (walks_at_once_ && !starts_.empty()) walk_.begin(starts_.front());
}

bool ListReader::read_lines(OutputLines& lines, std::size_t column, const std::function<bool()>& is_over) {
  for (; !has_ended_ && !(walk_.has_arrived() && is_over()); lines.advance(), column = 0) {
    std::string_view text = lines.line().substr(column);
    if (!take_item(text, {lines.number()}, true)) break;
  }
  return count_ > 0;
}

void ListReader::read_run(std::string_view& text, int line) {
  const std::string_view noun =
      format_.item.front().size() == 1 && has_slot(format_.item, Slot::move) ? "move" : "position";
  if (noun == "move" && format_.between.empty() && !keeps_items_) read_letters(text, line);
  for (std::string_view rest = text; !has_ended_; text = rest) {
    if (count_ > 0 && !take_text(format_.between, rest, rules_.leeway())) return;
    if (!take_item(rest, {line, noun, count_ + 1}, false)) return;
  }
}

// A line of a million moves is quicker read by a table, as far as each is one letter.
void ListReader::read_letters(std::string_view& text, int line) {
  ByCell<Direction> ways{};
  ways.fill(Direction::none);
  const std::vector<std::string>& words = format_.item.front().front().words;
  if (is_written(head_) || is_written(tail_) ||
      std::ranges::any_of(words, [](const std::string& word) { return word.size() > 1; }))
    return;
  for (const std::string& word : words) {
    if (!word.empty()) ways[word.front()] = static_cast<Direction>(&word - words.data());
  }
  Mention mention{line, "move"};
  for (const char letter : text) {
    if (ways[letter] == Direction::none) break;
    ++mention.number;
    walk_.follow({.way = ways[letter]}, mention);
  }
  text.remove_prefix(count_ = mention.number);
}

// Of the patterns that may stand here, the one that takes most. The end's has the last word.
bool ListReader::take_item(std::string_view& text, Mention&& mention, bool is_whole) {
  const Pattern* best = nullptr;
  const Pattern* tried = nullptr;
  std::string_view best_rest;
  const auto try_out = [&](const Pattern& pattern) {
    std::string_view rest = text;
    values_[Slot::step] = count_ + 1;
    tried = &pattern;
    if (!take(pattern, rest, values_, rules_.leeway()) || values_[Slot::step] != count_ + 1) return;
    if ((is_whole && !rest.empty()) || (best != nullptr && rest.size() > best_rest.size())) return;
    best = &pattern;
    best_rest = rest;
  };
  if (count_ == 0 && is_written(head_)) {
    try_out(*head_);
  } else {
    for (auto spelling = format_.item.begin(); spelling != format_.item.end() && best == nullptr; ++spelling)
      try_out(*spelling);
  }
  // A path of one position is written as a start.
  if (is_written(tail_) && (count_ > 0 || !is_written(head_) || format_.is_backwards)) try_out(*tail_);
  if (best == nullptr) return false;
  if (best != tried) try_out(*best);
  has_ended_ = is_written(tail_) && best == &*tail_;
  mention.text = text.substr(0, text.size() - best_rest.size());
  add(*best, mention);
  text = best_rest;
  return true;
}

void ListReader::add(const Pattern& pattern, const Mention& mention) {
  ++count_;
  if (std::exchange(last_pattern_, &pattern) != &pattern)
    fields_ = {has_slot(pattern, Slot::row), has_slot(pattern, Slot::index), has_slot(pattern, Slot::move),
               has_slot(pattern, Slot::next_move)};
  const auto way = [&](bool is_there, Slot slot) {
    return is_there ? static_cast<Direction>(values_[slot]) : Direction::none;
  };
  Step step{.way = way(fields_.has_move, Slot::move)};
  const Direction next = way(fields_.has_next_move, Slot::next_move);
  if (fields_.has_row) {
    step.to = values_.position(Slot::row);
  } else if (fields_.has_index) {
    const bool is_cell = values_[Slot::index] >= 0 && values_[Slot::index] < std::ssize(moves_.maze().cells);
    step.to = is_cell ? moves_.maze().position(values_[Slot::index]) : Position{far_away};
  }
  if (keeps_items_) kept_.push_back({step, next, {mention.line, mention.noun, mention.number}});
  if (walks_at_once_ && complete(step, next, pending_)) walk_.follow(step, mention);
}

// Gives a step the way that the item before it announced. False for one such as "Done", with no place or way.
bool ListReader::complete(Step& step, Direction next, Direction& pending) {
  if (step.way == Direction::none) step.way = pending;
  pending = next;
  return step.to || step.way != Direction::none;
}

Steps ListReader::steps() const {
  Steps steps(omits_start_ ? 1 : 0);
  Direction pending = Direction::none;
  for (Item item : kept_) {
    if (complete(item.step, item.next, pending)) steps.push_back(item.step);
  }
  if (leaves_out(format_.last)) steps.push_back({.way = pending});
  return steps;
}

Walk ListReader::walked_from(const std::optional<Walker>& start) const {
  Walk walk = walk_;
  Direction pending = pending_;
  if (start) walk.begin(*start);
  for (auto item = kept_.begin(); item != kept_.end() && !walks_at_once_; ++item) {
    if (Step step = item->step; complete(step, item->next, pending)) walk.follow(step, item->mention);
    if (walk.misstep() && starts_.size() > 1) break;
  }
  if (!leaves_out(format_.last)) return walk;
  // The one position of such a path is the goal too.
  for (const Walker& only : walk.steps() < 0 ? moves_.starts() : std::vector<Walker>()) {
    if (moves_.has_arrived(only)) walk.begin(only);
  }
  walk.step_onto_goal(pending);
  return walk;
}

void ListReader::finish() {
  if (format_.is_backwards) std::ranges::reverse(kept_);
  if (walks_at_once_ && !format_.last) return;
  if (walks_at_once_ || starts_.empty()) {
    walk_ = walked_from(std::nullopt);
    return;
  }
  std::optional<Walk> best;
  for (const Walker& start : starts_) {
    Walk walk = walked_from(start);
    if (!best || merit_of(walk) > merit_of(*best)) best = std::move(walk);
  }
  if (best) walk_ = std::move(*best);
}

std::string ListReader::rule_for(std::string_view text) const {
  const Pattern& pattern = count_ == 0 && is_written(head_) ? *head_ : format_.item.front();
  Values values;
  const bool is_recognisable = matches(pattern, text, values, Leeway::typing);
  if (!is_recognisable) {
    values.set_position(Slot::row, {1, 2});
    values[Slot::move] = values[Slot::next_move] = static_cast<int>(moves_.rules().directions.front());
  }
  values[Slot::step] = count_ + 1;
  const std::string example = printable(filled(pattern, values));
  if (is_recognisable) return formatted("must be written as \"{}\"", example);
  const bool is_move = pattern.size() == 1 && pattern.front().slot == Slot::move;
  if (format_.between == "\n")
    return formatted("a line must be one {}, such as {}", is_move ? "move" : "position", example);
  return formatted("each {} must be written like \"{}\", with {} between them", is_move ? "move" : "position",
                   example, format_.between.empty() ? "nothing" : excerpt(format_.between));
}

std::string ListReader::unfinished_rule() const {
  if (has_ended_ || !is_written(tail_) || !walk_.has_arrived() || walk_.steps() == 0) return "";
  return formatted("the list must end with an item like \"{}\"", printable(outline_of(*tail_)));
}

}  // namespace mazegrade
