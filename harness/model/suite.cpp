#include "model/suite.hpp"

#include <algorithm>

namespace mazegrade {

Terms terms_like(const Suite& suite, const Input& input) {
  Terms terms{
      input.kind, input.arguments, {input.kind ? input.kind->accept : Accept::shortest, suite.spacing}};
  bool is_first = true;
  for (const Group& group : suite.groups) {
    if (std::ranges::none_of(group.cases, [&](const Case& test) { return terms.cover(test.input); }))
      continue;
    if (std::exchange(is_first, false) || group.rules.accept == Accept::any_path) terms.rules = group.rules;
  }
  return terms;
}

Terms usual_terms(const Suite& suite) {
  for (const Group& group : suite.groups) {
    if (!group.cases.empty() && group.cases.front().input.kind == suite.kind)
      return terms_like(suite, group.cases.front().input);
  }
  Input other;
  other.kind = suite.kind;
  return terms_like(suite, other);
}

std::vector<Terms> all_terms(const Suite& suite) {
  std::vector<Terms> all;
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      if (std::ranges::none_of(all, [&](const Terms& terms) { return terms.cover(test.input); }))
        all.push_back(terms_like(suite, test.input));
    }
  }
  return all;
}

}  // namespace mazegrade
