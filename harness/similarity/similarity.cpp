#include "similarity/similarity.hpp"

#include "report/page.hpp"
#include "similarity/solutions.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

std::string stamp_of(const ComparedWorks& works, const Files& course) {
  std::string listed;
  for (const ComparedWork& work : works) listed += join({work.id, work.name, work.team, work.key, ""}, "\n");
  return hash_of({program_id(), hash_of_files(course), listed});
}

// The state has the stamp and the summary, a line each, and then the section.
std::optional<SimilarityNotice> stored_notice(const std::string& stamp, const ResultsFolder& folder) {
  const std::string stored = folder.state().similarity();
  std::string_view rest = stored;
  if (take_line(rest) != stamp) return std::nullopt;
  const std::string summary(take_line(rest));
  return SimilarityNotice{summary, std::string(rest)};
}

}  // namespace

SimilarityNotice write_similarity(ComparedWorks works, const Files& course, const ResultsFolder& folder,
                                  int jobs) {
  std::ranges::move(kept_compared(folder), std::back_inserter(works));
  const std::string stamp = stamp_of(works, course);
  std::optional<SimilarityListing> listing;
  const auto listed = [&]() -> SimilarityListing& {
    if (!listing) listing = listing_of(rank_pairs(works, course, jobs), works, jobs);
    return *listing;
  };
  folder.write_similarity(stamp, [&] { return std::move(listed().files); });
  if (std::optional<SimilarityNotice> stored = stored_notice(stamp, folder)) return std::move(*stored);
  const SimilarityNotice& notice = listed().notice;
  folder.state().save_similarity(join({stamp, notice.summary, notice.section}, "\n"));
  return notice;
}

std::string compare_alone(const ComparisonRequest& request) {
  if (request.out.empty() || request.submissions.empty())
    throw InputError("SUBMISSIONS and --out cannot be empty");
  const fs::path out = real_path_of(request.out);
  if (out == real_path_of(request.submissions) || fs::exists(out / "state/students")) {
    throw InputError(formatted("{}: holds a class's work or its grades\nhelp: name another folder with --out",
                               request.out));
  }
  std::vector<fs::path> ignored{out};
  for (const std::string& path : request.compare) ignored.push_back(real_path_of(path));
  ComparedWorks works = works_in(request.submissions, ignored);
  parallel_for(works.size(), request.jobs, [&](std::size_t place) {
    ComparedSources sources = works[place].load();
    if (!sources.files.empty()) works[place].key = hash_of_sources(sources);
    works[place].load = [sources = std::move(sources)] { return sources; };
  });
  const std::size_t empty = std::erase_if(works, [](const ComparedWork& work) { return work.key.empty(); });
  const std::string compared =
      count_of(works.size(), "submission") + " compared" +
      (empty == 0 ? "" : formatted(", and {} left out with no source that can be read", empty));

  const ResultsFolder folder(request.out);
  const std::string others = keep_compared(request.compare, request.submissions, folder);
  const SimilarityNotice notice = write_similarity(std::move(works), request.course, folder, request.jobs);
  std::string overview =
      formatted("{}: {}.", compared, notice.summary.empty() ? "no pair stands out" : notice.summary);
  if (request.course.empty() && !notice.summary.empty())
    overview += " If students were given code, name it with --suite or --starter, or it may count as shared.";
  folder.write_class_page(html_page(
      "Comparison, for staff",
      fill_template(
          "harness/similarity/assets/alone.html",
          JsonObject{{"overview", overview}, {"section", notice.section}, {"version", version()}})));
  return printable(formatted("{}{}\n\nResults:\n  {}      the pairs, side by side\n  {}  the whole ranking\n",
                             others, overview, folder.class_page().native(), folder.similarity().native()));
}

}  // namespace mazegrade
