#include "suite/field.hpp"

#include <charconv>
#include <map>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Type = YamlNode::Type;
using Units = std::map<std::string, double>;

std::string listed(Words words) { return join({words.begin(), words.end()}, ", "); }

std::string description_of(const YamlNode& node) {
  switch (node.type) {
    case Type::nothing: return "empty";
    case Type::list: return "a list";
    case Type::map: return "a set of keys";
    case Type::text: break;
  }
  return formatted("\"{}\"", trim(node.text).substr(0, 60));
}

// A number with one of `units` after it, or -1.
double quantity_in(const YamlNode& node, const Units& units) {
  const std::string_view text = trim(node.text);
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const auto unit = units.find(lower_case(trim({end, text.end()})));
  return error == std::errc() && unit != units.end() && number >= 0 ? number * unit->second : -1;
}

}  // namespace

void Field::refuse(std::string_view cause, std::string_view help) const {
  refuse_line(file_, node_->line, cause, help);
}

void Field::refuse_value(std::string_view expected) const {
  const std::string subject = node_->key.empty() ? "this item" : formatted("`{}`", node_->key);
  refuse(formatted("{} cannot be {}", subject, description_of(*node_)), formatted("write {}", expected));
}

void Field::expect_keys(std::string_view what, Words keys) const {
  if (node_->type != Type::map && node_->type != Type::nothing) {
    refuse_value(formatted("{} as \"key: value\" pairs, with a space after each colon; its keys are {}", what,
                           listed(keys)));
  }
  for (const YamlNode& member : node_->items) {
    if (is_among(member.key, keys)) continue;
    if (contains(member.key, ":"))
      Field(member, file_)
          .refuse(formatted("YAML takes `{}` for one word", member.key.substr(0, 60)),
                  "put a space after the colon");
    Field(member, file_)
        .refuse(formatted("{} has no key `{}`", what, member.key.substr(0, 60)),
                formatted("check the spelling and the indentation; its keys are {}", listed(keys)));
  }
}

std::optional<Field> Field::find(std::string_view key) const {
  const YamlNode* member = node_->find(key);
  if (member == nullptr) return std::nullopt;
  return Field(*member, file_);
}

Field Field::at(std::string_view key) const {
  if (const auto member = find(key)) return *member;
  refuse(formatted("`{}` is missing", key), formatted("add \"{}: ...\" beside the other keys here", key));
}

std::vector<Field> Field::list() const {
  if (node_->type != Type::list && node_->type != Type::nothing)
    refuse_value("a list, with \"- \" before each item");
  std::vector<Field> items;
  items.reserve(node_->items.size());
  for (const YamlNode& item : node_->items) items.emplace_back(item, file_);
  return items;
}

std::vector<Field> Field::one_or_list() const {
  return node_->type == Type::list ? list() : std::vector{*this};
}

std::vector<Field> Field::members(std::string_view example) const {
  if (!is_map()) refuse_value(formatted("\"key: value\" pairs, such as {}", example));
  std::vector<Field> items;
  items.reserve(node_->items.size());
  for (const YamlNode& item : node_->items) items.emplace_back(item, file_);
  return items;
}

std::string Field::exact_text() const {
  if (node_->type != Type::text)
    refuse_value("some text, in quotes if it is blank or starts with one of # [ { ? *");
  if (printable(node_->text) != node_->text)
    refuse_value("it without control characters, and save the file as UTF-8");
  return node_->text;
}

std::string Field::text() const {
  if (trim(node_->text).empty()) refuse_value("some text, in quotes if it starts with one of # [ { ? *");
  return std::string(trim(exact_text()));
}

std::string Field::name() const {
  std::string name = text();
  if (name.size() > 100 || name.find_first_of("/\n\t") != std::string::npos) {
    refuse_value("a name of at most 100 bytes, on one line, with no /");
  }
  return name;
}

bool Field::flag() const {
  const std::string word = lower_case(node_->text);
  if (is_among(word, {"true", "yes", "on"})) return true;
  if (is_among(word, {"false", "no", "off"})) return false;
  refuse_value("true or false");
}

double Field::points() const {
  const double points = quantity_in(*node_, {{"", 1}});
  if (points < 0 || points > 1e6) refuse_value("a number from 0 to 1000000, such as 10 or 2.5");
  return points + 0.0;
}

std::uint64_t Field::whole_number(std::uint64_t least, std::uint64_t most) const {
  const auto number = number_in<std::uint64_t>(node_->text);
  if (!number || *number < least || *number > most) {
    refuse_value(formatted("a whole number from {} to {}", least, most));
  }
  return *number;
}

Seconds Field::duration() const {
  const Seconds length = quantity_in(*node_, {{"ms", 0.001}, {"s", 1}, {"sec", 1}, {"m", 60}, {"min", 60}});
  if (length < 0.001 || length > 3600)
    refuse_value("a time from 1ms to 60min with its unit, such as 500ms or 2s");
  return length;
}

Bytes Field::size(Bytes least, Bytes most) const {
  Units units{{"b", 1}};
  for (const auto& [letter, unit] : {std::pair{"k", KiB}, {"m", MiB}, {"g", GiB}}) {
    for (const char* ending : {"", "b", "ib"})
      units[std::string(letter) + ending] = static_cast<double>(unit);
  }
  const double size = quantity_in(*node_, units);
  if (size < static_cast<double>(least) || size > static_cast<double>(most)) {
    refuse_value(
        formatted("a size from {} to {} with its unit, such as 64MiB", size_text(least), size_text(most)));
  }
  return static_cast<Bytes>(size);
}

std::size_t Field::index_among(Words choices) const {
  const auto found = std::ranges::find(choices, lower_case(trim(node_->text)));
  if (found == choices.end()) refuse_value("one of " + listed(choices));
  return found - choices.begin();
}

}  // namespace mazegrade
