#include "suite/yaml.hpp"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using Type = YamlNode::Type;

constexpr std::string_view block_advice =
    "YAML takes *, ? and { for its own: put such text in quotes, and for a maze write \"maze: |\", and the "
    "rows below it, indented";

// Feeds yaml-cpp and builds the tree from its events. Doing both lets it bound how far yaml-cpp reads ahead,
// which costs a hundred times the text's size in memory.
class TreeBuilder : public YAML::EventHandler, public std::streambuf {
 public:
  TreeBuilder(std::string_view text, std::string_view file) : text_(text), file_(file) {}

  YamlNode take_root() { return std::move(root_); }
  int line() const { return line_; }

 private:
  struct Size {
    std::size_t values = 0;
    std::size_t bytes = 0;
  };
  struct Open {
    YamlNode node;
    YAML::anchor_t anchor;
    Size size_before;
    std::optional<YamlNode> key{};
    std::set<std::string> keys{};
  };

  int_type underflow() override {
    if (fed_ == text_.size()) return traits_type::eof();
    if (fed_ > fed_at_event_ + max_yaml_value_size) {
      refuse(formatted("one value is longer than the limit of {}", size_text(max_yaml_value_size)),
             "keep a large maze in a file of its own, and write a long list with one item a line");
    }
    piece_ = text_.substr(fed_, 4 * KiB);
    fed_ += piece_.size();
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return traits_type::to_int_type(piece_.front());
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add(start(mark), anchor, size_); }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    const Size before = size_;
    YamlNode node = start(mark, Type::text, {1, value.size()});
    node.text = value;
    const std::string_view source = text_.substr(std::min<std::size_t>(mark.pos, text_.size()), 100);
    node.is_block = contains(source.substr(0, source.find('\n')), "|");
    if (node.is_block) ++node.text_line;
    add(std::move(node), anchor, before);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    start(mark, Type::nothing, found == anchored_.end() ? Size{} : found->second.second);
    if (found == anchored_.end())
      refuse("this alias is inside the value that it names", "write the value out");
    add(found->second.first, YAML::NullAnchor, size_);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, Type::list, anchor);
  }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, Type::map, anchor);
  }

  YamlNode start(const YAML::Mark& mark, Type type = Type::nothing, Size size = {1, 0}) {
    line_ = mark.line + 1;
    fed_at_event_ = fed_;
    grow(size);
    return {.type = type, .line = line_, .text_line = line_};
  }

  void grow(Size size) {
    size_ = {size_.values + size.values, size_.bytes + size.bytes};
    if (size_.values <= max_yaml_values && size_.bytes <= max_yaml_size) return;
    refuse(formatted("the file is past the limit of {} values or {}, with its aliases written out",
                     max_yaml_values, size_text(max_yaml_size)),
           "make many cases with one `generate` and its `count`");
  }

  void open(const YAML::Mark& mark, Type type, YAML::anchor_t anchor) {
    const Size before = size_;
    open_.push_back({start(mark, type), anchor, before});
    if (open_.size() <= max_yaml_depth) return;
    refuse(formatted("this is nested deeper than the limit of {} levels", max_yaml_depth),
           "a suite needs six levels; check the brackets and the indentation");
  }

  void close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    add(std::move(closed.node), closed.anchor, closed.size_before);
  }

  void add(YamlNode node, YAML::anchor_t anchor, Size before) {
    if (anchor != YAML::NullAnchor) {
      const Size size{size_.values - before.values + 1, size_.bytes - before.bytes};
      grow(size);
      anchored_[anchor] = {node, size};
    }
    if (open_.empty()) return add_document(std::move(node));
    Open& parent = open_.back();
    if (parent.node.type == Type::map) {
      if (!parent.key) return add_key(parent, std::move(node));
      node.key = std::move(parent.key->text);
      node.line = parent.key->line;
      parent.key.reset();
    }
    parent.node.items.push_back(std::move(node));
  }

  void add_key(Open& map, YamlNode key) const {
    if (key.type != Type::text)
      refuse_line(file_, map.node.line, "YAML finds a key with no name here", block_advice);
    if (!map.keys.insert(key.text).second) {
      refuse(formatted("`{}` is given twice", key.text.substr(0, 60)),
             "remove one; or, if this starts a new item of a list, put \"- \" before it");
    }
    map.key = std::move(key);
  }

  void add_document(YamlNode node) {
    if (node.type == Type::nothing) return;
    if (root_.type != Type::nothing) {
      refuse_line(file_, node.line, "a second YAML document starts here",
                  "a suite is one document: remove any \"---\" above, and check this line's indentation");
    }
    root_ = std::move(node);
  }

  [[noreturn]] void refuse(std::string_view cause, std::string_view help) const {
    refuse_line(file_, line_, cause, help);
  }

  std::string_view text_;
  std::string_view file_;
  std::string piece_;
  std::size_t fed_ = 0;
  std::size_t fed_at_event_ = 0;
  int line_ = 1;
  Size size_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, std::pair<YamlNode, Size>> anchored_;
  YamlNode root_;
};

