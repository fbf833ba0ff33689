#include "judge/slips.hpp"

#include <algorithm>
#include <cctype>

#include "judge/extra_lines.hpp"
#include "judge/misprints.hpp"
#include "judge/print.hpp"
#include "maze/optimum.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

const OutputFormat& format_for(const Reading& reading, const Input& input) {
  return (reading.misprinted ? reading.misprinted : input.kind)->output;
}

FilteredOutput filtered_by(const Reading& reading, const Input& input, std::string_view output, Rules rules) {
  if (reading.extras == Reading::Extras::none) return {std::string(output)};
  return filter_lines(format_for(reading, input), input, output, rules,
                      {reading.looseness != Looseness::none, reading.extras == Reading::Extras::prompts});
}

template <class Test>
std::string with_only(std::string_view text, const Test& is_kept) {
  std::string kept;
  std::ranges::copy_if(text, std::back_inserter(kept), [&](unsigned char letter) { return is_kept(letter); });
  return kept;
}

std::string letters_of(std::string_view text) {
  return with_only(text, [](unsigned char letter) { return std::isalpha(letter) != 0; });
}

std::string without_blanks(std::string_view text) {
  return with_only(text, [](unsigned char letter) { return letter > ' '; });
}

// Neither has a line that differs if they are the same to the judge.
std::pair<std::string_view, std::string_view> first_difference(std::string_view one, std::string_view other) {
  while (!one.empty() || !other.empty()) {
    const std::pair lines{trim_end(take_line(one)), trim_end(take_line(other))};
    if (lines.first != lines.second) return lines;
  }
  return {};
}

bool are_the_same(std::string_view one, std::string_view other) {
  const auto [first, second] = first_difference(one, other);
  return first == second;
}

NamedSlip extra_line(const FilteredOutput& filtered, const Input& input, std::string_view output) {
  if (filtered.first_extra.empty())
    return {Slip::extra_lines, "blank-lines", "the output has blank lines that are no part of the answer"};
  const std::string line = excerpt(filtered.first_extra);
  if (filtered.answer.empty() && lines_of(trim(output)).size() == 1 && !has_a_path(input)) {
    return {Slip::extra_lines, "prints-when-unsolvable",
            formatted("{} is printed when there is no path, but the right output is none at all: print it to "
                      "standard error, or leave it out",
                      line)};
  }
  return {Slip::extra_lines, "extra-lines",
          formatted("{} is no part of the answer: print it to standard error, or leave it out", line)};
}

NamedSlip other_form(const OutputFormat& format, std::string_view own, std::string_view right) {
  const auto [said, wanted] = first_difference(own, right);
  const std::string advice = said.empty() ? "the output has blank lines that are no part of the answer"
                             : wanted.empty()
                                 ? formatted("a blank line should come before {}", excerpt(said))
                                 : formatted("{} should be written {}", excerpt(said), excerpt(wanted));
  if (lines_of(trim(own)).size() < lines_of(trim(right)).size() && said.size() > 2 * wanted.size() &&
      !wanted.empty() && without_blanks(own) != without_blanks(right)) {
    return {Slip::spacing, "line-breaks",
            formatted("the line breaks are wrong: {} should be several lines, of which the first is {}",
                      excerpt(said), excerpt(wanted))};
  }
  if (without_blanks(own) == without_blanks(right)) {
    const bool are_lines_whole = without_blanks(said) == without_blanks(wanted);
    return {Slip::spacing,
            !are_lines_whole              ? "line-breaks"
            : said.size() < wanted.size() ? "space-missing"
                                          : "space-added",
            formatted("the {} wrong: {}", are_lines_whole ? "spacing is" : "line breaks are", advice)};
  }
  if (letters_of(own) == letters_of(right) && !format.shows(Slot::grid))
    return {Slip::spacing, "other-punctuation", "the brackets or the punctuation are wrong: " + advice};
  const bool is_for_no_path = !format.unsolved.empty() && wanted == outline_of(format.unsolved.front());
  return {Slip::wording, is_for_no_path ? "no-solution-misworded" : "misworded",
          formatted("{}the text must be exactly as in the handout: {}",
                    is_for_no_path ? "where there is no path, " : "", advice)};
}

