// The part of libclang's C interface that we use, looked up at run time: clang.getCursorKind is
// clang_getCursorKind. Any version from 14 on will do.
#pragma once

#include <clang-c/Index.h>

// clang-format off
#define LIBCLANG_FUNCTIONS(F) \
  F(createIndex) F(IndexAction_create) F(indexSourceFile) F(getTranslationUnitCursor) F(getInclusions) \
  F(getNumDiagnostics) F(getDiagnostic) F(getDiagnosticSeverity) F(getDiagnosticLocation) \
  F(getDiagnosticSpelling) F(getCString) F(disposeString) F(getFileName) F(getLocation) F(getFileLocation) \
  F(getExpansionLocation) F(getRange) F(getRangeStart) F(getRangeEnd) F(tokenize) F(disposeTokens) \
  F(getTokenKind) F(getTokenSpelling) F(getTokenLocation) F(visitChildren) F(getCursorSpelling) \
  F(getCursorLocation) F(getCursorExtent) F(getCursorReferenced) F(getCursorSemanticParent) \
  F(isInvalidDeclaration) \
  F(getCursorType) F(getTypedefDeclUnderlyingType) \
  F(getCanonicalType) F(getPointeeType) F(getTypeSpelling) F(Type_getTemplateArgumentAsType) \
  F(Cursor_Evaluate) F(EvalResult_getKind) F(EvalResult_getAsLongLong) F(EvalResult_dispose) \
  F(getCursorDefinition) F(getArraySize) F(isExpression) F(getFileContents) F(parseTranslationUnit2) F(saveTranslationUnit)
// clang-format on

namespace inspector {

struct Libclang {
#define DECLARE(name) decltype(&clang_##name) name = nullptr;  // NOLINT(bugprone-macro-parentheses)
  LIBCLANG_FUNCTIONS(DECLARE)
#undef DECLARE
};

inline Libclang clang;

}  // namespace inspector
