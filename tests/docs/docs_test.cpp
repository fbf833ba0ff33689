// Holds the docs to the real program. docs/architecture.md explains the marks that a block may have.
#include <algorithm>

#include "docs/page.hpp"
#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "support/format.hpp"
#include "support/version.hpp"
#include "support/words.hpp"

namespace mazegrade::testing {
namespace {

// The starts of the commands that no test can run.
std::vector<std::string> not_run() {
  const std::string list = read_file(project_folder() / "tests/docs/not-run.txt");
  std::vector<std::string> starts;
  for (const std::string_view line : lines_of(list)) {
    if (!line.empty() && !line.starts_with('#')) starts.emplace_back(line);
  }
  return starts;
}

bool starts_with_any(std::string_view text, const std::vector<std::string>& starts) {
  return std::ranges::any_of(starts, [&](const std::string& start) { return text.starts_with(start); });
}

bool any_starts_with(const std::vector<std::string>& texts, std::string_view start) {
  return std::ranges::any_of(texts, [&](const std::string& text) { return text.starts_with(start); });
}

std::vector<std::string> commands_of(const Page& page) {
  std::vector<std::string> commands;
  for (const Block& block : page.blocks) {
    if (block.language != "sh") continue;
    for (const std::string_view line : lines_of(block.text)) commands.emplace_back(line);
  }
  return commands;
}

// It follows one page from top to bottom, in a folder of its own.
class Reader : Workspace {
 public:
  explicit Reader(const Page& page) : page_(page.name.filename()) { prepare(""); }

  void follow(const Block& block) {
    INFO(block.text);
    if (block.section != section_) prepare('#' + (section_ = block.section));
    if (block.marks.contains("file")) return write(block.mark("file"), block.text);
    if (block.marks.contains("add")) return add(block.mark("add"), block.text);
    if (block.language == "text") return find_in_output(block.text);
    if (block.language != "sh") FAIL("a block must be commands, their output, or a file");
    type(block);
  }

  void prepare(const std::string& place) const {
    const Ran ran = run("bash \"$PROJECT/tests/docs/between-commands\" " + shell_word(page_ + place));
    INFO("between-commands " << page_ << place << '\n' << ran.output << ran.errors);
    REQUIRE(ran.status == 0);
  }

 private:
  // Indented text is a case, for the first group.
  void add(const fs::path& file, const std::string& text) const {
    std::string suite = read(file);
    const std::string_view cases = "    cases:\n";
    write(file, suite.insert(text.starts_with(' ') ? suite.find(cases) + cases.size() : suite.size(), text));
  }

  void type(const Block& block) {
    const std::vector<std::string> skipped = not_run();
    std::vector<std::string> lines{"cd ./" + block.mark("in")};
    for (const std::string_view line : lines_of(block.text)) {
      if (!starts_with_any(line, skipped)) lines.emplace_back(line);
    }
    // The server's port may be taken, and it ends only when it is told to. The signal goes straight to it,
    // because timeout may pass one on twice, or not at all if it comes early.
    if (block.marks.contains("serves")) {
      lines.back() = formatted(
          ": >served; timeout 300 sh -c {} >served &\n"
          "until grep -q http:// served; do kill -0 $!; sleep 0.1; done; kill \"$(<server-id)\"; wait $!",
          shell_word("echo $$ >server-id; exec " + lines.back().substr(0, lines.back().find(" --port "))));
    }
    const Ran ran = run("bash -eo pipefail -c " + shell_word(join(lines, "\n")));
    output_ = ran.output;
    INFO(ran.output << ran.errors);
    REQUIRE(ran.status == number_in<int>(block.mark("exits")).value_or(0));
  }

  // A line of three dots stands for any lines.
  void find_in_output(const std::string& text) const {
    const std::string parts = replace_all(text, "\n...\n", "\n\f");
    for (const std::string_view part : split(parts, '\f')) CHECK_SAYS(output_, part);
  }

