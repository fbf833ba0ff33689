def read_pair():
    a, b = input().split()
    return int(a), int(b)


def main():
    price = {}
    for _ in range(int(input())):
        tile, cost = input().split()
        price[tile] = int(cost)
    n, m = read_pair()
    land = [input().split() for _ in range(n)]
    source = read_pair()
    target = read_pair()

    # Dijkstra
    best = {source: 0}
    prev = {}
    unvisited = [(i, j) for i in range(n) for j in range(m)]
    while unvisited:
        u = min(unvisited, key=lambda p: best.get(p, float("inf")))
        unvisited.remove(u)
        d = best[u]
        if u == target:
            break
        i, j = u
        for v in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
            if not (0 <= v[0] < n and 0 <= v[1] < m):
                continue
            alt = d + price[land[i][j]]
            if v not in best or alt < best[v]:
                best[v] = alt
                prev[v] = u

    route = [target]
    while route[-1] != source:
        route.append(prev[route[-1]])
    print(best[target])
    for i, j in reversed(route):
        print(i, j)


if __name__ == "__main__":
    main()
