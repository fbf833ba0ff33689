#include "suite/rubric.hpp"

#include "suite/keys.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazegrade {
namespace {

// People type these names into spreadsheets, where letter case tells nothing apart.
bool has_one_named(const auto& list, std::string_view name) {
  return std::ranges::any_of(list,
                             [&](const auto& one) { return case_folded(one.name) == case_folded(name); });
}

Deduction read_deduction(const Field& field, const RubricItem& item) {
  field.expect_keys("a deduction", deduction_keys);
  const Field points = field.at("points");
  if (trim(points.node().text).starts_with('-'))
    points.refuse("a deduction's `points` are what it takes off", "write them with no minus sign");
  Deduction deduction{field.at("name").name(), points.points()};
  if (deduction.points > item.points) {
    points.refuse(formatted("{} takes off more than the {} that {} is worth", deduction.name,
                            number_text(item.points), item.name),
                  "give the deduction fewer points, or the item more");
  }
  if (has_one_named(item.deductions, deduction.name))
    field.refuse(formatted("{} has two deductions named {}", item.name, deduction.name), "rename one");
  return deduction;
}

RubricItem read_rubric_item(const Field& field) {
  field.expect_keys("an item of the rubric", rubric_item_keys);
  RubricItem item{.name = field.at("name").name(), .points = field.at("points").points()};
  if (item.points < 0.01) field.at("points").refuse_value("the points that a marker can give, such as 10");
  if (const auto about = field.find("about")) item.about = about->text();
  if (const auto deductions = field.find("deductions")) {
    for (const Field& one : deductions->list()) {
      if (item.deductions.size() == max_deductions)
        one.refuse(formatted("{} is past the limit of {} deductions", item.name, max_deductions),
                   "join some");
      item.deductions.push_back(read_deduction(one, item));
    }
  }
  return item;
}

}  // namespace

std::vector<RubricItem> read_rubric(const Field& rubric, const Suite& suite) {
  if (rubric.is_map()) rubric.refuse_value("a list of items, such as [{name: style, points: 10}]");
  std::vector<RubricItem> items;
  for (const Field& field : rubric.list()) {
    if (items.size() == max_rubric_items)
      field.refuse(formatted("the rubric is past the limit of {} items", max_rubric_items), "join some");
    RubricItem item = read_rubric_item(field);
    if (has_one_named(items, item.name))
      field.refuse(formatted("two items of the rubric are named {}", item.name), "rename one, or join them");
    if (has_one_named(suite.groups, item.name) || named<Check>(lower_case(item.name))) {
      field.refuse(formatted("{} is also the name of a {}", item.name,
                             has_one_named(suite.groups, item.name) ? "group" : "check"),
                   "rename the item, since it has a column of its own in the grades");
    }
    items.push_back(std::move(item));
  }
  return items;
}

}  // namespace mazegrade
