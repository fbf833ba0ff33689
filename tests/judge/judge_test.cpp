#include <algorithm>
#include <set>

#include "judge/answer.hpp"
#include "judge/picture.hpp"
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/moving_ai.hpp"
#include "kit/workspace.hpp"
#include "maze/random.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

using namespace std::string_literals;
using testing::Ran;
using testing::Workspace;

const std::string handout = "LSUR/?RXR/LS*U/L?RR";
const std::string handout_answer = "(1, -1)/(1, 0)/(2, 0)/(2, 1)/(2, 2)/";
const std::string ring = "Rows:2/Cols:4/Start:(0,0)/Finish:(0,2)/(0,0)/(0,1)/(0,2)/(1,1)/(1,2)";

std::string lines(std::string_view text) { return replace_all(text, "/", "\n"); }

Judgement judged(std::string_view maze, std::string_view answer, Rules rules = {}) {
  return judge_answer(read_maze(lines(maze), "m"), lines(answer), rules);
}

// The handout's rules once more, in arithmetic that the harness does not use.
bool is_legal_step(const Maze& maze, const Path& path, Position to) {
  const Position at = path.back();
  if (!maze.contains(to)) return false;
  if (maze.kind == walls()) return maze[to] == '.' && std::ranges::count(path, to) == 0;
  if (path.size() == 1) return true;
  const Position came{at.row - path[path.size() - 2].row, at.column - path[path.size() - 2].column};
  const Position goes{to.row - at.row, to.column - at.column};
  const int forward = came.row * goes.row + came.column * goes.column;
  const int leftward = came.row * goes.column - came.column * goes.row;
  return maze[at] == '?' || maze[at] == (forward > 0 ? 'S' : forward < 0 ? 'U' : leftward > 0 ? 'L' : 'R');
}

bool has_arrived(const Maze& maze, Position at) {
  return maze.kind == walls() ? at == maze.goal : maze.contains(at) && maze[at] == '*';
}

