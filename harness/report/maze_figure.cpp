#include <algorithm>

#include "report/figures.hpp"
#include "report/page.hpp"
#include "report/window.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// The drawing's origin is the top left of its first cell. A margin of one cell has room for entries.
constexpr int side = 40;
constexpr int middle = side / 2;
// Each path runs beside the middle of its cells, so that neither hides a letter or the other.
constexpr int printed_lane = middle - 11;
constexpr int shortest_lane = middle + 11;

struct Point {
  int x;
  int y;
};

struct Grid {
  const Picture& picture;
  Position first = picture.corner;
  Position last = last_cell(picture);
  int width = side * (last.column - first.column + 1);
  int height = side * (last.row - first.row + 1);

  // What lies far away is brought to just out of sight.
  Point point(Position at, int lane = 0) const {
    return {side * (std::clamp(at.column, first.column - 3, last.column + 3) - first.column) + lane,
            side * (std::clamp(at.row, first.row - 3, last.row + 3) - first.row) + lane};
  }

  std::string square(Position at) const {
    return formatted("M{0} {1}h{2}v{2}h-{2}z", point(at).x, point(at).y, side);
  }
};

std::string squares_of(const Grid& grid, std::string_view symbols) {
  std::string outline;
  for (int row = grid.first.row; row <= grid.last.row; ++row) {
    for (int column = grid.first.column; column <= grid.last.column; ++column) {
      if (symbols.find(symbol_at(grid.picture, {row, column, grid.first.level})) != std::string_view::npos)
        outline += grid.square({row, column});
    }
  }
  return outline;
}

std::string sides_of(const Grid& grid) {
  std::string lines;
  for (Position at = grid.first; at.row <= grid.last.row; ++at.row) {
    for (at.column = grid.first.column; at.column <= grid.last.column; ++at.column) {
      const Point corner = grid.point(at, side);
      if ((sides_at(grid.picture, at) & 1) != 0) lines += formatted("M{} {}v-{}", corner.x, corner.y, side);
      if ((sides_at(grid.picture, at) & 2) != 0) lines += formatted("M{} {}h-{}", corner.x, corner.y, side);
    }
  }
  return lines;
}

std::string rules_of(const Grid& grid) {
  std::string lines;
  for (int x = 0; x <= grid.width; x += side) lines += formatted("M{} 0v{}", x, grid.height);
  for (int y = 0; y <= grid.height; y += side) lines += formatted("M0 {}h{}", y, grid.width);
  return lines;
}

JsonArray rows_of(const Grid& grid) {
  JsonArray rows;
  for (int row = grid.first.row; row <= grid.last.row; ++row) {
    std::string letters;
    std::vector<std::string> places;
    for (int column = grid.first.column; column <= grid.last.column; ++column) {
      const char symbol = symbol_at(grid.picture, {row, column, grid.first.level});
      if (contains(grid.picture.legend.floor + grid.picture.legend.walls, {&symbol, 1})) continue;
      letters += symbol;
      places.push_back(std::to_string(grid.point({row, column}, middle).x));
    }
    rows.emplace_back(JsonObject{{"number", row + grid.picture.notation.count_from},
                                 {"y", grid.point({row, 0}, middle).y},
                                 {"letters", letters},
                                 {"xs", join(places, " ")}});
  }
  return rows;
}

JsonArray columns_of(const Grid& grid) {
  const int stride = grid.last.column < 100 ? 1 : grid.last.column < 100'000 ? 2 : 5;
  JsonArray columns;
  for (int column = grid.first.column; column <= grid.last.column; column += stride)
    columns.emplace_back(JsonObject{{"number", column + grid.picture.notation.count_from},
                                    {"x", grid.point({0, column}, middle).x}});
  return columns;
}

JsonValue route_of(const Grid& grid, const PathPiece& piece, const Path& path, int lane) {
  if (path.empty()) return {};
  std::vector<std::string> points;
  std::vector<std::string> labels;
  for (const Position at : path) {
    points.push_back(formatted("{},{}", grid.point(at, lane).x, grid.point(at, lane).y));
    labels.push_back(grid.picture.notation.label(at));
  }
  return JsonObject{{"points", join(points, " ")},
                    {"labels", join(labels, ";")},
                    {"first_line", piece.first_line},
                    {"total_lines", piece.total_lines}};
}

bool is_seen(const Picture& picture, const std::optional<Position>& at) {
  return at && is_in_sight(picture, *at);
}

