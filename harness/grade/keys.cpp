#include "grade/keys.hpp"

#include "compile/build.hpp"
#include "compile/host_state.hpp"
#include "feedback/hotspots.hpp"
#include "maze/text/write.hpp"
#include "requirements/output_format.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"

namespace mazegrade {
namespace {

constexpr char host_mark = '+';

std::string text_of(const Limits& limits) {
  return formatted("{} {} {} {}", limits.time, limits.memory, limits.output, limits.stack);
}

std::string text_of(const Terms& terms) {
  return formatted("{} {} {} {}", terms.kind ? hash_of({terms.kind->text}) : "", terms.arguments,
                   name_of(terms.rules.accept), name_of(terms.rules.spacing));
}

// What the requirements and the explanation take from a suite, beside its cases.
std::string terms_of(const Suite& suite) {
  std::string text = text_of(limits_for({}, suite.limits));
  for (const Terms& terms : all_terms(suite)) text += ' ' + text_of(terms);
  return forgives_slips(suite) ? text + " slips" : text;
}

}  // namespace

RegradeKeys::RegradeKeys(const Suite& suite, const Containment& containment)
    : suite_(suite), containment_(containment) {
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      const Input& input = test.input;
      cases_.push_back(hash_of({file_of(input), input.expected ? "expects " + *input.expected : "",
                                text_of(Terms{input.kind, input.arguments, group.rules}),
                                text_of(limits_for(input, test.limits))}));
    }
  }
}

std::string RegradeKeys::of_grader() const {
  return hash_of({suite_.hash, build_key(suite_.provided, suite_, containment_)});
}

std::string RegradeKeys::of_build(const Submission& submission,
                                  const std::vector<Candidate>& candidates) const {
  std::string facts = submission.refusal + hash_of_files(submission.replacements);
  for (const auto& [name, cause] : submission.omissions) facts += hash_of({name, cause});
  for (const Candidate& candidate : candidates) {
    facts += std::to_string(candidate.rank) +
             build_key(with_course_files(files_of(candidate), suite_), suite_, containment_);
  }
  return hash_of({facts});
}

std::string RegradeKeys::of_case(std::size_t index, const Result& result) const {
  return hash_of({result.build.key, cases_[index]}).substr(0, 32);
}

// memory-safe runs the public cases, and names the one that fails. With no description, uses-recursion runs
// them too.
std::string RegradeKeys::of_requirement(Check check, const Result& result) const {
  const bool runs_cases = check == Check::memory_safe || !is_described(suite_);
  std::string cases;
  for (std::size_t index = 0; runs_cases && index < result.cases.size(); ++index) {
    const CaseResult& one = result.cases[index];
    if (!one.hidden) cases += formatted("{}/{} {}\n", one.group, one.name, cases_[index]);
  }
  return hash_of({result.build.key, name_of(check), terms_of(suite_), cases});
}

std::string RegradeKeys::of_explanation(const Result& result) const {
  std::string failures;
  for (const CaseResult& one : result.cases) {
    if (has_failed(one.run)) failures += one.key + (one.hidden ? "hidden" : "");
  }
  if (const RequirementResult* timing = failed_timing(result)) failures += timing->key;
  return hash_of({failures, terms_of(suite_)});
}

std::string RegradeKeys::tied_to_host(const std::string& key) const {
  return key + host_mark + host_state(containment_);
}

bool RegradeKeys::is_tied_to_host(const std::string& key) { return key.find(host_mark) != std::string::npos; }

bool RegradeKeys::holds(const std::string& stored, const std::string& key) const {
  return stored == key || (stored.starts_with(key) && stored == tied_to_host(key));
}

}  // namespace mazegrade
