#include <set>

#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/workspace.hpp"
#include "suite/read_suite.hpp"
#include "suite/suite_files.hpp"
#include "support/assets.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"

namespace mazegrade::testing {
namespace {

const std::string course = R"(version: 1
kind: turns
secret: hush-hush
spacing: any
feedback: brief
provide: [files/main.cpp, more]
limits: {time: 2s, memory: 64MiB, build_time: 1.5 min}
groups:
  - name: basics
    points: 20
    limits: &tight {time: 500ms}
    cases:
      - name: handout
        maze: |
          LSUR
          ?RXR
          LS*U
          L?RR
        expect: {moves: 4}
      - name: from-a-file
        file: mazes/walled-in.txt
        expect: unsolvable
        limits: {stack: 1 MB}
  - name: unseen
    points: 60.5
    scoring: all
    hidden: true
    needs: basics
    limits: *tight
    cases:
      - name: random
        generate: {family: random, rows: 9, columns: 14, seed: 010, count: 3}
      - {name: private, file: mazes/private.txt}
  - name: open
    needs: unseen
    cases:
      - {name: random, generate: {family: random, rows: 9, columns: 14, seed: 10}}
requirements:
  - {check: linear-time, points: 10, needs: unseen}
  - check: prefer-stl
)";

struct CourseFolder : Workspace {
  CourseFolder() {
    write("mazes/walled-in.txt", "XXX\nX*X\nXXX\n");
    write("mazes/private.txt", "UUUUU*\n");
    write("files/main.cpp", "// ours\n");
    write("more/include/grid.hpp", "// ours too\n");
  }

  std::string file() const { return path() / "suite.yaml"; }

  Suite suite_from(std::string_view text) const {
    write("suite.yaml", text);
    return read_suite(file());
  }

  std::string complaint_about(std::string_view text) const {
    try {
      suite_from(text);
      return "accepted";
    } catch (const InputError& error) {
      return error.what();
    }
  }
};

std::string outline_of(const Suite& suite) {
  std::string text = hash_of_files(suite.provided);
  for (const Group& group : suite.groups) {
    text += formatted("{} {} {} {}\n", group.name, group.points, group.hidden, group.needs);
    for (const Case& test : group.cases) {
      text += formatted("{} {}\n{}", test.name, test.limits.time.value_or(0), to_text(test.input));
    }
  }
  return text;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int count = 0; count < times; ++count) all += replace_all(text, "#", std::to_string(count));
  return all;
}

TEST_CASE("a suite's settings reach its cases") {
  const CourseFolder folder;
  const Suite suite = folder.suite_from(course);
  CHECK(suite.feedback == Feedback::brief);
  CHECK(suite.build_time == 90);
  CHECK(suite.provided == Files{{"main.cpp", {"// ours\n"}}, {"include/grid.hpp", {"// ours too\n"}}});
  CHECK(suite.secrets.size() == 3);
  REQUIRE(suite.groups.size() == 3);
  const Case& from_file = suite.groups[0].cases.at(1);
  CHECK(from_file.input.mazes.at(0).cells == "XXXX*XXXX");
  CHECK(from_file.limits.time == 0.5);
  CHECK(from_file.limits.memory == 64 * MiB);
  CHECK(from_file.limits.stack == MiB);
  const Group& unseen = suite.groups[1];
  CHECK((unseen.hidden && unseen.scoring == Scoring::all && unseen.rules.spacing == Spacing::any));
  CHECK(unseen.points == 60.5);
  CHECK(unseen.cases.at(2).name == "random-3");
  CHECK(unseen.cases.at(2).limits.time == 0.5);
  CHECK(suite.groups[2].cases.at(0).limits.time == 2);
  CHECK(suite.requirements.at(0).needs == "unseen");
  CHECK(suite.requirements.at(1).points == 0);
}

TEST_CASE("the secret changes hidden generated mazes, and no others") {
  const CourseFolder folder;
  const Suite ours = folder.suite_from(course);
  const Suite theirs = folder.suite_from(replace_all(course, "hush-hush", "another"));
  const Suite without = folder.suite_from(replace_all(course, "secret: hush-hush", ""));
  const Input plain = generate(turns(), "random", 9, 14, 10);
  CHECK(ours.groups[2].cases[0].input == plain);
  CHECK(without.groups[1].cases[0].input == plain);
  CHECK(ours.groups[1].cases[0].input != plain);
  CHECK(ours.groups[1].cases[0].input != theirs.groups[1].cases[0].input);
  CHECK(ours.groups[1].cases[0].input != ours.groups[1].cases[1].input);
}

