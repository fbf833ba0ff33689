// Finds loops that step through one whole container by hand, and use their index or iterator for nothing but
// reaching its elements. In doubt, a loop is fine. The tree gives a loop's parts and types; since libclang 14
// does not name operators, the parts are then matched as tokens.
#include <algorithm>
#include <array>
#include <optional>

#include "inspector/tree.hpp"

namespace inspector {
namespace {

using Strings = std::initializer_list<std::string_view>;

// Tokens with a space on either side of each, so that a search for text finds only whole ones.
std::string code_of(CXCursor cursor) {
  std::string code = " ";
  for (const std::string& token : tokens_of(cursor)) {
    const bool is_literal = token.find_first_of("\"'") != std::string::npos;
    code += (is_literal ? "\"\"" : token) + ' ';
  }
  for (std::size_t at = 0; (at = code.find(" this -> ")) != std::string::npos;) code.erase(at, 8);
  return code;
}

std::string compact(std::string code) {
  std::erase(code, ' ');
  return code;
}

bool is_any(std::string_view code, Strings forms) { return std::ranges::find(forms, code) != forms.end(); }

bool steps(const std::string& code, const std::string& name, char sign) {
  const std::string twice(2, sign);
  return is_any(compact(code),
                {twice + name, name + twice, name + sign + "=1", name + '=' + name + sign + '1'});
}

struct Use {
  std::string_view before;
  std::string_view after;
};

// Where `code`, which has its spaces, appears in `body` other than as a member of something else.
std::vector<Use> uses_of(std::string_view code, std::string_view body) {
  std::vector<Use> uses;
  for (std::size_t at = body.find(code); at != std::string_view::npos; at = body.find(code, at + 1)) {
    const Use use{body.substr(0, at + 1), body.substr(at + code.size() - 1)};
    if (!use.before.ends_with(" . ") && !use.before.ends_with(" -> ")) uses.push_back(use);
  }
  return uses;
}

// A loop that adds to its container, or hands it to a function, cannot be range-based.
bool leaves_alone(const std::string& container, const std::string& body) {
  return std::ranges::all_of(uses_of(container, body), [](const Use& use) {
    const Strings harmless{" [ ", " . at ( ", " . size ( ", " . length ( ", " . front ( ", " . back ( "};
    return std::ranges::any_of(harmless, [&](std::string_view next) { return use.after.starts_with(next); });
  });
}

// Whether a function or lambda of the student's that `node` names adds to `container`, within a few calls.
bool has_helper_grow(const std::string& container, CXCursor node, int depth = 2) {
  const auto grows = [&](CXCursor inner) { return has_helper_grow(container, inner, depth); };
  if (node.kind != CXCursor_CallExpr && node.kind != CXCursor_DeclRefExpr)
    return std::ranges::any_of(children_of(node), grows);
  const CXCursor helper = clang.getCursorDefinition(node);
  if (depth > 0 && !path_of(place_of(helper).file).empty()) {
    const std::string code = code_of(helper);
    const auto adds = [](const Use& use) {
      return use.after.starts_with(" . push_") || use.after.starts_with(" . emplace") ||
             use.after.starts_with(" . insert");
    };
    if (std::ranges::any_of(uses_of(container, code), adds) || has_helper_grow(container, helper, depth - 1))
      return true;
  }
  return std::ranges::any_of(children_of(node), grows);
}

CXCursor without_casts(CXCursor expression) {
  expression = bare(expression);
  const bool is_cast = expression.kind == CXCursor_CStyleCastExpr ||
                       expression.kind == CXCursor_CXXStaticCastExpr ||
                       expression.kind == CXCursor_CXXFunctionalCastExpr;
  return is_cast ? without_casts(children_of(expression).back()) : expression;
}

// The object in `object.name()` or `name(object)`, for one of `names`.
std::optional<CXCursor> object_of(CXCursor call, Strings names) {
  call = without_casts(call);
  if (call.kind != CXCursor_CallExpr) return std::nullopt;
  const std::vector<CXCursor> parts = children_of(call);
  const CXCursorKind callee = clang.getCursorReferenced(call).kind;
  if (callee == CXCursor_FunctionDecl && parts.size() == 2 && is_any(name_of(call), names))
    return bare(parts.back());
  if (parts.size() != 1) return std::nullopt;
  if (callee == CXCursor_Constructor) return object_of(parts.front(), names);
  const std::vector<CXCursor> object = children_of(parts.front());
  const Tokens words = tokens_of(parts.front());
  if (parts.front().kind != CXCursor_MemberRefExpr || object.empty() || words.size() < 3) return std::nullopt;
  if (words[words.size() - 2] != "." || !is_any(words.back(), names)) return std::nullopt;
  return bare(object.front());
}

// The sequence whose size `bound` is, directly or by way of a local variable.
std::optional<CXCursor> sequence_sized(CXCursor bound) {
  bound = without_casts(bound);
  if (const CXCursor variable = clang.getCursorReferenced(bound);
      bound.kind == CXCursor_DeclRefExpr && variable.kind == CXCursor_VarDecl) {
    const std::vector<CXCursor> parts = children_of(variable);
    if (!parts.empty()) bound = parts.back();
  }
  const auto object = object_of(bound, {"size", "length"});
  if (!object) return std::nullopt;
  const std::string type = canonical_name_of(clang.getCursorType(*object));
  const Strings sequences{"vector<", "array<", "deque<", "basic_string", "string", "span<"};
  return std::ranges::any_of(sequences, [&](std::string_view start) { return type.starts_with(start); })
             ? object
             : std::nullopt;
}

// The std::array of exactly `size` elements that something below `node` names, if any.
std::optional<CXCursor> array_sized(long long size, CXCursor node, const std::string& index,
                                    const std::string& body) {
  const std::string type = canonical_name_of(clang.getCursorType(node));
  const bool is_named = node.kind == CXCursor_DeclRefExpr || node.kind == CXCursor_MemberRefExpr;
  if (is_named && type.starts_with("array<") && type.ends_with(", " + std::to_string(size) + ">") &&
      !uses_of(code_of(node) + "[ " + index + " ] ", body).empty()) {
    return node;
  }
  for (const CXCursor child : children_of(node)) {
    if (const auto found = array_sized(size, child, index, body)) return found;
  }
  return std::nullopt;
}

std::optional<long long> constant_in(CXCursor expression) {
  CXEvalResult result = clang.Cursor_Evaluate(expression);
  if (result == nullptr) return std::nullopt;
  std::optional<long long> value;
  if (clang.EvalResult_getKind(result) == CXEval_Int) value = clang.EvalResult_getAsLongLong(result);
  clang.EvalResult_dispose(result);
  return value;
}

struct Loop {
  std::string variable;
  CXCursor start;
  CXCursor condition;
  CXCursor limit;  // The condition's last operand.
  std::string step;
  CXCursor body;

