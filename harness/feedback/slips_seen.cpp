#include "feedback/slips_seen.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr int least_rescued = 3;

struct Fit {
  std::vector<bool> is_right{};
  int right = 0;
  int paths = 0;       // Readable answers that give a path, where there is one.
  int long_paths = 0;  // Right ones of several moves, which are seldom right by chance.
};

Fit fit_of(const Reading& reading, const Runs& runs, Rules rules) {
  Fit fit;
  for (const Run* run : runs) {
    const std::string answer = reading.corrected(run->input, run->outcome.output, rules);
    const Judgement judgement = judge_answer(reading.as_taken(run->input), answer, rules);
    const bool is_right = judgement.fault == Fault::none;
    const bool is_readable = judgement.fault != Fault::bad_format && judgement.fault != Fault::other_output;
    fit.is_right.push_back(is_right);
    fit.right += is_right ? 1 : 0;
    fit.paths +=
        run->has_path && is_readable && judgement.fault != Fault::no_path && !trim(answer).empty() ? 1 : 0;
    fit.long_paths += is_right && judgement.cost >= 2 ? 1 : 0;
  }
  return fit;
}

// To drop a stray line or a blank changes no answer, so it is enough if no answer could be read before. Other
// readings could make sense of nonsense, and must make answers right.
bool is_borne_out(const Reading& reading, const Fit& fit, const Reading& before, const Fit& known) {
  int broken = 0;
  for (std::size_t index = 0; index < fit.is_right.size(); ++index)
    broken += known.is_right[index] && !fit.is_right[index] ? 1 : 0;
  const int rescued = fit.right - known.right + broken;
  if (reading.misprints.size() > before.misprints.size()) {
    return fit.long_paths - known.long_paths >= least_rescued && rescued > 4 * broken &&
           4 * fit.long_paths >= fit.paths;
  }
  const bool is_bold =
      (reading.looseness == Looseness::words && before.looseness != Looseness::words) ||
      (reading.extras == Reading::Extras::prompts && before.extras != Reading::Extras::prompts);
  return broken == 0 && (rescued > 0 || (!is_bold && known.paths == 0)) && fit.paths > 0;
}

// Two slips may hide each other, so that neither reading alone makes any answer right.
Reading widened(const Reading& start, bool by_form, const Runs& runs, const Terms& terms) {
  const auto next_to = [&](const Reading& reading) {
    std::vector<Reading> wider = reading.wider(terms.kind);
    std::erase_if(wider, [&](const Reading& one) {
      return (one.misprints.size() > reading.misprints.size()) != by_form;
    });
    return wider;
  };
  std::vector<Reading> readings = next_to(start);
  for (const Reading& one : next_to(start)) std::ranges::move(next_to(one), std::back_inserter(readings));
  Reading best = start;
  Fit best_fit = fit_of(best, runs, terms.rules);
  for (Reading& reading : readings) {
    if (best_fit.right == std::ssize(runs)) break;
    Fit fit = fit_of(reading, runs, terms.rules);
    const bool is_new_start =
        by_form && !best.misprints.empty() && reading.misprints.size() == best.misprints.size();
    if (is_new_start ? fit.right <= best_fit.right ||
                           !is_borne_out(reading, fit, start, fit_of(start, runs, terms.rules))
                     : !is_borne_out(reading, fit, best, best_fit))
      continue;
    best = std::move(reading);
    best_fit = std::move(fit);
  }
  return best;
}

}  // namespace

Reading best_reading(const Trials& trials) {
  const Runs runs = trials.runs_where([](const Run& run) {
    return run.end == Answer::End::printed && run.input.cell_count() <= cells_of_a_small_case;
  });
  const auto is_unreadable = [](const Run* run) {
    return run->fault == Fault::bad_format || run->fault == Fault::other_output;
  };
  const Reading text =
      std::ranges::any_of(runs, is_unreadable) ? widened({}, false, runs, trials.terms()) : Reading();
  return widened(text, true, runs, trials.terms());
}

std::vector<Diagnosis> slips_seen(const Trials& trials) {
  const Reading& reading = trials.reading();
  if (reading.is_plain()) return {};
  Runs runs = trials.runs_where([](const Run& run) {
    return run.end == Answer::End::printed && run.fault != Fault::bad_format &&
           run.fault != Fault::other_output && run.fault != Fault::no_path;
  });
  // A right answer with a path is the surest witness, and the clearest.
  std::ranges::stable_sort(runs, {}, [](const Run* run) { return std::pair(run->failed(), !run->has_path); });
  std::vector<NamedSlip> slips;
  for (const Run* run : runs) {
    for (NamedSlip& slip : reading.slips_corrected(run->input, run->outcome.output, trials.terms().rules)) {
      if (std::ranges::count(slips, slip.slip, &NamedSlip::slip) == 0) slips.push_back(std::move(slip));
    }
  }
  // What only some mazes with no path bring out is printed for another reason, such as a caught exception.
  const auto is_silent = [](const Run* run) { return !run->has_path && trim(run->outcome.output).empty(); };
  if (std::ranges::count_if(runs, is_silent) > 1)
    std::erase_if(slips, [](const NamedSlip& slip) { return slip.id == "prints-when-unsolvable"; });
  slips.insert(slips.end(), reading.misprints.begin(), reading.misprints.end());
  std::vector<Diagnosis> diagnoses;
  diagnoses.reserve(slips.size());
  for (NamedSlip& slip : slips)
    diagnoses.push_back({std::move(slip.id), std::move(slip.advice), false, true});
  return diagnoses;
}

}  // namespace mazegrade
