#include "inspector/tree.hpp"

#include <climits>
#include <cstdio>
#include <cstdlib>
#include <map>

namespace inspector {

std::string text_of(CXString string) {
  const char* letters = clang.getCString(string);
  std::string text = letters == nullptr ? "" : letters;
  clang.disposeString(string);
  return text;
}

std::string name_of(CXCursor cursor) { return text_of(clang.getCursorSpelling(cursor)); }

std::string canonical_name_of(CXType type) {
  std::string name = text_of(clang.getTypeSpelling(clang.getCanonicalType(type)));
  for (const std::string_view prefix : {"const ", "std::", "__cxx11::", "__debug::", "__1::"}) {
    if (name.starts_with(prefix)) name.erase(0, prefix.size());
  }
  return name;
}

std::vector<CXCursor> children_of(CXCursor cursor) {
  std::vector<CXCursor> children;
  const auto add = [](CXCursor child, CXCursor, CXClientData list) {
    static_cast<std::vector<CXCursor>*>(list)->push_back(child);
    return CXChildVisit_Continue;
  };
  clang.visitChildren(cursor, add, &children);
  return children;
}

CXCursor bare(CXCursor expression) {
  if (expression.kind != CXCursor_UnexposedExpr && expression.kind != CXCursor_ParenExpr) return expression;
  const std::vector<CXCursor> children = children_of(expression);
  return children.size() == 1 ? bare(children.front()) : expression;
}

Place place_of(CXSourceLocation location) {
  Place place;
  clang.getExpansionLocation(location, &place.file, &place.line, nullptr, &place.offset);
  return place;
}

Place place_of(CXCursor cursor) { return place_of(clang.getCursorLocation(cursor)); }

// clang_getSpellingLocation stops at the macro's use before version 19, but the lexer has always gone on.
Place typed_at(CXSourceLocation location) {
  CXToken* tokens = nullptr;
  unsigned count = 0;
  clang.tokenize(unit, clang.getRange(location, location), &tokens, &count);
  const Place place = place_of(count > 0 ? clang.getTokenLocation(unit, *tokens) : location);
  clang.disposeTokens(unit, tokens, count);
  return place;
}

const std::string& path_of(CXFile file) {
  static std::map<CXFile, std::string> paths;
  const auto [entry, is_new] = paths.try_emplace(file);
  if (is_new && file != nullptr) {
    std::string real(PATH_MAX, '\0');
    if (realpath(text_of(clang.getFileName(file)).c_str(), real.data()) != nullptr && real.starts_with(top)) {
      entry->second = real.c_str() + top.size();
    }
  }
  return entry->second;
}

Tokens tokens_in(CXSourceRange range) {
  CXToken* tokens = nullptr;
  unsigned count = 0;
  clang.tokenize(unit, range, &tokens, &count);
  Tokens words;
  for (unsigned index = 0; index < count; ++index) {
    if (clang.getTokenKind(tokens[index]) == CXToken_Comment) continue;
    words.push_back(text_of(clang.getTokenSpelling(unit, tokens[index])));
  }
  clang.disposeTokens(unit, tokens, count);
  return words;
}

Tokens tokens_of(CXCursor cursor) { return tokens_in(clang.getCursorExtent(cursor)); }

void report(std::string_view kind, Place place, std::string_view text) {
  const std::string line = std::to_string(place.line);
  for (const std::string_view field :
       {kind, std::string_view(path_of(place.file)), std::string_view(line), text}) {
    std::fwrite(field.data(), 1, field.size(), stdout);
    std::fputc('\0', stdout);
  }
}

}  // namespace inspector