TEST_CASE("the hash follows every file that a suite reads") {
  const CourseFolder folder;
  std::set<std::string> hashes{folder.suite_from(course).hash};
  for (const char* name : {"mazes/private.txt", "files/main.cpp", "more/new.hpp"}) {
    folder.write(name, "S*\n");
    CHECK(hashes.insert(folder.suite_from(course).hash).second);
  }
}

TEST_CASE("a suite as people save it reads like the clean one") {
  const CourseFolder folder;
  const std::string clean = outline_of(folder.suite_from(course));
  const std::string windows = replace_all(course, "\n", "\r\n");
  for (const std::string& saved :
       {windows, "\xEF\xBB\xBF" + windows, encode_text_like("\xFF\xFE", windows),
        encode_text_like("\xFE\xFF", course), replace_all(course, "\n", "\r"),
        replace_all(course, "\n", "  \n"), "---\n" + course + "\n\n---\n", std::string(trim(course)),
        replace_all(course, "LS*U", "ls*u"), "# caf\xE9\n" + course,
        replace_all(course, "mazes/walled", "mazes\\walled"),
        replace_all(course, "hidden: true", "hidden: Yes")}) {
    CHECK(outline_of(folder.suite_from(saved)) == clean);
  }
}

TEST_CASE("a mistake in a suite is refused with its line, cause and fix") {
  const auto [from, to, line, cause] = GENERATE(table<std::string, std::string, int, std::string>({
      {"points: 20", "pionts: 20", 10, "no key `pionts`"},
      {"scoring: all", "points: 1", 26, "`points` is given twice"},
      {"version: 1", "version: 2", 1, "the only version"},
      {"kind: turns", "kind: walls", 15, "a maze for turns"},
      {"kind: turns", "# none", 1, "`kind` is missing"},
      {"points: 20", "points: -1", 10, "a number from 0"},
      {"points: 20", "points: .nan", 10, "a number from 0"},
      {"points: 20", "points: nan", 10, "a number from 0"},
      {"points: 20", "points: 2,5", 10, "such as 10 or 2.5"},
      {"points: 20", "points:", 10, "cannot be empty"},
      {"points: 20", "accept: stack", 10, "no one path comes first"},
      {"points: 20", "needs: open", 35, "waits for itself"},
      {"needs: basics", "needs: basic", 28, "basics, unseen, open"},
      {"hidden: true", "hidden: ture", 27, "true or false"},
      {"time: 500ms", "time: 500", 11, "with its unit"},
      {"time: 500ms", "build_time: 5s", 11, "no key `build_time`"},
      {"64MiB", "64", 7, "with its unit"},
      {"?RXR", "?RX", 16, "help:"},
      {"moves: 4", "moves: 5", 19, "has a shortest path of 4 moves"},
      {"expect: unsolvable", "expect: {moves: 0}", 22, "has no solution"},
      {"expect: {moves: 4}", "expect: 4", 19, "{moves: N}"},
      {"maze: |", "maze:", 14, "joined the maze's rows"},
      {"maze: |", "maze: >", 14, "joined the maze's rows"},
      {"file: mazes/walled-in.txt", "maze: *SLR", 21, "maze: |"},
      {"file: mazes/walled-in.txt", "maze: *", 21, "maze: |"},
      {"file: mazes/walled-in.txt", "maze: ?", 21, "maze: |"},
      {"file: mazes/walled-in.txt", "maze: [L?RR]", 21, "maze: |"},
      {"file: mazes/walled-in.txt", "maze:\n          - ?", 22, "maze: |"},
      {"file: mazes/walled-in.txt", "file: mazes", 21, "is not a file"},
      {"walled-in", "gone", 21, "cannot find"},
      {"expect: unsolvable", "maze: S", 20, "exactly one of"},
      {"from-a-file", "handout", 20, "two cases named handout"},
      {"name: private", "name: random-2", 33, "two cases named random-2"},
      {"name: open", "name: basics", 34, "two groups"},
      {"name: open", "name: a/b", 34, "with no /"},
      {"name: open", "name: \"open", 34, "never closed"},
      {"    points: 20", "\tpoints: 20", 10, "with a tab"},
      {"    points: 20", "\xC2\xA0\xC2\xA0points: 20", 10, "no-break spaces"},
      {"points: 20", "points:\u00A020", 10, "no-break spaces"},
      {"hush-hush", "caf\xE9", 3, "as UTF-8"},
      {"version: 1", "```yaml", 1, "Markdown"},
      {"requirements:", "---\nrequirements:", 39, "second YAML document"},
      {"check: prefer-stl", "check: linear-time", 40, "listed twice"},
      {"check: prefer-stl", "check: fast", 40, "one of makefile"},
      {"- check: prefer-stl", "- check:prefer-stl", 40, "a space after each colon"},
      {"count: 3", "count: 0", 32, "a whole number from 1"},
      {"random, rows: 9, columns: 14, seed: 10", "rnd, rows: 9, columns: 9", 37, "many-goals"},
      {"files/main.cpp", ".", 6, "would show"},
      {"files/main.cpp", "files, files/main.cpp", 6, "would be named main.cpp"},
      {"&tight {time: 500ms}", "&tight [*tight]", 11, "inside the value"},
      {"count: 3", "count: 100000", 31, "limit of 100000 cases"},
      {"rows: 9, columns: 14, seed: 010", "rows: 9000, columns: 9000", 32, "cells in all"},
  }));
  const std::string complaint = CourseFolder().complaint_about(replace_all(course, from, to));
  INFO(to);
  CHECK_SAYS(complaint, formatted("suite.yaml:{}: ", line));
  CHECK_SAYS(complaint, cause);
  CHECK_SAYS(complaint, "\nhelp: ");
}

