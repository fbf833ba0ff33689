#include "report/colour.hpp"

#include <unistd.h>

#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

Tone tone_of(Mark mark) {
  switch (mark) {
    case Mark::pass: return Tone::good;
    case Mark::fail: return Tone::bad;
    case Mark::advice: return Tone::remark;
    default: return Tone::doubtful;
  }
}

}  // namespace

Passages& Passages::add(std::string text, Tone tone) {
  push_back({std::move(text), tone});
  return *this;
}

Passages& Passages::add(const Passages& more) {
  insert(end(), more.begin(), more.end());
  return *this;
}

Passages& Passages::add(Mark mark, std::string_view lines) {
  return add(formatted("{} ", name_of(mark)), tone_of(mark)).add(formatted(" {}", lines));
}

std::string Passages::plain() const {
  std::string whole;
  for (const Passage& passage : *this) whole += passage.text;
  return whole;
}

std::string Passages::coloured() const {
  std::string whole;
  for (const auto& [text, tone] : *this)
    whole += tone == Tone::none ? text : formatted("\x1b[{}m{}\x1b[0m", name_of(tone), text);
  return whole;
}

bool wants_colour(int descriptor) {
  return isatty(descriptor) != 0 && environment_value("NO_COLOR").empty() &&
         environment_value("TERM") != "dumb";
}

void print_coloured(const Passages& passages) {
  write_descriptor(STDOUT_FILENO, "to standard output",
                   wants_colour(STDOUT_FILENO) ? passages.coloured() : passages.plain());
}

}  // namespace mazegrade
