#include "maze/state_spaces.hpp"

#include <numeric>

namespace mazegrade {
namespace {

constexpr std::size_t word = StateSet::word_bits;

std::size_t in_whole_words(std::size_t bits) { return (bits + word - 1) / word * word; }

}  // namespace

bool NumberSpace::fits(const Moves& moves) {
  return moves.is_unhindered() && !moves.rules().has_heading() && moves.rules().start != Start::edges;
}

NumberSpace::NumberSpace(const Moves& moves)
    : moves_(moves),
      slides_(moves.rules().slides),
      margin_(moves.maze().levels > 1 ? in_whole_words(moves.maze().index({0, 0, 1})) : 0),
      layer_(in_whole_words(moves.maze().cells.size()) + 2 * margin_),
      usual_ways_(moves.rules().ways() & (all_orthogonal | all_diagonal)),
      walls_(layer_),
      special_(layer_),
      seen_(0) {
  const Maze& maze = moves.maze();
  if (maze.levels > 1 && !moves.rules().has_stairs())
    usual_ways_ |= moves.rules().ways() & all_between_levels;
  for (Directions ways = usual_ways_; ways != 0; ways &= ways - 1)
    strides_[first_of(ways)] = static_cast<Node>(maze.index(offsets[first_of(ways)]));
  survey();
  for (Position at; at.level < maze.levels; ++at.level) {
    for (at.row = 0; at.row < maze.rows; ++at.row) {
      const int stride = at.row == 0 || at.row == maze.rows - 1 ? 1 : std::max(maze.columns - 1, 1);
      for (at.column = 0; at.column < maze.columns; at.column += stride) special_.insert(node_of({at}));
    }
  }
  if (const std::optional<Position> goal = maze.unmarked_goal(); goal && maze.contains(*goal))
    special_.insert(node_of({*goal}));
  special_ = special_.repeated(layer_, moves.carried_count());
  seen_ = walls_.repeated(layer_, moves.carried_count());
  if (slides_) walls_ = seen_;
}

// Finds the walls, and the cells at which or beside which a move is not plain.
void NumberSpace::survey() {
  const Movement& rules = moves_.rules();
  const std::string& cells = moves_.maze().cells;
  const Directions ways = rules.ways() & (moves_.maze().levels > 1 ? any_way : ~all_between_levels);
  ByCell<bool> is_wall{};
  std::string odd_codes;
  for (const char code : rules.legend) {
    const Moves::Ground ground = moves_.ground_of(code);
    is_wall[code] = ground == Moves::Ground::wall;
    if (!is_wall[code] && (ground != Moves::Ground::plain || (ways & rules.cells[code].ways) != usual_ways_))
      odd_codes += code;
  }
  for (std::size_t first = 0; first < layer_; first += word) {
    std::uint64_t bits = ~std::uint64_t{0};
    if (first >= margin_ && first - margin_ < cells.size()) {
      const std::string_view some = std::string_view(cells).substr(first - margin_, word);
      bits = std::accumulate(some.rbegin(), some.rend(), bits, [&](std::uint64_t later, char code) {
        return 2 * later + (is_wall[code] ? 1 : 0);
      });
    }
    walls_.insert_word(first, bits);
  }
  for (const char code : odd_codes) {
    for (auto at = cells.find(code); at != std::string::npos; at = cells.find(code, at + 1)) {
      special_.insert(margin_ + at);
      if (moves_.ground_of(code) != Moves::Ground::eventful) continue;
      for (const Node stride : strides_) {
        if (const Node before = static_cast<Node>(margin_ + at) - stride; before < layer_)
          special_.insert(before);
      }
    }
  }
}

std::vector<NumberSpace::Node> NumberSpace::starts() {
  std::vector<Node> nodes;
  for (const Walker& start : moves_.starts()) seen_.insert(nodes.emplace_back(node_of(start)));
  return nodes;
}

NumberSpace::Node NumberSpace::node_of(const Walker& walker) const {
  return static_cast<Node>(moves_.carried_by(walker) * layer_ + margin_ + moves_.maze().index(walker.at));
}

Walker NumberSpace::walker_at(Node node) const {
  return moves_.walker_with(moves_.maze().position(node % layer_ - margin_), node / layer_);
}

Directions NumberSpace::slide(Node node, Node*& end) {
  Directions taken = 0;
  for (Directions ways = usual_ways_; ways != 0; ways &= ways - 1) {
    const Direction way = first_of(ways);
    Node to = node;
    while (!special_.has(to) && !walls_.has(to + strides_[way])) to += strides_[way];
    if (special_.has(to)) {
      taken |= expand_by_rules(node, only(way), end);
    } else if (seen_.add(to)) {
      *end++ = to;
      taken |= only(way);
    }
  }
  return taken;
}

Directions NumberSpace::expand_by_rules(Node node, Directions ways, Node*& end) {
  const Walker from = walker_at(node);
  Directions taken = 0;
  for (ways &= moves_.ways_out(from); ways != 0; ways &= ways - 1) {
    const Move move = moves_.go(from, first_of(ways));
    if (move.obstacle != Obstacle::none || !seen_.add(node_of(move.to))) continue;
    *end++ = node_of(move.to);
    taken |= only(first_of(ways));
  }
  return taken;
}

}  // namespace mazegrade
