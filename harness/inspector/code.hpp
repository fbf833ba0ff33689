// Code as text. libclang 14 does not name operators, and its tree for one expression differs from one
// standard of C++ to the next, so the parts of a loop are matched as tokens.
#pragma once

#include <optional>

#include "inspector/tree.hpp"

namespace inspector {

using Strings = std::initializer_list<std::string_view>;

// Tokens with a space on either side of each, so that a search for text finds only whole ones.
using Code = std::string;

bool is_any(std::string_view text, Strings forms);
bool starts_with_any(std::string_view text, Strings starts);

Code code_of(const Tokens& tokens);

// One spelling for many: `(*this->p).at(i)` is `p [ i ]`, and `(int)std::size(v) - 1u` is `size v - 1`. There
// are no casts, and no round brackets but the `()` of a call with no arguments.
Code plain(const Tokens& tokens);

// The index of the bracket that closes the one at `open`.
std::size_t closing(const Tokens& tokens, std::size_t open);

Tokens slice(const Tokens& tokens, std::size_t first, std::size_t end);

// At each `separator` that no bracket encloses.
std::vector<Tokens> split(const Tokens& tokens, std::string_view separator);

struct Use {
  std::string_view before;
  std::string_view after;
};

// Where `part` appears in `code` other than as a member of something else.
std::vector<Use> uses_of(std::string_view part, std::string_view code);

// Whether `code` plainly gives the variable a new value, or the container a new size.
bool changes(const Code& variable, const Code& code);
bool resizes(const Code& container, const Code& code);

struct Setting {
  Code value;      // Plain, as is the next.
  Code since;      // What follows it.
  bool is_nested;  // A block has opened since.
};

// The last assignment to a variable in `tokens`. Nothing if it may not have been made.
std::optional<Setting> last_setting(const std::string& name, const Tokens& tokens);

// Each name that is given a size, if it is a container's: `v(n)`, `v.resize(n)` or `v = vector<int>(n, 0)`.
std::vector<std::pair<std::string, Setting>> sizings_in(const Tokens& tokens);

}  // namespace inspector
