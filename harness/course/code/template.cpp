#include "course/code/template.hpp"

#include <algorithm>
#include <cctype>
#include <span>
#include <utility>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using TemplateLines = std::span<const std::string_view>;

struct Directive {
  std::string_view word{};  // Empty for a line of text.
  std::string_view rest{};
};

Directive directive_in(std::string_view line) {
  line = trim(line);
  if (!line.starts_with("% ")) return {};
  const std::size_t end = std::min(line.find(' ', 2), line.size());
  return {line.substr(2, end - 2), trim(line.substr(end))};
}

// Takes off `lines` those that the directive in the first governs.
TemplateLines take_block(TemplateLines& lines) {
  int depth = 0;
  for (std::size_t end = 1; end < lines.size(); ++end) {
    const std::string_view word = directive_in(lines[end]).word;
    if (depth == 0 && (word == "end" || word == "elif" || word == "else"))
      return std::exchange(lines, lines.subspan(end)).subspan(1, end - 1);
    depth += word == "if" || word == "each" ? 1 : word == "end" ? -1 : 0;
  }
  throw HostError(formatted("a template never ends \"{}\"", lines.front()));
}

class Renderer {
 public:
  Renderer(const Files& templates, const View& view) : templates_(templates), views_{&view} {}

  std::string file(const std::string& name, const std::string& margin) {
    const auto found = templates_.find(name);
    if (found == templates_.end()) throw HostError(formatted("there is no template \"{}\"", name));
    return block(lines_of(found->second.content), margin);
  }

 private:
  std::string block(TemplateLines lines, const std::string& margin) {
    std::string text;
    bool has_chosen = false;
    while (!lines.empty()) {
      const std::string_view line = lines.front();
      const auto [word, rest] = directive_in(line);
      if (word == "each") {
        const TemplateLines body = take_block(lines);
        for (const View& item : value_of(rest).items) {
          views_.push_back(&item);
          text += block(body, margin);
          views_.pop_back();
        }
      } else if (word == "if" || word == "elif" || word == "else") {
        const TemplateLines body = take_block(lines);
        if (word == "if") has_chosen = false;
        if (has_chosen || (word != "else" && !holds(rest))) continue;
        has_chosen = true;
        text += block(body, margin);
      } else {
        lines = lines.subspan(1);
        if (word == "use")
          text += file(formatted("parts/{}.in", rest), margin + std::string(line.find('%'), ' '));
        if (word.empty()) text += text_line(line, margin);
      }
    }
    return text;
  }

  std::string text_line(std::string_view line, const std::string& margin) const {
    if (line.empty()) return "\n";
    std::string text;
    bool is_conditional = false;
    for (const std::string_view piece : split(line, '`')) {
      const std::size_t colon = piece.find(':');
      if (!is_conditional) text += with_values(piece);
      if (is_conditional && holds(piece.substr(0, colon))) text += with_values(piece.substr(colon + 1));
      is_conditional = !is_conditional;
    }
    return trim(text).empty() ? "" : margin + text + '\n';
  }

  std::string with_values(std::string_view piece) const {
    const auto is_in_name = [](unsigned char letter) { return std::isalpha(letter) != 0 || letter == '_'; };
    std::string text;
    for (std::size_t sign = 0; (sign = piece.find('$')) != std::string_view::npos;) {
      text += piece.substr(0, sign);
      piece.remove_prefix(sign + 1);
      const std::string_view name(piece.begin(), std::ranges::find_if_not(piece, is_in_name));
      text += name.empty() ? "$" : value_of(name).text;
      piece.remove_prefix(name.size());
    }
    return text.append(piece);
  }

  bool holds(std::string_view condition) const {
    bool any = false;
    bool all = true;
    bool is_negated = false;
    for (const std::string_view word : split(condition, ' ')) {
      if (word == "or") {
        any = std::exchange(all, true) || any;
      } else if (word != "and" && word != "not") {
        const TemplateValue& value = value_of(word);
        all = all && (value.text.empty() && value.items.empty()) == is_negated;
      }
      is_negated = word == "not";
    }
    return any || all;
  }

  const TemplateValue& value_of(std::string_view name) const {
    const auto view =
        std::find_if(views_.rbegin(), views_.rend(), [&](const View* one) { return one->contains(name); });
    if (view == views_.rend()) throw HostError(formatted("a template has the unknown name \"{}\"", name));
    return (*view)->find(name)->second;
  }

  const Files& templates_;
  std::vector<const View*> views_;
};

}  // namespace

std::string rendered(const Files& templates, const std::string& name, const View& view) {
  return Renderer(templates, view).file(name, "");
}

}  // namespace mazegrade
