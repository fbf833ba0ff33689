// Reading a syntax tree, and reporting on it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "inspector/libclang.hpp"

namespace inspector {

using Tokens = std::vector<std::string>;

struct Place {
  CXFile file = nullptr;
  unsigned line = 0;
  unsigned offset = 0;
  bool operator==(const Place&) const = default;
};

// The process reads one translation unit, in a submission whose real path, with a last slash, is `top`.
inline CXTranslationUnit unit = nullptr;
inline std::string top;

std::string text_of(CXString string);
std::string name_of(CXCursor cursor);
std::vector<CXCursor> children_of(CXCursor cursor);

// Without `const` and the standard library's namespaces, which libclang prints only sometimes.
std::string canonical_name_of(CXType type);

// Looks through brackets and implicit conversions.
CXCursor bare(CXCursor expression);

// Where the code stands, after macros; and where it was typed, which may be in a macro's definition.
Place place_of(CXSourceLocation location);
Place place_of(CXCursor cursor);
Place typed_at(CXSourceLocation location);

// From the top of the submission. Empty for a file outside it.
const std::string& path_of(CXFile file);

// Without comments.
Tokens tokens_in(CXSourceRange range);
Tokens tokens_of(CXCursor cursor);

void report(std::string_view kind, Place place, std::string_view text);

// Each looks at one node.
void report_array(CXCursor cursor);
void report_loop(CXCursor cursor, const std::vector<CXCursor>& ancestors);

}  // namespace inspector
