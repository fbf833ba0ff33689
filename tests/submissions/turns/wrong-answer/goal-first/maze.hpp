#include <map>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

namespace cs427_527
{
  // an edge is (previous square, this square)
  typedef pair<int, int> Sq;
  typedef pair<Sq, Sq> Edge;

  class Maze
  {
    vector<string> g;
    map<Edge, Edge> par;
    queue<Edge> q;

    bool ok(Sq s) { return s.first >= 0 && s.second >= 0 && s.first < (int)g.size() && s.second < (int)g[0].size(); }
    string str(Sq s) { return "(" + to_string(s.first) + ", " + to_string(s.second) + ")"; }

    void push(Edge from, int a, int b)
    {
      Edge e(from.second, Sq(from.second.first + a, from.second.second + b));
      if (ok(e.second) && par.count(e) == 0)
      {
        par[e] = from;
        q.push(e);
      }
    }

  public:
    Maze(vector<string> in) { g = in; }

    vector<string> shortestPath()
    {
      int n = g.size(), m = g[0].size();
      for (int i = 0; i < n; i++) push({{}, {i, -1}}, 0, 1), push({{}, {i, m}}, 0, -1);
      for (int j = 0; j < m; j++) push({{}, {-1, j}}, 1, 0), push({{}, {n, j}}, -1, 0);

      vector<string> ans;
      while (q.size() && ans.empty())
      {
        Edge e = q.front(); q.pop();
        int a = e.second.first - e.first.first, b = e.second.second - e.first.second;
        char t = g[e.second.first][e.second.second];
        if (t == '*')
        {
          for (; ok(e.second); e = par[e]) ans.push_back(str(e.second));
          ans.push_back(str(e.second));
        }
        if (t == 'R' || t == '?') push(e, b, -a);
        if (t == 'L' || t == '?') push(e, -b, a);
        if (t == 'S' || t == '?') push(e, a, b);
        if (t == 'U' || t == '?') push(e, -a, -b);
      }
      return ans;
    }
  };
}
