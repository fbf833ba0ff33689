// A drawing and its key agree, wherever the fault lies.
#include "report/drawing.hpp"

#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "maze/random.hpp"
#include "report/figures.hpp"
#include "results.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

// The rows of the mazes, without their titles and what is said below them.
std::string board_in(std::string_view drawing) {
  std::string board;
  for (const std::string_view line : lines_of(drawing)) {
    if (line.find_first_of("aeiou") == std::string_view::npos) board += line;
  }
  return board;
}

std::string key_in(const std::string& drawing) {
  const std::size_t start = drawing.find("key: ");
  return start == std::string::npos ? "" : drawing.substr(start + 4, drawing.find('\n', start) - start - 4);
}

void check_key(const Picture& picture, Fault fault, Position faulty) {
  const std::string drawing = draw(picture);
  INFO(drawing);
  for (const char mark : std::string_view(picture.kind == "walls" ? "^v<>@~[SF#" : "^v<>@~[")) {
    CAPTURE(mark);
    CHECK(contains(key_in(drawing), formatted(" {} ", mark)) == contains(board_in(drawing), {&mark, 1}));
  }
  const std::string figure = maze_figure(picture, fault);
  const std::string board = figure.substr(0, figure.find("<figcaption>"));
  CHECK(contains(figure, formatted("the fault, on line {}<", picture.fault_line)) ==
        contains(board, "misstep"));
  CHECK(contains(figure, "the cell to look at") == contains(board, "guilty"));

  const int rows = static_cast<int>(picture.cells.size());
  const int columns = static_cast<int>(picture.cells.front().size());
  const bool is_outside =
      std::clamp(faulty.row - picture.corner.row, -1, rows) != faulty.row - picture.corner.row ||
      std::clamp(faulty.column - picture.corner.column, -1, columns) != faulty.column - picture.corner.column;
  const std::string remark = formatted("the fault, at {}, is outside the picture", Notation().label(faulty));
  CHECK(contains(drawing, remark) == is_outside);
  CHECK(contains(figure, remark) == is_outside);
  CHECK(contains(board, "misstep") != is_outside);
}

}  // namespace

TEST_CASE("any spoiled answer has its fault drawn or said to be outside, and a key of just what is drawn") {
  Random random(1);
  int marked = 0;
  for (int index = 0; index < 400; ++index) {
    const Maze maze = fresh_maze(index % 2 == 0 ? turns() : walls(), 1, index, 40);
    Path path = shortest_path(maze);
    const int reach = random.one_in(4) ? 1'000'000'000 : 2;
    const auto spoiled = path.begin() + random.below(path.size() + 1);
    const Position near = spoiled == path.end() ? Position{} : *spoiled;
    path.insert(spoiled,
                {near.row + random.between(-reach, reach), near.column + random.between(-reach, reach)});
    const JudgedRun run = run_on(maze, to_text(path));
    if (!run.picture || run.picture->fault_line == 0) continue;
    ++marked;
    const Picture& picture = *run.picture;
    const Position faulty = path.at(picture.fault_line - 1);
    CHECK_SAYS(draw(picture), formatted(" [{}]", Notation().label(faulty)));
    check_key(picture, run.fault, faulty);
    check_key(cropped(picture, random.between(3, 9)), run.fault, faulty);
    if (const std::optional<Position> guilty = picture.guilty_cell)
      CHECK(is_shown(cropped(picture, 3), *guilty) == is_shown(picture, *guilty));
  }
  CHECK(marked > 350);
}

}  // namespace mazegrade::testing
