// The files of a submission that are compared.
#pragma once

#include <string>
#include <vector>

#include "intake/tree.hpp"
#include "model/suite.hpp"

namespace mazegrade {

struct SourceText {
  std::string name{};
  Language language = Language::cpp;
  std::string text{};  // UTF-8, with LF.
};

struct ComparedSources {
  std::vector<SourceText> files{};       // In order of name.
  std::vector<std::string> too_large{};  // The names of those that were left out, or cut short.
};

// Those in any of the languages, also from within archives.
ComparedSources compared_sources(const Tree& tree);

// All sources as they were saved. What an archive holds lies in a folder of its name.
Files sources_in(const Tree& tree);

std::string hash_of_sources(const ComparedSources& sources);

}  // namespace mazegrade
