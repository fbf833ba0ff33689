// A plain solver for each of eight built-ins, written as a competent student would, to time the judge
// against. The first argument names the assignment, and the maze is on standard input.
#include <algorithm>
#include <array>
#include <iostream>
#include <limits>
#include <map>
#include <queue>
#include <string>
#include <utility>
#include <vector>

namespace {

using Grid = std::vector<std::string>;
using Entry = std::pair<long long, int>;
using Heap = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

constexpr std::array row_step{-1, 0, 1, 0};
constexpr std::array column_step{0, 1, 0, -1};
constexpr long long unreached = std::numeric_limits<long long>::max();

struct Board {
  Grid grid;
  int rows = static_cast<int>(grid.size());
  int columns = static_cast<int>(grid[0].size());

  char& at(int cell) { return grid[cell / columns][cell % columns]; }
  bool is_open(int row, int column, char wall) const {
    return row >= 0 && row < rows && column >= 0 && column < columns && grid[row][column] != wall;
  }
  int find(char letter) const {
    for (int row = 0; row < rows; ++row) {
      if (const auto column = grid[row].find(letter); column != std::string::npos)
        return row * columns + static_cast<int>(column);
    }
    return -1;
  }
};

Board read_board(int rows = std::numeric_limits<int>::max()) {
  Grid grid;
  for (std::string row; rows-- > 0 && std::cin >> row;) grid.push_back(row);
  return {std::move(grid)};
}

Board read_sized_board() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  return read_board(rows);
}

// The cells from start to goal. Empty if there is no path.
std::vector<int> path_in(const Board& board, int start, int goal, char wall, bool slides = false) {
  std::vector<int> parent(static_cast<std::size_t>(board.rows) * board.columns, -1);
  std::queue<std::pair<int, int>> queue{{{start / board.columns, start % board.columns}}};
  for (parent[start] = start; !queue.empty() && parent[goal] < 0; queue.pop()) {
    const auto [from_row, from_column] = queue.front();
    for (int way = 0; way < 4; ++way) {
      int row = from_row + row_step[way];
      int column = from_column + column_step[way];
      if (!board.is_open(row, column, wall)) continue;
      while (slides && board.grid[row][column] != 'F' &&
             board.is_open(row + row_step[way], column + column_step[way], wall)) {
        row += row_step[way];
        column += column_step[way];
      }
      if (parent[row * board.columns + column] >= 0) continue;
      parent[row * board.columns + column] = from_row * board.columns + from_column;
      queue.emplace(row, column);
    }
  }
  if (parent[goal] < 0) return {};
  std::vector<int> path{goal};
  while (path.back() != start) path.push_back(parent[path.back()]);
  std::reverse(path.begin(), path.end());
  return path;
}

int way_of(const Board& board, int from, int to) {
  if (from / board.columns == to / board.columns) return to > from ? 1 : 3;
  return to > from ? 2 : 0;
}

void labyrinth() {
  const Board board = read_sized_board();
  const std::vector<int> path = path_in(board, board.find('A'), board.find('B'), '#');
  std::string moves;
  for (std::size_t index = 1; index < path.size(); ++index)
    moves += "URDL"[way_of(board, path[index - 1], path[index])];
  std::cout << (path.empty() ? "NO\n" : "YES\n" + std::to_string(moves.size()) + '\n' + moves + '\n');
}

void redraw() {
  Board board = read_sized_board();
  const std::vector<int> path = path_in(board, board.find('S'), board.find('F'), '#');
  if (path.empty()) return void(std::cout << "No path could be found!\n");
  for (std::size_t index = 1; index + 1 < path.size(); ++index) board.at(path[index]) = '*';
  std::cout << board.rows << ' ' << board.columns << '\n';
  for (const std::string& row : board.grid) std::cout << row << '\n';
}

void corners() {
  Board board = read_board();
  const std::vector<int> path =
      board.at(0) == 'X' ? std::vector<int>() : path_in(board, 0, board.rows * board.columns - 1, 'X');
  if (path.empty()) return void(std::cout << "no solution found\n");
  for (const int cell : path) board.at(cell) = 'o';
  for (const std::string& row : board.grid) std::cout << row << '\n';
}

void ice() {
  const Board board = read_board();
  const std::vector<int> path = path_in(board, board.find('S'), board.find('F'), '0', true);
  constexpr std::array moves{"Move up to", "Move right to", "Move down to", "Move left to"};
  for (std::size_t index = 0; index < path.size(); ++index) {
    std::cout << index + 1 << ". "
              << (index == 0 ? "Start at" : moves[way_of(board, path[index - 1], path[index])]) << " ("
              << path[index] % board.columns + 1 << ',' << path[index] / board.columns + 1 << ")\n";
  }
  if (!path.empty()) std::cout << path.size() + 1 << ". Done!\n";
}

