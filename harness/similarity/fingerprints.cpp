#include "similarity/fingerprints.hpp"

#include <algorithm>

namespace mazegrade {

std::vector<ElementRun> runs_in(ElementRun skeleton, std::size_t length) {
  std::vector<ElementRun> runs;
  runs.reserve(skeleton.size());
  for (auto start = skeleton.begin(); start != skeleton.end();) {
    const ElementRun part(start, std::ranges::find_if(start + 1, skeleton.end(), &Element::starts_part));
    const std::size_t size = std::min(length, part.size());
    for (std::size_t at = 0; at + size <= part.size(); ++at) runs.push_back(part.subspan(at, size));
    start += std::ssize(part);
  }
  return runs;
}

Fingerprint fingerprint_of(ElementRun run) {
  std::uint64_t hash = 0;
  for (const Element& element : run) hash = (hash + element.kind) * 0x9E3779B97F4A7C15U;
  return hash >> 32;
}

Fingerprints fingerprints_of(const std::vector<SourceText>& sources) {
  Fingerprints all;
  for (const SourceText& source : sources) {
    const std::vector<Element> skeleton = skeleton_of(source.text, source.language);
    for (const std::size_t length : {short_run, long_run}) {
      for (const ElementRun run : runs_in(skeleton, length)) all.push_back(fingerprint_of(run));
    }
  }
  std::ranges::sort(all);
  return {all.begin(), std::unique(all.begin(), all.end())};
}

}  // namespace mazegrade
