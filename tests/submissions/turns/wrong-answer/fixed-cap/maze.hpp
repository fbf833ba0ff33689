#ifndef MAZE_H_
#define MAZE_H_

#include <array>
#include <list>
#include <string>
#include <vector>

#define MAX_STATES 10000

namespace cs427_527
{
  struct state
  {
    int r, c, d, p;
  };

  class Maze
  {
  public:
    Maze(std::vector<std::string> s)
    {
      m = s;
      nr = s.size();
      nc = s[0].size();
      vis.resize(nr * nc * 4);
    }

    std::list<std::string> shortestPath()
    {
      for (int c = 0; c < nc; c++) enqueue(0, c, 0, -1);
      for (int r = 0; r < nr; r++) enqueue(r, 0, 1, -1);
      for (int c = 0; c < nc; c++) enqueue(nr - 1, c, 2, -1);
      for (int r = 0; r < nr; r++) enqueue(r, nc - 1, 3, -1);

      std::list<std::string> res;
      for (int front = 0; front < rear; front++)
      {
        state s = buf[front];
        if (m[s.r][s.c] == '*')
        {
          res.push_front(print(s.r, s.c));
          for (int k = front; k != -1; k = buf[k].p)
            res.push_front(print(buf[k].r - dy[buf[k].d], buf[k].c - dx[buf[k].d]));
          break;
        }
        for (int d = 0; d < 4; d++)
        {
          int diff = (4 + d - s.d) % 4;
          char need = diff == 0 ? 'S' : diff == 1 ? 'L' : diff == 2 ? 'U' : 'R';
          if (m[s.r][s.c] == need || m[s.r][s.c] == '?')
            enqueue(s.r + dy[d], s.c + dx[d], d, front);
        }
      }
      return res;
    }

  private:
    void enqueue(int r, int c, int d, int p)
    {
      if (rear == MAX_STATES) return;  // don't overflow
      if (r < 0 || c < 0 || r > nr - 1 || c > nc - 1 || vis[d + 4 * (c + nc * r)]) return;
      vis[d + 4 * (c + nc * r)] = true;
      buf[rear++] = {r, c, d, p};
    }

    std::string print(int r, int c) { return "(" + std::to_string(r) + ", " + std::to_string(c) + ")"; }

    // down, right, up, left
    const std::array<int, 4> dy{1, 0, -1, 0}, dx{0, 1, 0, -1};
    std::array<state, MAX_STATES> buf;
    int rear = 0, nr, nc;
    std::vector<std::string> m;
    std::vector<bool> vis;
  };
}

#endif
