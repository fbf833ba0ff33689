#include "report/loss_text.hpp"

#include <algorithm>
#include <map>

#include "model/build_log.hpp"
#include "report/drawing.hpp"
#include "report/outline.hpp"
#include "report/wording.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// "3 cases failed (crash)", "66 cases failed (50 wrong answer, 16 crash)".
std::string failed_cases_text(const std::vector<FailedCase>& cases) {
  std::map<Verdict, int> counts;
  for (const FailedCase& one : cases) ++counts[one.record->run.verdict];
  std::vector<std::string> kinds;
  kinds.reserve(counts.size());
  for (const auto& [verdict, count] : counts)
    kinds.push_back((counts.size() == 1 ? "" : formatted("{} ", count)) + verdict_text(verdict));
  return formatted("{} failed ({})", count_of(cases.size(), "case"), join(kinds, ", "));
}

std::string case_names_line(const std::vector<FailedCase>& cases) {
  const std::size_t named = cases.size() <= 4 ? cases.size() : 3;
  std::vector<std::string> list;
  list.reserve(named);
  for (std::size_t index = 0; index < named; ++index) list.push_back(full_name(*cases[index].record));
  if (list.empty()) return "";
  return formatted("failed: {}{}\n", join(list, ", "),
                   named < cases.size() ? formatted(" and {} more", cases.size() - named) : "");
}

std::string clues_text(const Loss& loss, Detail detail) {
  const std::vector<Clue> clues = clues_to(loss);
  const std::size_t shown = std::min(clues.size(), detail == Detail::whole   ? clues.size()
                                                   : detail == Detail::drawn ? 8
                                                                             : 4);
  std::string text;
  for (std::size_t index = 0; index < shown; ++index) {
    const auto& [label, finding] = clues[index];
    const std::string lines = lower_case(label) + (label.empty() ? "" : ": ") + finding_text(finding);
    text += detail == Detail::whole ? lines : clip(lines, detail == Detail::drawn ? 12 : 4);
  }
  return shown == clues.size() ? text : formatted("{}and {} more\n", text, clues.size() - shown);
}

std::string example_text(const Example& example, Detail detail) {
  const JudgedRun& run = *example.run;
  const std::string opening =
      formatted("{}:\n{}", caption_of(example),
                indented(detail == Detail::whole ? run.message : clip(run.message, 3), ""));
  if (detail == Detail::summary) return opening + again_line(example.command);
  return opening + (is_worth_drawing(run) ? "\n" : "") +
         evidence_text(run, example.command, detail == Detail::whole ? Length::whole : Length::shortened);
}

std::string contrast_text(const Contrast& contrast) {
  const std::optional<ContrastPictures> pair = pictures_of(contrast);
  return caption_of(contrast) + '\n' +
         (pair ? draw(*pair)
               : quoted_text("it fails on", contrast.failing.maze) +
                     quoted_text("it passes on", contrast.passing.maze));
}

std::string build_text(const Loss& loss, Detail detail) {
  const BuildResult& build = *loss.build;
  if (build.refused) return indented(build.log, "");
  const std::string log = quoted_text("the build said", first_errors(build.log));
  if (build.hints.empty()) return log + again_line(loss.command);
  return paragraphs({clues_text(loss, detail) + again_line(loss.command), log});
}

}  // namespace

std::string cost_of(const Loss& loss) {
  if (loss.is_extra_credit) return "extra credit missed";
  if (loss.points < 1e-7) return "no points lost";
  const std::string points = number_text(std::max(loss.points, 0.01));
  return formatted("{} point{} lost", points, points == "1" ? "" : "s");
}

std::string title_of(const Loss& loss) {
  if (loss.build != nullptr) return build_failure_of(*loss.build) + ", so no case was run";
  if (loss.requirement == nullptr) return failed_cases_text(loss.cases);
  std::string unmet = formatted("{} {}", name_of(loss.requirement->check),
                                loss.requirement->status == Status::fail ? "is not met" : "was not checked");
  if (loss.cases.empty()) return unmet;
  if (!loss.cases.front().record->forgiven)
    return formatted("{}, and {}", unmet, failed_cases_text(loss.cases));
  return formatted("{}, by a slip in printing on {}", unmet, count_of(loss.cases.size(), "case"));
}

std::string headline_of(const Loss& loss) { return formatted("{}: {}", cost_of(loss), title_of(loss)); }

std::string label_of(const Diagnosis& diagnosis) {
  return diagnosis.is_observed ? "What the runs show" : "Likely mistake";
}

std::string label_of(const Hotspot& hotspot) {
  return formatted("Where the {} goes", name_of(hotspot.resource));
}