// Every legal walk of up to `lines` lines, shorter ones first.
std::vector<Path> all_walks(const Maze& maze, std::size_t lines) {
  std::vector<Path> walks;
  for (int row = -1; row <= maze.rows; ++row) {
    for (int column = -1; column <= maze.columns; ++column) {
      const Position at{row, column};
      if (maze.kind == turns() ? !maze.contains(at) : at == maze.start) walks.push_back({at});
    }
  }
  for (std::size_t index = 0; index < walks.size() && walks[index].size() < lines; ++index) {
    const Position at = walks[index].back();
    for (const Position by : {Position{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
      const Position to{at.row + by.row, at.column + by.column};
      if (has_arrived(maze, at) || !is_legal_step(maze, walks[index], to)) continue;
      walks.push_back(walks[index]);
      walks.back().push_back(to);
    }
  }
  return walks;
}

Path spoiled(Path path, Random& random) {
  const auto at = path.begin() + random.below(path.size());
  switch (random.below(4)) {
    case 0: at->row += random.between(-1, 1); break;
    case 1: at->column += random.between(-1, 1); break;
    case 2: path.erase(at); break;
    default: path.push_back(step(path.back(), random.pick(orthogonal)));
  }
  return path;
}

}  // namespace

TEST_CASE("the judge agrees with brute force on small mazes") {
  Random random(1);
  for (int index = 0; index < 400; ++index) {
    const Maze maze = fresh_maze(index % 2 == 0 ? turns() : walls(), 1, index / 2, 4);
    INFO(to_text(maze));
    // Walks one step longer than the claimed optimum expose a wrong claim. They multiply fast, hence the cap.
    const std::size_t claimed = shortest_path(maze).size();
    if (maze.kind == turns() && claimed > 7) continue;
    const std::vector<Path> walks =
        all_walks(maze, maze.kind == walls() ? 20 : std::clamp<std::size_t>(claimed + 1, 6, 8));
    std::set<std::string> legal;
    std::set<std::string> shortest;
    std::size_t fewest = 0;
    for (const Path& walk : walks) {
      if (!has_arrived(maze, walk.back())) continue;
      if (fewest == 0) fewest = walk.size();
      legal.insert(to_text(walk));
      if (walk.size() == fewest) shortest.insert(to_text(walk));
    }
    REQUIRE(claimed == fewest);
    if (fewest == 0) legal = shortest = {""};
    std::set<std::string> answers = shortest;
    answers.insert({"", to_text(shortest_path(maze))});
    for (int count = 0; count < 40; ++count) {
      const Path walk = count % 2 == 0 || fewest == 0 ? random.pick(walks) : shortest_path(maze);
      answers.insert({to_text(walk), to_text(spoiled(walk, random))});
    }
    for (const std::string& answer : answers) {
      INFO(answer);
      REQUIRE((judge_answer(maze, answer, {}).fault == Fault::none) == shortest.contains(answer));
      if (maze.kind == turns()) continue;
      REQUIRE((judge_answer(maze, answer, {Accept::any_path}).fault == Fault::none) ==
              legal.contains(answer));
    }
  }
}

TEST_CASE("every right answer passes, however its lines end") {
  for (const char* answer :
       {"(-1, 1)/(0, 1)/(1, 1)", "(1, -1)/(1, 0)/(1, 1)", "(3, 1)/(2, 1)/(1, 1)", "(1, 3)/(1, 2)/(1, 1)"}) {
    CHECK(judged("SSS/S*S/SSS", answer).fault == Fault::none);
  }
  CHECK(judged("URX/X*X/XXX", "(-1, 1)/(0, 1)/(0, 0)/(0, 1)/(1, 1)").fault == Fault::none);
  CHECK(judged(handout, replace_all(handout_answer, "/", " \t\r/") + "\r/ /").fault == Fault::none);
  CHECK(judged(handout, replace_all(handout_answer, "(", " ( "), {.spacing = Spacing::any}).fault ==
        Fault::none);
  CHECK(judged("XXX/X*X/XXX", "").fault == Fault::none);
  CHECK(judged("XXX/X*X/XXX", "\r/").fault == Fault::none);
  CHECK(judged(ring, "(0,0)/(0, 1)/(0,2)").fault == Fault::none);
  CHECK(judged(ring, "(0,0)/(0,1)/(1,1)/(1,2)/(0,2)", {Accept::any_path}).fault == Fault::none);
}

TEST_CASE("each fault is named at its line, in these words") {
  const std::vector<std::array<std::string, 3>> rows{
      {handout, "(1,-1)", R"-(bad-format 1: line 1 is "(1,-1)", but must be written as "(1, -1)")-"},
      {handout, " (1, -1)", R"-(bad-format 1: line 1 is " (1, -1)", but must be written as "(1, -1)")-"},
      {handout, "(1, -1)/(1, -0)", R"-(bad-format 2: line 2 is "(1, -0)", but must be written as "(1, 0)")-"},
      {handout, "(1, -1)//(1, 0)",
       "bad-format 2: line 2 is blank, but only the end of an answer may have blank lines"},
      {handout, handout_answer + "\0\0\x1b"s,
       R"-(bad-format 6: line 6 is "\x00\x00\x1b", but a line must be one position, such as (1, 2))-"},
      {"X", "No solution",
       R"-(bad-format 1: this maze has no solution, so nothing should be printed; line 1 is "No solution")-"},
      {handout, "(1, 0)",
       "bad-entry 1: line 1 is (1, 0), which is on the board, but a path begins one step outside an edge "
       "cell: in row -1 or 4, or in column -1 or 4"},
      {"*", "(-1, -1)",
       "bad-entry 1: line 1 is (-1, -1), but a path begins one step outside an edge cell: in row -1 or 1, or "
       "in column -1 or 1"},
      {"*", "(0, 4294967295)",
       "bad-entry 1: line 1 is \"(0, 4294967295)\", but a path begins one step outside an edge cell: in row "
       "-1 or 1, or in column -1 or 1"},
      {handout, "(1, -1)/(2, -1)",
       "bad-entry 2: line 2 goes to (2, -1), but from (1, -1) the only way in is to (1, 0)"},
      {ring, "(0,2)", "bad-entry 1: line 1 is (0, 2), but a path begins at the start, (0, 0)"},
      {handout, "(1, -1)/(1, 0)/(1, 0)",
       "jump 3: line 3 repeats (1, 0), but each position is one move on from the last"},
      {handout, "(1, -1)/(1, 0)/(2, 2)",
       "jump 3: line 3 goes to (2, 2), which is not next to (1, 0); the ? at (1, 0), entered heading east, "
       "leads north to (0, 0) or east to (1, 1) or south to (2, 0)"},
      {ring, "(0,0)/(1,1)", "jump 2: line 2 goes to (1, 1), a diagonal step from (0, 0)"},
      {handout, "(2, -1)/(2, 0)/(2, 1)/(2, 2)",
       "forbidden-move 3: line 3 goes to (2, 1), but the L at (2, 0), entered heading east, leads north to "
       "(1, 0)"},
      {"L*", "(0, -1)/(0, 0)/(0, 1)",
       "forbidden-move 3: line 3 goes to (0, 1), but the L at (0, 0), entered heading east, leads north off "
       "the board, so no path can go through it that way"},
      {"X*", "(0, -1)/(0, 0)/(0, 1)",
       "trap 2: line 2 goes to (0, 0), which is \"X\": a trap, with no way out"},
      {ring, "(0,0)/(1,0)", "wall 2: line 2 goes to (1, 0), which is a wall"},
      {"S*", "(-1, 0)/(0, 0)/(1, 0)", "off-board 3: line 3 goes to (1, 0), which is off the board"},
      {ring, "(0,0)/(0,1)/(0,0)", "repeated-cell 3: line 3 goes to (0, 0), where the path has already been"},
      {handout, "(1, -1)/(1, 0)",
       "stops-short 2: the path stops at (1, 0) on line 2, before it reaches a goal"},
      {ring, "(0,0)",
       "stops-short 1: the path stops at (0, 0) on line 1, before it reaches the goal, (0, 2)"},
      {handout, handout_answer + "(2, 3)",
       "past-goal 6: line 6 goes to (2, 3), but the path had reached the goal at (2, 2) and should end "
       "there"},
      {"S*", "(0, -1)/(0, 0)/(0, 1)",
       "too-long 0: the path is legal but 1 move too long: it takes 2, and the shortest takes 1"},
      {"XXX/X*X/XXX", "(1, -1)/(1, 0)/(1, 1)",
       "path-where-none 2: this maze has no solution, so nothing should be printed; line 2 goes to (1, 0), "
       "which is \"X\": a trap, with no way out"},
      {handout, "", "no-path 0: nothing was printed, but there is a path of 4 moves"},
      {"Rows:1/Cols:1/Start:(0,0)/Finish:(0,0)/(0,0)", "",
       "no-path 0: nothing was printed, but the start is the goal, so the path is that one position"}};
  std::set<Fault> covered{Fault::none};
  for (const auto& [maze, answer, expected] : rows) {
    const Judgement judgement = judged(maze, answer);
    CHECK(formatted("{} {}: {}", name_of(judgement.fault), judgement.line, judgement.message) == expected);
    covered.insert(judgement.fault);
  }
  CHECK(covered.size() == 14);  // The others need other assignments, and are in tests/report's snapshots.
}

TEST_CASE("the picture of a long answer is the part around its fault, however the answer arrives") {
  const Maze maze = generate(turns(), "long-path", 100, 100, 0);
  const Path right = shortest_path(maze);
  for (const int line : {2, 150, 2001, 5000, static_cast<int>(right.size())}) {
    Path path = right;
    path[line - 1].row += 3;
    const std::string answer = to_text(path);
    std::size_t sent = 0;
    const auto dribble = [&] {
      return std::string_view(answer).substr(std::min(7 * sent++, answer.size()), 7);
    };
    const Picture picture = picture_of(maze, judge_stream(maze, dribble, {}), Accept::shortest).value();
    REQUIRE(picture.fault_line == line);
    CHECK(picture.printed.total_lines == std::ssize(path));
    CHECK(picture.printed.positions.size() == 200);
    CHECK(picture.printed.positions.at(line - picture.printed.first_line) == path[line - 1]);
    CHECK(picture.shortest.positions.at(line - picture.shortest.first_line) == right[line - 1]);
    const Position guilty = picture.guilty_cell.value();
    CHECK(picture.cells.size() == 20);
    CHECK(picture.cells.at(guilty.row - picture.corner.row).at(guilty.column - picture.corner.column) ==
          maze[guilty]);
  }
}

TEST_CASE("the optimum is the published one on the Moving AI maze and the course's sample") {
  const fs::path data = testing::outside_data();
  SKIP_UNLESS(fs::exists(data), "there is no ../shared/data");
  CHECK(shortest_path(read_maze(read_file(data / "walls-sample.txt"), "sample")).size() == 9);
  const int count = testing::for_each_published_problem([](const Maze& maze, int moves) {
    const Judgement judgement = judge_answer(maze, to_text(shortest_path(maze)), {});
    REQUIRE(judgement.fault == Fault::none);
    REQUIRE(judgement.cost == moves);
  });
  CHECK(count == 2040);
}

TEST_CASE("the judge command reads files and pipes as people make them") {
  const Workspace here;
  here.write("m.txt", "\xEF\xBB\xBF" + replace_all(lower_case(handout), "/", "\r\n"));
  here.write("right.txt", lines(handout_answer));
  for (const char* command : {"mazegrade judge m.txt right.txt", "cat right.txt | mazegrade judge m.txt",
                              "iconv -t UTF-16 right.txt | mazegrade judge m.txt -",
                              "tr -d ' ' < right.txt | mazegrade judge m.txt --spacing any"}) {
    const Ran ran = here.run(command);
    CHECK(ran.output + ran.errors == "pass  a shortest path, of 4 moves\n");
    CHECK(ran.status == 0);
  }
  const Ran wrong = here.run("mazegrade judge m.txt", lines("(2, -1)/(2, 0)/(2, 1)/(2, 2)"));
  CHECK(wrong.status == 1);
  CHECK_SAYS(wrong.output, "FAIL  wrong answer: line 3 goes to (2, 1)");
  CHECK_SAYS(wrong.output, "[L");
  CHECK_SAYS(here.run("yes '(1, -1)' | head -c 9000000 | mazegrade judge m.txt").output,
             "FAIL  output limit");
  for (const char* misuse : {"none.txt", "right.txt", "m.txt none.txt", "m.txt .", "m.txt --accept all"}) {
    CHECK(here.run("mazegrade judge "s + misuse).status == 2);
  }
}

TEST_CASE("gen prints mazes of either kind that judge reads") {
  const Workspace here;
  CHECK(here.run("mazegrade gen random --rows 3 --columns 7 --seed 5").output ==
        to_text(generate(turns(), "random", 3, 7, 5)));
  CHECK_SAYS(here.run("mazegrade gen random --suite walls").output, "Rows: 10\nColumns: 10\n");
  CHECK(here.run("mazegrade gen cut-off > m.txt && mazegrade judge m.txt").output ==
        "pass  the maze has no solution, and nothing was printed\n");
  CHECK(here.run("mazegrade gen spiral").status == 2);
}

}  // namespace mazegrade
