#include "judge/loose_reading.hpp"

#include <algorithm>
#include <cctype>

#include "judge/loose_grid.hpp"
#include "judge/misprints.hpp"
#include "judge/print.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

bool starts_with_number(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && std::isdigit(static_cast<unsigned char>(text.front())) != 0;
}

bool is_letter_or_digit(unsigned char letter) { return std::isalnum(letter) != 0 || letter > 127; }

bool starts_with_meaning(std::string_view text) {
  return is_letter_or_digit(text.front()) || starts_with_number(text);
}

bool has_digit(std::string_view text) { return text.find_first_of("0123456789") != std::string_view::npos; }

bool are_alike(char one, char other) {
  return std::tolower(static_cast<unsigned char>(one)) == std::tolower(static_cast<unsigned char>(other));
}

std::string fixed_words_of(const Pattern& line) {
  std::string words;
  for (const Part& part : line) words += part.text;
  return words;
}

// The share of the shorter text's letters that the other has too, in the same order.
double likeness(std::string one, std::string other) {
  for (std::string* text : {&one, &other})
    std::erase_if(*text, [](char letter) { return !is_letter_or_digit(letter); });
  if (one.empty() || other.empty()) return 0;
  std::vector<int> longest(other.size() + 1);
  for (const char letter : one) {
    int before = 0;
    for (std::size_t index = 1; index < longest.size(); ++index) {
      const int shared = are_alike(letter, other[index - 1]) ? before + 1 : 0;
      before = longest[index];
      longest[index] = std::max({shared, before, longest[index - 1]});
    }
  }
  return longest.back() / static_cast<double>(std::min(one.size(), other.size()));
}

class LooseReader {
 public:
  // Where the answer is only yes or no, its words are all that it has.
  LooseReader(const OutputFormat& format, std::string_view text, Looseness looseness)
      : format_(format),
        rest_(text),
        takes_any_words_(looseness == Looseness::words && std::ranges::any_of(format.solved, tells_of_path)) {
  }

  std::optional<std::string> read(const Input& input) && {
    for (std::size_t index = 0; index < std::max<std::size_t>(input.mazes.size(), 1); ++index) {
      maze_ = index < input.mazes.size() && !input.flaw ? &input.mazes[index] : nullptr;
      if (index > 0 && !take_lines(format_.between)) return std::nullopt;
      const auto takes = [&](const Patterns* form) { return take_answer(*form); };
      if (!takes(&format_.solved) && std::ranges::none_of(pathless_forms(format_), takes) &&
          !format_.unsolved.empty())
        return std::nullopt;
    }
    return has_ended() ? std::optional(std::move(written_)) : std::nullopt;
  }

  // Any item of a list may begin a line.
  bool reads_as(const Pattern& line) && {
    const std::string_view whole = rest_;
    if (take_line_like(line) && !trim(written_).empty() && has_ended()) return true;
    const auto list = std::ranges::find_if(line, is_list, &Part::slot);
    if (list == line.end()) return false;
    rest_ = whole;
    const ListFormat& items = list_for(list->slot);
    Values values;
    while (take_item(items.item.front(), values) || take_item(items.last.value_or(Pattern()), values)) {
    }
    const bool has_item = rest_ != whole;
    go_to_next();
    return has_item && has_ended();
  }

 private:
  // Leaves everything as it was unless `step` succeeds.
  template <class Step>
  bool all_or_nothing(const Step& step) {
    const std::string_view rest = rest_;
    const std::size_t written = written_.size();
    if (step()) return true;
    rest_ = rest;
    written_.resize(written);
    return false;
  }

  bool is_at_start_of_line() const { return rest_.data() == start_ || rest_.data()[-1] == '\n'; }
  std::string_view rest_of_line() const { return rest_.substr(0, rest_.find('\n')); }
  const ListFormat& list_for(Slot slot) const {
    return slot == Slot::moves ? format_.moves : format_.positions;
  }

  bool starts_with_move() const {
    if (!format_.shows(Slot::moves)) return false;
    return std::ranges::any_of(format_.moves.item.front(), [&](const Part& part) {
      return std::ranges::any_of(part.words,
                                 [&](const auto& word) { return !word.empty() && rest_.starts_with(word); });
    });
  }