  std::string page_;
  std::string section_;
  std::string output_;
};

// Such as ci/test, or maze/moves.hpp under harness/. Names in capitals, and braces, stand for several.
void check_path(const std::string& word) {
  const std::string top = word.substr(0, word.find('/'));
  if (top == word || word != lower_case(word) || contains(word, "{")) return;
  if (is_among(top, {".ci", "cases", "ci", "docs", "harness", "reference", "tests"})) {
    CHECK(fs::exists(project_folder() / word));
  } else if (word.ends_with("pp") && fs::exists(project_folder() / "harness" / top)) {
    CHECK(fs::exists(project_folder() / "harness" / word));
  }
}

}  // namespace

TEST_CASE("each page works as it is written") {
  NEEDS(is_self_contained(), "a static build, to pack kits");
  for (const Page& page : all_pages()) {
    DYNAMIC_SECTION(page.name.filename().native()) {
      Reader reader(page);
      for (const Block& block : page.blocks) reader.follow(block);
      reader.prepare(" ends");
    }
  }
}

TEST_CASE("a command in a sentence is run in some block, or is listed as not run") {
  const std::vector<std::string> skipped = not_run();
  std::vector<std::string> commands;
  std::vector<std::string> spans;
  for (const Page& page : all_pages()) {
    std::ranges::copy(commands_of(page), std::back_inserter(commands));
    std::ranges::copy(page.spans, std::back_inserter(spans));
  }
  for (const std::string& span : spans) {
    INFO(span);
    if (starts_with_any(span, {"mazegrade ", "./", "sh ", "bash ", "sudo ", "cmake ", "ctest ", "docker "}))
      CHECK((any_starts_with(commands, span) || starts_with_any(span, skipped)));
  }
  for (const std::string& start : skipped) {
    INFO("not-run.txt has a line that no page needs: " << start);
    CHECK((any_starts_with(commands, start) || any_starts_with(spans, start)));
  }
}

TEST_CASE("the options and the files that the docs name exist") {
  // The model solutions and the benchmark have options too.
  const Ran known = Workspace().run(
      "mazegrade manual | tr -d '\\\\&' && "
      "cat \"$PROJECT/tests/benchmarks/speed\" && echo --queue --stack --recursion");
  REQUIRE(known.status == 0);
  const std::vector<std::string_view> options = words_of(known.output, " \n\"");
  for (const Page& page : all_pages()) {
    INFO(page.name);
    std::vector<std::string> texts = commands_of(page);
    std::ranges::copy(page.spans, std::back_inserter(texts));
    for (const std::string& text : texts) {
      INFO(text);
      check_path(text.substr(0, text.find(' ')));
      if (!starts_with_any(text, {"--", "mazegrade "})) continue;
      for (const std::string_view word : words_of(text, " ")) {
        if (word.starts_with("--")) CHECK(is_among(word.substr(0, word.find('=')), options));
      }
    }
  }
}

TEST_CASE("each link leads to a file, and to a heading in it") {
  const std::vector<Page> pages = all_pages();
  for (const Page& page : pages) {
    for (const std::string& link : page.links) {
      if (link.starts_with("https://")) continue;
      INFO(page.name << ": " << link);
      const std::size_t hash = link.find('#');
      const fs::path file =
          hash == 0 ? page.name : (page.name.parent_path() / link.substr(0, hash)).lexically_normal();
      CHECK(fs::exists(project_folder() / file));
      const auto target = std::ranges::find(pages, file, &Page::name);
      if (hash != std::string::npos)
        CHECK((target != pages.end() && target->anchors.contains(link.substr(hash + 1))));
    }
  }
}

TEST_CASE("the README leads to every page") {
  const std::vector<Page> pages = all_pages();
  const Page& readme = *std::ranges::find(pages, "README.md", &Page::name);
  for (const Page& page : pages) {
    INFO(page.name);
    CHECK((&page == &readme || any_starts_with(readme.links, page.name.native())));
  }
}

}  // namespace mazegrade::testing