// Finds what yaml-cpp would misread, or would spend gigabytes on before it says anything.
void check_characters(std::string_view text, std::string_view file) {
  long brackets = 0;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    if (line.find_first_of(std::string_view("\0\4", 2)) != std::string_view::npos) {
      refuse_line(file, number, "this is not plain text", "save the file as UTF-8 text");
    }
    if (trim(line).starts_with("\xC2\xA0") || contains(line.substr(0, line.find('#')), ":\xC2\xA0")) {
      refuse_line(file, number, "YAML does not take this line's no-break spaces for spaces",
                  "type them again");
    }
    if (line.starts_with("```"))
      refuse_line(file, number, "this is Markdown's fence, not YAML", "remove the line");
    for (const char letter : line)
      brackets += letter == '[' || letter == '{' ? 1 : letter == ']' || letter == '}' ? -1 : 0;
    if (brackets > 1000) {
      refuse_line(file, number,
                  formatted("this is nested deeper than the limit of {} levels", max_yaml_depth),
                  "close each [ and {");
    }
  }
}

[[noreturn]] void explain(const YAML::Exception& error, std::string_view text, std::string_view file,
                          int last_line) {
  if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) {
    refuse_line(file, last_line, "a quotation mark here is never closed", "close it, or remove it");
  }
  const int number = std::max(error.mark.line + 1, 1);
  std::string_view line;
  for (int count = 0; count < number && !text.empty(); ++count) line = take_line(text);
  if (contains(line.substr(0, line.find_first_not_of(" \t-")), "\t")) {
    refuse_line(file, number, "this line is indented with a tab", "YAML takes only spaces there");
  }
  refuse_line(file, number, "this is not valid YAML: " + error.msg,
              line.find_first_of("*?") != std::string_view::npos
                  ? block_advice
                  : "check the indentation and the brackets, here and above; quote text that holds \": \"");
}

void emit(YAML::Emitter& out, const YamlNode& node) {
  const bool is_map = node.type == Type::map;
  if (node.type == Type::nothing) {
    out << YAML::Null;
  } else if (node.type == Type::text) {
    const bool fits_block = node.text.ends_with('\n') && trim(node.text).size() + 1 == node.text.size();
    out << (fits_block ? YAML::Literal : YAML::Auto) << node.text;
  } else {
    out << (is_map ? YAML::BeginMap : YAML::BeginSeq);
    for (const YamlNode& item : node.items) emit(is_map ? out << item.key : out, item);
    out << (is_map ? YAML::EndMap : YAML::EndSeq);
  }
}

}  // namespace

const YamlNode* YamlNode::find(std::string_view member) const {
  const auto found = std::ranges::find(items, member, &YamlNode::key);
  return found == items.end() ? nullptr : &*found;
}

YamlNode* YamlNode::find(std::string_view member) {
  return const_cast<YamlNode*>(std::as_const(*this).find(member));
}

YamlNode read_yaml(std::string_view text, std::string_view file) {
  check_characters(text, file);
  // Only with no newline at the end does yaml-cpp notice a quotation that is never closed.
  text = trim_end(text);
  TreeBuilder builder(text, file);
  std::istream stream(&builder);
  try {
    YAML::Parser parser(stream);
    // Counted, since at a stray comma yaml-cpp finds empty documents for ever.
    for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
      if (documents > 2) refuse_line(file, builder.line(), "this is not valid YAML", "remove the stray text");
    }
  } catch (const YAML::Exception& error) {
    explain(error, text, file, builder.line());
  }
  return builder.take_root();
}

std::string to_yaml(const YamlNode& root) {
  YAML::Emitter out;
  emit(out, root);
  return std::string(trim(out.c_str())) + '\n';
}

}  // namespace mazegrade
