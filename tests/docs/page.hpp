// The README, the changelog and the pages under docs/, read for what a test can hold them to.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace mazegrade::testing {

// A fenced block. Its first line is "```LANGUAGE", and then any marks, each as NAME or NAME=VALUE.
struct Block {
  std::string language{};
  std::map<std::string, std::string> marks{};
  std::string section{};  // The anchor of the heading above it.
  std::string text{};

  std::string mark(const std::string& name) const { return marks.contains(name) ? marks.at(name) : ""; }
};

struct Page {
  fs::path name{};  // From the top of the project.
  std::vector<Block> blocks{};
  std::set<std::string> anchors{};
  std::vector<std::string> links{};
  std::vector<std::string> spans{};  // What stands between backticks, outside the blocks.
};

std::vector<Page> all_pages();

}  // namespace mazegrade::testing
