// Some function of the student's that the program can reach calls itself, directly or through others.
#include <set>

#include "requirements/checks/checks.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

using Ids = std::set<std::string_view>;
using CallGraph = std::map<std::string_view, Ids>;

// By one call or more.
Ids reachable_from(std::string_view start, const CallGraph& graph) {
  Ids reached;
  for (std::vector pending{start}; !pending.empty();) {
    const auto callees = graph.find(pending.back());
    pending.pop_back();
    if (callees == graph.end()) continue;
    for (const std::string_view callee : callees->second) {
      if (reached.insert(callee).second) pending.push_back(callee);
    }
  }
  return reached;
}

}  // namespace

RequirementResult check_uses_recursion(const Inquiry& inquiry) {
  const Inspection& inspection = inquiry.inspection.get();
  if (!inspection.is_cpp) return not_cpp();
  CallGraph graph;
  for (const Call& call : inspection.calls) graph[call.caller].insert(call.callee);
  const Ids live = reachable_from("", graph);
  CallGraph certain = graph;
  std::erase_if(certain, [](const auto& caller) { return caller.first.starts_with("perhaps "); });
  std::vector<Finding> unused;
  std::vector<Finding> possible;
  for (const auto& [id, place] : inspection.functions) {
    if (!reachable_from(id, graph).contains(id)) continue;
    const bool is_certain = reachable_from(id, certain).contains(id);
    const auto finding = [&place = place](std::string_view text) {
      return Finding{place.file, place.line, formatted("`{}` {}", place.message, text)};
    };
    if (is_certain && live.contains(id))
      return passed(formatted("`{}` ({}:{}) is recursive", place.message, place.file, place.line));
    if (is_certain) unused.push_back(finding("is recursive, but the program never calls it"));
    if (live.contains(id)) possible.push_back(finding("calls itself, or a namesake in another class"));
  }
  if (!possible.empty())
    return undecided("a template hides whom a call reaches, so a person should check this",
                     std::move(possible));
  if (!inspection.doubts.empty()) return not_parsed(inspection);
  return failed("no function that the program uses calls itself, directly or through others",
                std::move(unused));
}

}  // namespace mazegrade
