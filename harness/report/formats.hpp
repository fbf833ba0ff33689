// The writers in formats/. Each shows all that it is given: student_view() has decided what that is.
#pragma once

#include <string>

#include "model/result.hpp"

namespace mazegrade {

std::string text_report(const Result& result);
std::string html_report(const Result& result);
std::string junit_report(const Result& result);
std::string tap_report(const Result& result);
std::string markdown_report(const Result& result);
std::string github_report(const Result& result);
std::string gradescope_report(const Result& result);
std::string classroom50_report(const Result& result);
std::string autolab_report(const Result& result);
std::string prairielearn_report(const Result& result);

// Adds the markdown report to the file that GITHUB_STEP_SUMMARY names, if it names one.
void append_step_summary(const Result& result);

}  // namespace mazegrade