  bool compares(Strings operators) const {
    const Tokens words = tokens_of(condition);
    return words.size() > 2 && words[0] == variable && is_any(words[1], operators) &&
           words.size() == 2 + tokens_of(limit).size();
  }
};

std::optional<CXCursor> indexed_by(const Loop& loop) {
  if (steps(loop.step, loop.variable, '+') && loop.compares({"<", "!="}) && constant_in(loop.start) == 0) {
    const auto size = constant_in(loop.limit);
    return size ? array_sized(*size, loop.body, loop.variable, code_of(loop.body))
                : sequence_sized(loop.limit);
  }
  const CXCursor start = without_casts(loop.start);
  if (steps(loop.step, loop.variable, '-') && loop.compares({">="}) && constant_in(loop.limit) == 0 &&
      start.kind == CXCursor_BinaryOperator && code_of(start).ends_with(" - 1 ")) {
    return sequence_sized(children_of(start).front());
  }
  return std::nullopt;
}

std::string complaint_about_index(const Loop& loop) {
  const auto sequence = indexed_by(loop);
  if (!sequence) return "";
  const std::string container = code_of(*sequence);
  const std::string body = code_of(loop.body);
  const std::string& index = loop.variable;
  const std::size_t subscripts = uses_of(container + "[ " + index + " ] ", body).size() +
                                 uses_of(container + ". at ( " + index + " ) ", body).size();
  if (subscripts == 0 || subscripts != uses_of(' ' + index + ' ', body).size() ||
      !leaves_alone(container, body) || has_helper_grow(container, loop.body))
    return "";
  const std::string name = compact(container);
  return "`" + index + "` serves only to index `" + name + "`; use " +
         (steps(loop.step, index, '+') ? "`for (auto&& item : " + name + ")` or an algorithm"
                                       : "an algorithm from `rbegin()` to `rend()`");
}

std::string complaint_about_iterator(const Loop& loop, const std::string& body) {
  const std::string& iterator = loop.variable;
  const auto object = object_of(loop.limit, {"end", "cend", "rend", "crend"});
  const auto only_reads = [](const Use& use) {
    const bool is_dereferenced =
        use.before.ends_with(" * ") && !use.after.starts_with(" ++") && !use.after.starts_with(" --");
    return is_dereferenced || use.after.starts_with(" -> ");
  };
  const std::vector<Use> uses = uses_of(' ' + iterator + ' ', body);
  if (!object || uses.empty() || !std::ranges::all_of(uses, only_reads) ||
      !leaves_alone(code_of(*object), body) || has_helper_grow(code_of(*object), loop.body))
    return "";
  return "`" + iterator + "` serves only to reach the elements of `" + compact(code_of(*object)) +
         "`; use a range-based `for` or an algorithm";
}

// The parts of `for (TYPE variable = start; condition; step) body`, or the same with a plain assignment.
std::optional<Loop> loop_in(const std::vector<CXCursor>& parts) {
  if (parts.size() != 4) return std::nullopt;
  const std::vector<CXCursor> first = children_of(parts[0]);
  const std::vector<CXCursor> operands = children_of(bare(parts[1]));
  if (first.empty() || operands.empty()) return std::nullopt;
  const std::vector<CXCursor> definition =
      parts[0].kind == CXCursor_DeclStmt ? children_of(first.front()) : first;
  if (definition.empty()) return std::nullopt;
  return Loop{name_of(bare(first.front())),
              definition.back(),
              parts[1],
              operands.back(),
              code_of(parts[2]),
              parts[3]};
}

std::string complaint_about_for(const std::vector<CXCursor>& parts) {
  const std::optional<Loop> loop = loop_in(parts);
  if (!loop) return "";
  const bool iterates = steps(loop->step, loop->variable, '+') && loop->compares({"!=", "<"}) &&
                        object_of(loop->start, {"begin", "cbegin", "rbegin", "crbegin"});
  return iterates ? complaint_about_iterator(*loop, code_of(loop->body)) : complaint_about_index(*loop);
}

// As in `while (it != items.end()) { ...; ++it; }`.
std::string complaint_about_while(const std::vector<CXCursor>& parts) {
  if (parts.size() != 2 || parts[1].kind != CXCursor_CompoundStmt) return "";
  std::vector<CXCursor> statements = children_of(parts[1]);
  const std::vector<CXCursor> operands = children_of(bare(parts[0]));
  if (statements.empty() || operands.empty()) return "";
  const Loop loop{name_of(bare(operands.front())), {},      parts[0], operands.back(),
                  code_of(statements.back()),      parts[1]};
  if (!steps(loop.step, loop.variable, '+') || !loop.compares({"!=", "<"})) return "";
  std::string body = code_of(loop.body);
  body.resize(std::min(body.rfind(loop.step) + 1, body.size()));
  return complaint_about_iterator(loop, body);
}

}  // namespace

void report_loop(CXCursor cursor) {
  if (cursor.kind != CXCursor_ForStmt && cursor.kind != CXCursor_WhileStmt) return;
  const CXSourceLocation location = clang.getCursorLocation(cursor);
  if (typed_at(location) != place_of(location)) return;
  const std::vector<CXCursor> parts = children_of(cursor);
  const std::string complaint =
      cursor.kind == CXCursor_ForStmt ? complaint_about_for(parts) : complaint_about_while(parts);
  if (!complaint.empty()) report("loop", place_of(location), complaint);
}

}  // namespace inspector
