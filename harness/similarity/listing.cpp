#include "similarity/listing.hpp"

#include <algorithm>
#include <numeric>

#include "gradebook/csv.hpp"
#include "report/page.hpp"
#include "similarity/pair_page.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// Past this, only a cluster that has no page yet gets one. docs/copies.md states it.
constexpr std::size_t most_pages = 200;

// The works that notable pairs join, directly or not.
class Clusters {
 public:
  explicit Clusters(std::size_t works) : parents_(works), sizes_(works, 1) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  std::size_t of(std::size_t work) {
    while (parents_[work] != work) work = parents_[work] = parents_[parents_[work]];
    return work;
  }

  std::size_t size_of(std::size_t work) { return sizes_[of(work)]; }

  // False if they were in one already.
  bool join(std::size_t one, std::size_t other) {
    if (of(one) == of(other)) return false;
    sizes_[of(one)] += size_of(other);
    parents_[of(other)] = of(one);
    return true;
  }

 private:
  std::vector<std::size_t> parents_;
  std::vector<std::size_t> sizes_;
};

// For each work, the first that is the same team's and has the same files. It stands for them all.
std::vector<std::size_t> delegates_of(const ComparedWorks& works) {
  std::map<std::pair<std::string, std::string>, std::size_t> firsts;
  std::vector<std::size_t> delegates;
  for (const ComparedWork& work : works) {
    const std::size_t own = delegates.size();
    delegates.push_back(work.team.empty() ? own
                                          : firsts.try_emplace({work.team, work.key}, own).first->second);
  }
  return delegates;
}

// Clusters take turns, so that a large one hides no other. In each, the pairs that bring someone in come
// first.
std::vector<SimilarPair> with_pages(const std::vector<SimilarPair>& notable, Clusters& clusters) {
  std::vector<std::size_t> queue;
  std::vector<std::size_t> later;
  for (std::size_t rank = 0; rank < notable.size(); ++rank)
    (clusters.join(notable[rank].first, notable[rank].second) ? queue : later).push_back(rank);
  queue.insert(queue.end(), later.begin(), later.end());
  std::map<std::size_t, std::size_t> taken;  // By cluster.
  std::set<std::pair<std::size_t, std::size_t>> turns;
  for (const std::size_t rank : queue) turns.emplace(taken[clusters.of(notable[rank].first)]++, rank);
  std::set<std::size_t> ranks;
  for (const auto& [turn, rank] : turns) {
    if (turn == 0 || ranks.size() < most_pages) ranks.insert(rank);
  }
  std::vector<SimilarPair> chosen;
  chosen.reserve(ranks.size());
  for (const std::size_t rank : ranks) chosen.push_back(notable[rank]);
  return chosen;
}

// Not by rank, so that a link which someone has saved never comes to show other students.
std::string page_name(const SimilarPair& pair, const ComparedWorks& works) {
  return formatted("similarity/{:.16}.html", hash_of({works[pair.first].id, works[pair.second].id}));
}

std::string labels_of(const std::vector<std::size_t>& some, const ComparedWorks& works) {
  std::vector<std::string> labels;
  labels.reserve(some.size());
  for (const std::size_t work : some) labels.push_back(label_of(works[work].id, works[work].name));
  return join(labels, ", ");
}

SimilarityNotice notice_of(const Ranking& ranking, const std::vector<SimilarPair>& shown, std::size_t notable,
                           Clusters& clusters, const ComparedWorks& works) {
  std::vector<std::string> told;
  if (notable > 0) told.push_back(count_of(notable, "pair") + " of similar submissions");
  if (!ranking.all_common.empty())
    told.push_back(count_of(ranking.all_common.size(), "submission") +
                   " with little but what most of the class shares");
  if (told.empty()) return {};
  JsonArray pairs;
  for (const SimilarPair& pair : shown) {
    const std::size_t cluster = clusters.size_of(pair.first);
    pairs.emplace_back(JsonObject{{"percent", percent_alike(pair)},
                                  {"contained", containment_note(pair)},
                                  {"page", page_name(pair, works)},
                                  {"first", work_label(works[pair.first])},
                                  {"second", work_label(works[pair.second])},
                                  {"cluster", cluster > 2 ? JsonValue(cluster) : JsonValue()}});
  }
  return {
      join(told, ", and "),
      fill_template(
          "harness/similarity/assets/section.html",
          JsonObject{{"has_pairs", !shown.empty()},
                     {"pairs", std::move(pairs)},
                     {"more", notable > shown.size() ? count_of(notable - shown.size(), "more pair") : ""},
                     {"all_common", labels_of(ranking.all_common, works)},
                     {"cut_short", labels_of(ranking.cut_short, works)}})};
}

}  // namespace

SimilarityNotice notice_of_failure(std::string_view cause) {
  return {"why the submissions could not be compared with each other",
          fill_template("harness/similarity/assets/section.html",
                        JsonObject{{"failure", printable_line(cause)}})};
}

SimilarityListing listing_of(const Ranking& ranking, const ComparedWorks& works, int jobs) {
  const std::vector<std::size_t> delegates = delegates_of(works);
  std::vector<SimilarPair> notable;
  std::ranges::copy_if(ranking.pairs, std::back_inserter(notable), [&](const SimilarPair& pair) {
    return pair.is_notable && delegates[pair.first] == pair.first && delegates[pair.second] == pair.second;
  });
  Clusters clusters(works.size());
  const std::vector<SimilarPair> shown = with_pages(notable, clusters);
  std::vector<std::string> pages = pair_pages(shown, works, ranking.ignored, jobs);

  SimilarityListing listing{.notice = notice_of(ranking, shown, notable.size(), clusters, works)};
  std::map<std::pair<std::size_t, std::size_t>, std::string> names;
  for (std::size_t place = 0; place < shown.size(); ++place) {
    const std::string name = names[{shown[place].first, shown[place].second}] =
        page_name(shown[place], works);
    listing.files[name].content = std::move(pages[place]);
  }
  std::string& table = listing.files["similarity.csv"].content;
  table = csv_line({"first", "second", "similarity", "page", "contained"});
  for (const SimilarPair& pair : ranking.pairs) {
    const auto page = names.find(std::minmax(delegates[pair.first], delegates[pair.second]));
    table += csv_line({works[pair.first].id, works[pair.second].id, formatted("{:.4f}", pair.similarity),
                       page == names.end() ? "" : page->second, formatted("{:.4f}", pair.contained)});
  }
  return listing;
}

}  // namespace mazegrade
