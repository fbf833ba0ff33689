#include "language/tokens.hpp"

#include <random>

#include "kit/catch.hpp"
#include "language/language.hpp"

namespace mazegrade {
namespace {

// Each as a letter for its kind, its line, and its text.
std::string listed_tokens(std::string_view source, Language language) {
  std::string list;
  for (const auto& [kind, text, line] : tokens_of(source, language))
    list += "kn9tcds"[static_cast<int>(kind)] + (':' + std::to_string(line)) + '[' + std::string(text) + "] ";
  return list;
}

}  // namespace

TEST_CASE("tokens end where each language ends them") {
  CHECK(listed_tokens("\xEF\xBB\xBF# include <a//b>\r\nint x=1'000+0xE+1e-3;", Language::cpp) ==
        "d:1[# include] t:1[<a//b>] k:2[int] n:2[x] s:2[=] 9:2[1'000] s:2[+] 9:2[0xE] s:2[+] 9:2[1e-3] "
        "s:2[;] ");
  CHECK(listed_tokens("// a\\\nb\nu8R\"x()\"\n)x\" \"open\na#b/*/ c", Language::cpp) ==
        "c:1[// a\\\nb] t:3[u8R\"x()\"\n)x\"] t:4[\"open] n:5[a] s:5[#] n:5[b] c:5[/*/ c] ");
  CHECK(listed_tokens("// a\\\nvar \"\"\"\n\"b\"\"\"'\\''", Language::java) ==
        "c:1[// a\\] k:2[var] t:2[\"\"\"\n\"b\"\"\"] t:3['\\''] ");
  CHECK(listed_tokens("def # x\rrb'''a\n'''//.5 '\\", Language::python) ==
        "k:1[def] c:1[# x] t:2[rb'''a\n'''] s:3[/] s:3[/] 9:3[.5] t:3['\\] ");
}

TEST_CASE("any bytes are tokens and blanks, in order") {
  constexpr std::array pieces{"\"", "'", "\"\"\"",  "R\"", "(", ")", "\\", "\r", "\n", "/",
                              "*",  "#", "include", "<",   "1", "e", "-",  ".",  " ",  "\xFF"};
  std::mt19937 dice(1);
  for (int round = 0; round < 3000; ++round) {
    std::string source;
    for (int piece = 0; piece < 12; ++piece) source += pieces.at(dice() % pieces.size());
    std::string_view rest = source;
    bool is_whole = true;
    for (const Token& token : tokens_of(source, all_languages.at(round % 3))) {
      rest.remove_prefix(std::min(rest.find_first_not_of(" \r\n"), rest.size()));
      is_whole = is_whole && token.text.data() == rest.data() && !token.text.empty();
      rest = rest.substr(token.text.size());
    }
    CAPTURE(source);
    REQUIRE((is_whole && trim(rest).empty()));
  }
}

}  // namespace mazegrade
