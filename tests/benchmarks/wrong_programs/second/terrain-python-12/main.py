import heapq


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
    pq = [(0, source)]
    while pq:
        d, u = heapq.heappop(pq)
        if u == target:
            break
        i, j = u
        for v in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
            if not (0 <= v[0] < n and 0 <= v[1] < m):
                continue
            alt = d + price[land[i][j]]
            if v not in best:
                best[v] = alt
                prev[v] = u
                heapq.heappush(pq, (alt, v))

    route = [target]
    while route[-1] != source:
        route.append(prev[route[-1]])
    print(best[target])
    for i, j in reversed(route):
        print(i, j)


if __name__ == "__main__":
    main()
