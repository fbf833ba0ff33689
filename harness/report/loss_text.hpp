// The words for what cost a submission its points. Texts of several lines end in a newline.
#pragma once

#include <string>

#include "report/losses.hpp"

namespace mazegrade {

// These have only our own words.
std::string cost_of(const Loss& loss);      // "21.67 points lost"
std::string title_of(const Loss& loss);     // "3 cases failed (wrong answer)"
std::string headline_of(const Loss& loss);  // Both.

// One thing that is known to be wrong. It may have no label, and no place.
struct Clue {
  std::string label{};  // "Likely mistake", "Where it crashed"
  Finding finding{};
};

// Those of the explanation, and then those of the build or the requirement. The most telling come first.
std::vector<Clue> clues_to(const Loss& loss);
std::string label_of(const Diagnosis& diagnosis);
std::string label_of(const Hotspot& hotspot);

// What else to know of a loss, if anything: that it kept other parts from running, or has no maze to show.
std::vector<std::string> asides_on(const Loss& loss);

// "a small maze on which your program fails (crash)", "large/wide, on a 200 x 200 maze (time limit)".
std::string caption_of(const Example& example);
std::string caption_of(const Contrast& contrast);

// With `summary`, the mistake and the command. With `drawn`, its mazes too. With `whole`, nothing is cut.
enum class Detail { summary, drawn, whole };

// What follows the headline. It opens with the mistake, the maze and the command that repeats it.
std::string details_of(const Loss& loss, Detail detail);

// The same for an explanation that stands alone.
std::string explanation_text(const Explanation& explanation);

// The one thing to look at first: the grader's failure, or what cost most. It may be empty.
std::string first_look_text(const Result& result);

// The losses, the notes and the score: all that a list of parts leaves unsaid.
std::string overview_text(const Result& result);

}  // namespace mazegrade
