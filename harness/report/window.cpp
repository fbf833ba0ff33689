#include "report/window.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

bool is_within(const Picture& picture, Position at, int margin) {
  const Position first = picture.corner;
  const Position last = last_cell(picture);
  return at.row >= first.row - margin && at.row <= last.row + margin && at.column >= first.column - margin &&
         at.column <= last.column + margin && at.level == first.level;
}

// The fault, or else the last that can be seen of the printed path, or the first of the right one.
Position centre_of(const Picture& picture) {
  Path places = picture.shortest.positions;
  std::ranges::reverse(places);
  const Path walked = walked_path(picture);
  places.insert(places.end(), walked.begin(), walked.end());
  if (picture.guilty_cell) places.push_back(*picture.guilty_cell);
  std::erase_if(places, [&](Position at) { return !is_in_sight(picture, at); });
  return places.empty() ? picture.corner : places.back();
}

bool shows_input(const JudgedRun& run) {
  return run.picture && run.picture->shows_all && is_whole(*run.picture);
}

}  // namespace

Position last_cell(const Picture& picture) {
  const int columns = picture.cells.empty() ? 0 : static_cast<int>(picture.cells.front().size());
  return {picture.corner.row + static_cast<int>(picture.cells.size()) - 1,
          picture.corner.column + columns - 1, picture.corner.level};
}

bool is_whole(const Picture& picture) {
  return std::ssize(picture.cells) == picture.rows &&
         last_cell(picture).column - picture.corner.column + 1 == picture.columns;
}

bool is_shown(const Picture& picture, Position at) { return is_within(picture, at, 0); }

bool is_in_sight(const Picture& picture, Position at) { return is_within(picture, at, 1); }

bool is_in_sight(const Picture& picture, const Path& path) {
  return std::ranges::any_of(path, [&](Position at) { return is_in_sight(picture, at); });
}

char symbol_at(const Picture& picture, Position at) {
  if (!is_shown(picture, at)) return ' ';
  const char symbol = picture.cells[at.row - picture.corner.row].at(at.column - picture.corner.column);
  if (contains(picture.legend.walls, {&symbol, 1})) return symbol;
  return at == picture.start ? 'S' : at == picture.finish ? 'F' : symbol;
}

int sides_at(const Picture& picture, Position at) {
  if (picture.sides.empty() || !is_shown(picture, at)) return 0;
  return picture.sides.at(at.row - picture.corner.row).at(at.column - picture.corner.column) - '0';
}

Path walked_path(const Picture& picture) {
  Path path = picture.printed.positions;
  const int count = picture.fault_line - picture.printed.first_line + 1;
  if (count > 0 && count < std::ssize(path)) path.resize(count);
  return path;
}

std::optional<Position> faulty_position(const Picture& picture) {
  const int index = picture.fault_line - picture.printed.first_line;
  if (index < 0 || index >= std::ssize(picture.printed.positions)) return std::nullopt;
  return picture.printed.positions[index];
}

Picture cropped(Picture picture, int side) {
  const Position centre = centre_of(picture);
  const Position first = picture.corner;
  const Position last = last_cell(picture);
  const auto start = [&](int middle, int from, int to) {
    return std::clamp(middle - side / 2, from, std::max(from, to - side + 1));
  };
  picture.corner.row = start(centre.row, first.row, last.row);
  picture.corner.column = start(centre.column, first.column, last.column);
  for (std::vector<std::string>* rows : {&picture.cells, &picture.sides}) {
    if (rows->empty()) continue;
    rows->erase(rows->begin(), rows->begin() + (picture.corner.row - first.row));
    rows->resize(std::min<std::size_t>(rows->size(), side));
    for (std::string& row : *rows) row = row.substr(picture.corner.column - first.column, side);
  }
  return picture;
}

std::vector<std::string> cell_keys(const Picture& picture) {
  std::string symbols;
  const Position last = last_cell(picture);
  for (Position at = picture.corner; at.row <= last.row; ++at.row) {
    for (at.column = picture.corner.column; at.column <= last.column; ++at.column)
      symbols += symbol_at(picture, at);
  }
  std::vector<std::string> keys;
  for (const std::string_view entry : split(picture.legend.key, ',')) {
    const std::string_view key = trim(entry);
    if (!key.empty() && contains(symbols, key.substr(0, 1))) keys.emplace_back(key);
  }
  return keys;
}

std::string window_text(const Picture& picture) {
  const Position last = last_cell(picture);
  const int from = picture.notation.count_from;
  std::string level = picture.notation.has_levels ? formatted("level {}", last.level + from) : "";
  if (is_whole(picture)) return level;
  return formatted("{}{}rows {} to {} and columns {} to {} of a {} x {} maze", level,
                   level.empty() ? "" : ", ", picture.corner.row + from, last.row + from,
                   picture.corner.column + from, last.column + from, picture.rows, picture.columns);
}

std::string unseen_fault_text(const Picture& picture) {
  for (const std::optional<Position>& at : {faulty_position(picture), picture.guilty_cell}) {
    if (at && !is_in_sight(picture, *at))
      return formatted("the fault, at {}, is outside the picture", picture.notation.label(*at));
  }
  return "";
}

Picture with_right_path_alone(const JudgedRun& run) {
  Picture picture = run.picture.value_or(Picture());
  if (run.verdict == Verdict::pass && picture.shortest.positions.empty()) picture.shortest = picture.printed;
  picture.printed = {};
  picture.fault_line = 0;
  picture.guilty_cell.reset();
  return picture;
}

std::optional<ContrastPictures> pictures_of(const Contrast& contrast) {
  if (!shows_input(contrast.failing) || !shows_input(contrast.passing)) return std::nullopt;
  ContrastPictures pair{with_right_path_alone(contrast.failing), with_right_path_alone(contrast.passing)};
  if (last_cell(pair.failing) != last_cell(pair.passing)) return pair;
  Path differing;
  for (Position at; at.row < pair.failing.rows; ++at.row) {
    for (at.column = 0; at.column < pair.failing.columns; ++at.column) {
      if (symbol_at(pair.failing, at) != symbol_at(pair.passing, at)) differing.push_back(at);
    }
  }
  if (differing.size() == 1) pair.failing.guilty_cell = pair.passing.guilty_cell = differing.front();
  return pair;
}

}  // namespace mazegrade
