// Finds plain arrays: in the type written for a variable, member, parameter or alias, and in `new T[n]`.
// A type that is only deduced or named by an alias is not written there, so each array is reported once.
#include <climits>

#include "inspector/tree.hpp"

namespace inspector {
namespace {

bool is_array(CXType type) {
  switch (type.kind) {
    case CXType_ConstantArray:
    case CXType_IncompleteArray:
    case CXType_VariableArray:
    case CXType_DependentSizedArray: return true;
    case CXType_Pointer:
    case CXType_LValueReference:
    case CXType_RValueReference: return is_array(clang.getPointeeType(type));
    default: return false;
  }
}

bool owns_array(CXType type) {
  const std::string name = canonical_name_of(type);
  return (name.starts_with("unique_ptr<") || name.starts_with("shared_ptr<")) &&
         is_array(clang.Type_getTemplateArgumentAsType(clang.getCanonicalType(type), 0));
}

CXSourceLocation start_of(CXCursor cursor) { return clang.getRangeStart(clang.getCursorExtent(cursor)); }

bool is_from_system_macro(CXCursor cursor) {
  const CXSourceLocation name = clang.getCursorLocation(cursor);
  return typed_at(name) != place_of(name) && path_of(typed_at(start_of(cursor)).file).empty();
}

// libclang does not say which form of `new` it has seen, so look for a bracket that is not nested.
bool is_array_new(CXCursor cursor) {
  const Place typed = typed_at(start_of(cursor));
  const CXSourceLocation line_end = clang.getLocation(unit, typed.file, typed.line, SHRT_MAX);
  const bool is_in_macro = typed != place_of(start_of(cursor));
  int depth = 0;
  for (const std::string& token :
       is_in_macro ? tokens_in(clang.getRange(start_of(cursor), line_end)) : tokens_of(cursor)) {
    if (depth == 0 && (token == "[" || token == ";" || token == ",")) return token == "[";
    if (token == "(" || token == "{" || token == "<") ++depth;
    if (token == ")" || token == "}" || token == ">") --depth;
    if (token == ">>") depth -= 2;
    if (depth < 0) break;
  }
  return false;
}

// The language prescribes the parameters of main, and so those of a helper that it hands them to. Any other
// array of that type is reported where it is made.
bool could_be_argv(CXCursor parameter) {
  std::string type = text_of(clang.getTypeSpelling(clang.getCursorType(parameter)));
  for (std::size_t at = 0; (at = type.find("const")) != std::string::npos;) type.erase(at, 5);
  std::erase(type, ' ');
  return type == "char*[]" || name_of(clang.getCursorSemanticParent(parameter)) == "main";
}

std::string complaint_about(CXCursor cursor, const std::string& role, CXType type) {
  if (!is_array(type) && !owns_array(type)) return "";
  const std::string name = name_of(cursor);
  return (name.empty() ? "this " + role : "the " + role + " `" + name + "`") +
         " has a plain array in its type, " + text_of(clang.getTypeSpelling(type));
}

std::string complaint_about(CXCursor cursor) {
  switch (cursor.kind) {
    case CXCursor_VarDecl:
      return name_of(cursor).starts_with("__range")
                 ? ""
                 : complaint_about(cursor, "variable", clang.getCursorType(cursor));
    case CXCursor_FieldDecl: return complaint_about(cursor, "member", clang.getCursorType(cursor));
    case CXCursor_ParmDecl:
      return could_be_argv(cursor) ? "" : complaint_about(cursor, "parameter", clang.getCursorType(cursor));
    case CXCursor_CompoundLiteralExpr: return complaint_about(cursor, "literal", clang.getCursorType(cursor));
    case CXCursor_TypedefDecl:
    case CXCursor_TypeAliasDecl:
      return complaint_about(cursor, "alias", clang.getTypedefDeclUnderlyingType(cursor));
    case CXCursor_CXXNewExpr: return is_array_new(cursor) ? "`new[]` makes a plain array" : "";
    default: return "";
  }
}

}  // namespace

void report_array(CXCursor cursor) {
  const std::string complaint = complaint_about(cursor);
  if (!complaint.empty() && !is_from_system_macro(cursor)) report("array", place_of(cursor), complaint);
}

}  // namespace inspector
