#include <nlohmann/json.hpp>
#include <set>

#include "kit/catch.hpp"
#include "maze/families.hpp"
#include "model/suite.hpp"
#include "suite/description/description.hpp"
#include "suite/description/keys.hpp"
#include "suite/keys.hpp"
#include "support/assets.hpp"

namespace mazegrade::testing {
namespace {

TEST_CASE("the schema has the reader's keys, choices and limits") {
  using Set = std::set<std::string>;
  const auto schema = nlohmann::json::parse(asset("cases/suite.schema.json"));
  const auto at = [&](const std::string& pointer) {
    return schema.at(nlohmann::json::json_pointer(pointer));
  };
  const auto set_of = [](const auto& words) { return Set(words.begin(), words.end()); };
  for (const auto& [place, keys] :
       std::map<std::string, Set>{{"", set_of(suite_keys)},
                                  {"/properties/limits", set_of(suite_limit_keys)},
                                  {"/definitions/run_limits", set_of(run_limit_keys)},
                                  {"/definitions/group", set_of(group_keys)},
                                  {"/definitions/deadline", set_of(deadline_keys)},
                                  {"/definitions/deadline/properties/late", set_of(late_keys)},
                                  {"/definitions/case", set_of(case_keys)},
                                  {"/definitions/generate", set_of(generate_keys)},
                                  {"/definitions/expect", set_of(expect_keys)},
                                  {"/definitions/rubric_item", set_of(rubric_item_keys)},
                                  {"/definitions/deduction", set_of(deduction_keys)},
                                  {"/definitions/requirement", set_of(requirement_keys)}}) {
    Set listed;
    const auto properties = at(place + "/properties");
    for (const auto& property : properties.items()) listed.insert(property.key());
    CHECK(listed == keys);
    CHECK(at(place + "/additionalProperties") == false);
  }
  Set family_names;
  for (const std::string& kind : built_in_kinds()) {
    for (const Family& family : families_of(read_kind(kind))) family_names.emplace(family.name);
  }
  CHECK(at("/definitions/kind/examples").get<Set>() == set_of(built_in_kinds()));
  for (const auto& [place, choices] :
       std::map<std::string, Set>{{"/properties/spacing", set_of(names<Spacing>)},
                                  {"/properties/feedback", set_of(names<Feedback>)},
                                  {"/definitions/group/properties/scoring", set_of(names<Scoring>)},
                                  {"/definitions/group/properties/accept", set_of(names<Accept>)},
                                  {"/definitions/requirement/properties/check", set_of(names<Check>)},
                                  {"/definitions/generate/properties/family", family_names}}) {
    CHECK(at(place + "/enum").get<Set>() == choices);
  }
  CHECK(at("/properties/groups/maxItems") == max_groups);
  CHECK(at("/definitions/generate/properties/count/maximum") == max_cases);
}

TEST_CASE("the schema of descriptions has the reader's keys and choices, and explains each key") {
  using Set = std::set<std::string>;
  const auto schema = nlohmann::json::parse(asset("cases/assignment.schema.json"));
  const auto at = [&](const std::string& pointer) {
    return schema.at(nlohmann::json::json_pointer(pointer));
  };
  const auto set_of = [](const auto& words) { return Set(words.begin(), words.end()); };
  for (const auto& [place, keys] : std::map<std::string, Set>{{"", set_of(description_keys)},
                                                              {"/definitions/cell", set_of(cell_keys)},
                                                              {"/definitions/costs", set_of(cost_keys)},
                                                              {"/definitions/input", set_of(input_keys)},
                                                              {"/definitions/walls", set_of(side_keys)},
                                                              {"/definitions/many", set_of(many_keys)},
                                                              {"/definitions/output", set_of(output_keys)},
                                                              {"/definitions/status", set_of(status_keys)},
                                                              {"/definitions/mazes", set_of(promise_keys)},
                                                              {"/definitions/code", set_of(code_keys)}}) {
    Set explained;
    const auto properties = at(place + "/properties");
    for (const auto& property : properties.items()) {
      if (property.value().contains("description")) explained.insert(property.key());
    }
    CHECK(explained == keys);
    CHECK(properties.size() == keys.size());
    CHECK(at(place + "/additionalProperties") == false);
  }
  Set directions = set_of(names<Direction>);
  for (const auto& ways : {orthogonal, diagonal}) {
    for (const Direction way : ways) directions.emplace(compass_names[way]);
  }
  for (const auto& [place, choices] : std::map<std::string, Set>{
           {"/properties/start", set_of(names<Start>)},
           {"/properties/goal", set_of(names<Goal>)},
           {"/properties/moves", set_of(names<MoveStyle>)},
           {"/properties/keys", set_of(names<Keys>)},
           {"/properties/portals", set_of(names<Portals>)},
           {"/properties/accept", set_of(names<Accept>)},
           {"/definitions/role", set_of(names<Role>)},
           {"/definitions/direction", directions},
           {"/definitions/way_out/anyOf/0", set_of(names<Turn>)},
           {"/definitions/cell/properties/stairs", set_of(names<Stairs>)},
           {"/definitions/costs/properties/pay", set_of(names<Pay>)},
           {"/definitions/input/properties/from", set_of(names<InputSource>)},
           {"/definitions/output/properties/malformed/anyOf/1/propertyNames", set_of(names<Flaw>)},
           {"/definitions/mazes/properties/goals", set_of(names<Goals>)}}) {
    CHECK(at(place + "/enum").get<Set>() == choices);
  }
  CHECK(at("/definitions/cost/maximum") == max_cost);
}

}  // namespace
}  // namespace mazegrade::testing