// A cross on the faulty line's position, and the step that led there if it was the step that was wrong.
JsonValue misstep_of(const Grid& grid, const Path& walked, Fault fault) {
  const Picture& picture = grid.picture;
  if (!is_seen(picture, faulty_position(picture))) return {};
  const bool has_step = walked.size() > 1 && fault != Fault::stops_short;
  const Point to = grid.point(walked.back(), printed_lane);
  const Point from = has_step ? grid.point(walked[walked.size() - 2], printed_lane) : to;
  return JsonObject{{"from_x", from.x}, {"from_y", from.y}, {"x", to.x}, {"y", to.y}};
}

std::string board_of(const Picture& picture, Fault fault) {
  const Grid grid{picture};
  const Path walked = walked_path(picture);
  const int left = side + 8 + 11 * static_cast<int>(std::to_string(grid.last.row).size());
  const int top = side + 22;
  return fill_template(
      "harness/report/assets/board.html",
      JsonObject{
          {"view", formatted("{} {} {} {}", -left, -top, left + grid.width + side, top + grid.height + side)},
          {"width", left + grid.width + side},
          {"board_width", grid.width + 2 * side},
          {"board_height", grid.height + 2 * side},
          {"size", formatted("{} x {}", picture.rows, picture.columns)},
          {"sides", sides_of(grid)},
          {"walls", squares_of(grid, picture.legend.walls)},
          {"traps", squares_of(grid, picture.legend.traps)},
          {"goals",
           squares_of(grid, picture.legend.goals) +
               (picture.finish && is_shown(picture, *picture.finish) ? grid.square(*picture.finish) : "")},
          {"rules", rules_of(grid)},
          {"rows", rows_of(grid)},
          {"columns", columns_of(grid)},
          {"guilty", is_seen(picture, picture.guilty_cell)
                         ? grid.square(picture.guilty_cell.value_or(Position()))
                         : ""},
          {"printed", route_of(grid, picture.printed, walked, printed_lane)},
          {"shortest", route_of(grid, picture.shortest, picture.shortest.positions, shortest_lane)},
          {"misstep", misstep_of(grid, walked, fault)}});
}

// Walls are drawn filled, without their character.
std::string letters_key(const Picture& picture) {
  std::vector<std::string> keys = cell_keys(picture);
  std::erase_if(keys,
                [&](const std::string& key) { return contains(picture.legend.walls, key.substr(0, 1)); });
  return join(keys, ", ");
}

}  // namespace

std::string maze_figure(const Picture& picture, Fault fault, std::string_view beside) {
  const std::optional<Position> faulty = faulty_position(picture);
  return fill_template("harness/report/assets/maze.html",
                       JsonObject{{"board", board_of(picture, fault)},
                                  {"beside", beside},
                                  {"lists_lines", picture.lists_lines},
                                  {"fault_line", picture.fault_line},
                                  {"printed", is_in_sight(picture, walked_path(picture))},
                                  {"shortest", is_in_sight(picture, picture.shortest.positions)},
                                  {"fault_is_placed", faulty.has_value()},
                                  {"misstep", is_seen(picture, faulty)},
                                  {"guilty", is_seen(picture, picture.guilty_cell)},
                                  {"walls", !squares_of(Grid{picture}, picture.legend.walls).empty()},
                                  {"unseen_fault", unseen_fault_text(picture)},
                                  {"is_unsolvable", picture.shortest.total_lines == 0},
                                  {"right_path", picture.right_path},
                                  {"for_no_path", picture.for_no_path},
                                  {"key", letters_key(picture)},
                                  {"notation", picture.notation.explanation()},
                                  {"window", window_text(picture)}});
}

std::string contrast_figure(const Contrast& contrast) {
  const std::optional<ContrastPictures> pair = pictures_of(contrast);
  const auto half = [&](const JudgedRun& run, const Picture* picture) {
    return JsonObject{{"board", picture ? board_of(*picture, Fault::none) : ""}, {"maze", run.maze}};
  };
  const bool has_path = pair && pair->failing.shortest.total_lines + pair->passing.shortest.total_lines > 0;
  return fill_template("harness/report/assets/contrast.html",
                       JsonObject{{"failing", half(contrast.failing, pair ? &pair->failing : nullptr)},
                                  {"passing", half(contrast.passing, pair ? &pair->passing : nullptr)},
                                  {"right_path", has_path ? pair->failing.right_path : ""},
                                  {"is_marked", pair && pair->failing.guilty_cell}});
}

}  // namespace mazegrade