std::vector<Clue> clues_to(const Loss& loss) {
  std::vector<Clue> clues;
  const auto add = [&](const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) clues.push_back({"", finding});
  };
  for (const Diagnosis& one : loss.diagnoses) clues.push_back({label_of(one), {.message = one.message}});
  if (loss.crash_site) clues.push_back({"Where it crashed", *loss.crash_site});
  for (const Hotspot& one : loss.hotspots) clues.push_back({label_of(one), one.finding});
  if (loss.build != nullptr) add(loss.build->hints);
  if (loss.requirement != nullptr) {
    add({{.message = item_of(*loss.requirement).summary}});
    // A finding of output-format is a case that shows one slip, as the example is.
    const bool is_repeated = loss.requirement->check == Check::output_format && !loss.examples.empty() &&
                             loss.requirement->findings.size() == 1;
    if (!is_repeated) add(loss.requirement->findings);
  }
  return clues;
}

std::vector<std::string> asides_on(const Loss& loss) {
  std::vector<std::string> asides;
  if (loss.cases.empty()) return asides;
  if (loss.examples.empty() && loss.requirement == nullptr)
    asides.emplace_back(
        "only hidden cases failed; try mazes of your own, of other shapes and sizes, with --maze FILE");
  if (loss.cases.front().record->forgiven)
    asides.emplace_back("those answers are otherwise right, so their cases keep their points");
  if (loss.unchecked_points >= 0.005) {
    asides.push_back(formatted("{} of these points are for parts that are checked only once more cases pass",
                               number_text(loss.unchecked_points)));
  }
  return asides;
}

std::string caption_of(const Example& example) {
  const JudgedRun& run = *example.run;
  const std::string verdict = verdict_text(run.verdict);
  if (example.name.empty()) return formatted("a small maze on which your program fails ({})", verdict);
  const std::optional<Picture>& picture = run.picture;
  return formatted(
      "{}{} ({})", example.name,
      picture && !is_whole(*picture) ? formatted(", a {} x {} maze", picture->rows, picture->columns) : "",
      verdict);
}

std::string caption_of(const Contrast& contrast) {
  return "your program passes on a maze that differs in one thing: " + one_line(contrast.difference);
}

std::string details_of(const Loss& loss, Detail detail) {
  if (loss.build != nullptr) return build_text(loss, detail);
  const std::vector<Example>& examples = loss.examples;
  std::vector<std::string> texts{clues_text(loss, detail) + (examples.empty()
                                                                 ? again_line(loss.command)
                                                                 : example_text(examples.front(), detail))};
  if (loss.contrast != nullptr && detail != Detail::summary) texts.push_back(contrast_text(*loss.contrast));
  for (std::size_t index = 1; index < examples.size(); ++index)
    texts.push_back(example_text(examples[index], detail));
  const bool is_named = loss.cases.size() == 1 &&
                        std::ranges::count(examples, &loss.cases.front().record->run, &Example::run) > 0;
  const std::string ending =
      (is_named ? "" : case_names_line(loss.cases)) + indented(join(asides_on(loss), "\n"), "");
  if (detail == Detail::summary || examples.empty()) return join(texts, "") + ending;
  texts.push_back(ending);
  return paragraphs(texts);
}

std::string explanation_text(const Explanation& explanation) {
  Loss loss{.diagnoses = explanation.diagnoses,
            .crash_site = explanation.crash_site,
            .hotspots = explanation.hotspots,
            .contrast = explanation.contrast ? &*explanation.contrast : nullptr};
  if (const auto& small = explanation.counterexample) loss.examples = {{&small->run, "", small->command}};
  return details_of(loss, Detail::whole);
}

std::string first_look_text(const Result& result) {
  if (!result.grader_error.empty()) {
    return quoted_text("the grader failed, through no fault of the submission",
                       clip(result.grader_error, 30, 6000)) +
           "help: try again; if it fails again, show this to the course staff\n";
  }
  const std::vector<Loss> losses = losses_of(result);
  if (losses.empty()) return "";
  return title_of(losses.front()) + '\n' + details_of(losses.front(), Detail::drawn);
}

std::string overview_text(const Result& result) {
  const auto entry = [](std::string_view heading, std::string_view details) {
    return formatted("{}\n{}", heading, indented(clip(details, 200, 15'000), "      "));
  };
  std::vector<std::string> texts;
  if (!result.grader_error.empty()) texts.push_back(entry("Look at this first", first_look_text(result)));
  for (const Loss& loss : losses_of(result)) {
    texts.push_back(texts.empty()
                        ? entry("Look at this first\n" + headline_of(loss), details_of(loss, Detail::drawn))
                        : entry(headline_of(loss), details_of(loss, Detail::summary)));
  }
  for (const std::vector<std::string>& notes : {notes_on(result), result.adjustments})
    texts.push_back(indented(clip(join(notes, "\n"), 40, 8000), "note  "));
  texts.push_back(closing_line(result));
  return paragraphs(texts);
}

}  // namespace mazegrade
