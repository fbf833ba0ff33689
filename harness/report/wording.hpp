// The words for each piece of a result, which all formats share. Texts of several lines end in a newline.
#pragma once

#include <string>
#include <string_view>

#include "model/result.hpp"

namespace mazegrade {

std::string verdict_text(Verdict verdict);                // "wrong answer"
std::string full_name(const CaseResult& one);             // "basics/handout"
std::string points_text(double score, double max_score);  // "12.5 / 20"
std::string place_text(const Finding& finding);           // "maze.cpp:12", "makefile" or nothing
std::string counts_text(const Result& result);            // "35 cases: 31 passed, 4 wrong answer"
std::string score_text(const Result& result);             // "Score: 70 / 100", or "Not graded: ..."
std::string closing_line(const Result& result);           // The score and the counts.

// `score`, but a hundredth below `max_score` where two decimals would pass a near miss off as full marks.
double shown_score(double score, double max_score);

// Tells a result the `check` command by which its reader grades it again, and its small maze likewise.
void set_commands(Result& result, std::string_view check);

// Empty for a case that is not shown in full.
std::string repeat_command(const Result& result, const CaseResult& one);

// What the reader should know of how the submission was taken in and run. A line each.
std::vector<std::string> notes_on(const Result& result);

std::string quoted_text(std::string_view label, std::string_view text);  // Empty if `text` is.
std::string again_line(std::string_view command);
std::string paragraphs(std::vector<std::string> texts);  // Those that are not empty.

// A corner of a large maze, with no path of the program's in it, says nothing.
bool is_worth_drawing(const JudgedRun& run);

// Where a wrong answer's output is all positions, the drawing lists it.
bool is_output_drawn(const JudgedRun& run);

enum class Length { shortened, whole };

// What backs up a failure's message: the drawing, `command` to repeat it, and the program's output.
std::string evidence_text(const JudgedRun& run, std::string_view command, Length length = Length::whole);

std::string finding_text(const Finding& finding);
std::string findings_text(const std::vector<Finding>& findings);
std::string growth_text(const Growth& growth);

// Printable, and with nothing left that a CI runner would take for a command in its log.
std::string inert_in_log(std::string_view text);

}  // namespace mazegrade
