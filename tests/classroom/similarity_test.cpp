// Similar submissions, among made-up programs that are drawn by lot and then disguised.
#include <random>

#include "classroom/course.hpp"
#include "kit/browser.hpp"
#include "kit/catch.hpp"
#include "language/language.hpp"
#include "similarity/passages.hpp"
#include "support/format.hpp"
#include "support/words.hpp"

namespace mazegrade::testing {
namespace {

// The same `seed` gives the same function, however it is written.
class MadeUpFunction {
 public:
  MadeUpFunction(unsigned seed, Language language, bool is_disguised)
      : dice_(seed), is_python_(language == Language::python), is_disguised_(is_disguised) {}

  std::string text() {
    std::string text = is_python_ ? "def NAME(NAME1, NAME2):\n" : "int NAME(int NAME1, int NAME2) {\n";
    if (is_python_ && is_disguised_) text += "  \"\"\"Mine.\"\"\"\n";
    for (int line = 0; line < 6; ++line) {
      const std::string test = expression(2);
      const std::string value = expression(3);
      if (!is_disguised_) {
        text += is_python_ ? formatted("    if {}: NAME1 = ({})\n", test, value)
                           : formatted("  if ({}) NAME1 = {};\n", test, value);
      } else if (is_python_) {
        text +=
            formatted("  idle{} = 0  # <b>\n  if {}:\n\n    NAME1 = (\\\n{})\n", ++idle_count, test, value);
      } else {
        text += formatted("/* <b> */ int idle{} = 0;if({})\n{{\nNAME1={};}}", ++idle_count, test, value);
      }
    }
    return replace_all(text, "NAME", is_disguised_ ? "Other_name" : "walk") + (is_python_ ? "\n" : "}\n");
  }

 private:
  std::string expression(int depth) {
    constexpr std::array signs{"+", "-", "*", "/", "%", "<", ">", "&", "|", "^"};
    const unsigned choice = dice_() % 14;
    if (depth == 0) return choice % 3 == 0 ? (is_disguised_ ? "7" : "1") : "NAME2";
    const std::string left = expression(depth - 1);
    const std::string right = expression(static_cast<int>(dice_() % depth));
    if (choice < signs.size()) return formatted("{} {} {}", left, signs.at(choice), right);
    return choice % 2 == 0 ? formatted("NAME({}, {})", left, right) : formatted("({})[{}]", left, right);
  }

  inline static int idle_count = 0;
  std::mt19937 dice_;
  bool is_python_;
  bool is_disguised_;
};

std::string made_up(std::initializer_list<unsigned> seeds, Language language = Language::cpp,
                    bool is_disguised = false) {
  std::string text;
  for (const unsigned seed : seeds) text += MadeUpFunction(seed, language, is_disguised).text();
  return language == Language::java ? "class Solver {\n" + text + "}\n" : text;
}

std::string own_code(unsigned student, Language language = Language::cpp) {
  return made_up({1000 + student, 2000 + student, 3000 + student}, language);
}

// By "first second".
struct RankedPairs {
  RankedPairs(const Workspace& workspace, const std::string& folder) {
    const std::string table = workspace.read(folder + "/similarity.csv");
    REQUIRE(table.starts_with("first,second,similarity,page,contained\n"));
    for (const std::string_view line : lines_of(std::string_view(table).substr(table.find('\n') + 1))) {
      const auto cells = split(line, ',');
      const std::string pair = formatted("{} {}", cells.at(0), cells.at(1));
      similarities[pair] = number_in<double>(cells.at(2)).value();
      if (cells.at(3).empty()) continue;
      pages[pair] = workspace.path() / folder / cells.at(3);
      shown += pair + '|';
    }
  }

