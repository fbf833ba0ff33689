namespace cs427_527
{
  std::ostream& operator<<(std::ostream& os, const Square& s)
  {
    os << "(" << s.row << ", " << s.col << ")";
    return os;
  }

  // Four vertices for each square, one for each direction of travel: N, W, S, E.
  Maze::Maze(const std::vector<std::string>& rows)
  {
    const int h = rows.size();
    const int w = rows[0].size();
    const std::vector<Square> delta = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    auto exists = [h, w](int r, int c) { return r >= 0 && r < h && c >= 0 && c < w; };

    for (int v = 0; v < 4 * h * w; v++)
      {
        graph.addVertex({v / (4 * w), v / 4 % w});
      }
    source = graph.addVertex({});
    sink = graph.addVertex({});

    for (int v = 0; v < 4 * h * w; v++)
      {
        const int r = v / (4 * w), c = v / 4 % w, in = v % 4;
        const char sign = rows[r][c];
        if (!exists(r - delta[in].row, c - delta[in].col))
          {
            int door = graph.addVertex({r - delta[in].row, c - delta[in].col});
            graph.addEdge(source, door);
            graph.addEdge(door, v);
          }
        if (sign == '*')
          {
            graph.addEdge(v, sink);
          }
        int out = in;
        for (char turn : {'S', 'L', 'U', 'R'})
          {
            const int nr = r + delta[out].row, nc = c + delta[out].col;
            if ((sign == turn || sign == '?') && exists(nr, nc))
              {
                graph.addEdge(v, 4 * (nr * w + nc) + out);
              }
            out = (out + 1) % 4;
          }
      }
  }

  std::vector<Square> Maze::shortestPath() const
  {
    return graph.between(source, sink);
  }
}
