import sys


def escape(board, rows, cols):
    start = [(r, c) for r in range(rows) for c in range(cols) if board[r][c] == '*'][0]
    layer = [(start[0], start[1], frozenset())]
    seen = set()
    steps = 0
    while layer:
        following = []
        for r, c, ring in layer:
            if not (0 <= r < rows and 0 <= c < cols):
                continue
            ch = board[r][c]
            if ch == 'X':
                return steps
            if ch == '#' or (ch in 'BYRG' and ch.lower() not in ring):
                continue
            if ch in 'byrg':
                ring = ring | {ch}
            mark = (r, c, len(ring))
            if mark in seen:
                continue
            seen.add(mark)
            following += [(r + 1, c, ring), (r - 1, c, ring), (r, c + 1, ring), (r, c - 1, ring)]
        layer = following
        steps += 1
    return None


words = sys.stdin.read().split()
at = 0
while words[at] != '0':
    rows, cols = int(words[at]), int(words[at + 1])
    result = escape(words[at + 2:at + 2 + rows], rows, cols)
    at += 2 + rows
    if result is None:
        print('The poor student is trapped!')
    else:
        print(f'Escape possible in {result} steps.')
