#include "inspector/loop_parts.hpp"

#include <algorithm>

namespace inspector {
namespace {

struct Parts {
  Tokens before;  // From the start of the function to the loop's condition.
  std::vector<Tokens> conditions;
  std::vector<Tokens> steps;
  Tokens body;
  Tokens after;
  bool is_repeated = false;
};

void append(Tokens& tokens, const Tokens& statement) {
  tokens.insert(tokens.end(), statement.begin(), statement.end());
  tokens.emplace_back(";");
}

// With `&&` for `and`, and so on, and with no brackets around the whole.
Tokens usual_form(Tokens condition) {
  using Pair = std::pair<std::string, std::string>;
  for (const auto& [word, sign] : {Pair{"and", "&&"}, {"or", "||"}, {"not", "!"}, {"not_eq", "!="}})
    std::ranges::replace(condition, word, sign);
  while (condition.size() > 2 && condition.front() == "(" && closing(condition, 0) == condition.size() - 1)
    condition = slice(condition, 1, condition.size() - 1);
  if (condition.size() == 2 && condition.back() == "--") condition.insert(condition.end(), {">", "0"});
  return condition;
}

std::optional<Parts> parts_of(CXCursor statement, CXCursor function) {
  const CXSourceRange loop = clang.getCursorExtent(statement);
  const CXSourceRange whole = clang.getCursorExtent(function);
  const Tokens tokens = tokens_in(loop);
  const std::size_t head_end = closing(tokens, 1);
  std::vector<Tokens> head = split(slice(tokens, 2, head_end), ";");
  if (statement.kind == CXCursor_WhileStmt) head = {{}, head.front(), {}};
  if (head.size() != 3) return std::nullopt;
  head[1] = usual_form(head[1]);
  if (split(head[1], "||").size() > 1 || split(head[1], "?").size() > 1) return std::nullopt;
  Parts parts{tokens_in(clang.getRange(clang.getRangeStart(whole), clang.getRangeStart(loop))),
              split(head[1], "&&"), split(head[2], ","), slice(tokens, head_end + 1, tokens.size()),
              tokens_in(clang.getRange(clang.getRangeEnd(loop), clang.getRangeEnd(whole)))};
  if (head[0].size() > 1) append(parts.before, head[0]);  // Some write `for (i; ...)`.
  if (!parts.body.empty() && parts.body.front() == "{")
    parts.body = slice(parts.body, 1, parts.body.size() - 1);
  return parts;
}

// The variable, the comparison and the limit, for each side that the variable may be on.
std::vector<Loop> comparisons_in(const Tokens& condition) {
  Code code = plain(condition);
  using Pair = std::pair<std::string, std::string>;
  for (const auto& [sign, opposite] : {Pair{" == ", " != "}, {" >= ", " < "}}) {
    if (const std::size_t at = code.find(sign); code.starts_with(" ! ") && at != Code::npos)
      code = code.replace(at, sign.size(), opposite).substr(2);
  }
  std::vector<Loop> loops;
  for (const auto& [sign, mirrored] :
       {Pair{"-- >", ""}, {"<", ">"}, {"<=", ">="}, {">", "<"}, {">=", "<="}, {"!=", "!="}}) {
    const std::size_t at = code.find(' ' + sign + ' ');
    if (at == Code::npos) continue;
    const auto add = [&](const Code& name, const std::string& comparison, const Code& limit) {
      if (std::ranges::count(name, ' ') == 2)
        loops.push_back({name.substr(1, name.size() - 2), "", comparison, limit, true, {}, ""});
    };
    const Code left = code.substr(0, at + 1);
    const Code right = code.substr(at + sign.size() + 1);
    add(left, sign, right);
    add(right, mirrored, left);
  }
  return loops;
}

bool is_step(const Tokens& statement, Loop& loop) {
  std::string code = plain(statement);
  std::erase(code, ' ');
  const std::string& name = loop.variable;
  const auto steps_by = [&](const std::string& sign) {
    loop.rises = sign == "+";
    if (loop.rises && code == name + "=1+" + name) return true;
    return is_any(
        code, {sign + sign + name, name + sign + sign, name + sign + "=1", name + '=' + name + sign + '1'});
  };
  if (steps_by("+") || steps_by("-")) return true;
  loop.rises = true;
  return is_any(code, {name + "=next" + name, "advance" + name + ",1"});
}

bool branches(const std::string& word) {
  return is_any(word, {"if", "else", "for", "while", "do", "switch", "?", "&&", "||", "{"});
}

// `while (i > 0) { --i; ... }` is `while (i-- > 0) { ... }`, and so is a body whose first use is `v[--i]`.
bool take_leading_step(Loop& loop) {
  Tokens& body = loop.body;
  const auto use = std::ranges::find(body, loop.variable);
  if (use == body.end() || !is_any(loop.comparison, {">", "!="}) || std::any_of(body.begin(), use, branches))
    return false;
  const Tokens first = split(body, ";").front();
  if (Loop stepped = loop; is_step(first, stepped) && !stepped.rises) {
    body = slice(body, first.size() + 1, body.size());
  } else if (use != body.begin() && use[-1] == "--") {
    body.erase(use - 1);
  } else {
    return false;
  }
  loop.comparison = "-- >";
  loop.rises = false;
  return true;
}

// A step in the body must be taken on every round, and after the variable's last use in it.
bool take_step_from_body(Loop& loop) {
  Tokens& body = loop.body;
  const auto last = std::find(body.rbegin(), body.rend(), loop.variable);
  if (last == body.rend()) return false;
  const auto at = static_cast<std::size_t>(body.rend() - last) - 1;
  std::size_t first = 0;
  std::size_t end = 0;
  for (; end < body.size(); ++end) {
    const bool ends_statement = is_any(body[end], {";", "{"});
    end = closing(body, end);
    if (ends_statement && end >= at) break;
    if (ends_statement) first = end + 1;
  }
  const Tokens statement = slice(body, first, end);
  const auto position = [&](std::size_t index) { return body.begin() + static_cast<std::ptrdiff_t>(index); };
  if (std::find(body.begin(), position(first), "continue") != position(first)) return false;
  if (is_step(statement, loop)) {
    body.erase(position(first), position(end));
    return true;
  }
  // As in `total += items[i++]`.
  if (at + 1 == body.size() || !is_step(slice(body, at, at + 2), loop) ||
      std::any_of(position(first), position(at), branches))
    return false;
  body.erase(position(at + 1));
  return true;
}

bool take_step(Loop& loop, const Parts& parts) {
  loop.body = parts.body;
  loop.rises = false;
  std::vector<Tokens> others = parts.steps;
  if (loop.comparison != "-- >") {
    const auto step = std::ranges::find_if(others, [&](const Tokens& one) { return is_step(one, loop); });
    if (step == others.end() && !take_leading_step(loop) && !take_step_from_body(loop)) return false;
    if (step != others.end()) others.erase(step);
  }
  for (const Tokens& other : others) append(loop.body, other);
  return true;
}

// The declaration of a local variable that something below `node` names.
std::optional<CXCursor> local_named(const std::string& name, CXCursor node) {
  if (node.kind == CXCursor_DeclRefExpr && name_of(node) == name) {
    const CXCursor variable = clang.getCursorReferenced(node);
    const CXCursorKind home = clang.getCursorSemanticParent(variable).kind;
    const bool is_local = variable.kind == CXCursor_VarDecl && home != CXCursor_TranslationUnit &&
                          home != CXCursor_Namespace && home != CXCursor_ClassDecl &&
                          home != CXCursor_StructDecl;
    return is_local ? std::optional(variable) : std::nullopt;
  }
  for (const CXCursor child : children_of(node)) {
    if (const auto found = local_named(name, child)) return found;
  }
  return std::nullopt;
}

bool outlives_loop(const Loop& loop, CXCursor statement, const Parts& parts) {
  const std::optional<CXCursor> variable = local_named(loop.variable, statement);
  if (!variable) return true;
  if (place_of(*variable).offset > place_of(statement).offset) return false;
  const Code name = ' ' + loop.variable + ' ';
  const auto overwrites = [&](const Use& use) {
    return use.after.starts_with(" = ") && !use.before.ends_with(" ) ") && !use.before.ends_with(" else ") &&
           uses_of(name, use.after.substr(0, use.after.find(" ; ") + 1)).empty();
  };
  // What stands before the loop may run after it, in an outer loop or in a lambda. The first use declares it.
  const Code before = code_of(parts.before);
  if (const std::vector<Use> uses = uses_of(name, before);
      uses.size() > 1 && !overwrites(uses[1]) && (parts.is_repeated || before.find(" [ & ") != Code::npos))
    return true;
  const Code after = code_of(parts.after);
  const std::vector<Use> uses = uses_of(name, after);
  return !uses.empty() && !overwrites(uses.front());
}

// All that may run between `setting` and the end of the loop's last round.
Code run_since(const Setting& setting, const Loop& loop, const Parts& parts) {
  return setting.since + plain(loop.body) +
         (setting.is_nested && parts.is_repeated ? plain(parts.after) : "");
}

// Where `code` starts with a variable that has kept its value, puts that in its place.
void substitute(Code& code, Loop& loop, const Parts& parts) {
  const Code variable = code.substr(0, code.find(' ', 1) + 1);
  if (variable.size() < 3 || (code != variable && code != variable + "- 1 ")) return;
  const std::optional<Setting> setting = last_setting(variable.substr(1, variable.size() - 2), parts.before);
  if (!setting) return;
  const Code since = run_since(*setting, loop, parts);
  if (changes(variable, since)) return;
  code.replace(0, variable.size(), setting->value);
  loop.since_start += since;
}

// The limit is also the size of each container that was made that large.
void add_sized_readings(std::vector<Loop>& loops, const Loop& loop, const Parts& parts) {
  if (std::ranges::count(loop.limit, ' ') != 2) return;
  for (const auto& [name, sizing] : sizings_in(parts.before)) {
    const Code since = run_since(sizing, loop, parts);
    if (sizing.value != loop.limit || changes(loop.limit, since)) continue;
    Loop& sized = loops.emplace_back(loop);
    sized.limit = ' ' + name + " . size () ";
    sized.since_start += since;
  }
}

}  // namespace

std::vector<Loop> readings_of(CXCursor statement, CXCursor function, bool is_repeated) {
  std::optional<Parts> parts = parts_of(statement, function);
  std::vector<Loop> loops;
  if (!parts) return loops;
  parts->is_repeated = is_repeated;
  for (const Tokens& condition : parts->conditions) {
    for (Loop& loop : comparisons_in(condition)) {
      const std::optional<Setting> start = last_setting(loop.variable, parts->before);
      if (!start || start->is_nested || !uses_of(' ' + loop.variable + ' ', start->since).empty() ||
          !take_step(loop, *parts) || outlives_loop(loop, statement, *parts))
        continue;
      for (const Tokens& other : parts->conditions) {
        if (&other != &condition) append(loop.body, other);
      }
      loop.start = start->value;
      substitute(loop.start, loop, *parts);
      loop.written_limit = loop.limit;
      add_sized_readings(loops, loop, *parts);
      substitute(loop.limit, loop, *parts);
      loops.push_back(std::move(loop));
    }
  }
  return loops;
}

}  // namespace inspector
