// Reads past slips in printing, to the answer that a program means.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/answer.hpp"
#include "judge/loose_reading.hpp"
#include "judge/slip.hpp"

namespace mazegrade {

struct NamedSlip {
  Slip slip = Slip::none;
  std::string id{};      // Of the diagnosis.
  std::string advice{};  // Printable.
};

// One way of reading a program's output. As it stands, it is the judge's own.
struct Reading {
  enum class Extras { none, lines, prompts };

  Extras extras = Extras::none;
  Looseness looseness = Looseness::none;
  std::vector<NamedSlip> misprints{};
  Kind misprinted{};  // With those, the assignment whose answers have the form that the program gives them.

  bool is_plain() const {
    return extras == Extras::none && looseness == Looseness::none && misprints.empty();
  }

  // The output, less its extra lines and in the spacing and words of the form.
  std::string corrected(const Input& input, std::string_view output, Rules rules) const;

  // For the judge, with what corrected() returns.
  Input as_taken(Input input) const;

  // What corrected() changes in this output, by the first line that shows each slip.
  std::vector<NamedSlip> slips_corrected(const Input& input, std::string_view output, Rules rules) const;

  // Each that allows for one more slip, the more cautious first.
  std::vector<Reading> wider(const Kind& kind) const;
};

// The one slip that stands between a wrong output and a right one, if there is such a slip.
NamedSlip slip_in(const Input& input, std::string_view output, std::optional<int> status, Rules rules);

// A line to follow the judge's message. Empty if there is no slip.
std::string help_for(const NamedSlip& slip);

// Whether a slip changes what the lines mean. Then a wrong answer can have it by chance.
constexpr bool changes_meaning(Slip slip) { return slip >= Slip::counting; }

// Whether a right answer has a path to tell of.
bool has_a_path(const Input& input);

// Whether a right answer to `input` would turn wrong with that kind of slip.
bool would_show(Slip slip, const Input& input, Rules rules);

}  // namespace mazegrade
