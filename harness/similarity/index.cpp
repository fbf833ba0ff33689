#include "similarity/index.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mazegrade {
namespace {

// Weights are whole numbers, so that their sum is the same in any order.
constexpr std::uint32_t full_weight = 256;

// What so few share is never common, however small the class.
constexpr double few_holders = 3;

// A program with less is taken to have this much, since two that hold one line each are not alike.
constexpr double least_weight = 30.0 * full_weight;

// The search for a program's candidates ends when it has met this many holders of its fingerprints.
constexpr std::size_t most_visits = 30'000;

std::uint32_t weight_for(double holders, double class_size) {
  if (holders <= few_holders) return full_weight;
  if (2 * holders > class_size) return 0;
  return std::lround(full_weight * std::log(class_size / holders) / std::log(class_size / few_holders));
}

void keep_nearest(std::vector<NearProgram>& neighbours, std::size_t most) {
  const auto end = neighbours.begin() + static_cast<std::ptrdiff_t>(std::min(most, neighbours.size()));
  std::ranges::partial_sort(neighbours, end, {},
                            [](const NearProgram& one) { return std::pair(-one.similarity, one.program); });
  neighbours.erase(end, neighbours.end());
}

}  // namespace

FingerprintIndex::FingerprintIndex(const std::vector<DistinctProgram>& programs)
    : programs_(programs.size()) {
  std::vector<std::uint64_t> postings;  // A fingerprint, and in the lower half a program that has it.
  std::size_t total = 0;
  for (const DistinctProgram& program : programs) total += program.fingerprints.size();
  postings.reserve(total);
  for (std::size_t program = 0; program < programs.size(); ++program) {
    for (const std::uint64_t fingerprint : programs[program].fingerprints)
      postings.push_back(fingerprint << 32 | program);
  }
  std::ranges::sort(postings);
  holders_.assign(postings.begin(), postings.end());

  const auto class_size = static_cast<double>(std::ranges::count_if(programs, &DistinctProgram::is_of_class));
  for (std::size_t first = 0, end = 0; first < postings.size(); first = end) {
    const Fingerprint fingerprint = postings[first] >> 32;
    int in_class = 0;
    for (; end < postings.size() && postings[end] >> 32 == fingerprint; ++end)
      in_class += programs[holders_[end]].is_of_class ? 1 : 0;
    const std::uint32_t weight = weight_for(in_class, class_size);
    if (weight == 0) {
      common_.push_back(fingerprint);
      continue;
    }
    for (std::size_t at = first; at < end; ++at) {
      programs_[holders_[at]].weight += weight;
      ++programs_[holders_[at]].counted;
    }
    if (end - first > 1 && in_class > 0)
      entries_.push_back({first, static_cast<std::uint32_t>(end - first), weight});
  }
  std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(entry.count, entry.first); });
  for (std::size_t place = 0; place < entries_.size(); ++place) {
    for (const std::uint32_t holder :
         std::span(holders_).subspan(entries_[place].first, entries_[place].count))
      programs_[holder].entries.push_back(place);
  }
}

double FingerprintIndex::similarity_of(std::uint32_t one, std::uint32_t other,
                                       std::uint32_t shared_weight) const {
  const double mean = std::sqrt(static_cast<double>(programs_[one].weight) * programs_[other].weight);
  return shared_weight / std::max(mean, least_weight);
}

// By its rarest fingerprints, which are all of them unless the class is large.
std::vector<NearProgram> FingerprintIndex::candidates(std::uint32_t program, std::size_t most,
                                                      Tally& tally) const {
  std::vector<NearProgram> found;
  std::size_t visits = 0;
  for (const std::uint32_t place : programs_[program].entries) {
    const Entry& entry = entries_[place];
    for (const std::uint32_t holder : std::span(holders_).subspan(entry.first, entry.count)) {
      if (holder == program) continue;
      if (tally.weights[holder] == 0) found.push_back({holder});
      tally.weights[holder] += entry.weight;
    }
    visits += entry.count;
    if (visits > most_visits) break;
  }
  for (NearProgram& one : found)
    one.similarity = similarity_of(program, one.program, std::exchange(tally.weights[one.program], 0));
  keep_nearest(found, most);
  return found;
}

std::vector<NearProgram> FingerprintIndex::nearest(std::uint32_t program, std::size_t most,
                                                   Tally& tally) const {
  tally.weights.resize(programs_.size());
  tally.is_own.resize(entries_.size());
  const Weighed& own = programs_[program];
  std::vector<NearProgram> found = candidates(program, 2 * most, tally);
  for (const std::uint32_t place : own.entries) tally.is_own[place] = 1;
  for (NearProgram& one : found) {
    std::uint32_t weight = 0;
    for (const std::uint32_t place : programs_[one.program].entries) {
      weight += tally.is_own[place] * entries_[place].weight;
      one.shared += tally.is_own[place];
    }
    one.similarity = similarity_of(program, one.program, weight);
    one.contained =
        weight / std::max<double>(std::min(own.weight, programs_[one.program].weight), least_weight);
  }
  for (const std::uint32_t place : own.entries) tally.is_own[place] = 0;
  const double to_itself = similarity_of(program, program, own.weight);
  found.push_back({program, to_itself, to_itself, own.counted});
  keep_nearest(found, most + 1);
  return found;
}

}  // namespace mazegrade
