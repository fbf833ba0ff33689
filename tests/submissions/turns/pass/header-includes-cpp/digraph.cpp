template <typename Label>
int Digraph<Label>::addVertex(const Label& label)
{
  labels.push_back(label);
  adj.emplace_back();
  return labels.size() - 1;
}

template <typename Label>
void Digraph<Label>::addEdge(int from, int to)
{
  adj[from].push_back(to);
}

template <typename Label>
std::vector<Label> Digraph<Label>::between(int source, int sink) const
{
  std::vector<int> prev(labels.size(), -1);
  std::queue<int> q;
  for (q.push(source); !q.empty(); q.pop())
    {
      for (int v : adj[q.front()])
        {
          if (prev[v] == -1)
            {
              prev[v] = q.front();
              q.push(v);
            }
        }
    }

  std::vector<Label> result;
  for (int v = prev[sink]; v != -1 && v != source; v = prev[v])
    {
      result.push_back(labels[v]);
    }
  std::reverse(result.begin(), result.end());
  return result;
}