Kind with_format(const Assignment& assignment, OutputFormat format) {
  auto changed = std::make_shared<Assignment>(assignment);
  changed->output = std::move(format);
  return changed;
}

}  // namespace

std::string Reading::corrected(const Input& input, std::string_view output, Rules rules) const {
  std::string answer = filtered_by(*this, input, output, rules).answer;
  if (looseness == Looseness::none) return answer;
  const OutputFormat& format = format_for(*this, input);
  std::optional<std::string> written = rewritten(format, input, answer, Looseness::punctuation);
  if (!written && looseness == Looseness::words) written = rewritten(format, input, answer, looseness);
  return written ? std::move(*written) : std::move(answer);
}

Input Reading::as_taken(Input input) const {
  if (!misprinted) return input;
  input.kind = misprinted;
  for (Maze& maze : input.mazes) maze.kind = misprinted;
  return input;
}

std::vector<NamedSlip> Reading::slips_corrected(const Input& input, std::string_view output,
                                                Rules rules) const {
  std::vector<NamedSlip> slips;
  const FilteredOutput filtered = filtered_by(*this, input, output, rules);
  if (!are_the_same(filtered.answer, output)) slips.push_back(extra_line(filtered, input, output));
  // The judge may take several spellings, and only one is written.
  const std::string right = corrected(input, output, rules);
  if (!are_the_same(filtered.answer, right)) {
    const Input taken = as_taken(input);
    if (judge_answer(taken, filtered.answer, rules).fault != judge_answer(taken, right, rules).fault)
      slips.push_back(other_form(format_for(*this, input), filtered.answer, right));
  }
  return slips;
}

std::vector<Reading> Reading::wider(const Kind& kind) const {
  std::vector<Reading> readings;
  if (extras == Extras::none) {
    for (const Extras more : {Extras::lines, Extras::prompts}) readings.emplace_back(*this).extras = more;
  }
  for (const Looseness more : {Looseness::punctuation, Looseness::words}) {
    if (more > looseness) readings.emplace_back(*this).looseness = more;
  }
  const Assignment& taken = misprinted ? *misprinted : *kind;
  for (Misprint& misprint : misprints_of(taken)) {
    if (std::ranges::count(misprints, misprint.slip, &NamedSlip::slip) > 0) continue;
    Reading& reading = readings.emplace_back(*this);
    reading.misprints.push_back({misprint.slip, std::move(misprint.id), std::move(misprint.advice)});
    reading.misprinted = with_format(taken, std::move(misprint.format));
  }
  return readings;
}

NamedSlip slip_in(const Input& input, std::string_view output, std::optional<int> status, Rules rules) {
  if (!input.kind) return {};
  for (const Reading& reading : Reading().wider(input.kind)) {
    const std::string answer = reading.corrected(input, output, rules);
    if (reading.misprinted ? input.expected.has_value() : are_the_same(answer, output)) continue;
    const Input taken = reading.as_taken(input);
    if ((status ? judge_run(taken, answer, *status, rules) : judge_answer(taken, answer, rules)).fault !=
        Fault::none)
      continue;
    const std::vector<NamedSlip> slips =
        reading.misprinted ? reading.misprints : reading.slips_corrected(input, output, rules);
    if (!slips.empty()) return slips.front();
  }
  return {};
}

std::string help_for(const NamedSlip& slip) {
  return slip.slip == Slip::none ? "" : "\nhelp: the answer is right apart from one slip; " + slip.advice;
}

bool has_a_path(const Input& input) {
  return !input.flaw &&
         std::ranges::any_of(input.mazes, [](const Maze& maze) { return least_cost(maze).has_value(); });
}

bool would_show(Slip slip, const Input& input, Rules rules) {
  if (!input.kind) return false;
  for (const Reading& reading : Reading().wider(input.kind)) {
    if (reading.misprints.empty() || reading.misprints.front().slip != slip) continue;
    return judge_answer(input, right_answer(reading.as_taken(input), rules.accept), rules).fault !=
           Fault::none;
  }
  return false;
}

}  // namespace mazegrade
