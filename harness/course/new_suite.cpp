#include "course/new_suite.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "audit/models.hpp"
#include "audit/non_solutions.hpp"
#include "audit/public_part.hpp"
#include "course/maze_specs.hpp"
#include "course/suite_plan.hpp"
#include "suite/read_suite.hpp"
#include "suite/yaml.hpp"
#include "support/assets.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/parallel.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr int secrets_tried = 50;  // Under some rules only one secret in six is good.

std::string fresh_secret() {
  std::string noise(32, '\0');
  checked(getentropy(noise.data(), noise.size()), "draw a random secret");
  return hash_of({noise}).substr(0, 32);
}

bool pays_only_a_search(const Suite& suite) {
  return std::ranges::none_of(audit_non_solutions(suite), &AuditedNonSolution::fails_suite);
}

bool has_quick_hidden_cases(const Suite& suite) {
  return std::ranges::all_of(suite.groups, [](const Group& group) {
    return !group.hidden || std::ranges::all_of(group.cases, is_quick, &Case::input);
  });
}

// Reads each draft of a suite just as it will be read once it is written.
class Drafts {
 public:
  Drafts(const Kind& kind, const std::string& kind_file) {
    if (!kind->is_built_in) write_file(folder_.path() / kind_file, kind->text);
  }

  Suite read(const std::string& text) const {
    write_file(folder_.path() / "suite.yaml", text);
    return read_suite(folder_.path());
  }

  // Now and then a secret gives a hidden maze that cannot be made, or that a lucky walker gets through.
  std::optional<NewSuite> with_good_secret(const std::string& text) const {
    for (int tries = 0; tries < secrets_tried; ++tries) {
      const std::string secret = fresh_secret();
      try {
        Suite suite = read(replace_all(text, "\nsecret: public\n", formatted("\nsecret: \"{}\"\n", secret)));
        if (has_quick_hidden_cases(suite) && pays_only_a_search(suite))
          return {{text, secret, std::move(suite)}};
      } catch (const InputError&) {
        if (tries + 1 == secrets_tried) throw;
      }
    }
    return std::nullopt;
  }

 private:
  ScratchFolder folder_;
};

// The public cases catch every mistake by themselves, so the secret has no say in that.
void add_suggested_cases(std::vector<PlannedGroup>& groups, const Suite& public_suite) {
  std::set<std::string> mazes;
  for (const SuggestedCase& suggestion : suggested_cases(public_suite, usable_cpus())) {
    if (!mazes.insert(suggestion.lines.substr(suggestion.lines.find('\n'))).second) continue;
    std::ranges::find(groups, suggestion.is_large ? large_group : rules_group, &PlannedGroup::name)->cases +=
        suggestion.lines;
  }
}

std::string opening_for(const Assignment& assignment, const std::string& kind_file) {
  const std::string text = replace_all(asset("harness/course/assets/opening.yaml"), "{kind}\n",
                                       to_yaml({.type = YamlNode::Type::text, .text = kind_file}));
  return replace_all(text, "{title}",
                     printable_line(one_line(assignment.title.empty() ? assignment.name : assignment.title)));
}

}  // namespace

NewSuite new_suite(const Kind& kind, const std::string& kind_file) {
  const Drafts drafts(kind, kind_file);
  if (kind->is_built_in) {
    const std::string text(asset(formatted("cases/{}/suite.yaml", kind->name)));
    if (auto found = drafts.with_good_secret(text)) return std::move(*found);
  } else {
    const std::string opening = opening_for(*kind, kind_file);
    for (const bool uses_forks : {true, false}) {
      std::vector<PlannedGroup> groups = plan_suite(kind, uses_forks);
      const auto found = drafts.with_good_secret(opening + plan_text(groups));
      if (!found || !pays_only_a_search(public_part(found->suite))) continue;
      add_suggested_cases(groups, public_part(found->suite));
      return {opening + plan_text(groups), found->secret, found->suite};
    }
  }
  throw InputError(
      formatted("no suite that passes the audit was found for {}\nhelp: let `mazes` promise less, or have "
                "the answer show more",
                kind->name));
}

}  // namespace mazegrade
