// Where two submissions agree.
#pragma once

#include <array>
#include <unordered_map>

#include "similarity/fingerprints.hpp"

namespace mazegrade {

// For each of the two, a part of one file's text.
using SharedPassage = std::array<std::string_view, 2>;

class PassageFinder {
 public:
  // It refers to `sources`. A passage may run through a line or two that are `ignored`, and no more.
  PassageFinder(const std::vector<SourceText>& sources, const Fingerprints& ignored);

  // In the order of this one's sources. No two overlap.
  std::vector<SharedPassage> shared_with(const PassageFinder& other) const;

 private:
  // `length`, less a few elements at the end that only happen to start the next part.
  std::size_t without_stub(std::size_t at, std::size_t length) const;

  // Marks that stretch as taken, and gives its text.
  std::string_view take(std::size_t at, std::size_t length, std::vector<char>& is_free) const;

  std::vector<Element> elements_;  // With one that is never free after each file.
  std::vector<char> is_counted_;
  std::vector<char> is_free_;
  std::vector<Fingerprint> seeds_;  // Of the short run that starts at each element.
  std::unordered_map<Fingerprint, std::vector<std::size_t>> places_;
};

}  // namespace mazegrade
