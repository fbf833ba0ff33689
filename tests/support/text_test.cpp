#include "support/text.hpp"
#include "kit/catch.hpp"
#include "support/encoding.hpp"
#include "support/hash.hpp"
#include "support/units.hpp"
#include "support/words.hpp"

namespace mazegrade {

using namespace std::string_literals;

TEST_CASE("printable text keeps words and escapes what could act") {
  CHECK(printable("Núñez\t<b>\n") == "Núñez\t<b>\n");
  CHECK(printable("\x1b[2J\xff\r\0!"s) == "\\x1b[2J\\xff\\x0d\\x00!");
  CHECK(printable("\xc2\x9b \xef\xbf\xbe \xe2") == "\\xc2\\x9b \\xef\\xbf\\xbe \\xe2");
}

TEST_CASE("clipping says how much it cut, and never splits a character") {
  CHECK(clip("a\nb\n", 2) == "a\nb\n");
  CHECK(clip("a\nb\nc\n", 2) == "a\nb\n[2 more bytes left out]\n");
  CHECK(clip("aé", 5, 2) == "a\n[2 more bytes left out]\n");
}

TEST_CASE("text decodes from each encoding and goes back into it") {
  for (const std::string& bytes :
       {"é\n"s, "\xEF\xBB\xBFé\n"s, "\xFF\xFE\xE9\0\n\0"s, "\xFE\xFF\0\xE9\0\n"s}) {
    CHECK(decode_text(bytes) == "é\n");
    CHECK(encode_text_like(bytes, "é\n") == bytes);
  }
}

TEST_CASE("shell words are quoted only when they must be") {
  CHECK(shell_word("basics/handout") == "basics/handout");
  CHECK(shell_word("it's $(x)") == "'it'\\''s $(x)'");
  CHECK(shell_word("") == "''");
}

TEST_CASE("quantities read as people write them") {
  CHECK(size_text(1536) == "1.5 KiB");
  CHECK(size_text(64 * MiB) == "64 MiB");
  CHECK(duration_text(0.5) == "500 ms");
  CHECK(number_text(100.0 / 3) == "33.33");
  CHECK(number_text(70) == "70");
}

TEST_CASE("no word is empty, however many separators stand together") {
  CHECK(words_of(" :a  b:c: ", " :") == std::vector<std::string_view>{"a", "b", "c"});
  CHECK(words_of(" ", " ").empty());
}

TEST_CASE("a number is read whole or not at all") {
  CHECK(number_in<int>("-010") == -10);
  CHECK(number_in<double>("2.5") == 2.5);
  for (const char* text : {"", " 1", "1x", "1.0", "0x1", "99999999999"}) CHECK_FALSE(number_in<int>(text));
  CHECK_FALSE(number_in<unsigned>("-1"));
}

TEST_CASE("a hash knows where its parts end") { CHECK(hash_of({"ab", "c"}) != hash_of({"a", "bc"})); }

}  // namespace mazegrade
