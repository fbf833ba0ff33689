#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    string maze(rows * cols, ' ');
    int starts = 0, finishes = 0, others = 0, start = 0;
    for (int i = 0; i < rows * cols; i++) {
        cin >> maze[i];
        if (maze[i] == 'S') starts++, start = i;
        else if (maze[i] == 'F') finishes++;
        else if (maze[i] != '.' && maze[i] != '#') others++;
    }
    if (starts != 1 || finishes != 1 || others > 0) {
        cout << "Invalid maze." << endl;
        return 0;
    }
    vector<int> before(rows * cols, -1), todo{start};
    before[start] = start;
    for (size_t head = 0; head < todo.size(); head++) {
        int at = todo[head];
        if (maze[at] == 'F') {
            for (int i = before[at]; i != start; i = before[i]) maze[i] = '*';
            cout << rows << " " << cols << endl;
            for (int r = 0; r < rows; r++) cout << maze.substr(r * cols, cols) << endl;
            return 0;
        }
        auto visit = [&](int next) {
            if (next < 0 || next >= rows * cols || maze[next] == '#' || before[next] != -1) return;
            before[next] = at;
            todo.push_back(next);
        };
        visit(at - cols);
        if (at % cols != 0) visit(at - 1);
        visit(at + cols);
        if (at % cols != cols - 1) visit(at + 1);
    }
    cout << "No path could be found!" << endl;
}
