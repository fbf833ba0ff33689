// Draws assignments and mazes. The core of the format is common, and every other key comes up now and then.
#include <algorithm>

#include "handout.hpp"

namespace mazegrade::testing::brute {
namespace {

std::string one_of(Random& random, const Words& words) { return random.pick(words); }

Words some_of(Random& random, Words words) {
  random.shuffle(words);
  words.resize(random.between(1, static_cast<int>(words.size()) - 1));
  return words;
}

void draw_cells(Handout& handout, Random& random) {
  std::vector<Tile>& tiles = handout.tiles;
  const bool may_cost = handout.moves != "slide";
  tiles = {{.text = one_of(random, {".", ".", ".", " ", "0", "·"})}};
  if (handout.walls == "drawn") tiles[0].text = " ";
  if (handout.walls.ends_with("bits")) return;
  if (handout.walls.empty() || random.one_in(3)) {
    tiles.push_back({.text = one_of(random, {"#", "#", "X", handout.walls == "drawn" ? "X" : "█"}),
                     .role = one_of(random, {"wall", "trap"})});
  }
  if (handout.start == "marked") tiles.push_back({.text = "S", .role = "start"});
  if (handout.start == "marked" && random.one_in(10)) tiles.push_back({"Z", "start"});
  if (handout.goal == "marked") tiles.push_back({.text = one_of(random, {"G", "*"}), .role = "goal"});
  if (handout.goal == "marked" && random.one_in(8)) tiles.push_back({"E", "goal", may_cost ? 3 : -1});
  if (may_cost && random.one_in(3)) {
    for (int cost = 2; cost <= 4; ++cost) tiles.push_back({.text = std::to_string(cost), .cost = cost});
    if (random.one_in(2)) tiles.push_back({.text = "_", .cost = random.one_in(4) ? 1'000'000 : 0});
  }
  if (random.one_in(3)) {
    for (int key = random.below(2); key < 2; ++key) {
      tiles.push_back({.text = key == 0 ? "a" : "b", .key = key});
      tiles.push_back({.text = key == 0 ? "A" : "B", .door = key});
    }
    if (random.one_in(6)) tiles.push_back({.text = "K", .key = 2, .door = 1});
    if (random.one_in(3)) handout.keys = one_of(random, {"last", "all-needed"});
  }
  if (!handout.has_levels && !handout.wrap && random.one_in(3)) {
    for (const char* text : {"L", "R", "T"}) {
      tiles.push_back({.text = text, .leave = some_of(random, {"straight", "left", "right", "back"})});
    }
    if (may_cost && random.one_in(4)) tiles.back().cost = 2;
  }
  if (random.one_in(10)) tiles.push_back({.text = "/", .leave = some_of(random, {"north", "east", "south"})});
  if (may_cost && handout.walls.empty() && random.one_in(10)) {
    for (const char* text : {"J", "j"}) tiles.push_back({.text = text, .jump = random.below(4)});
  }
  if (may_cost && random.one_in(7)) {
    tiles.push_back({.text = "P", .is_portal = true});
    if (random.one_in(3)) tiles.push_back({.text = "Q", .is_portal = true});
    handout.portals = one_of(random, {"at-once", "by-choice"});
    if (handout.portals == "by-choice" && random.one_in(2)) handout.portal_cost = random.below(4);
  }
  const bool has_portals = std::ranges::any_of(tiles, &Tile::is_portal);
  if (handout.has_levels && may_cost && !has_portals && random.one_in(2)) {
    for (int level = 0; level < 3; ++level) tiles.push_back({.text = {"567"[level]}, .pipe = level});
    if (random.one_in(4)) tiles.at(tiles.size() - 2).leave = {"north", "east", "south"};
    if (random.one_in(3)) handout.portal_cost = random.below(4);
  }
  if (handout.has_levels && random.one_in(3)) {
    for (const char* way : {"next", "previous", "both"})
      tiles.push_back({.text = {static_cast<char>(way[0] == 'b' ? '=' : way[0])}, .stairs = way});
  }
}

void draw_rules(Handout& handout, Random& random) {
  handout.start =
      one_of(random, {"marked", "marked", "marked", "top-left", "top-left", "edges", "edges", "given"});
  handout.goal =
      one_of(random, {"marked", "marked", "marked", "marked", "bottom-right", "bottom-right", "given"});
  handout.moves = one_of(random, {"orthogonal", "orthogonal", "king", "slide"});
  const bool slides = handout.moves == "slide";
  handout.has_levels = handout.start != "edges" && random.one_in(7);
  if (handout.moves != "king" && handout.start != "edges" && random.one_in(10)) {
    handout.walls = one_of(random, {"drawn", "bits", "open_bits", "list"});
    handout.has_levels = false;
    if (handout.walls.ends_with("bits") && handout.start == "marked") handout.start = "given";
    if (handout.walls.ends_with("bits") && handout.goal == "marked") handout.goal = "given";
  }
  handout.wrap = handout.walls.empty() && handout.start != "edges" && random.one_in(12);
  if ((handout.start == "marked" || handout.start == "given") && !slides && handout.walls.empty() &&
      !handout.wrap && random.one_in(5))
    handout.goal = "edges";
  draw_cells(handout, random);
  handout.cut_corners = handout.moves != "king" || !random.one_in(4);
  handout.slide_past_goal = slides && random.one_in(4);
  if (!slides && handout.walls.empty() && random.one_in(12)) handout.breaks = random.between(1, 2);
  if (!slides && random.one_in(8)) handout.pay = one_of(random, {"leaving", "every-cell"});
  if (!slides && random.one_in(12)) handout.step_cost = random.below(4);
  if (handout.moves == "king" && random.one_in(6)) handout.diagonal_cost = random.between(1, 3);
  if (handout.moves == "orthogonal" && !handout.has_levels && !handout.wrap && random.one_in(8)) {
    handout.turn_cost = random.between(1, 5);
  }
  handout.accept = random.one_in(4) ? "any-path" : "shortest";
  if (handout.start != "edges" && random.one_in(7))
    handout.accept = one_of(random, {"queue", "stack", "recursion"});
  if ((handout.accept != "shortest" && handout.accept != "any-path") || random.one_in(12)) {
    std::vector<int> all = handout.allowed_ways();
    random.shuffle(all);
    if (random.one_in(3) && all.back() < next_level) all.pop_back();
    handout.directions = all;
  }
  if (handout.has_heading() && handout.start != "edges" && random.one_in(3)) handout.facing = random.below(4);
  for (Tile& tile : handout.tiles) {
    if (tile.text == "Z" && handout.has_heading()) tile.facing = random.below(4);
  }
}

void draw_input(Handout& handout, Random& random) {
  const auto place = [&](const std::string& end) {
    return (handout.has_levels ? "{" + end + "level} " : "") + "{" + end + "row} {" + end + "column}";
  };
  const bool has_blank = handout.tiles[0].text == " ";
  const bool is_listed = handout.walls.empty() && !has_blank && random.one_in(12);
  handout.has_many = random.one_in(5);
  handout.input_from = random.below(2);
  const bool has_footer = handout.goal == "given" && random.one_in(2);
  if (has_footer && random.one_in(2)) handout.footer = {""};
  if ((has_footer && handout.footer.empty()) || handout.has_many || handout.has_levels || is_listed ||
      handout.walls == "list" || random.one_in(2)) {
    handout.is_square = random.one_in(8);
    handout.header =
        handout.is_square
            ? Words{"{size}"}
            : random.pick(std::vector<Words>{
                  {"{rows} {columns}"}, {"{columns}x{rows}"}, {"R={rows+1}", "{{C={columns}}}"}});
  }
  if (handout.has_levels) handout.header.insert(handout.header.begin(), "{levels}");
  if (handout.start == "given") handout.header.push_back("from " + place("start_"));
  if (handout.goal == "given")
    (has_footer ? handout.footer : handout.header).push_back("to " + place("goal_"));
  handout.has_arguments = handout.header.size() > 1 && !handout.has_many && random.one_in(8);
  if (is_listed) {
    handout.list = random.one_in(3) ? "{index}" : "(" + place("") + ")";
    if (handout.tiles.size() > 2 || random.one_in(2)) handout.list += " {cell}";
  } else if (handout.walls != "drawn" && !has_blank && random.one_in(8)) {
    handout.separator = one_of(random, {" ", ",", ", "});
    if (handout.tiles.size() > 1 && handout.tiles[1].is_wall() && random.one_in(2))
      handout.tiles[1].text = "-1";
  }
  if (handout.walls == "list") {
    handout.wall_line =
        one_of(random, {"WALL {index} {other_index}", "{row},{column}|{other_row},{other_column}"});
  }
  if ((is_listed || handout.walls == "list") && (handout.has_many || random.one_in(2))) {
    handout.header.emplace_back("{count}");
  }
  if (handout.has_levels && !is_listed && random.one_in(2)) {
    random.one_in(2) ? handout.level_header = {"level {level}"} : handout.level_footer = {""};
  }
  if (handout.tiles.size() > 2 && handout.moves != "slide" && handout.start != "marked" &&
      handout.goal != "marked" && handout.goal != "edges" && !handout.has_pipes() && handout.walls.empty() &&
      !is_listed && !has_blank && random.one_in(4)) {
    handout.gives_tiles = true;
    handout.tiles = {{.text = "g", .cost = 1}, {.text = "f", .cost = 3}, {.text = "m", .cost = 7}};
    handout.header.insert(handout.header.end(), {"{tiles}", "{tile} {cost}"});
    handout.keys = "kept";
    handout.portals = "at-once";
    handout.portal_cost = 1;
    handout.breaks = 0;
    handout.facing = no_way;
    std::erase(handout.directions, through_portal);
  }
  if (random.one_in(12)) handout.comment = "%%";
  if (handout.has_many && random.one_in(3)) handout.before = {"{mazes}"};
  if (handout.has_many && random.one_in(3)) handout.between_mazes = {one_of(random, {"", "---"})};
  if (handout.has_many && random.one_in(3)) handout.after = {one_of(random, {"0 0", "END"})};
}

void draw_output(Handout& handout, Random& random) {
  const std::vector<Words> forms{{"{positions}"},
                                 {"{moves}"},
                                 {"{grid}"},
                                 {"{grid}"},
                                 {"{cost}"},
                                 {"YES", "{cost}", "{moves}"},
                                 {"{positions}", "That cost {cost}."},
                                 {"{cost}", "{grid}"},
                                 {"{rows} {columns}", "{grid}", "", "{steps+1} cells"},
                                 {"{grid}", "{positions}"},
                                 {"{moves}", "{grid}"},
                                 {"{moves}", "{positions}", "{cost}"},
                                 {"Path: {moves} ({cost})"},
                                 {"Maze {number}: {steps} moves"},
                                 {"{start_row} {start_column} to {goal_row} {goal_column} for {cost}"},
                                 {"yes"}};
  handout.solved = forms.at(random.below(random.one_in(3) ? forms.size() : forms.size() - 3));
  if (handout.accept == "any-path" && !handout.shows("positions") && !handout.shows("moves") &&
      !handout.shows("grid") && handout.solved != Words{"yes"}) {
    handout.solved.emplace_back("{positions}");
  }
  handout.unsolved =
      random.pick(std::vector<Words>{{}, {}, {}, {"NO"}, {"-1"}, {"No way", "in maze {number}"}});
  if (handout.shows("grid") && random.one_in(8)) handout.unsolved = {"{grid}", "No way"};
  if (handout.start != "edges" && !handout.has_heading() && random.one_in(12))
    handout.unsolved = {"No way past {reached} cells"};
  if (handout.has_many && random.one_in(3)) handout.between_answers = {one_of(random, {"", "=="})};
  if (!handout.has_many && random.one_in(12)) handout.malformed = {"Bad maze"};
  handout.output_from = random.below(2);
  handout.backwards = (handout.shows("positions") || handout.shows("moves")) && random.one_in(10);

  if (handout.shows("positions")) {
    const std::string level = handout.has_levels ? "{level}:" : "";
    const std::string plain =
        level + one_of(random, {"({row}, {column})", "{column} {row}", "r{row}c{column}"});
    handout.position = {plain};
    switch (random.below(16)) {
      case 0: handout.position = {handout.start == "edges" ? plain : "{index}"}; break;
      case 1: handout.position = {"{step}. {move} to " + plain}; break;
      case 2: handout.position = {plain + " {next_move}"}; break;
      case 3: handout.position.push_back("<<" + level + "{row};;{column}>>"); break;
      case 4: handout.first_position = one_of(random, {"", "from " + plain}); break;
      case 5: handout.last_position = one_of(random, {"", "to " + plain}); break;
      case 6: handout.between_positions = one_of(random, {" -> ", ";"}); break;
      default: break;
    }
  }
  if (handout.shows("moves") ||
      (!handout.position.empty() && handout.position[0].find("move}") != std::string::npos)) {
    handout.move_texts =
        random.pick(std::vector<Words>{{"U", "R", "D", "L", "9", "3", "1", "7", "+", "-", "P"},
                                       {"n", "e", "s", "w", "↗", "↘", "↙", "↖", "d", "u", "t"},
                                       ways});
    if (handout.shows("moves") && (handout.move_texts == ways || random.one_in(8))) {
      handout.between_moves = one_of(random, {" ", ",", handout.solved.size() > 1 ? "\n" : "; "});
    }
  }
  // Nothing would show where such a list ends.
  const bool has_own_lines =
      (handout.shows("positions") && handout.between_positions == "\n") || handout.between_moves == "\n";
  if (has_own_lines &&
      ((handout.has_many && handout.between_answers.empty()) || handout.position == Words{"{index}"})) {
    handout.backwards = false;
    if (handout.last_position == "") handout.last_position.reset();
    if (handout.shows("positions") && handout.position[0].ends_with("{next_move}"))
      handout.last_position = "end " + handout.position[0].substr(0, handout.position[0].rfind(' '));
  }
  if (handout.shows("grid")) {
    handout.marks = {one_of(random, {"o", "o", "@", "•", handout.tiles[0].text == " " ? "o" : " "})};
    if (random.one_in(handout.has_heading() || handout.moves == "slide" ? 40 : 5))
      handout.marks = {"^", ">", "v", "<", "q", "w", "y", "z", "d", "u", "t", "!"};
    if (random.one_in(6))
      handout.mark_over = random.pick(std::vector<Words>{{"start"}, {"goal"}, {"start", "goal"}});
    if (handout.walls.empty() && handout.tiles[1].is_wall() && random.one_in(10)) handout.redrawn_wall = "▒";
    if (handout.walls.empty() && handout.tiles[0].text != " " && random.one_in(12))
      handout.output_separator = "|";
  }
}

void draw_echoes(Handout& handout, Random& random) {
  if (handout.shows("grid") && random.one_in(6))
    handout.solved.insert(handout.solved.begin(), {"{maze}", "Solved:"});
  // These lists and costs have more than one right order.
  const bool has_one_form = handout.list.empty() && handout.walls != "list" && !handout.gives_tiles;
  if (has_one_form && !handout.has_many && !handout.has_arguments && handout.comment.empty() &&
      random.one_in(10)) {
    handout.solved.insert(handout.solved.begin(), "{input}");
    if (random.one_in(2)) handout.unsolved.insert(handout.unsolved.begin(), "{input}");
  }
}

}  // namespace

Handout drawn_handout(Random& random) {
  Handout handout;
  draw_rules(handout, random);
  draw_input(handout, random);
  draw_output(handout, random);
  draw_echoes(handout, random);
  if (handout.goal == "marked" && random.one_in(4)) handout.goals = one_of(random, {"one", "several", "any"});
  handout.border =
      handout.start == "marked" && handout.goal == "marked" && handout.walls.empty() && random.one_in(5);
  handout.solvable = random.one_in(8);
  handout.loops = !random.one_in(10);
  handout.open_corners = (handout.start == "top-left" || handout.goal == "bottom-right") && random.one_in(3);
  return handout;
}

Board drawn_board(const Handout& handout, Random& random) {
  Board board;
  board.levels = handout.has_levels ? random.between(1, 2) : 1;
  board.rows = random.between(1, 5 - board.levels);
  board.columns = handout.is_square ? board.rows : random.between(1, 6 - board.levels);
  if (board.rows * board.columns == 1 && handout.start == "marked") board.rows = board.columns = 2;
  const auto tiles_that = [&](const auto& fits) {
    std::vector<int> found;
    for (int tile = 0; tile < std::ssize(handout.tiles); ++tile) {
      if (fits(handout.tiles[tile])) found.push_back(tile);
    }
    return found;
  };
  const auto common = tiles_that(
      [](const Tile& tile) { return tile.role != "start" && tile.role != "goal" && !tile.is_portal; });
  const int plainness = random.below(3);
  std::vector<Spot> spots;
  for (Spot at; at.level < board.levels; ++at.level) {
    for (at.row = 0; at.row < board.rows; ++at.row) {
      for (at.column = 0; at.column < board.columns; ++at.column) {
        spots.push_back(at);
        board.tiles[at] = random.below(3) < plainness ? 0 : random.pick(common);
        if (handout.tiles.size() > 1 && handout.tiles[1].is_wall() && random.one_in(8)) board.tiles[at] = 1;
        for (const Spot before : {beside(at, 0), beside(at, 3)}) {
          if (!handout.walls.empty() && board.tiles.contains(before) && random.one_in(3))
            board.walls.emplace(before, at);
        }
      }
    }
  }
  board.goal = spots.back();
  random.shuffle(spots);
  if (handout.goal == "given") board.goal = random.pick(spots);
  if (handout.start == "given" || handout.start == "marked") board.start = spots.back();
  const auto put = [&](int tile) {
    board.tiles[spots.back()] = tile;
    spots.pop_back();
  };
  if (handout.start == "marked")
    put(random.pick(tiles_that([](const Tile& tile) { return tile.role == "start"; })));
  const auto goals = tiles_that([](const Tile& tile) { return tile.role == "goal"; });
  const int least_goals = handout.goals == "any" ? 0 : 1;
  for (int count = handout.goals == "one" ? 1 : random.between(least_goals, 2); count > 0; --count) {
    if (!goals.empty() && !spots.empty()) put(random.pick(goals));
  }
  const auto portals = tiles_that([](const Tile& tile) { return tile.is_portal; });
  if (!portals.empty() && spots.size() >= 2 && !random.one_in(5)) {
    put(portals.front());
    put(portals.back());
  }
  for (const auto& [rule, end] :
       {std::pair(handout.start, board.start), std::pair(handout.goal, board.goal)}) {
    if (rule == "given" && handout.tiles[board.tiles[end]].is_wall()) board.tiles[end] = 0;
  }
  if (handout.gives_tiles) {
    for (const int tile : common) board.costs[tile] = random.below(5);
  }
  return board;
}

}  // namespace mazegrade::testing::brute
