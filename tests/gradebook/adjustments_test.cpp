#include "gradebook/adjustments.hpp"

#include <random>

#include "gradebook/csv.hpp"
#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace mazegrade::testing {
namespace {

// What the file does to the student 00123.
Adjusted adjusted_by(const std::string& text, std::optional<double> graded = 80) {
  const Workspace here;
  here.write("adjust.csv", text);
  return adjust(graded, read_adjustments(here.path() / "adjust.csv", {"00123", "=jo"})["00123"]);
}

std::string refusal_of(const std::string& text) try {
  adjusted_by(text);
  return "accepted";
} catch (const InputError& error) {
  return error.what();
}

}  // namespace

TEST_CASE("score, add and percent apply in that order, and each leaves a note") {
  const Adjusted all = adjusted_by("id,comment,percent,add,score\n00123,A day late,90,-10,70\n00123,,,+1,\n");
  CHECK(all.score == 55);
  CHECK(join(all.notes, "\n") ==
        "score set to 70 in place of 80\n10 points taken off: from 70 to 60\n"
        "90% of the score kept: from 60 to 54\nA day late\n1 point added: from 54 to 55");
  CHECK(adjusted_by("id,percent\n00123,-25%\n").score == 60);
  CHECK(adjusted_by("id,add\n00123,-100\n").score == 0);
  CHECK(adjusted_by("id,score\n'=jo,5\n").score == 80);
}

TEST_CASE("a percent can say in words which way it goes") {
  for (const auto& [percent, score] : std::map<std::string, double>{{"10% off", 72},
                                                                    {"10 OFF", 72},
                                                                    {"-10", 72},
                                                                    {"90", 72},
                                                                    {"10% kept", 8},
                                                                    {"0% off", 80},
                                                                    {"0 kept", 0},
                                                                    {"100% off", 0},
                                                                    {"50", 40},
                                                                    {"125 %", 100}})
    CHECK(adjusted_by("id,percent\n00123," + percent + "\n").score == score);
}

TEST_CASE("a number is read in any locale, or not at all") {
  for (const auto& [text, score] : std::map<std::string, double>{{"1,000.5", 1000.5},
                                                                 {"1.000,5", 1000.5},
                                                                 {"1\u202f000", 1000},
                                                                 {"1'000.5", 1000.5},
                                                                 {"0,125", 0.125},
                                                                 {"2.125", 2.125},
                                                                 {"87.500", 87.5},
                                                                 {",5", 0.5}})
    CHECK(adjusted_by("id,score\n00123,\"" + text + "\"\n").score == score);
}

TEST_CASE("only an outright score gives one to a student who has none") {
  CHECK(!adjusted_by("id,add,percent\n00123,5,90\n", {}).score);
  CHECK(adjusted_by("id,score,add\n00123,50,5\n", {}).score == 55);
}

TEST_CASE("adjustments read the same however they were saved") {
  const std::string clean = "id,add,comment\n00123,-2.5,\"Núñez, Ana\"\n";
  REQUIRE(adjusted_by(clean).score == 77.5);
  for (const std::string& text : std::vector<std::string>{
           "\xEF\xBB\xBF" + replace_all(clean, "\n", "\r\n"), replace_all(clean, "\n", "\r"),
           encode_text_like("\xFF\xFE", "id\tadd\tcomment\n00123\t-2.5\tNúñez, Ana"),
           "sep=;\nID;Add;Comment;\n;;;\n00123;-2,5;Núñez, Ana;\n\n",
           "Late work\n\nname, id, add, comment\nAna, 00123\u00a0, \u22122.50, \"Núñez, Ana\" \n"}) {
    INFO(text);
    CHECK(adjusted_by(text).notes == adjusted_by(clean).notes);
  }
}

TEST_CASE("a doubtful adjustment is refused with its line and cause") {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"00123,5\n", ":1: there is no header row"},
           {"id,penalty\n00123,5\n", ":1: there is no such column as \"penalty\""},
           {"id,add,Add\n", ":1: the column add is there twice"},
           {"id,add\n\n123,5\n", ":3: no student has the id \"123\"\nhelp: if you mean 00123"},
           {"id,add\n,5\n", ":2: the id is empty"},
           {"id,add\n00123,7,5\n", ":2: \"5\" stands under no heading"},
           {"id,add\n00123,10%\n", "is not a number"},
           {"id,score\n00123,nan\n", "is not a number"},
           {"id,score\n00123,\"1,000\"\n", "decimals or thousands"},
           {"id,score\n00123,1.000\n", "decimals or thousands"},
           {"id;score\n00123;2.125\n", "decimals or thousands"},
           {"id,score\n00123,1 0\n", "is not a number"},
           {"id,percent\n00123,10%\n", "write \"10% off\" for a penalty, or \"10% kept\""},
           {"id,percent\n00123,0\n", "looks like a penalty"},
           {"id,percent,comment\n00123,75,75% late penalty\n", "looks like a penalty"},
           {"id,score\n00123,-5\n", "negative"},
           {"id,percent\n00123,0.9\n", "looks like a fraction"},
           {"id,percent\n00123,-110\n", "below -100"},
           {"id,score\n00123,5\n00123,6\n", ":3: this score would undo"},
           {"id,comment\n00123,tr\xe8s bien\n", "CSV UTF-8"},
           {"id,comment\n00123,\"late\n=jo,late\n", ":2: a quotation mark is never closed"}})
    CHECK_SAYS(refusal_of(text), cause);
}

TEST_CASE("a name is never written as a formula, and a number stays one") {
  CHECK(csv_line({"=1+1", "+cmd", "-x", "@A1", " =1", "-2.5", "00123", "Núñez, Ana", "a;=1"}) ==
        "'=1+1,'+cmd,'-x,'@A1,' =1,-2.5,00123,\"Núñez, Ana\",\"a;=1\"\n");
}

TEST_CASE("any cells that are written are read back") {
  std::mt19937 random(1);
  const std::string letters = "a\",;\n\t '";
  std::vector<std::vector<std::string>> rows(200, {"x", "x", "x"});
  std::string text = "header\n";
  for (std::vector<std::string>& row : rows) {
    for (std::string& cell : row) {
      while (random() % 5 != 0)
        cell.insert(random() % 2 * cell.size(), 1, letters[random() % letters.size()]);
    }
    text += csv_line(row);
  }
  const Workspace here;
  here.write("table.csv", text);
  const Csv csv = read_csv(here.path() / "table.csv", [](const CsvRow&) { return true; }).value_or(Csv());
  REQUIRE(csv.rows.size() == rows.size());
  for (std::size_t cell = 0; cell < 3 * rows.size(); ++cell)
    REQUIRE(csv.rows[cell / 3][cell % 3] == trim(rows[cell / 3][cell % 3]));
}

}  // namespace mazegrade::testing
