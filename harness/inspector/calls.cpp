// Reports the call graph. Naming a function counts as calling it. A lambda that is kept in a variable is a
// function under that variable's id; any other is part of the function around it.
#include <algorithm>

#include "inspector/tree.hpp"

namespace inspector {
namespace {

bool is_function(CXCursor cursor) {
  constexpr CXCursorKind kinds[]{CXCursor_FunctionDecl,     CXCursor_CXXMethod,
                                 CXCursor_Constructor,      CXCursor_Destructor,
                                 CXCursor_FunctionTemplate, CXCursor_ConversionFunction};
  return std::ranges::find(kinds, cursor.kind) != std::end(kinds);
}

bool holds_function(CXCursor cursor) {
  if (cursor.kind != CXCursor_VarDecl && cursor.kind != CXCursor_FieldDecl) return false;
  const std::string type = canonical_name_of(clang.getCursorType(cursor));
  return type.starts_with("function<") || type.starts_with("(lambda") || type == "auto";
}

// An instance goes by its template.
std::string id_of(CXCursor declaration) {
  const CXCursor pattern = clang.getSpecializedCursorTemplate(declaration);
  return clang.Cursor_isNull(pattern) != 0 ? text_of(clang.getCursorUSR(declaration)) : id_of(pattern);
}

// Inside a template, a call may be known only by its name.
std::string any_named(const std::string& name) { return "any " + name; }

// On an object of a type that is not yet known, the name may be a stranger's.
std::string perhaps_named(const std::string& name) { return "perhaps " + name; }

void report_call(const std::string& caller, const std::string& callee) { report("call", {}, callee, caller); }

std::string report_function(CXCursor function) {
  std::string id = id_of(function);
  const std::string name = name_of(function);
  report("function", place_of(function), name, id);
  report_call(any_named(name), id);
  report_call(perhaps_named(name), id);
  // The library may call these for the student, from bodies that we skip.
  const bool needs_no_caller =
      name == "main" || name.starts_with("operator") || function.kind == CXCursor_Constructor;
  if (needs_no_caller) report_call("", id);
  return id;
}

void report_overrides(CXCursor method) {
  CXCursor* overridden = nullptr;
  unsigned count = 0;
  clang.getOverriddenCursors(method, &overridden, &count);
  for (unsigned index = 0; index < count; ++index) {
    report_call("virtual " + id_of(overridden[index]), id_of(method));
    report_call("virtual " + id_of(overridden[index]), "virtual " + id_of(method));
  }
  if (count > 0) clang.disposeOverriddenCursors(overridden);
}

// The variable that a lambda initialises or is assigned to, if any.
CXCursor keeper_of(const std::vector<CXCursor>& ancestors) {
  const auto only_converts = [](CXCursor outer) {
    return outer.kind == CXCursor_UnexposedExpr || outer.kind == CXCursor_InitListExpr ||
           (outer.kind == CXCursor_CallExpr && clang.getCursorReferenced(outer).kind == CXCursor_Constructor);
  };
  const CXCursor outer = *std::find_if_not(ancestors.rbegin(), ancestors.rend(), only_converts);
  const bool assigns = outer.kind == CXCursor_CallExpr && name_of(outer) == "operator=";
  return assigns ? clang.getCursorReferenced(bare(children_of(outer).front())) : outer;
}

// As in `self(self, next)`.
bool calls_itself_through_parameter(CXCursor call) {
  const std::vector<CXCursor> parts = children_of(call);
  if (parts.size() < 2 || clang.getCursorReferenced(bare(parts.front())).kind != CXCursor_ParmDecl)
    return false;
  const auto is_callee = [&](CXCursor argument) {
    return name_of(bare(argument)) == name_of(bare(parts.front()));
  };
  return std::any_of(parts.begin() + 1, parts.end(), is_callee);
}

void report_dependent_member(CXCursor member, const std::string& caller) {
  const Tokens words = tokens_of(member);
  const std::vector<CXCursor> parts = children_of(member);
  if (words.empty()) return;
  const bool names_object = std::ranges::count(words, ".") + std::ranges::count(words, "->") > 0;
  if (!names_object || parts.empty() || bare(parts.front()).kind == CXCursor_CXXThisExpr)
    return report_call(caller, any_named(words.back()));
  const CXCursor type = clang.getTypeDeclaration(clang.getCanonicalType(clang.getCursorType(parts.front())));
  const bool is_of_library = type.kind == CXCursor_ClassTemplate && path_of(place_of(type).file).empty();
  if (!is_of_library || words[words.size() - 2] != ".") report_call(caller, perhaps_named(words.back()));
}

void report_reference(CXCursor reference, const std::string& caller) {
  const CXCursor target = clang.getCursorReferenced(reference);
  if (is_function(target) || holds_function(target)) {
    if (path_of(place_of(target).file).empty()) return;
    report_call(caller, id_of(target));
    const Tokens words = reference.kind == CXCursor_MemberRefExpr ? tokens_of(reference) : Tokens();
    const bool may_dispatch = !words.empty() && std::ranges::find(words, "::") == words.end();
    if (may_dispatch) report_call(caller, "virtual " + id_of(target));
  } else if (target.kind == CXCursor_OverloadedDeclRef) {
    const Tokens words = tokens_of(reference);
    if (words.empty() || words.front() != "std") report_call(caller, any_named(name_of(target)));
  } else if (reference.kind == CXCursor_MemberRefExpr && clang.Cursor_isNull(target) != 0) {
    report_dependent_member(reference, caller);
  }
}

}  // namespace

std::string report_calls(CXCursor cursor, const std::vector<CXCursor>& ancestors, const std::string& caller) {
  if (cursor.kind == CXCursor_CXXMethod) report_overrides(cursor);
  if (is_function(cursor) && clang.isCursorDefinition(cursor) != 0) return report_function(cursor);
  if (cursor.kind == CXCursor_LambdaExpr) {
    const CXCursor keeper = keeper_of(ancestors);
    if (holds_function(keeper)) return report_function(keeper);
  }
  if (cursor.kind == CXCursor_CallExpr && calls_itself_through_parameter(cursor)) report_call(caller, caller);
  // An object that hands on `*this` may have the library call it back.
  if (cursor.kind == CXCursor_CXXThisExpr && ancestors.back().kind == CXCursor_UnaryOperator)
    report_call(caller, perhaps_named("operator()"));
  if (cursor.kind == CXCursor_DeclRefExpr || cursor.kind == CXCursor_MemberRefExpr ||
      cursor.kind == CXCursor_CallExpr) {
    report_reference(cursor, caller);
  }
  return caller;
}

}  // namespace inspector
