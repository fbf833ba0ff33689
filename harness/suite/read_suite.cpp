#include "suite/read_suite.hpp"

#include "language/language.hpp"
#include "suite/cases.hpp"
#include "suite/keys.hpp"
#include "suite/read_deadline.hpp"
#include "suite/rubric.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

void read_commands(const Field& root, Suite& suite) {
  if (const auto language = root.find("language")) suite.language = language->choice<Language>();
  suite.build = suite.run = "";
  if (const auto set_commands = support_for(suite.language).set_commands) set_commands(suite);
  if (const auto build = root.find("build")) suite.build = build->text();
  if (const auto run = root.find("run")) suite.run = run->text();
  if (const auto main = root.find("main")) {
    if (!suite.run.empty()) {
      main->refuse("`main` names the class or script to start, but here `run` says what starts",
                   root.find("run") ? "remove one of the two" : "add `language: java` or `language: python`");
    }
    suite.main = trim(main->text());
  }
}

void read_settings(const Field& root, SuiteSource& source, Suite& suite) {
  if (root.node().type != YamlNode::Type::map) {
    root.refuse("this is not a suite",
                "a suite is YAML with `kind` and `groups`; mazegrade init DIR writes one");
  }
  if (root.find("cells") && !root.find("groups"))
    root.refuse("this describes an assignment, and is not a suite",
                "mazegrade init DIR --kind FILE writes a suite for it");
  if (const auto version = root.find("version"); version && version->node().text != "1") {
    version->refuse_value("1, the only version that this mazegrade reads");
  }
  root.expect_keys("a suite", suite_keys);
  if (const auto kind = root.find("kind")) suite.kind = source.read_kind(*kind);
  if (const auto solution = root.find("solution")) suite.solution = source.locate_solution(*solution);
  const auto compares = root.find("compare_outputs");
  suite.compares_outputs = (compares && compares->flag()) || !suite.solution.empty();
  read_commands(root, suite);
  if (const auto spacing = root.find("spacing")) suite.spacing = spacing->choice<Spacing>();
  if (const auto feedback = root.find("feedback")) suite.feedback = feedback->choice<Feedback>();
  if (const auto deadline = root.find("deadline")) suite.deadline = read_deadline(*deadline);
  suite.limits = read_limits(root, suite_limit_keys, {.slowdown = support_for(suite.language).slowdown});
  if (const auto limits = root.find("limits")) {
    if (const auto time = limits->find("build_time")) suite.build_time = time->duration();
  }
}

Group read_group(const Field& field, const Suite& suite) {
  field.expect_keys("a group", group_keys);
  Group group{.name = field.at("name").name(), .rules = {.spacing = suite.spacing}};
  if (std::ranges::count(suite.groups, group.name, &Group::name) > 0) {
    field.refuse(formatted("two groups are named {}", group.name), "rename one, or join them");
  }
  if (const auto points = field.find("points")) group.points = points->points();
  if (const auto scoring = field.find("scoring")) group.scoring = scoring->choice<Scoring>();
  if (const auto hidden = field.find("hidden")) group.hidden = hidden->flag();
  if (const auto extra = field.find("extra_credit")) group.extra_credit = extra->flag();
  return group;
}

std::string read_needs(const Field& owner, const Suite& suite, bool is_extra_credit = false) {
  const auto needs = owner.find("needs");
  if (!needs) return "";
  std::vector<std::string> known;
  for (const Group& group : suite.groups) {
    known.push_back(group.name);
    if (group.name != trim(needs->node().text)) continue;
    if (is_extra_credit || !group.extra_credit) return group.name;
    needs->refuse(formatted("{} is extra credit, so the ordinary points cannot need it", group.name),
                  "name another group");
  }
  needs->refuse_value("the name of one group: " + join(known, ", "));
}

// Each link is checked as it is made, so the chain that is followed here always ends.
void link_group(const Field& field, Group& group, const Suite& suite) {
  const std::string needs = read_needs(field, suite, group.extra_credit);
  for (std::string next = needs; !next.empty();
       next = std::ranges::find(suite.groups, next, &Group::name)->needs) {
    if (next != group.name) continue;
    field.at("needs").refuse(formatted("through `needs`, the group {} waits for itself", group.name),
                             "remove one of the links");
  }
  group.needs = needs;
}

Requirement read_requirement(const Field& field, const Suite& suite) {
  field.expect_keys("a requirement", requirement_keys);
  Requirement requirement{.check = field.at("check").choice<Check>(), .needs = read_needs(field, suite)};
  if (requirement.check == Check::linear_time && !is_described(suite))
    field.refuse("linear-time needs mazes that can be judged by the assignment's description",
                 "remove it, and give a large case a tight `limits: {time: ...}`");
  if (requirement.check == Check::output_format && !is_described(suite))
    field.refuse("output-format needs the assignment's description, to tell an answer's lines from others",
                 "remove it; `spacing: any` forgives other spacing");
  if (const auto points = field.find("points")) requirement.points = points->points();
  if (std::ranges::count(suite.requirements, requirement.check, &Requirement::check) > 0) {
    field.refuse(formatted("{} is listed twice", name_of(requirement.check)), "remove one");
  }
  return requirement;
}

}  // namespace

Files provided_by_default(const Suite& suite) {
  const auto provided = support_for(suite.language).provided_by_default;
  return provided == nullptr ? Files() : provided(suite.kind);
}

Suite read_suite(SuiteSource& source) {
  const Field root = source.root();
  Suite suite{.name = source.name(), .is_built_in = source.is_built_in()};
  read_settings(root, source, suite);

  const std::vector<Field> groups = root.at("groups").list();
  if (groups.empty()) root.at("groups").refuse("the suite has no cases", "add a group with at least one");
  if (groups.size() > max_groups) {
    groups[max_groups].refuse(formatted("the suite is past the limit of {} groups", max_groups), "join some");
  }
  for (const Field& group : groups) suite.groups.push_back(read_group(group, suite));
  for (std::size_t index = 0; index < groups.size(); ++index)
    link_group(groups[index], suite.groups[index], suite);
  read_cases(groups, source, suite);
  if (const auto requirements = root.find("requirements")) {
    for (const Field& one : requirements->list()) suite.requirements.push_back(read_requirement(one, suite));
  }
  if (const auto rubric = root.find("rubric")) suite.rubric = read_rubric(*rubric, suite);

  const auto provide = root.find("provide");
  suite.provided = provide ? source.read_provided(*provide) : provided_by_default(suite);
  suite.hash = source.hash();
  suite.secrets = source.secrets();
  return suite;
}

Suite read_suite(const std::string& name_or_file) {
  SuiteSource source(name_or_file);
  return read_suite(source);
}

}  // namespace mazegrade
