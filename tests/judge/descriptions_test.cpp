// Holds the judge, the solver and the generators against the brute force of handout.hpp, under random
// descriptions. MAZEGRADE_SEEDS=FIRST-LAST draws others.
#include <algorithm>
#include <cstdlib>

#include "handout.hpp"
#include "judge/answer.hpp"
#include "judge/print.hpp"
#include "kit/catch.hpp"
#include "maze/families.hpp"
#include "maze/optimum.hpp"
#include "maze/text/read.hpp"
#include "maze/text/write.hpp"
#include "suite/description/description.hpp"

namespace mazegrade::testing::brute {
namespace {

// One input, and all that is right for each of its mazes.
class Trial {
 public:
  Trial(const Handout& handout, const Kind& kind, std::vector<Board> boards)
      : handout_(handout),
        boards_(std::move(boards)),
        rules_{kind->accept},
        input_(read_input(kind, input_of(handout, boards_), "maze.txt")) {
    for (const std::string& line : handout.between_answers) between_ += line + "\n";
    for (const Board& board : boards_)
      right_.push_back(right_answers({handout, board}, static_cast<int>(right_.size()) + 1));
    is_complete_ = std::ranges::all_of(right_, &RightAnswers::is_complete);
  }

  void run(Random& random) const {
    REQUIRE(read_input(input_.kind, to_text(input_), "maze.txt") == input_);
    const std::string solved = right_answer(input_, rules_.accept);
    expect(solved, true, random);
    if (is_complete_) {
      INFO("solve prints:\n" << solved);
      REQUIRE(is_right(solved));
    }
    Words parts;
    for (const RightAnswers& right : right_) {
      if (right.texts.empty()) return;
      parts.push_back(*right.texts.begin());
    }
    for (std::size_t maze = 0; maze < boards_.size(); ++maze) {
      for (const std::string& text : right_[maze].texts) {
        parts[maze] = text;
        expect(join(parts, between_), true, random);
      }
      expect(replace_all(join(parts, between_), "\n", " \r\n") + "\n", true, random);
      parts[maze] = *right_[maze].texts.begin();  // Spoiling must not mix two spellings, which is allowed.
      for (int count = 0; count < 10 && is_complete_; ++count) {
        Words changed = parts;
        changed[maze] = stray_answer({handout_, boards_[maze]}, static_cast<int>(maze) + 1, random);
        for (const std::string& text : {join(changed, between_), spoilt(join(parts, between_), random)}) {
          expect(text, is_right(text), random);
        }
      }
    }
  }

 private:
  bool is_right(const std::string& text) const {
    return is_right(join(lines_that_matter(text), "\n"), "", 0);
  }

  bool is_right(const std::string& wanted, const std::string& so_far, std::size_t maze) const {
    const std::string tidy = join(lines_that_matter(so_far), "\n");
    if (maze == right_.size() || !wanted.starts_with(tidy)) return tidy == wanted;
    return std::ranges::any_of(right_[maze].texts, [&](const std::string& text) {
      return is_right(wanted, so_far + (maze > 0 ? between_ : "") + text, maze + 1);
    });
  }

  void expect(const std::string& text, bool should_pass, Random& random) const {
    const Judgement whole = judge_answer(input_, text, rules_);
    std::string_view rest = text;
    const auto more = [&] {
      const std::string_view piece = rest.substr(0, random.between(1, 9));
      rest.remove_prefix(piece.size());
      return piece;
    };
    const Judgement streamed = judge_stream(input_, more, rules_);
    if ((whole.fault == Fault::none) != should_pass || whole.message.empty() != should_pass) {
      FAIL((should_pass ? "this right answer fails:\n" : "this wrong answer passes:\n")
           << text << "with: " << whole.message);
    }
    if (streamed.fault != whole.fault || streamed.message != whole.message || streamed.line != whole.line) {
      FAIL("the answer:\n" << text << "whole: " << whole.message << "\nin pieces: " << streamed.message);
    }
  }

