// A source as tokens, for whatever reads code without compiling it.
#pragma once

#include <string_view>
#include <vector>

#include "model/suite.hpp"

namespace mazegrade {

// A `text` is a literal in quotes, with its prefix, or the <name> after #include. A `directive` is only the
// "#define" or the like with which a line of C++ starts. A `symbol` is one byte, so "<<" is two.
enum class TokenKind { keyword, name, number, text, comment, directive, symbol };

struct Token {
  TokenKind kind;
  std::string_view text;  // A part of the source. A comment or a text may span lines.
  int line;               // On which it starts, counted from 1. A line ends with LF, CRLF or CR.
};

// Takes any bytes, in linear time. Blanks are no tokens. What is never closed runs to the end of its line, or
// to the end of the source if it may span lines.
std::vector<Token> tokens_of(std::string_view source, Language language);

}  // namespace mazegrade