  bool skip_punctuation() {
    if (rest_.empty() || rest_.front() == '\n' || starts_with_meaning(rest_) || starts_with_move())
      return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool skip_anything() {
    if (!takes_any_words_ || rest_.empty() || rest_.front() == '\n' || starts_with_number(rest_))
      return skip_punctuation();
    rest_.remove_prefix(1);
    return true;
  }

  void skip_blank_lines() {
    const std::size_t last = rest_.substr(0, rest_.find_first_not_of(" \t\r\n")).rfind('\n');
    if (last != std::string_view::npos) rest_.remove_prefix(last + 1);
  }

  // Past what is left of this line, if that is only punctuation. A whole line of it may be a grid's.
  void go_to_next() {
    all_or_nothing([&] {
      if (is_at_start_of_line()) return false;
      while (skip_punctuation()) {
      }
      return rest_.empty() || rest_.front() == '\n';
    });
    skip_blank_lines();
  }

  bool has_ended() const { return rest_.find_first_not_of(" \t\r\n[](){},") == std::string_view::npos; }

  bool take_words(std::string_view words) {
    return all_or_nothing([&] {
      for (; !words.empty(); words.remove_prefix(1)) {
        if (!starts_with_meaning(words)) continue;
        while (skip_punctuation()) {
        }
        if (rest_.empty() || !are_alike(rest_.front(), words.front())) return false;
        rest_.remove_prefix(1);
      }
      return true;
    });
  }

  bool take_number(const Part& part, Values& values) {
    while (skip_anything()) {
    }
    if (!take({&part, 1}, rest_, values, Leeway::typing)) return false;
    if (rest_.starts_with(".0") && !has_digit(rest_.substr(2, 1))) rest_.remove_prefix(2);
    return true;
  }

  // A move of one letter could be found in any word, so only a longer one is looked for among them.
  bool take_move(const Part& part, Values& values) {
    const bool are_long = std::ranges::none_of(part.words, [](const auto& word) { return word.size() == 1; });
    do {
      if (take({&part, 1}, rest_, values, Leeway::none)) return true;
      for (const std::string& word : part.words) {
        if (word.empty() || !std::ranges::equal(word, rest_.substr(0, word.size()), are_alike)) continue;
        values[part.slot] = &word - part.words.data();
        rest_.remove_prefix(word.size());
        return true;
      }
    } while (are_long ? skip_anything() : skip_punctuation());
    return false;
  }

  bool take_part(const Part& part, Values& values) {
    if (part.slot == Slot::text) return take_words(part.text) || takes_any_words_;
    return is_word(part.slot) ? take_move(part, values) : take_number(part, values);
  }

  void skip_last_words() {
    if (!takes_any_words_) return;
    all_or_nothing([&] {
      while (skip_anything()) {
      }
      return !starts_with_number(rest_);
    });
  }

  bool take_item(const Pattern& item, Values& values) {
    return all_or_nothing([&] {
      go_to_next();
      const std::size_t label = takes_any_words_ && is_at_start_of_line() && !has_slot(item, Slot::step)
                                    ? rest_of_line().find(':')
                                    : std::string_view::npos;
      if (label != std::string_view::npos) rest_.remove_prefix(label + 1);
      const bool has_field =
          std::ranges::any_of(item, [](const Part& part) { return part.slot != Slot::text; });
      const std::size_t left = rest_.size();
      if (!has_field) return take_words(fixed_words_of(item)) && rest_.size() < left;
      if (!std::ranges::all_of(item, [&](const Part& part) { return take_part(part, values); })) return false;
      if (std::ranges::any_of(item, is_number, &Part::slot)) skip_last_words();
      return true;
    });
  }

  void take_list(const ListFormat& list) {
    const Pattern& item = list.item.front();
    const auto written_or_item = [&](const std::optional<Pattern>& end) -> const Pattern& {
      return end && !end->empty() ? *end : item;
    };
    const Pattern& head = written_or_item(list.is_backwards ? list.last : list.first);
    const Pattern& tail = written_or_item(list.is_backwards ? list.first : list.last);
    Values values;
    if (!take_item(head, values)) return;
    append(written_, head, values);
    for (bool has_more = take_item(item, values) || take_item(tail, values); has_more;) {
      const Values taken = values;
      has_more = take_item(item, values) || take_item(tail, values);
      written_ += list.between;
      append(written_, has_more ? item : tail, taken);
    }
  }

  bool take_echo(const std::string& echo) {
    for (const std::string_view wanted : lines_of(echo)) {
      if (trim(wanted).empty()) continue;
      skip_blank_lines();
      std::string_view line = trim_end(take_line(rest_));
      if (!take_text(trim_end(wanted), line, Leeway::spacing) || !line.empty()) return false;
    }
    written_ += echo;
    return true;
  }

  bool take_line_like(const Pattern& line) {
    if (has_slot(line, Slot::grid)) {
      return maze_ != nullptr && take_grid(format_, *maze_, takes_any_words_, rest_, written_);
    }
    if (!line.empty() && has_own_lines(line.front().slot))
      return maze_ != nullptr && take_echo(echo_of(line.front().slot, format_, *maze_));
    const std::size_t start = written_.size();
    const std::size_t left = rest_.size();
    bool is_list_of_lines = false;
    for (const Part& part : line) {
      Values values;
      if (is_list(part.slot)) {
        is_list_of_lines = list_for(part.slot).between == "\n";
        take_list(list_for(part.slot));
      } else if (take_part(part, values)) {
        append(written_, {&part, 1}, values);
      } else {
        return false;
      }
    }
    if (!line.empty() && !is_list(line.back().slot)) skip_last_words();
    // Other words may stand for a line, but no words may not.
    const bool is_words = line.size() == 1 && std::ranges::any_of(line.front().text, is_letter_or_digit);
    if (is_words && rest_.size() == left) return false;
    if (written_.size() > start || !is_list_of_lines) written_ += '\n';
    go_to_next();
    return true;
  }

  bool take_lines(const Patterns& lines) {
    return std::ranges::all_of(lines, [&](const Pattern& line) { return take_line_like(line); });
  }

  // Words of a student's own stand for an answer unless they are more like another's. Where there are several
  // ways of saying no, they must also be like this one.
  bool may_open(const Patterns& form, std::string_view words) const {
    constexpr double alike = 0.75;
    constexpr std::size_t longest = 200;
    const auto likeness_to = [&](const Patterns* other) {
      return other->empty() ? 0
                            : likeness(std::string(words.substr(0, longest)), fixed_words_of(other->front()));
    };
    std::vector<const Patterns*> forms = pathless_forms(format_);
    const double own = likeness_to(&form);
    if (&form != &format_.solved && own < alike &&
        std::ranges::any_of(forms, [&](const Patterns* other) { return *other != form; }))
      return false;
    forms.push_back(&format_.solved);
    return std::ranges::none_of(forms, [&](const Patterns* other) {
      return likeness_to(other) >= alike && likeness_to(other) > own;
    });
  }

  bool take_answer(const Patterns& form) {
    return all_or_nothing([&] {
      skip_blank_lines();
      const std::size_t left = rest_.size();
      if (form.empty() ||
          (takes_any_words_ && !tells_of_path(form.front()) && !may_open(form, rest_of_line())))
        return false;
      const std::size_t written = written_.size();
      return take_lines(form) && rest_.size() < left && written_.size() > written;
    });
  }

  const OutputFormat& format_;
  std::string_view rest_;
  const char* start_ = rest_.data();
  bool takes_any_words_;
  const Maze* maze_ = nullptr;
  std::string written_;
};

}  // namespace

std::optional<std::string> rewritten(const OutputFormat& format, const Input& input, std::string_view output,
                                     Looseness looseness) {
  return LooseReader(format, output, looseness).read(input);
}

bool is_loosely_like(const OutputFormat& format, const Pattern& pattern, std::string_view line) {
  return LooseReader(format, line, Looseness::punctuation).reads_as(pattern);
}

std::vector<const Patterns*> pathless_forms(const OutputFormat& format) {
  std::vector<const Patterns*> forms{&format.unsolved};
  for (const auto& [flaw, lines] : format.malformed) forms.push_back(&lines);
  return forms;
}

}  // namespace mazegrade
