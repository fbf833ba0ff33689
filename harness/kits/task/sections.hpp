// A description in plain sentences, as Markdown.
#pragma once

#include <string>

#include "judge/judgement.hpp"

namespace mazegrade {

std::string rules_section(const Assignment& assignment);
std::string input_section(const Assignment& assignment);
std::string output_section(const Assignment& assignment, Spacing spacing);

// Which paths pass.
std::string sentence_on(Accept accept, const Assignment& assignment);

// Of what may differ from the right output.
std::string sentence_on(Spacing spacing);

}  // namespace mazegrade