void terrain() {
  std::array<int, 128> prices{};
  int count = 0;
  std::cin >> count;
  for (char tile = 0; count-- > 0 && std::cin >> tile;) std::cin >> prices[tile];
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  std::vector<char> tiles(static_cast<std::size_t>(rows) * columns);
  for (char& tile : tiles) std::cin >> tile;
  std::array<int, 4> ends{};
  for (int& end : ends) std::cin >> end;
  const int start = ends[0] * columns + ends[1];
  const int goal = ends[2] * columns + ends[3];
  std::vector<long long> best(tiles.size(), unreached);
  std::vector<int> parent(tiles.size());
  Heap heap;
  for (heap.emplace(best[start] = 0, start); heap.top().second != goal;) {
    const auto [cost, cell] = heap.top();
    heap.pop();
    for (int way = 0; way < 4 && cost == best[cell]; ++way) {
      const int row = cell / columns + row_step[way];
      const int column = cell % columns + column_step[way];
      const int next = row * columns + column;
      if (row < 0 || row >= rows || column < 0 || column >= columns ||
          cost + prices[tiles[cell]] >= best[next])
        continue;
      parent[next] = cell;
      heap.emplace(best[next] = cost + prices[tiles[cell]], next);
    }
  }
  std::vector<int> path{goal};
  while (path.back() != start) path.push_back(parent[path.back()]);
  std::cout << best[goal] << '\n';
  for (auto cell = path.rbegin(); cell != path.rend(); ++cell)
    std::cout << *cell / columns << ' ' << *cell % columns << '\n';
}

void turn_costs() {
  const Board board = read_board();
  std::vector<long long> best(4UL * board.rows * board.columns, unreached);
  Heap heap;
  const auto offer = [&](long long cost, int state) {
    if (cost < best[state]) heap.emplace(best[state] = cost, state);
  };
  const int goal = board.find('E');
  for (offer(0, 4 * board.find('S') + 1); heap.top().second / 4 != goal;) {
    const auto [cost, state] = heap.top();
    heap.pop();
    if (cost > best[state]) continue;
    const int row = state / 4 / board.columns + row_step[state % 4];
    const int column = state / 4 % board.columns + column_step[state % 4];
    if (board.grid[row][column] != '#') offer(cost + 1, 4 * (row * board.columns + column) + state % 4);
    for (const int turn : {1, 3}) offer(cost + 1000, state / 4 * 4 + (state + turn) % 4);
  }
  std::cout << heap.top().first << '\n';
}

int escape(const Board& board) {
  struct State {
    int row, column, keys, steps;
  };
  std::array<int, 128> bits{};
  for (int key = 0; key < 4; ++key) bits["byrg"[key]] = bits["BYRG"[key]] = 1 << key;
  std::vector<bool> seen(16UL * board.rows * board.columns);
  const int start = board.find('*');
  for (std::queue<State> queue{{{start / board.columns, start % board.columns, 0, 0}}}; !queue.empty();
       queue.pop()) {
    const State from = queue.front();
    for (int way = 0; way < 4; ++way) {
      State to{from.row + row_step[way], from.column + column_step[way], from.keys, from.steps + 1};
      if (!board.is_open(to.row, to.column, '#')) continue;
      const char cell = board.grid[to.row][to.column];
      if (cell == 'X') return to.steps;
      if (cell >= 'a') to.keys |= bits[cell];
      const std::size_t state =
          (static_cast<std::size_t>(to.keys) * board.rows + to.row) * board.columns + to.column;
      if ((bits[cell] & ~to.keys) != 0 || seen[state]) continue;
      seen[state] = true;
      queue.push(to);
    }
  }
  return -1;
}

void keys() {
  for (int rows = 0, columns = 0; std::cin >> rows >> columns && rows > 0;) {
    const int steps = escape(read_board(rows));
    std::cout << (steps < 0 ? "The poor student is trapped!\n"
                            : "Escape possible in " + std::to_string(steps) + " steps.\n");
  }
}

// The levels lie one below the other.
int climb(Board board, int rows) {
  struct State {
    int level, row, column, steps;
  };
  constexpr std::array<State, 6> moves{
      {{0, -1, 0, 1}, {0, 0, 1, 1}, {0, 1, 0, 1}, {0, 0, -1, 1}, {1, 0, 0, 1}, {-1, 0, 0, 1}}};
  const int start = board.find('S');
  for (std::queue<State> queue{
           {{start / board.columns / rows, start / board.columns % rows, start % board.columns, 0}}};
       !queue.empty(); queue.pop()) {
    const State from = queue.front();
    for (const State& move : moves) {
      const State to{from.level + move.level, from.row + move.row, from.column + move.column, from.steps + 1};
      if (to.row < 0 || to.row >= rows || !board.is_open(to.level * rows + to.row, to.column, '#')) continue;
      if (std::exchange(board.grid[to.level * rows + to.row][to.column], '#') == 'E') return to.steps;
      queue.push(to);
    }
  }
  return -1;
}

void dungeon() {
  for (int levels = 0, rows = 0, columns = 0; std::cin >> levels >> rows >> columns && levels > 0;) {
    const int steps = climb(read_board(levels * rows), rows);
    std::cout << (steps < 0 ? "Trapped!\n" : "Escaped in " + std::to_string(steps) + " minute(s).\n");
  }
}

}  // namespace

int main(int count, char** arguments) {
  std::ios::sync_with_stdio(false);
  const std::map<std::string, void (*)()> solvers{{"labyrinth", labyrinth},
                                                  {"redraw", redraw},
                                                  {"corners", corners},
                                                  {"terrain", terrain},
                                                  {"ice", ice},
                                                  {"keys", keys},
                                                  {"dungeon", dungeon},
                                                  {"turn-costs", turn_costs}};
  if (count != 2 || !solvers.contains(arguments[1])) return 2;
  solvers.find(arguments[1])->second();
}
