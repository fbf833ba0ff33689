// Writes a handout's description, its mazes and its answers.
#include <algorithm>
#include <utility>

#include "handout.hpp"
#include "support/text.hpp"

namespace mazegrade::testing::brute {
namespace {

using Fields = std::map<std::string, std::string>;
using std::to_string;

std::string in_quotes(const std::string& text) { return '"' + replace_all(text, "\n", "\\n") + '"'; }

std::string listed(Words words) {
  for (std::string& word : words) word = in_quotes(word);
  return "[" + join(words, ", ") + "]";
}

std::string meaning_of(const Tile& tile, int first_level) {
  Words pairs;
  if (tile.cost >= 0)
    pairs.push_back("cost: " + (tile.text == to_string(tile.cost) ? "own" : to_string(tile.cost)));
  if (tile.key >= 0) pairs.push_back("key: k" + to_string(tile.key));
  if (tile.door >= 0) pairs.push_back("door: k" + to_string(tile.door));
  if (!tile.leave.empty()) pairs.push_back("leave: " + listed(tile.leave));
  if (tile.jump >= 0) pairs.push_back("jump: " + to_string(tile.jump));
  if (tile.pipe >= 0) pairs.push_back("pipe: " + to_string(tile.pipe + first_level));
  if (tile.is_portal) pairs.emplace_back("portal: p");
  if (!tile.stairs.empty()) pairs.push_back("stairs: " + tile.stairs);
  if (tile.facing != no_way) pairs.push_back("facing: " + ways[tile.facing]);
  if (pairs.empty()) return tile.role;
  return "{" + (tile.role == "open" ? "" : "is: " + tile.role + ", ") + join(pairs, ", ") + "}";
}

std::string filled(std::string line, const Fields& fields) {
  for (const auto& [name, value] : fields) {
    if (contains(line, name)) line = replace_all(line, join({"{", name, "}"}, ""), value);
  }
  return replace_all(replace_all(line, "{{", "{"), "}}", "}");
}

std::string filled(const Words& lines, const Fields& fields) {
  std::string text;
  for (const std::string& line : lines) text += filled(line, fields) + "\n";
  return text;
}

Fields fields_of(const Board& board, Spot at, int from, const std::string& prefix = "") {
  return {{prefix + "level", to_string(at.level + from)},
          {prefix + "row", to_string(at.row + from)},
          {prefix + "column", to_string(at.column + from)},
          {prefix + "index", to_string(board.index(at) + from)}};
}

Fields fields_of(const Board& board, Spot start, Spot goal, int from) {
  Fields fields{{"levels", to_string(board.levels)},
                {"rows", to_string(board.rows)},
                {"rows+1", to_string(board.rows + 1)},
                {"size", to_string(board.rows)},
                {"columns", to_string(board.columns)}};
  fields.merge(fields_of(board, start, from, "start_"));
  fields.merge(fields_of(board, goal, from, "goal_"));
  return fields;
}

// `cells` has the text of each.
std::string grid_of(const Handout& handout, const Board& board, const std::map<Spot, std::string>& cells,
                    const std::string& separator) {
  const auto is_walled = [&](Spot at, int way) {
    return !board.tiles.contains(at) || !board.tiles.contains(beside(at, way)) ||
           board.has_wall(at, beside(at, way));
  };
  std::string text;
  for (int level = 0; level < board.levels; ++level) {
    text += filled(handout.level_header, {{"level", to_string(level + handout.input_from)}});
    for (int row = 0; row <= board.rows; ++row) {
      Words parts;
      std::string above = "+";
      for (Spot at{level, row, 0}; at.column < board.columns; ++at.column) {
        above += is_walled(at, 0) ? "---+" : "   +";
        if (row == board.rows) continue;
        int bits = handout.walls == "open_bits" ? 15 : 0;
        for (int way = 0; way < 4; ++way) bits ^= is_walled(at, way) ? 1 << way : 0;
        if (handout.walls == "drawn") {
          parts.push_back((at.column == 0 ? "| " : " ") + cells.at(at) + (is_walled(at, 1) ? " |" : "  "));
        } else if (handout.walls.ends_with("bits") && cells.at(at) == handout.tiles[0].text) {
          parts.push_back(separator.empty() ? std::string{"0123456789ABCDEF"[bits]} : to_string(bits));
        } else {
          parts.push_back(cells.at(at));
        }
      }
      if (handout.walls == "drawn") text += above + "\n";
      if (row < board.rows) text += join(parts, separator) + "\n";
    }
    text += filled(handout.level_footer, {});
  }
  return text;
}

std::string maze_of(const Handout& handout, const Board& board) {
  const int from = handout.input_from;
  std::map<Spot, std::string> cells;
  std::string list;
  for (const auto& [at, tile] : board.tiles) {
    cells[at] = handout.tiles[tile].text;
    if (handout.list.empty() || tile == (contains(handout.list, "{cell}") ? 0 : 1)) continue;
    Fields fields = fields_of(board, at, from);
    fields["cell"] = cells[at];
    list += filled(handout.list, fields) + "\n";
  }
  for (const auto& [one, other] : board.walls) {
    Fields fields = fields_of(board, one, from);
    fields.merge(fields_of(board, other, from, "other_"));
    if (handout.walls == "list") list += filled(handout.wall_line, fields) + "\n";
  }
  Fields fields = fields_of(board, board.start, board.goal, from);
  fields["count"] = to_string(std::ranges::count(list, '\n'));
  fields["tiles"] = to_string(board.costs.size());
  Words costs;
  for (const auto& [tile, cost] : board.costs)
    costs.push_back(handout.tiles[tile].text + " " + to_string(cost));
  const bool has_grid = handout.list.empty() && (handout.walls != "list" || handout.tiles.size() > 1);
  return replace_all(filled(handout.header, fields), "{tile} {cost}", join(costs, "\n")) +
         (handout.comment.empty() ? "" : handout.comment + " 1 2\n") +
         (has_grid ? grid_of(handout, board, cells, handout.separator) : "") + list +
         filled(handout.footer, fields);
}

std::string positions_of(const Game& game, const Walk& walk, std::size_t spelling) {
  const Handout& handout = game.handout;
  const std::string& usual = handout.position.at(spelling % handout.position.size());
  Words items;
  for (std::size_t count = 0; count < walk.size(); ++count) {
    const std::size_t place = handout.backwards ? walk.size() - 1 - count : count;
    const bool is_last = place + 1 == walk.size();
    std::string form = usual;
    if (place == 0) form = handout.first_position.value_or(contains(form, "{move}") ? "" : form);
    if (is_last && !form.empty())
      form = handout.last_position.value_or(contains(form, "{next_move}") ? "" : form);
    if (form.empty()) continue;
    Fields fields = fields_of(game.board, walk[place].walker.at, handout.output_from);
    fields["step"] = to_string(items.size() + 1);
    if (contains(form, "{move}")) fields["move"] = handout.move_texts.at(walk[place].way);
    if (contains(form, "{next_move}")) fields["next_move"] = handout.move_texts.at(walk[place + 1].way);
    items.push_back(filled(form, fields));
  }
  return join(items, handout.between_positions);
}

std::string redrawn(const Game& game, const Walk& walk) {
  const Handout& handout = game.handout;
  std::map<Spot, std::string> cells;
  for (const auto& [at, tile] : game.board.tiles) {
    cells[at] = tile == 1 && !handout.redrawn_wall.empty() ? handout.redrawn_wall : handout.tiles[tile].text;
  }
  const auto mark = [&](Spot at, std::size_t way) {
    if (!cells.contains(at)) return;
    const std::string& role = game.tile(at).role;
    if ((role == "start" || role == "goal") && std::ranges::count(handout.mark_over, role) == 0) return;
    cells[at] = handout.marks.at(std::min(way, handout.marks.size() - 1));
  };
  for (std::size_t place = 0; place < walk.size(); ++place) {
    for (const Spot at : walk[place].passed) mark(at, walk[place].way);
    mark(walk[place].walker.at, place + 1 < walk.size() ? walk[place + 1].way : ways.size());
  }
  std::string text =
      grid_of(handout, game.board, cells, handout.output_separator.value_or(handout.separator));
  text.pop_back();
  return text;
}

}  // namespace

std::string description_of(const Handout& handout) {
  std::string text;
  std::string section;
  const auto put = [&](bool is_wanted, const std::string& key, const std::string& value) {
    if (!is_wanted) return;
    if (section.ends_with(":\n")) text += std::exchange(section, "  ");
    text += section + key + ": " + value + "\n";
  };
  const auto put_text = [&](const std::string& key, const std::string& value, const std::string& usual = "") {
    put(value != usual, key, in_quotes(value));
  };
  const auto put_number = [&](const std::string& key, int value, int usual = 0) {
    put(value != usual, key, to_string(value));
  };
  const auto put_lines = [&](const std::string& key, const Words& lines) {
    put(!lines.empty(), key, listed(lines));
  };
  const auto by_way = [&](const Words& texts, const std::string& more) {
    Words pairs;
    std::set<int> wanted{0, 1, 2, 3};
    for (const int way : handout.allowed_ways()) wanted.insert(way);
    for (const int way : wanted) pairs.push_back(ways[way] + ": " + in_quotes(texts.at(way)));
    return "{" + join(pairs, ", ") + more + "}";
  };
  if (handout.start != "given") put_text("start", handout.start, "marked");
  if (handout.goal != "given") put_text("goal", handout.goal, "marked");
  put_text("moves", handout.moves, "orthogonal");
  Words directions;
  for (const int way : handout.directions) directions.push_back(ways[way]);
  put_lines("directions", directions);
  if (handout.facing != no_way) put_text("facing", ways[handout.facing]);
  put(handout.wrap, "wrap", "true");
  put(!handout.cut_corners, "cut_corners", "false");
  put(handout.slide_past_goal, "slide_past_goal", "true");
  put_text("keys", handout.keys, "kept");
  put_text("portals", handout.portals, "at-once");
  put_number("breaks", handout.breaks);
  put_text("accept", handout.accept, "shortest");

  section = "cells:\n";
  for (const Tile& tile : handout.tiles)
    put(true, in_quotes(tile.text), meaning_of(tile, handout.input_from));

  section = "costs:\n";
  put_text("pay", handout.pay, "entering");
  put_number("step", handout.step_cost, 1);
  put_number("turn", handout.turn_cost);
  put_number("diagonal", handout.diagonal_cost);
  put_number("portal", handout.portal_cost, 1);

  section = "input:\n";
  if (handout.has_arguments) put_text("arguments", handout.header[0]);
  put_lines("header", {handout.header.begin() + (handout.has_arguments ? 1 : 0), handout.header.end()});
  put_lines("footer", handout.footer);
  put_lines("level_header", handout.level_header);
  put_lines("level_footer", handout.level_footer);
  put_text("separator", handout.separator);
  put_text("list", handout.list);
  put(handout.walls == "drawn", "walls", R"({drawn: ["+---+", "|   |"]})");
  put(handout.walls.ends_with("bits"), "walls",
      "{" + handout.walls + ": {up: 1, right: 2, down: 4, left: 8}}");
  put(handout.walls == "list", "walls", "{list: " + in_quotes(handout.wall_line) + "}");
  put_text("comment", handout.comment);
  put_number("count_from", handout.input_from);
  Words many;
  if (!handout.before.empty()) many.push_back("before: " + listed(handout.before));
  if (!handout.between_mazes.empty()) many.push_back("between: " + listed(handout.between_mazes));
  if (!handout.after.empty()) many.push_back("after: " + listed(handout.after));
  put(handout.has_many, "many", many.empty() ? "true" : "{" + join(many, ", ") + "}");

  section = "output:\n";
  put_lines("solved", handout.solved);
  put_lines("unsolved", handout.unsolved);
  put_lines("malformed", handout.malformed);
  put_lines("between", handout.between_answers);
  put_lines("position", handout.position);
  if (handout.first_position) put(true, "first_position", in_quotes(*handout.first_position));
  if (handout.last_position) put(true, "last_position", in_quotes(*handout.last_position));
  put_text("between_positions", handout.between_positions, "\n");
  put(handout.backwards, "backwards", "true");
  put_number("count_from", handout.output_from);
  if (!handout.move_texts.empty()) put(true, "moves", by_way(handout.move_texts, ""));
  put_text("between_moves", handout.between_moves);
  if (handout.marks.size() == 1) put_text("mark", handout.marks[0]);
  if (handout.marks.size() > 1)
    put(true, "mark", by_way(handout.marks, ", goal: " + in_quotes(handout.marks.back())));
  put_lines("mark_over", handout.mark_over);
  if (!handout.redrawn_wall.empty()) {
    put(true, "cells", "{" + in_quotes(handout.tiles[1].text) + ": " + handout.redrawn_wall + "}");
  }
  if (handout.output_separator) put_text("separator", *handout.output_separator);

  section = "mazes:\n";
  put_text("goals", handout.goals);
  put(handout.border, "border", "true");
  put(handout.open_corners, "open_corners", "true");
  put(handout.solvable, "solvable", "true");
  put(!handout.loops, "loops", "false");
  return text;
}

std::string input_of(const Handout& handout, const std::vector<Board>& boards) {
  Words mazes;
  for (const Board& board : boards) mazes.push_back(maze_of(handout, board));
  return filled(handout.before, {{"mazes", to_string(boards.size())}}) +
         join(mazes, filled(handout.between_mazes, {})) + filled(handout.after, {});
}

std::string answer_of(const Game& game, const Walk& walk, int number, std::size_t spelling) {
  const Handout& handout = game.handout;
  const Walk ends = walk.empty() ? Walk{{}} : Walk{walk.front(), walk.back()};
  Fields fields = fields_of(game.board, ends.front().walker.at, ends.back().walker.at, handout.output_from);
  fields["number"] = to_string(number);
  if (handout.shows("grid")) fields["grid"] = redrawn(game, walk);
  if (handout.shows("maze")) fields["maze"] = redrawn(game, {});
  if (handout.shows("input")) {
    fields["input"] = maze_of(handout, game.board);
    fields["input"].pop_back();
  }
  fields["reached"] = to_string(walk.empty() ? game.cells_reached() : 0);
  if (walk.empty()) return filled(handout.unsolved, fields);
  fields["cost"] = to_string(walk.back().cost);
  fields["steps"] = to_string(walk.size() - 1);
  fields["steps+1"] = to_string(walk.size());
  if (handout.shows("positions")) fields["positions"] = positions_of(game, walk, spelling);
  if (handout.shows("moves")) {
    Words moves;
    for (std::size_t place = 1; place < walk.size(); ++place)
      moves.push_back(handout.move_texts.at(walk[place].way));
    if (handout.backwards) std::ranges::reverse(moves);
    fields["moves"] = join(moves, handout.between_moves);
  }
  // A list with a line for each item has no line when it is empty.
  Words lines = handout.solved;
  if (handout.between_positions == "\n" && fields["positions"].empty()) std::erase(lines, "{positions}");
  if (handout.between_moves == "\n" && fields["moves"].empty()) std::erase(lines, "{moves}");
  return filled(lines, fields);
}

}  // namespace mazegrade::testing::brute