  const Handout& handout_;
  std::vector<Board> boards_;
  Rules rules_;
  Input input_;
  std::string between_;
  std::vector<RightAnswers> right_;
  bool is_complete_ = true;
};

// Calls `test` for each description that is not refused.
template <class Test>
void for_drawn_handouts(int count, const Test& test) {
  const char* const wanted = std::getenv("MAZEGRADE_SEEDS");
  const std::string range = wanted != nullptr ? wanted : "1-" + std::to_string(count);
  const int first = std::stoi(range);
  const int last = std::stoi(range.substr(range.find('-') + 1));
  int refused = 0;
  for (int seed = first; seed <= last; ++seed) {
    Random random(seed);
    const Handout handout = drawn_handout(random);
    const std::string description = description_of(handout);
    INFO("seed " << seed << ":\n" << description);
    refused += has_clash(handout) ? 1 : 0;
    if (has_clash(handout)) {
      CHECK_THROWS_AS(kind_described(description, "drawn.yaml"), InputError);
    } else {
      test(handout, kind_described(description, "drawn.yaml"), random);
    }
  }
  CHECK(refused <= 1 + (last - first) / 8);
}

Board board_of(const Handout& handout, const Maze& maze) {
  const auto spot = [](Position at) { return Spot{at.level, at.row, at.column}; };
  const auto tile_of = [&](char code) {
    const std::string& word = maze.kind->input.grid.texts[code];
    const auto found = std::ranges::find(handout.tiles, word.empty() ? std::string{code} : word, &Tile::text);
    return static_cast<int>(found - handout.tiles.begin());
  };
  Board board{maze.levels, maze.rows, maze.columns};
  if (handout.start == "given") board.start = spot(maze.start);
  board.goal =
      handout.goal == "given" ? spot(maze.goal) : Spot{maze.levels - 1, maze.rows - 1, maze.columns - 1};
  maze.for_each_position([&](Position at) {
    board.tiles[spot(at)] = tile_of(maze[at]);
    if (handout.tiles.at(board.tiles[spot(at)]).role == "start") board.start = spot(at);
    if (at.row > 0 && maze.has_side(at, Direction::up)) board.walls.emplace(beside(spot(at), 0), spot(at));
    if (at.column > 0 && maze.has_side(at, Direction::left))
      board.walls.emplace(beside(spot(at), 3), spot(at));
  });
  for (const TileCost& tile : maze.costs) board.costs[tile_of(tile.code)] = tile.cost;
  return board;
}

void check_generated(const Game& game, const std::string& family) {
  const Handout& handout = game.handout;
  const Board& board = game.board;
  std::map<std::string, int> counts;
  for (const auto& cell : board.tiles) {
    const Spot at = cell.first;
    const Tile& tile = game.tile(at);
    ++counts[tile.is_portal ? "portal" : tile.is_wall() ? "wall" : tile.role];
    if (tile.key >= 0) REQUIRE(++counts[tile.text] == 1);
    const bool is_outer = at.row % (board.rows - 1) == 0 || at.column % (board.columns - 1) == 0;
    if (tile.pipe >= board.levels) FAIL("a pipe leads to no level");
    if (handout.goal == "edges" && is_outer && at == board.start) FAIL("the start is on the edge");
    if (handout.border && is_outer && !tile.is_wall()) FAIL("the border has a gap");
  }
  if (handout.open_corners && handout.start == "top-left") REQUIRE_FALSE(game.tile(board.start).is_wall());
  if (handout.open_corners && handout.goal == "bottom-right") REQUIRE_FALSE(game.tile(board.goal).is_wall());
  REQUIRE(counts["start"] == (handout.start == "marked" ? 1 : 0));
  REQUIRE((counts["portal"] == 0 || counts["portal"] == 2));
  const bool has_any_goals = handout.goals == "any" || (handout.goals.empty() && handout.start == "edges");
  if (handout.goal == "marked" && !has_any_goals) {
    REQUIRE((handout.goals == "several" ? counts["goal"] >= 1 : counts["goal"] == 1));
  }
  const bool has_no_path = family == "unsolvable" || family == "near-miss" || family == "cut-off";
  if (handout.solvable || family != "each-rule") REQUIRE(game.least_cost().has_value() == !has_no_path);
  if (handout.solvable) REQUIRE_FALSE(has_no_path);
  if (!handout.loops || (family == "loop-free" && !handout.gives_tiles)) REQUIRE_FALSE(has_loop(game));
  if (family == "many-goals" && handout.goal == "marked") REQUIRE(counts["goal"] > 1);
  if (family == "same-cell") REQUIRE(board.start == board.goal);
}

TEST_CASE("under random descriptions, the judge passes just what a brute force finds right") {
  for_drawn_handouts(400, [](const Handout& handout, const Kind& kind, Random& random) {
    for (int round = 0; round < 6; ++round) {
      std::vector<Board> boards(handout.has_many ? random.between(1, 3) : 1);
      for (Board& board : boards) board = drawn_board(handout, random);
      INFO("the input:\n" << input_of(handout, boards));
      Trial(handout, kind, boards).run(random);
    }
  });
}

TEST_CASE("under random descriptions, generated mazes are what their family and the handout say") {
  for_drawn_handouts(100, [](const Handout& handout, const Kind& kind, Random& random) {
    int made = 0;
    for (const Family& family : families_of(kind)) {
      const int least = std::max(family.least_side, 5);
      const int rows = random.between(least, least + 3);
      const int columns = handout.is_square ? rows : random.between(least, least + 3);
      const MazeSpec spec{family.name, rows, columns, random.next() % 100, 0, handout.has_many ? 2 : 1};
      INFO(family.name << ", " << rows << " x " << columns << ", seed " << spec.seed);
      Input input;
      try {
        input = generate(kind, spec);
      } catch (const InputError& error) {
        REQUIRE(contains(error.what(), "was found under the rules"));
        continue;
      }
      ++made;
      const std::string text = to_text(input);
      INFO(text);
      if (family.name == "malformed") {
        REQUIRE_THROWS_AS(read_input(kind, text, "maze.txt"), BadMaze);
        REQUIRE(right_answer(input, kind->accept) == handout.malformed.at(0) + "\n");
        continue;
      }
      REQUIRE(read_input(kind, text, "maze.txt").mazes == input.mazes);
      std::vector<Board> boards;
      for (const Maze& maze : input.mazes) boards.push_back(board_of(handout, maze));
      for (Maze& maze : input.mazes)
        std::ranges::sort(maze.costs, {},
                          [&](TileCost tile) { return kind->movement.legend.find(tile.code); });
      REQUIRE(read_input(kind, input_of(handout, boards), "maze.txt").mazes == input.mazes);
      REQUIRE(std::pair(boards[0].rows, boards[0].columns) == std::pair(rows, columns));
      check_generated({handout, boards[0]}, std::string(family.name));
      const std::optional<long> cost = Game{handout, boards[0]}.least_cost();
      REQUIRE(least_cost(input.mazes[0]) == cost);
      if (cost) REQUIRE(trail_of(Moves(input.mazes[0]), shortest_route(input.mazes[0]).value()).cost == cost);
      if (random.one_in(4)) Trial(handout, kind, boards).run(random);
    }
    // With a direction missing, the far corner may be out of reach.
    if ((handout.directions.empty() && !handout.has_pipes()) || handout.goal != "bottom-right")
      CHECK(made >= 2);
  });
}

// The marks allow more paths than a plain search could try.
TEST_CASE("a large grid is wrong if it marks all that a search visited") {
  const std::string rules =
      GENERATE("moves: slide\n", "moves: king\n", "facing: down\ncosts: {turn: 1}\n", "");
  const Kind kind =
      kind_described(rules +
                         "cells: {X: wall, .: open, S: start, G: goal, k: {key: k}, K: {door: k}}\n"
                         "output: {solved: ['{grid}'], mark: o}\n",
                     "large.yaml");
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const Input input = generate(kind, {seed % 2 == 0 ? "random" : "ties", 40, 40, seed});
    INFO(rules << to_text(input));
    CHECK(judge_answer(input, right_answer(input, Accept::shortest), {}).fault == Fault::none);
    Maze marked = input.mazes.front();
    const Moves moves(input.mazes.front());
    const auto mark = [&](Position at) {
      if (marked[at] != 'S' && marked[at] != 'G') marked[at] = 'o';
    };
    explore(moves, [&](const Move& move) {
      if (move.obstacle != Obstacle::none || moves.has_arrived(move.to)) return;
      mark(move.to.at);
      moves.for_each_move(move.to,
                          [&](Direction way, const auto&, std::size_t) { moves.go(move.to, way, mark); });
    });
    CHECK(judge_answer(input, to_text(marked), {}).fault == Fault::wrong_mark);
  }
}

TEST_CASE("a solid grid is settled, and so is the cost beside it") {
  const Kind kind = kind_described(
      "cells: {.: open, S: start, G: goal}\nmoves: king\ncosts: {diagonal: 2}\naccept: any-path\n"
      "output: {solved: ['{cost}', '{grid}'], mark: o}\n",
      "solid.yaml");
  const Input input = read_input(kind, "S....\n.....\n.....\nG....\n", "maze.txt");
  const auto fault_with = [&](int cost) {
    return judge_answer(input, std::to_string(cost) + "\nSoooo\nooooo\nooooo\nGoooo\n", {Accept::any_path})
        .fault;
  };
  // Each of the 19 moves costs 1, and a diagonal one 2 more.
  for (const int cost : {19, 23, 31}) CHECK(fault_with(cost) == Fault::none);
  for (const int cost : {3, 18, 20}) CHECK(fault_with(cost) == Fault::wrong_number);
}

// Each mark has two marked neighbours, and the colours are even. But one cell joins the room to the rest.
TEST_CASE("a grid is wrong if it marks a room that has one door") {
  const Kind kind = kind_described(
      "cells: {X: wall, .: open, S: start, G: goal}\naccept: any-path\noutput: {solved: ['{grid}'], mark: "
      "o}\n",
      "room.yaml");
  std::string maze = "S........\n";
  for (int row = 0; row < 7; ++row) maze += ".........\n";
  maze += "G........\nXXXX.XXXX\nXXXX.XXXX\nXXXX..XXX\nXXXX..XXX\n";
  CHECK(judge_answer(read_input(kind, maze, "maze.txt"), replace_all(maze, ".", "o"), {Accept::any_path})
            .fault == Fault::wrong_mark);
}

TEST_CASE("moves and positions must start at the same entry") {
  const Kind kind = kind_described(
      "start: edges\ncells: {.: open, X: wall, G: goal, '5': {cost: 5}}\n"
      "output: {solved: ['{moves}', '{positions}'], moves: {up: U, right: R, down: D, left: L}}\n",
      "entries.yaml");
  const Input input = read_input(kind, "XXX\n.GX\n5GX\nXXX\n", "maze.txt");
  CHECK(judge_answer(input, "RR\n(1, -1)\n(1, 0)\n(1, 1)\n", {}).fault == Fault::none);
  CHECK(judge_answer(input, "RR\n(2, -1)\n(2, 0)\n(2, 1)\n", {}).fault != Fault::none);
}

TEST_CASE("an input that is printed back may list its walls in another order") {
  const Kind kind = kind_described(
      "input: {header: ['ROWS {rows} COLS {columns}'], walls: {list: 'WALL {index} {other_index}'}}\n"
      "cells: {.: open}\nstart: top-left\ngoal: bottom-right\n"
      "output: {solved: ['{input}', '{positions}'], unsolved: ['{input}'], position: 'PATH {index}'}\n",
      "echo.yaml");
  const Input input = read_input(kind, "ROWS 2 COLS 3\nWALL 0 3\nWALL 1 4\n", "maze.txt");
  const auto fault_with = [&](const std::string& walls) {
    return judge_answer(input, "ROWS 2 COLS 3\n" + walls + "PATH 0\nPATH 1\nPATH 2\nPATH 5\n", {}).fault;
  };
  CHECK(fault_with("WALL 0 3\nWALL 1 4\n") == Fault::none);
  CHECK(fault_with("WALL 4 1\nWALL 0 3\n") == Fault::none);
  CHECK(fault_with("WALL 0 3\nWALL 3 4\n") == Fault::bad_format);
  CHECK(fault_with("WALL 0 3\n") == Fault::bad_format);
}

TEST_CASE("a wrong count of the cells reached is a wrong number") {
  const Kind kind = kind_described(
      "cells: {.: open, X: wall, S: start, G: goal}\noutput: {unsolved: ['Stuck in {reached}']}\n",
      "count.yaml");
  const Input input = read_input(kind, "S..XG\n", "maze.txt");
  CHECK(judge_answer(input, "Stuck in 3\n", {}).fault == Fault::none);
  CHECK(judge_answer(input, "Stuck in 2\n", {}).fault == Fault::wrong_number);
}

TEST_CASE("answers that differ only in how they are described are refused") {
  CHECK_THROWS_AS(kind_described("cells: {.: open, X: wall, S: start, G: goal}\n"
                                 "output: {solved: ['{maze}'], unsolved: ['{input}']}\n",
                                 "same.yaml"),
                  InputError);
}

TEST_CASE("an input has no last newline where the description says so") {
  const Input input = read_input(read_kind("corners"), "**\n**\n", "maze.txt");
  CHECK(delivery_of(input).text == "**\n**");
}

}  // namespace
}  // namespace mazegrade::testing::brute
