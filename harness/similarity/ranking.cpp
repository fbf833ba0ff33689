#include "similarity/ranking.hpp"

#include <algorithm>
#include <iterator>

#include "similarity/index.hpp"
#include "support/parallel.hpp"

namespace mazegrade {
namespace {

// docs/copies.md states these.
constexpr double least_ranked = 0.02;
constexpr double least_notable = 0.5;
constexpr int least_shared = 60;  // Fingerprints, of which a line of code has about 15.
constexpr double least_contained = 0.75;
constexpr int whole_program = 200;
constexpr std::size_t most_pairs = 100'000;
constexpr std::size_t fewest_partners = 20;

Fingerprints without(const Fingerprints& all, const Fingerprints& unwanted) {
  Fingerprints rest;
  rest.reserve(all.size());
  std::ranges::set_difference(all, unwanted, std::back_inserter(rest));
  return rest;
}

bool is_all_common(const Fingerprints& own, const Fingerprints& common) {
  return std::ssize(own) >= whole_program && 5 * without(own, common).size() <= own.size();
}

struct DistinctPrograms {
  std::vector<DistinctProgram> programs{};
  std::vector<std::vector<std::size_t>> works{};  // Of each.
};

DistinctPrograms distinct_among(std::vector<Fingerprints> fingerprints, const ComparedWorks& works) {
  std::map<Fingerprints, std::vector<std::size_t>> alike;
  for (std::size_t work = 0; work < works.size(); ++work) {
    if (!fingerprints[work].empty()) alike[std::move(fingerprints[work])].push_back(work);
  }
  DistinctPrograms distinct;
  while (!alike.empty()) {
    auto one = alike.extract(alike.begin());
    distinct.programs.push_back({std::move(one.key()), works[one.mapped().front()].is_of_class});
    distinct.works.push_back(std::move(one.mapped()));
  }
  return distinct;
}

// Each submission has only so many partners, or the pairs of a large class would be past counting.
void add_partners(std::size_t work, const std::vector<NearProgram>& nearest, std::size_t most,
                  const DistinctPrograms& distinct, const ComparedWorks& works,
                  std::vector<SimilarPair>& pairs) {
  for (const auto& [program, similarity, contained, shared] : nearest) {
    if (similarity < least_ranked) return;
    const bool is_alike = similarity >= least_notable && shared >= least_shared;
    const bool is_buried = !is_alike && contained >= least_contained && shared >= whole_program;
    for (const std::size_t other : distinct.works[program]) {
      if (other == work || (!works[work].team.empty() && works[work].team == works[other].team)) continue;
      pairs.push_back({std::min(work, other), std::max(work, other), similarity, contained,
                       is_alike || is_buried, is_buried});
      if (--most == 0) return;
    }
  }
}

std::vector<SimilarPair> pairs_among(const DistinctPrograms& distinct, const FingerprintIndex& index,
                                     const ComparedWorks& works, int jobs) {
  const std::size_t most = std::max(fewest_partners, most_pairs / std::max<std::size_t>(works.size(), 1));
  std::vector<std::vector<SimilarPair>> shares(jobs);
  parallel_for(jobs, jobs, [&](std::size_t job) {
    FingerprintIndex::Tally tally;
    for (std::size_t program = job; program < distinct.programs.size(); program += jobs) {
      if (!distinct.programs[program].is_of_class) continue;
      const std::vector<NearProgram> nearest = index.nearest(program, most, tally);
      for (const std::size_t work : distinct.works[program]) {
        if (works[work].is_of_class) add_partners(work, nearest, most, distinct, works, shares[job]);
      }
    }
  });
  std::vector<SimilarPair> pairs;
  for (const auto& share : shares) pairs.insert(pairs.end(), share.begin(), share.end());
  const auto order = [](const SimilarPair& pair) {
    return std::tuple(-pair.similarity, pair.first, pair.second);
  };
  std::ranges::sort(pairs, {}, order);
  const auto is_same = [&](const SimilarPair& one, const SimilarPair& other) {
    return order(one) == order(other);
  };
  pairs.erase(std::unique(pairs.begin(), pairs.end(), is_same), pairs.end());
  return pairs;
}

}  // namespace

Ranking rank_pairs(const ComparedWorks& works, const Files& course, int jobs) {
  Fingerprints given;
  for (const auto& file : course) {
    const Fingerprints more = without(fingerprints_of(compared_sources({{file}, {}}).files), given);
    const auto added = given.insert(given.end(), more.begin(), more.end());
    std::ranges::inplace_merge(given, added);
  }
  std::vector<Fingerprints> fingerprints(works.size());
  std::vector<char> is_cut_short(works.size());
  parallel_for(works.size(), jobs, [&](std::size_t work) {
    const ComparedSources sources = works[work].load();
    fingerprints[work] = without(fingerprints_of(sources.files), given);
    is_cut_short[work] = sources.too_large.empty() ? 0 : 1;
  });
  const DistinctPrograms distinct = distinct_among(std::move(fingerprints), works);
  const FingerprintIndex index(distinct.programs);

  Ranking ranking{pairs_among(distinct, index, works, jobs)};
  std::ranges::merge(given, index.common(), std::back_inserter(ranking.ignored));
  for (std::size_t program = 0; program < distinct.programs.size(); ++program) {
    if (!is_all_common(distinct.programs[program].fingerprints, index.common())) continue;
    std::ranges::copy_if(distinct.works[program], std::back_inserter(ranking.all_common),
                         [&](std::size_t work) { return works[work].is_of_class; });
  }
  std::ranges::sort(ranking.all_common);
  for (std::size_t work = 0; work < works.size(); ++work) {
    if (is_cut_short[work] != 0) ranking.cut_short.push_back(work);
  }
  return ranking;
}

}  // namespace mazegrade