  std::map<std::string, double> similarities;
  std::map<std::string, fs::path> pages;
  std::string shown;  // Those with a page, in order.
};

Ran compare_in(const Workspace& workspace, const std::string& options = "") {
  Ran ran = workspace.run("mazegrade compare class --out out " + options);
  CAPTURE(ran.errors);
  REQUIRE(ran.status == 0);
  return ran;
}

// It has no makefile, so nothing is built.
Files unbuilt(const std::string& code) { return {{"maze.cpp", {code}}}; }

}  // namespace

TEST_CASE(
    "a copy is seen through names, comments, layout, braces, idle lines, and the order of functions and "
    "files") {
  for (const Language language : all_languages) {
    CAPTURE(name_of(language));
    const Workspace workspace;
    const std::string extension(support_for(language).files.sources.front());
    for (unsigned student = 0; student < 6; ++student)
      workspace.write(formatted("class/s{}/main.{}", student, extension), own_code(student, language));
    workspace.write("class/t/a." + extension,
                    replace_all(made_up({3002, 1002}, language, true), "\n", "\r\n"));
    workspace.write("class/t/src/b." + extension, made_up({2002}, language, true));
    workspace.write("class/u." + extension, made_up({1004, 3004, 9}, language, true));
    compare_in(workspace);
    const RankedPairs ranked(workspace, "out");
    CHECK(ranked.shown == "s2 t|s4 u|");
    CHECK(ranked.similarities.at("s2 t") == 1);
    CHECK(ranked.similarities.at("s4 u") == Approx(2.0 / 3).margin(0.1));
  }
}

TEST_CASE(
    "the course's code and what most of the class shares make no pair, and a ring does not hide itself") {
  const Workspace workspace;
  const std::string lecture = made_up({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
  const auto hand_in = [&](unsigned student, const std::string& code) {
    workspace.write(formatted("class/{:02}/maze.cpp", student), code);
  };
  const auto shown = [&](const std::string& options = "") {
    compare_in(workspace, options);
    return RankedPairs(workspace, "out").shown;
  };
  for (unsigned student = 0; student < 2; ++student) hand_in(student, lecture + made_up({100 + student}));
  CHECK(shown() == "00 01|");
  CHECK_SAYS(workspace.read("out/index.html"), "If students were given code");
  workspace.write("handout/maze.cpp", lecture);
  CHECK(shown("--starter handout").empty());
  CHECK(workspace.run("find out -name '*.html'").output == "out/index.html\n");

  for (unsigned student = 0; student < 25; ++student)
    hand_in(student, lecture + own_code(student) + made_up({100 + student}));
  CHECK(shown().empty());
  CHECK_OMITS(workspace.read("out/index.html"), "id=\"similar\"");

  for (unsigned student = 0; student < 10; ++student)
    hand_in(student, lecture + own_code(0) + own_code(99) + made_up({100 + student}));
  shown();
  CHECK(RankedPairs(workspace, "out").pages.size() == 45);
  CHECK_SAYS(workspace.read("out/index.html"), "among 10 that are alike");

  // A ring that is most of the class cannot be told from a lecture's code, unless its copies are whole.
  remove_tree(workspace.path() / "class");
  for (unsigned student = 0; student < 12; ++student)
    hand_in(student, student < 10 ? lecture : own_code(student));
  shown();
  CHECK(RankedPairs(workspace, "out").pages.size() == 45);
  for (unsigned student = 0; student < 10; ++student) hand_in(student, lecture + made_up({100 + student}));
  CHECK_SAYS(compare_in(workspace).output, "10 submissions with little but what most of the class shares");
}

TEST_CASE("hundreds that are identical and a huge file hide no other pair, with any number of jobs") {
  const Workspace workspace;
  for (unsigned student = 0; student < 400; ++student)
    workspace.write(formatted("class/{:03}.cpp", student), own_code(student < 300 ? 0 : student));
  workspace.write("class/x/maze.cpp", made_up({1350, 2350, 9}));
  workspace.write("class/x/library.hpp", std::string(MiB, '+'));
  compare_in(workspace, "--jobs 1");
  const RankedPairs ranked(workspace, "out");
  CHECK(ranked.pages.size() == 200);
  CHECK(ranked.similarities.at("000 299") == 1);
  CHECK_SAYS(read_file(ranked.pages.at("350 x")), "Too large to compare in full: library.hpp");
  CHECK(
      workspace
          .run("mazegrade compare class --out again --jobs 3 && cmp out/similarity.csv again/similarity.csv")
          .status == 0);
}

TEST_CASE("a copy that is buried in other code still gets a page") {
  const Workspace workspace;
  for (unsigned student = 0; student < 5; ++student)
    workspace.write(formatted("class/s{}/maze.cpp", student), own_code(student));
  workspace.write("class/t/maze.cpp", made_up({3002, 1002, 2002}, Language::cpp, true));
  for (unsigned part = 10; part < 25; ++part)
    workspace.write(formatted("class/t/lib/{}.hpp", part), own_code(part));
  compare_in(workspace);
  const RankedPairs ranked(workspace, "out");
  REQUIRE(ranked.shown == "s2 t|");
  CHECK(ranked.similarities.at("s2 t") < 0.5);
  CHECK_SAYS(workspace.read("out/index.html"), "100% of the smaller is in the larger");
  CHECK_SAYS(read_file(ranked.pages.at("s2 t")), "100% of the smaller is in the larger");
}

TEST_CASE("a member or a global counts although only another file reads it") {
  const auto check_split = [](Language language, const std::string& head, const std::string& rest) {
    CHECK(fingerprints_of({{"a", language, head}, {"b", language, rest}}) ==
          fingerprints_of({{"a", language, head + rest}}));
  };
  check_split(Language::python, "MOVES = [(0, 1), (1, 0)]\n", "def step(way):\n  return MOVES[way]\n");
  check_split(Language::cpp, "struct Maze { int rows, columns; void read(); };\n",
              "void Maze::read() { rows = lines.size(); this->columns = lines[0].size(); }\n");
}

TEST_CASE("the option --compare tells one solution from many, however they are packed") {
  const Workspace workspace;
  workspace.write("class/ada/maze.py", made_up({1, 2, 3}, Language::python));
  const auto python = [](unsigned seed) { return made_up({seed}, Language::python); };
  const auto found = [&](const std::string& path) {
    compare_in(workspace, "--compare " + path);
    return workspace.run("cd out/compared && echo */*").output;
  };
  workspace.write("one/main.py", "import rules\nfrom search import walk\n" + python(1));
  workspace.write("one/rules.py", python(2));
  workspace.write("one/search.py", python(3));
  CHECK(found("one") == "one/one\n");
  CHECK(RankedPairs(workspace, "out").similarities.at("ada compared/one/one") == 1);
  workspace.write("java/Main.java", "class Main { Rules rules; }");
  workspace.write("java/Rules.java", "class Rules { int rows; }");
  CHECK(found("java") == "java/java\n");
  for (const char* file : {"makefile", "src/maze.cpp", "include/maze.hpp"})
    workspace.write(formatted("project/{}", file), own_code(1));
  CHECK(found("project") == "project/project\n");

  // A header of the course's joins nothing.
  for (const char* file : {"blog.cpp", "gist.cpp", "maze.hpp"})
    workspace.write(formatted("web/{}", file), "#include \"maze.hpp\"\n" + own_code(1));
  CHECK(found("web") == "web/blog web/gist web/maze\n");

  for (const char* folder :
       {"2024/bo", "2024/cy", "2025/all/bo", "2025/all/dee", "eve/src", "../2023/fay", "../2023/gil"})
    workspace.write(formatted("years/{}/maze.cpp", folder), own_code(1));
  workspace.write("years/eve/tests/test.cpp", own_code(2));
  REQUIRE(workspace.run("tar cf years/2023.tar 2023 && tar cf flat.tar -C project .").status == 0);
  CHECK(found("years") ==
        "years/2023-fay years/2023-gil years/2024-bo years/2024-cy years/2025-all-bo years/2025-all-dee "
        "years/eve\n");
  CHECK(found("flat.tar") == "flat.tar/flat\n");
}

TEST_CASE("a comparison that fails costs the class neither its grades nor its page") {
  const Course course;
  for (const char* student : {"ada", "bo"}) course.hand_in(student, unbuilt(own_code(1)));
  REQUIRE(course.grade().status == 0);
  REQUIRE(course.run("mkdir results/compared && ln -s loop results/compared/loop").status == 0);
  course.hand_in("cy", unbuilt(own_code(2)));
  const Ran ran = course.grade();
  CHECK(ran.status == 0);
  CHECK_SAYS(ran.output, "could not be compared");
  CHECK_SAYS(course.read("results/grades.csv"), "cy,");
  CHECK_SAYS(course.read("results/index.html"), "compared/loop");
  remove_tree(course.path() / "results/compared");
  CHECK_SAYS(course.grade().output, "1 pair of similar submissions");
}

TEST_CASE("shared passages are whole, and leave out the course's code") {
  const std::string given = made_up({1});
  const std::vector<SourceText> first{{"a.cpp", Language::cpp, given + made_up({2, 3, 4})}};
  const std::vector<SourceText> second{{"a.cpp", Language::cpp, made_up({4})},
                                       {"b.cpp", Language::cpp, given + made_up({2})}};
  const Fingerprints ignored = fingerprints_of({{"a.cpp", Language::cpp, given}});
  const auto passages = PassageFinder(first, ignored).shared_with(PassageFinder(second, ignored));
  REQUIRE(passages.size() == 2);
  for (const auto& [place, function] : {std::pair(0, made_up({2})), std::pair(1, made_up({4}))}) {
    // Every function starts as the course's does.
    const std::size_t start = function.find(" walk1 = ");
    for (const std::string_view side : passages.at(place)) {
      CHECK_SAYS(function, side);
      CHECK_SAYS(side, function.substr(start, function.rfind(';') + 1 - start));
    }
  }
}

TEST_CASE("grade compares the class with itself and with kept folders, for staff alone") {
  const Course course;
  course.write("suite.yaml", tiny_suite + "starter: starter\n");
  const std::string starter = made_up({1, 2, 3, 4, 5, 6});
  course.write("starter/maze.cpp", starter);
  course.hand_in("ada", unbuilt(starter + own_code(1)));
  course.hand_in("bo", unbuilt(starter + own_code(2)));
  course.hand_in("cy", unbuilt(starter));
  const Ran quiet = course.grade();
  CHECK_OMITS(quiet.output + course.read("results/index.html"), "imilar");
  const std::string handed_back = "cat results/feedback/[ac]*; grep -v ^bo results/grades.csv";
  const std::string before = course.run(handed_back).output;

  course.hand_in("bo", unbuilt(starter + made_up({3001, 2001, 1001}, Language::cpp, true)));
  CHECK_SAYS(course.grade().output, "The class page shows 1 pair of similar submissions.");
  CHECK(RankedPairs(course, "results").shown == "ada bo|");
  CHECK(course.run(handed_back).output == before);
  CHECK(course.run("grep -rli -e similar -e alike results/feedback").output.empty());

  // The others are alike too, and are not paired.
  course.write("2025/dee/maze.cpp", own_code(7));
  course.write("2025/eve/maze.cpp", own_code(8));
  course.write("web/blog.cpp", own_code(8));
  course.hand_in("cy", unbuilt(starter + own_code(7)));
  CHECK_SAYS(course.grade("--compare submissions").errors, "is this class");
  CHECK_SAYS(course.grade("--compare web/blog.cpp").output, "1 solution in web/blog.cpp");
  CHECK_SAYS(course.grade("--compare 2025 --compare web/").output, "2 solutions in 2025");
  CHECK(RankedPairs(course, "results").shown == "ada bo|cy compared/2025/dee|");
  const Ran refused = course.grade("--compare web --compare nowhere");
  CHECK(refused.status == 2);
  CHECK_SAYS(refused.errors, "nowhere: cannot be read");
  REQUIRE(course.run("rm -r 2025 results/state/similarity.json results/similarity").status == 0);
  CHECK_SAYS(course.grade().output, "0 submissions graded now");
  CHECK(fs::exists(RankedPairs(course, "results").pages.at("cy compared/2025/dee")));
  CHECK(course.run("grep -c similarity/ results/index.html").output == "2\n");

  // A merge has no suite, and still knows the starter.
  const std::string shard = "mazegrade grade submissions --suite suite.yaml --shard ";
  REQUIRE(course.run(shard + "1/2 --out one && " + shard + "2/2 --out two").status == 0);
  CHECK(course.run(shard + "1/2 --out one --compare web").status == 2);
  REQUIRE(course.run("mazegrade merge one two --out merged --compare results/compared/2025 --compare web")
              .status == 0);
  CHECK(course.read("merged/similarity.csv") == course.read("results/similarity.csv"));

  remove_tree(course.path() / "results/compared");
  course.grade();
  CHECK(RankedPairs(course, "results").shown == "ada bo|");
  CHECK(course.run("ls results/similarity | wc -l").output == "1\n");
  CHECK_OMITS(course.run("ls results").output, "edited");
  CHECK(course.run("mazegrade compare submissions --out results").status == 2);
}

TEST_CASE("the members of a team are no pair, and have one page with anyone else") {
  const Course course;
  course.write("submissions/submission_metadata.yml", R"(
submission_1: {":submitters": [{":name": Ada, ":sid": a}, {":name": Bo, ":sid": b}]}
submission_2: {":submitters": [{":name": Cy, ":sid": c}]}
)");
  for (const char* folder : {"submission_1", "submission_2"}) course.hand_in(folder, unbuilt(own_code(1)));
  CHECK_SAYS(course.grade().output, "1 pair of similar");
  const RankedPairs ranked(course, "results");
  CHECK(ranked.shown == "a c|b c|");
  CHECK(!ranked.similarities.contains("a b"));
  CHECK(ranked.pages.at("a c") == ranked.pages.at("b c"));
}

TEST_CASE("a pair's page brings passages side by side in a browser, and keeps code and names as text") {
  const Course course;
  const std::string hostile = "// </pre><script>alert(1)</script><img src=x> {{percent}} \x1b\n";
  course.hand_in("<img src=x onerror=alert(1)>", unbuilt(hostile + made_up({1, 2, 3, 4, 5, 6, 7, 8})));
  course.hand_in("bo",
                 {{"<i>.cpp", {made_up({8, 6, 4, 9, 2, 7}, Language::cpp, true)}}, {"own.cpp", {"int x;"}}});
  REQUIRE(course.grade().status == 0);
  Browser browser(Engine::chromium);
  for (const Screen screen : {desktop, phone}) {
    CAPTURE(screen.name);
    browser.resize(screen);
    browser.open(course.path() / "results/index.html");
    browser.click("nav a[href='#similar']");
    browser.screenshot("similar");
    CHECK(browser.evaluate("document.documentElement.scrollWidth <= innerWidth") == "true");
    browser.follow("#similar td a");
    CHECK(browser.texts_of("h2") == "<img src=x onerror=alert(1)>|bo");
    CHECK(browser.texts_of("details[open] summary") == "maze.cpp|<i>.cpp");
    CHECK_SAYS(browser.text_of("pre"), "<script>alert(1)</script><img src=x> {{percent}} \\x1b");
    CHECK(browser.count("main img, main script, main b") == 0);
    CHECK(!browser.is_on_screen("#b1 a"));
    browser.click("#next");
    CHECK((browser.is_on_screen("#a1 a") && browser.is_on_screen("#b1 a")));
    browser.click("#a3 a");
    CHECK((browser.is_on_screen("#a3 a") && browser.is_on_screen("#b3 a")));
    browser.screenshot("pair");
    CHECK(browser.evaluate("document.documentElement.scrollWidth <= innerWidth") == "true");
    CAPTURE(browser.problems());
    CHECK(browser.problems().empty());
    browser.follow("header a");
    CHECK(browser.text_of("h1") == "Class results");
  }
}

}  // namespace mazegrade::testing
