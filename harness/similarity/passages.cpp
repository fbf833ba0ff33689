#include "similarity/passages.hpp"

#include <algorithm>

namespace mazegrade {

PassageFinder::PassageFinder(const std::vector<SourceText>& sources, const Fingerprints& ignored) {
  for (const SourceText& source : sources) {
    const std::vector<Element> skeleton = skeleton_of(source.text, source.language);
    const std::size_t start = elements_.size();
    elements_.insert(elements_.end(), skeleton.begin(), skeleton.end());
    is_counted_.resize(elements_.size(), 1);
    for (const ElementRun run : runs_in(skeleton, long_run)) {
      if (std::ranges::binary_search(ignored, fingerprint_of(run)))
        take(start + (run.data() - skeleton.data()), run.size(), is_counted_);
    }
    is_free_.resize(elements_.size(), 1);
    for (auto from = is_counted_.begin() + static_cast<std::ptrdiff_t>(start); from != is_counted_.end();) {
      const auto to = std::find(from, is_counted_.end(), 1 - *from);
      const std::size_t length = to - from;
      if (*from == 0 && length > 3 * long_run) take(from - is_counted_.begin(), length, is_free_);
      from = to;
    }
    elements_.push_back({.starts_part = true});
    is_counted_.push_back(0);
    is_free_.push_back(0);
  }
  // Only so many places are tried for a seed, or a source that repeats itself would take quadratic time.
  constexpr std::size_t most_places = 32;
  for (std::size_t at = 0; at < elements_.size(); ++at) {
    const ElementRun run = ElementRun(elements_).subspan(at, std::min(short_run, elements_.size() - at));
    seeds_.push_back(fingerprint_of(run));
    // No passage starts with the very end of a statement or of a part.
    const bool is_stub = run[0].text == ";" || run[0].text == ")" ||
                         (!run[0].starts_part && std::ranges::any_of(run, &Element::starts_part));
    if (is_free_[at] == 0 || is_stub) continue;
    if (auto& known = places_[seeds_[at]]; known.size() < most_places) known.push_back(at);
  }
}

std::size_t PassageFinder::without_stub(std::size_t at, std::size_t length) const {
  for (std::size_t stub = 0; stub < std::min(long_run, length); ++stub) {
    if (elements_[at + length - stub].starts_part) return length - stub;
  }
  return length;
}

std::string_view PassageFinder::take(std::size_t at, std::size_t length, std::vector<char>& is_free) const {
  std::ranges::fill(std::span(is_free).subspan(at, length), 0);
  return {elements_[at].text.begin(), elements_[at + length - 1].text.end()};
}

std::vector<SharedPassage> PassageFinder::shared_with(const PassageFinder& other) const {
  std::vector<char> is_free = is_free_;
  std::vector<char> other_is_free = other.is_free_;
  const auto agreement = [&](std::size_t at, std::size_t other_at) {
    std::size_t length = 0;
    while (is_free[at + length] != 0 && other_is_free[other_at + length] != 0 &&
           elements_[at + length].kind == other.elements_[other_at + length].kind)
      ++length;
    return length;
  };
  std::map<std::size_t, SharedPassage> passages;
  // Long passages go first, so that a chance likeness does not take a piece out of one.
  for (const std::size_t shortest : {4 * long_run, 2 * long_run, long_run}) {
    for (std::size_t at = 0; at < elements_.size(); ++at) {
      const auto known = is_free[at] != 0 ? other.places_.find(seeds_[at]) : other.places_.end();
      if (known == other.places_.end()) continue;
      const std::size_t best =
          std::ranges::max(known->second, {}, [&](std::size_t place) { return agreement(at, place); });
      const std::size_t length = without_stub(at, agreement(at, best));
      const std::size_t counted = std::ranges::count(std::span(is_counted_).subspan(at, length), 1);
      if (length >= shortest && counted >= short_run)
        passages[at] = {take(at, length, is_free), other.take(best, length, other_is_free)};
    }
  }
  std::vector<SharedPassage> in_order;
  in_order.reserve(passages.size());
  for (const auto& [at, passage] : passages) in_order.push_back(passage);
  return in_order;
}

}  // namespace mazegrade
