#include "requirements/output_format.hpp"

#include <algorithm>

#include "judge/misprints.hpp"
#include "judge/slips.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

struct Examined {
  const Input& input;
  Rules rules;
  const CaseResult& result;

  Slip slip() const { return result.run.slip; }
  bool passed() const { return result.run.verdict == Verdict::pass; }
};

std::vector<Examined> side_by_side(const Suite& suite, const std::vector<CaseResult>& cases) {
  std::vector<Examined> all;
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) all.push_back({test.input, group.rules, cases.at(all.size())});
  }
  return all;
}

// The slip that changes what lines mean, if the program makes it in over two thirds of the answers that could
// show it. Silence lacks a first line too, but is no evidence.
Slip habit_in(const std::vector<Examined>& cases) {
  std::array<int, names<Slip>.size()> counts{};
  int total = 0;
  for (const Examined& one : cases) {
    if (!changes_meaning(one.slip()) || one.result.run.fault == Fault::no_path) continue;
    ++counts.at(static_cast<std::size_t>(one.slip()));
    ++total;
  }
  const auto* const most = std::ranges::max_element(counts);
  const auto habit = static_cast<Slip>(most - counts.data());
  int against = total - *most;
  for (auto one = cases.begin(); one != cases.end() && *most > 2 * against; ++one)
    against += one->passed() && would_show(habit, one->input, one->rules) ? 1 : 0;
  return *most > 2 * against ? habit : Slip::none;
}

// A short path can be right under two readings, so once there is a habit, any such slip is taken for it.
bool is_consistent(Slip slip, Slip habit) {
  return slip != Slip::none && (!changes_meaning(slip) || habit != Slip::none);
}

// Silence has no form, and where the answer is yes or no, one word for every maze is no better.
bool is_form_shown(const std::vector<Examined>& cases, const Assignment& assignment) {
  const auto passed_one = [&](bool with_path) {
    return std::ranges::any_of(
        cases, [&](const Examined& one) { return one.passed() && has_a_path(one.input) == with_path; });
  };
  return std::ranges::all_of(cases, &Examined::passed) ||
         (passed_one(true) &&
          (std::ranges::any_of(assignment.output.solved, tells_of_path) || passed_one(false)));
}

std::string_view in_words(Slip slip) {
  constexpr std::array<std::string_view, names<Slip>.size()> words{"",
                                                                   "extra lines",
                                                                   "the spacing or the brackets",
                                                                   "the wording",
                                                                   "where the counting starts",
                                                                   "rows and columns being exchanged",
                                                                   "the path being backwards",
                                                                   "a missing first line"};
  return words.at(static_cast<std::size_t>(slip));
}

RequirementResult lost_to(const std::vector<const Examined*>& slipped, Slip habit, bool is_forgiven) {
  RequirementResult result{.status = Status::fail};
  std::vector<std::string> kinds;
  for (std::size_t index = 1; index < names<Slip>.size(); ++index) {
    const auto slip = static_cast<Slip>(index);
    if ((changes_meaning(slip) && slip != habit) || std::ranges::count(slipped, slip, &Examined::slip) == 0)
      continue;
    kinds.emplace_back(in_words(slip));
    const auto shown = std::ranges::find_if(
        slipped, [&](const Examined* one) { return one->slip() == slip && !one->result.hidden; });
    if (shown == slipped.end()) continue;
    const CaseResult& one = (*shown)->result;
    result.findings.push_back(
        {.message = formatted("in {}, {}", printable_line(one.group + '/' + one.name), one.run.message)});
  }
  result.message =
      formatted("{} right apart from {}{}",
                slipped.size() == 1 ? "1 answer is" : formatted("{} answers are", slipped.size()),
                join(kinds, ", or "), is_forgiven ? ", which costs only these points" : "");
  return result;
}

}  // namespace

bool forgives_slips(const Suite& suite) {
  return std::ranges::any_of(suite.requirements, [](const Requirement& one) {
    return one.check == Check::output_format && one.points > 0;
  });
}

bool counts_as_right(const Suite& suite, const Input& input, const Outcome& outcome) {
  const Rules rules = usual_terms(suite).rules;
  return judge_run(input, outcome.output, outcome.code, rules).fault == Fault::none ||
         (forgives_slips(suite) && slip_in(input, outcome.output, outcome.code, rules).slip != Slip::none);
}

void forgive_slips(const Suite& suite, std::vector<CaseResult>& cases) {
  if (!forgives_slips(suite)) return;
  const Slip habit = habit_in(side_by_side(suite, cases));
  for (CaseResult& one : cases) one.forgiven = is_consistent(one.run.slip, habit);
}

RequirementResult check_output_format(const Suite& suite, const std::vector<CaseResult>& cases) {
  const std::vector<Examined> all = side_by_side(suite, cases);
  const Slip habit = habit_in(all);
  std::vector<const Examined*> slipped;
  for (const Examined& one : all) {
    if (is_consistent(one.slip(), habit)) slipped.push_back(&one);
  }
  if (!slipped.empty()) return lost_to(slipped, habit, forgives_slips(suite));

  const auto is_unreadable = [](const CaseResult& one) { return one.run.verdict == Verdict::bad_format; };
  const auto unreadable = std::ranges::count_if(cases, is_unreadable);
  const bool shows_form = is_form_shown(all, *suite.kind);
  if (!shows_form && unreadable > 0)
    return {.status = Status::fail,
            .message = "answers do not have the form that is asked for, and not by one slip alone"};
  if (!shows_form) return {.message = "too few answers are right to show their form"};
  return {.status = Status::pass,
          .message = unreadable == 0
                         ? "the answers have the form that is asked for"
                         : formatted("the form is right, but for {} that lost the points of a case",
                                     count_of(unreadable, "answer"))};
}

}  // namespace mazegrade
