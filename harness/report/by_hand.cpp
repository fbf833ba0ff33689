#include "report/by_hand.hpp"

#include "report/wording.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

struct QuotedComment {
  std::string_view quote{};
  std::string_view text{};
};

QuotedComment unquoted(const Finding& comment) {
  std::string_view text = comment.message;
  const std::string_view quote = comment.line > 0 ? take_line(text) : "";
  return {quote, text};
}

std::vector<std::string> arithmetic_of(const ItemResult& item) {
  std::vector<std::string> lines;
  double taken = 0;
  for (const auto& [name, points] : item.deductions) {
    lines.push_back(formatted("{} off for {}", number_text(points), name));
    taken += points;
  }
  if (taken > item.max_score + 1e-9) lines.emplace_back("an item does not go below 0");
  return lines;
}

}  // namespace

Finding quoting(Finding comment, std::string_view source_line) {
  if (comment.line > 0) comment.message.insert(0, one_line(source_line) + '\n');
  return comment;
}

std::string by_hand_text(const Result& result) {
  std::string items;
  for (const ItemResult& item : result.rubric) {
    if (!item.score) continue;
    items += formatted("{}  {}\n{}", item.name, points_text(*item.score, item.max_score),
                       indented(join(arithmetic_of(item), "\n"), "  "));
  }
  std::vector<std::string> texts{items};
  for (const Finding& comment : result.comments) {
    const auto [quote, text] = unquoted(comment);
    const std::string place = place_text(comment);
    texts.push_back(formatted("comment{}{}:\n{}{}", place.empty() ? "" : " on ", place, indented(quote, "| "),
                              indented(text, "  ")));
  }
  return paragraphs(std::move(texts));
}

JsonValue by_hand_data(const Result& result) {
  JsonArray items;
  for (const ItemResult& item : result.rubric) {
    if (!item.score) continue;
    items.emplace_back(JsonObject{{"name", item.name},
                                  {"points", points_text(*item.score, item.max_score)},
                                  {"arithmetic", join(arithmetic_of(item), "; ")}});
  }
  JsonArray comments;
  for (const Finding& comment : result.comments) {
    const auto [quote, text] = unquoted(comment);
    comments.emplace_back(JsonObject{{"place", place_text(comment)}, {"quote", quote}, {"text", text}});
  }
  if (items.empty() && comments.empty()) return {};
  const bool has_items = !items.empty();
  return JsonObject{{"has_items", has_items}, {"items", std::move(items)}, {"comments", std::move(comments)}};
}

std::string unmarked_note(const Result& result) {
  std::vector<std::string> items;
  for (const ItemResult& item : result.rubric) {
    if (item.score) continue;
    items.push_back(
        formatted("{} ({} point{})", item.name, number_text(item.max_score), item.max_score == 1 ? "" : "s"));
  }
  return items.empty() ? "" : "marked by hand, and not counted here: " + join(items, ", ");
}

}  // namespace mazegrade
