#pragma once
#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

namespace cs427_527
{
class Maze
{
public:
   Maze(const std::vector<std::string> &source) : source(source), tall(source.size()), wide(source[0].size()) {}

   std::vector<std::string> shortestPath()
   {
      // degrees to turn, clockwise
      std::unordered_map<char, std::vector<int>> rules = {
         {'S', {0}}, {'R', {90}}, {'U', {180}}, {'L', {270}}, {'?', {0, 90, 270}}};

      for (int a = 0; a < tall; a++) { walk({a, -1, 90, -1}, -1); walk({a, wide, 270, -1}, -1); }
      for (int b = 0; b < wide; b++) { walk({-1, b, 180, -1}, -1); walk({tall, b, 0, -1}, -1); }

      for (int n = 0; n < (int)history.size(); n++)
      {
         const Robot robot = history[n];
         if (source[robot.a][robot.b] == '*')
            return replay(robot);
         for (int degrees : rules[source[robot.a][robot.b]])
            walk({robot.a, robot.b, (robot.angle + degrees) % 360, 0}, n);
      }
      return {};
   }

private:
   struct Robot
   {
      int a, b, angle, last;
      void move(int by)
      {
         if (angle == 0) a -= by;
         else if (angle == 90) b += by;
         else if (angle == 180) a += by;
         else b -= by;
      }
      std::string text() const { return "(" + std::to_string(a) + ", " + std::to_string(b) + ")"; }
   };

   void walk(Robot robot, int last)
   {
      robot.move(1);
      robot.last = last;
      if (robot.a >= 0 && robot.a < tall && robot.b >= 0 && robot.b < wide &&
          times[(robot.a * 1L * wide + robot.b) * 4 + robot.angle / 90]++ == 0)
         history.push_back(robot);
   }

   std::vector<std::string> replay(Robot robot)
   {
      std::vector<std::string> lines{robot.text()};
      while (robot.last >= 0)
      {
         robot = history[robot.last];
         lines.push_back(robot.text());
      }
      robot.move(-1);
      lines.push_back(robot.text());
      std::reverse(lines.begin(), lines.end());
      return lines;
   }

   std::vector<std::string> source;
   int tall, wide;
   std::vector<Robot> history;
   std::unordered_map<long, int> times;
};
}
