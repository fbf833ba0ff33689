#ifndef DIGRAPH_HPP
#define DIGRAPH_HPP

#include <algorithm>
#include <queue>
#include <vector>

template <typename Label>
class Digraph
{
 public:
  int addVertex(const Label& label);
  void addEdge(int from, int to);

  /**
   * Returns the labels strictly between the two vertices on a path with
   * the fewest edges, or nothing if there is no path.
   */
  std::vector<Label> between(int source, int sink) const;

 private:
  std::vector<Label> labels;
  std::vector<std::vector<int>> adj;
};

#include "digraph.cpp"

#endif
