// Finds loops that step through one whole container by hand, and use their index or iterator for nothing but
// reaching its elements. In doubt, a loop is fine.
#include <algorithm>
#include <charconv>

#include "inspector/loop_parts.hpp"

namespace inspector {
namespace {

// Whether a function or lambda of the student's that `node` names resizes `container`, within a few calls.
bool has_helper_resize(const Code& container, CXCursor node, int depth = 2) {
  const CXCursor helper = clang.getCursorDefinition(node);
  const bool names = node.kind == CXCursor_CallExpr || node.kind == CXCursor_DeclRefExpr;
  if (names && depth > 0 && !path_of(place_of(helper).file).empty() &&
      (resizes(container, plain(tokens_of(helper))) || has_helper_resize(container, helper, depth - 1)))
    return true;
  return std::ranges::any_of(children_of(node),
                             [&](CXCursor inner) { return has_helper_resize(container, inner, depth); });
}

std::vector<CXCursor> expressions_in(CXCursor node) {
  std::vector<CXCursor> found;
  if (clang.isExpression(node.kind) != 0) found.push_back(node);
  for (const CXCursor child : children_of(node))
    std::ranges::copy(expressions_in(child), std::back_inserter(found));
  return found;
}

// A loop that resizes its container, hands it to a function or moves to another cannot be range-based. Nor
// is a size that was noted earlier still its size, if any of that happened since.
bool leaves_alone(const Code& container, const Loop& loop, CXCursor statement, CXCursor function) {
  const Code code = plain(loop.body) + loop.since_start;
  for (std::size_t at = 0, end = 0; (end = container.find(' ', at + 1)) != Code::npos; at = end) {
    const Code word = container.substr(at, end - at + 1);
    if (!is_any(word, {" [ ", " ] ", " . ", " () "}) && changes(word, code)) return false;
  }
  const auto only_looks = [](const Use& use) {
    return use.before.ends_with(" : ") ||
           starts_with_any(use.after, {" [ ", " . size ", " . length ", " . empty ", " . front ", " . back ",
                                       " . begin ", " . end ", " . find ", " . count ", " . contains "});
  };
  const auto has_resized = [&](CXCursor call) {
    return call.kind == CXCursor_CallExpr && !name_of(call).empty() &&
           !uses_of(' ' + name_of(call) + ' ', loop.since_start).empty() &&
           has_helper_resize(container, call);
  };
  return std::ranges::all_of(uses_of(container, code), only_looks) &&
         !has_helper_resize(container, children_of(statement).back()) &&
         (loop.since_start.empty() || std::ranges::none_of(expressions_in(function), has_resized));
}

// The value of `code`, if it is a number or a constant in the loop's head. The tokens of a macro start at its
// definition, so there are none if that is in another file.
std::string number_for(const Code& code, CXCursor statement) {
  if (code.find_first_not_of(" 0123456789") == Code::npos) return code;
  const unsigned body =
      place_of(clang.getRangeStart(clang.getCursorExtent(children_of(statement).back()))).offset;
  for (const CXCursor expression : expressions_in(statement)) {
    if (place_of(expression).offset >= body) break;
    const Code text = plain(tokens_of(expression));
    if (text != " " && !text.ends_with(code)) continue;
    CXEvalResult result = clang.Cursor_Evaluate(expression);
    if (result == nullptr) continue;
    const bool is_integer = clang.EvalResult_getKind(result) == CXEval_Int;
    const long long value = is_integer ? clang.EvalResult_getAsLongLong(result) : 0;
    clang.EvalResult_dispose(result);
    if (is_integer) return ' ' + std::to_string(value) + ' ';
  }
  return "";
}

struct Sequence {
  Code code;
  std::string name;     // As it was written.
  long long size = -1;  // If its type says, or it is a constant.
};

// Of a constant with a list of items. -1 for anything else.
long long listed_size(CXCursor variable) {
  if (!text_of(clang.getTypeSpelling(clang.getCursorType(variable))).starts_with("const ") ||
      (variable.kind != CXCursor_VarDecl && variable.kind != CXCursor_FieldDecl))
    return -1;
  const Tokens tokens = tokens_of(variable);
  const auto open = static_cast<std::size_t>(std::ranges::find(tokens, "{") - tokens.begin());
  if (open == 0 || open == tokens.size() || !is_any(tokens[open - 1], {"=", name_of(variable)})) return -1;
  std::vector<Tokens> items = split(slice(tokens, open + 1, closing(tokens, open)), ",");
  std::erase(items, Tokens());
  // One item may be a whole list, and two may be iterators.
  return items.size() > 2 ? std::ssize(items) : -1;
}

// A smart pointer to one will do as well as a plain one.
std::optional<Sequence> sequence_in(CXCursor expression) {
  CXType type = clang.getCanonicalType(clang.getCursorType(expression));
  if (starts_with_any(canonical_name_of(type), {"shared_ptr<", "unique_ptr<"}))
    type = clang.Type_getTemplateArgumentAsType(type, 0);
  const std::string kind = canonical_name_of(type);
  long long size = -1;
  if (type.kind == CXType_ConstantArray) {
    if (clang.getCursorReferenced(expression).kind == CXCursor_ParmDecl) return std::nullopt;
    size = clang.getArraySize(type);
  } else if (kind.starts_with("array<") && kind.ends_with('>')) {
    std::from_chars(&kind[kind.rfind(' ') + 1], &kind.back(), size);
  } else if (starts_with_any(kind, {"vector<", "deque<"})) {
    if (expression.kind == CXCursor_DeclRefExpr || expression.kind == CXCursor_MemberRefExpr)
      size = listed_size(clang.getCursorReferenced(expression));
  } else if (!starts_with_any(kind, {"array<", "basic_string", "string", "span<"})) {
    return std::nullopt;
  }
  Tokens words = tokens_of(expression);
  const bool points = kind.ends_with('*') || (!words.empty() && words.back() == "->");
  if (!words.empty() && words.back() == "->") words.pop_back();
  if (words.empty()) return std::nullopt;
  std::string name = code_of(words);
  std::erase(name, ' ');
  return Sequence{plain(words), (points ? "*" : "") + name, size};
}

// The subscript with which the loop reaches each element once, if there is one.
std::optional<Code> subscript_for(const Sequence& sequence, const Loop& loop, CXCursor statement) {
  const auto is_size = [&](const Code& code, int less) {
    const Code& name = sequence.code;
    const Code tail = less == 1 ? "- 1 " : "";
    return is_any(code, {name + ". size () " + tail, name + ". length () " + tail, " size" + name + tail,
                         " ssize" + name + tail}) ||
           (sequence.size > 0 &&
            number_for(code, statement) == ' ' + std::to_string(sequence.size - less) + ' ');
  };
  const std::string& sign = loop.comparison;
  const Code test = sign + loop.limit;
  const Code exact = "[ " + loop.variable + " ] ";
  const Code shifted = "[ " + loop.variable + " - 1 ] ";
  if (loop.rises) {
    if (loop.start == " 0 " && is_any(sign, {"<", "!=", "<="}) && is_size(loop.limit, sign == "<=" ? 1 : 0))
      return exact;
    if (loop.start == " 1 " && sign == "<=" && is_size(loop.limit, 0)) return shifted;
    return std::nullopt;
  }
  if (is_any(test, {">= 0 ", "> - 1 ", "!= - 1 "}) && is_size(loop.start, 1)) return exact;
  if (test == "-- > 0 " && is_size(loop.start, 0)) return exact;
  if (is_any(test, {"> 0 ", ">= 1 ", "!= 0 "}) && is_size(loop.start, 0)) return shifted;
  return std::nullopt;
}

std::string complaint_about_index(const Loop& loop, CXCursor statement, CXCursor function) {
  const Code body = plain(loop.body);
  const std::size_t uses = uses_of(' ' + loop.variable + ' ', body).size();
  if (uses == 0) return "";
  for (const CXCursor expression : expressions_in(statement)) {
    const std::optional<Sequence> sequence = sequence_in(expression);
    if (!sequence) continue;
    const std::optional<Code> subscript = subscript_for(*sequence, loop, statement);
    if (!subscript) continue;
    const auto is_only_use = [&](const Code& one) {
      return uses_of(sequence->code + one, body).size() == uses;
    };
    const Code from_end = '[' + loop.written_limit + "- ";
    const bool is_mirrored = loop.rises && is_any(loop.comparison, {"<", "!="}) &&
                             (is_only_use(from_end + "1 - " + loop.variable + " ] ") ||
                              is_only_use(from_end + loop.variable + " - 1 ] "));
    if (!(is_mirrored || is_only_use(*subscript)) || !leaves_alone(sequence->code, loop, statement, function))
      continue;
    return "`" + loop.variable + "` serves only to index `" + sequence->name + "`; use " +
           (loop.rises && !is_mirrored ? "`for (auto&& item : " + sequence->name + ")` or an algorithm"
                                       : "an algorithm from `rbegin()` to `rend()`");
  }
  return "";
}

// The container in `container.word()` or `word(container)`, or in the same with `cword`. Empty if there is
// none.
Code container_in(const Code& code, const std::string& word) {
  for (const std::string& name : {word, 'c' + word}) {
    const Code member = " . " + name + " () ";
    if (code.ends_with(member)) return code.substr(0, code.size() - member.size() + 1);
    if (code.starts_with(' ' + name + ' ') && code.size() > name.size() + 2)
      return code.substr(name.size() + 1);
  }
  return "";
}

std::string complaint_about_iterator(const Loop& loop, CXCursor statement, CXCursor function) {
  const auto between = [&](const std::string& start, const std::string& limit) {
    const Code container = container_in(loop.start, start);
    return container == container_in(loop.limit, limit) ? container : "";
  };
  const bool is_reversed = container_in(loop.start, "begin").empty();
  Code container = loop.comparison == "-- >" ? between("end", "begin") : "";
  if (loop.rises && is_any(loop.comparison, {"!=", "<"}))
    container = is_reversed ? between("rbegin", "rend") : between("begin", "end");
  if (container.empty()) return "";
  const auto only_reads = [](const Use& use) {
    return starts_with_any(use.after, {" -> ", " [ 0 ] "}) ||
           (use.before.ends_with(" * ( ") && use.after.starts_with(" ) ")) ||
           (use.before.ends_with(" * ") && !starts_with_any(use.after, {" ++ ", " -- ", " . "}));
  };
  const Code body = code_of(loop.body);
  const std::vector<Use> uses = uses_of(' ' + loop.variable + ' ', body);
  if (uses.empty() || !std::ranges::all_of(uses, only_reads) ||
      !leaves_alone(container, loop, statement, function))
    return "";
  return "`" + loop.variable + "` serves only to reach each element; use " +
         (is_reversed ? "an algorithm" : "a range-based `for` or an algorithm");
}

}  // namespace

void report_loop(CXCursor cursor, const std::vector<CXCursor>& ancestors) {
  if (cursor.kind != CXCursor_ForStmt && cursor.kind != CXCursor_WhileStmt) return;
  const CXSourceLocation location = clang.getCursorLocation(cursor);
  const auto block = std::ranges::find(ancestors, CXCursor_CompoundStmt, &CXCursor::kind);
  if (typed_at(location) != place_of(location) || block == ancestors.end()) return;
  const CXCursor function = *std::prev(block);
  const bool is_repeated = std::ranges::any_of(ancestors, [](CXCursor outer) {
    return outer.kind == CXCursor_ForStmt || outer.kind == CXCursor_WhileStmt ||
           outer.kind == CXCursor_DoStmt || outer.kind == CXCursor_CXXForRangeStmt;
  });
  for (const Loop& loop : readings_of(cursor, function, is_repeated)) {
    for (const std::string& complaint :
         {complaint_about_iterator(loop, cursor, function), complaint_about_index(loop, cursor, function)}) {
      if (!complaint.empty()) return report("loop", place_of(location), complaint);
    }
  }
}

}  // namespace inspector
