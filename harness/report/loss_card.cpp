#include "report/loss_card.hpp"

#include "model/build_log.hpp"
#include "report/figures.hpp"
#include "report/loss_text.hpp"
#include "report/outline.hpp"
#include "report/page.hpp"
#include "report/window.hpp"
#include "report/wording.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t most_drawn = 100;
constexpr std::size_t least_drawn_of_a_loss = 3;

// So that they and the command fit a phone's first screen.
constexpr int side_of_an_example = 10;
constexpr std::size_t letters_above_the_maze = 300;

std::string command_html(std::string_view command, JsonArray clues = {}) {
  return fill_template("harness/report/assets/command.html",
                       JsonObject{{"command", trim(command)}, {"clues", std::move(clues)}});
}

std::string evidence_html(const JudgedRun& run, const std::string& beside) {
  return fill_template("harness/report/assets/evidence.html",
                       JsonObject{{"figure", run.picture && is_worth_drawing(run)
                                                 ? maze_figure(*run.picture, run.fault, beside)
                                                 : beside},
                                  {"maze", run.maze},
                                  {"is_undrawn", !run.picture},
                                  {"output", run.output},
                                  {"output_is_drawn", is_output_drawn(run)},
                                  {"errors", run.errors}});
}

JsonValue mistake_of(std::string label, const Finding& finding) {
  return JsonObject{
      {"label", std::move(label)}, {"place", place_text(finding)}, {"finding", finding.message}};
}

std::string failure_sentence(const Example& example) {
  return formatted("On {}: {}", caption_of(example), example.run->message);
}

}  // namespace

JsonValue data_of(const Finding& finding) { return mistake_of("", finding); }

std::string LossCards::failures_html(const Loss& loss) {
  std::string html;
  std::size_t count = 0;
  for (const auto& [one, points] : loss.cases) {
    const JudgedRun& run = one->run;
    if (run.maze.empty() || (++count > least_drawn_of_a_loss && drawn_.size() >= most_drawn)) continue;
    drawn_.insert(one);
    html += fill_template(
        "harness/report/assets/failure.html",
        JsonObject{{"number", number_of(*one)},
                   {"name", full_name(*one)},
                   {"verdict", verdict_text(run.verdict)},
                   {"message", run.message},
                   {"evidence", evidence_html(run, command_html(repeat_command(result_, *one)))}});
  }
  return html;
}

std::string LossCards::card_for(const Loss& loss, bool is_first) {
  JsonArray mistakes;
  JsonArray later;
  std::size_t letters = 0;
  for (const auto& [label, finding] : clues_to(loss)) {
    letters += label.size() + finding.file.size() + finding.message.size();
    (mistakes.empty() || letters <= letters_above_the_maze ? mistakes : later)
        .push_back(mistake_of(label, finding));
  }
  const Example* example = loss.examples.empty() ? nullptr : loss.examples.data();
  const std::string message = example != nullptr ? failure_sentence(*example) : "";
  if (!mistakes.empty() && example != nullptr) later.push_back(data_of({.message = message}));
  const std::string beside =
      command_html(example != nullptr ? example->command : loss.command, std::move(later));
  if (mistakes.empty() && example != nullptr) mistakes.push_back(data_of({.message = message}));
  std::string evidence = loss.requirement != nullptr ? growth_figure(*loss.requirement, beside) : "";
  if (evidence.empty() && example != nullptr) {
    JudgedRun run = *example->run;
    if (run.picture && run.fault != Fault::none) run.picture = cropped(*run.picture, side_of_an_example);
    evidence = evidence_html(run, beside);
  }

  const std::size_t drawn_before = drawn_.size();
  std::string failures = failures_html(loss);
  const std::size_t drawn = drawn_.size() - drawn_before;
  return fill_template(
      "harness/report/assets/loss.html",
      JsonObject{{"is_first", is_first},
                 {"is_terse", (letters > 0 ? letters : message.size()) <= letters_above_the_maze * 3 / 5},
                 {"cost", cost_of(loss)},
                 {"title", title_of(loss)},
                 {"mistakes", std::move(mistakes)},
                 {"evidence", evidence.empty() ? beside : evidence},
                 {letters == 0 ? "leading_errors" : "first_errors",
                  loss.build != nullptr ? first_errors(loss.build->log) : ""},
                 {"contrast", loss.contrast != nullptr ? caption_of(*loss.contrast) : ""},
                 {"contrast_figure", loss.contrast != nullptr ? contrast_figure(*loss.contrast) : ""},
                 {"asides", asides_on(loss)},
                 {"failures", std::move(failures)},
                 {"failures_label", drawn == loss.cases.size()
                                        ? "The failed cases"
                                        : formatted("{} of the {} failed cases; the rest are under All cases",
                                                    drawn, loss.cases.size())}});
}

}  // namespace mazegrade