TEST_CASE("what is empty, no suite, or past a limit is refused") {
  const CourseFolder folder;
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 12; ++level) {
    bomb += formatted("a{0}: &a{0} [{1}]\n", level, repeated(formatted("*a{}, ", level - 1), 8));
  }
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "not a suite"},
           {"LSUR\n", "not a suite"},
           {",", "not valid YAML"},
           {std::string("PK\3\4\0\0", 6), "not plain text"},
           {"kind: turns\ngroups: []", "has no cases"},
           {"kind: turns\ngroups: [{name: a, cases: []}]", "has no cases"},
           {bomb, "aliases written out"},
           {repeated("- ", 30), "nested deeper"},
           {std::string(MiB, '['), "nested deeper"},
           {"a: " + std::string(3 * MiB, 'x'), "one value is longer"},
           {std::string(17 * MiB, '\n'), "larger than the limit of 16 MiB"},
           {"kind: turns\ngroups:\n" + repeated("- {name: g#}\n", 201), "limit of 200 groups"}}) {
    CHECK_SAYS(folder.complaint_about(text), cause);
  }
}

TEST_CASE("a suite's files stand alone, and their public part holds nothing hidden") {
  const CourseFolder folder;
  const Suite suite = folder.suite_from(course);
  const Workspace elsewhere;
  write_files(elsewhere.path() / "whole", whole_suite_files(read_suite(folder.file())));
  CHECK(outline_of(read_suite(elsewhere.path() / "whole")) == outline_of(suite));

  const Files handed_out = public_suite_files(read_suite(folder.file()));
  for (const auto& [name, file] : handed_out) {
    for (const char* secret : {"hush", "unseen", "private", "UUUUU"})
      CHECK_OMITS(name + file.content, secret);
  }
  write_files(elsewhere.path() / "public", handed_out);
  Suite expected = suite;
  expected.groups.erase(expected.groups.begin() + 1);
  expected.groups[1].needs = "basics";
  const Suite shown = read_suite(elsewhere.path() / "public");
  CHECK(outline_of(shown) == outline_of(expected));
  CHECK(shown.requirements.at(0).needs == "basics");

  folder.write("suite.yaml", replace_all(course, "[files/main.cpp, more]", "[]"));
  write_files(elsewhere.path() / "bare", public_suite_files(read_suite(folder.file())));
  CHECK(read_suite(elsewhere.path() / "bare").provided.empty());

  for (const std::string kind : {"turns", "walls"}) {
    write_files(elsewhere.path() / kind, whole_suite_files(read_suite(kind)));
    CHECK(outline_of(read_suite(elsewhere.path() / kind)) == outline_of(read_suite(kind)));
  }
}

TEST_CASE("init writes a suite whose hidden mazes are its own, and replaces nothing") {
  const std::string kind = GENERATE("turns", "walls", "ice");
  const Workspace here;
  REQUIRE(here.run(formatted("mazegrade init a --suite {0} && mazegrade init b --kind {0}", kind)).status ==
          0);
  const auto part_of = [](const std::string& name, bool hidden) {
    Suite suite = read_suite(name);
    std::erase_if(suite.groups, [&](const Group& group) { return group.hidden != hidden; });
    return outline_of(suite);
  };
  CHECK(part_of(here.path() / "a", false) == part_of(kind, false));
  CHECK(std::set{part_of(here.path() / "a", true), part_of(here.path() / "b", true), part_of(kind, true)}
            .size() == 3);
  CHECK(here.read("a/suite.schema.json") == asset("cases/suite.schema.json"));

  CHECK(public_suite_files(read_suite(here.path() / "a")).size() == 1);

  const std::string first = here.read("a/suite.yaml");
  const Ran again = here.run("mazegrade init a --kind ice");
  CHECK(again.status == 2);
  CHECK_SAYS(again.errors, "replaces nothing");
  CHECK(here.read("a/suite.yaml") == first);
}

}  // namespace
}  // namespace mazegrade::testing
