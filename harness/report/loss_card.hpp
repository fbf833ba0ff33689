// What cost points, as the cards of the HTML report.
#pragma once

#include <set>
#include <string>

#include "report/json_value.hpp"
#include "report/losses.hpp"

namespace mazegrade {

JsonValue data_of(const Finding& finding);

class LossCards {
 public:
  explicit LossCards(const Result& result) : result_(result) {}

  // The mistake, the maze and the command come first, and the failed cases lie folded below them.
  std::string card_for(const Loss& loss, bool is_first);

  // Whether a card has the case, under the id "case-N". Its number is its place in the result.
  bool has_drawn(const CaseResult& one) const { return drawn_.contains(&one); }
  std::ptrdiff_t number_of(const CaseResult& one) const { return &one - result_.cases.data(); }

 private:
  std::string failures_html(const Loss& loss);

  const Result& result_;
  std::set<const CaseResult*> drawn_;
};

}  // namespace mazegrade
