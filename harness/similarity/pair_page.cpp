#include "similarity/pair_page.hpp"

#include <memory>

#include "report/page.hpp"
#include "similarity/passages.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::array side_letters{"a", "b"};

int whole_percent(double share) { return static_cast<int>(100 * share + 1e-9); }

// The numbers of the passages in `source`, by where they start.
std::map<std::size_t, std::size_t> passages_in(std::string_view source,
                                               const std::vector<SharedPassage>& passages, std::size_t side) {
  std::map<std::size_t, std::size_t> found;
  for (std::size_t number = 0; number < passages.size(); ++number) {
    const char* start = passages[number].at(side).data();
    if (std::greater_equal()(start, source.data()) && std::less()(start, source.data() + source.size()))
      found[start - source.data()] = number;
  }
  return found;
}

JsonValue file_data(const SourceText& source, const std::vector<SharedPassage>& passages, std::size_t side) {
  constexpr int colours = 4;
  const std::string_view text = trim_end(source.text);
  std::string html;
  std::size_t done = 0;
  for (const auto& [start, number] : passages_in(text, passages, side)) {
    const std::string_view shared = text.substr(start, passages[number].at(side).size());
    html +=
        formatted(R"({0}<mark id="{1}{3}" class="c{4}"><a href="#{2}{3}" data-number="{3}"></a>{5}</mark>)",
                  html_text(text.substr(done, start - done)), side_letters.at(side),
                  side_letters.at(1 - side), number + 1, number % colours, html_text(shared));
    done = start + shared.size();
  }
  const bool has_passages = !html.empty();
  html += html_text(text.substr(done));
  // The style sheet gives each <i> its line's number.
  return JsonObject{{"file", source.name},
                    {"has_passages", has_passages},
                    {"code", "<i></i>" + replace_all(html, "\n", "\n<i></i>")}};
}

// Read once for all the pairs that it is in.
struct ShownWork {
  ShownWork(const ComparedWork& work, const Fingerprints& ignored)
      : work(work), sources(work.load()), finder(sources.files, ignored) {}

  const ComparedWork& work;
  ComparedSources sources;
  PassageFinder finder;
};

std::string pair_page(const SimilarPair& pair, std::array<const ShownWork*, 2> both) {
  const std::vector<SharedPassage> passages = both[0]->finder.shared_with(both[1]->finder);
  JsonArray sides;
  for (const std::size_t side : {0, 1}) {
    JsonArray files;
    for (const SourceText& source : both.at(side)->sources.files)
      files.push_back(file_data(source, passages, side));
    sides.emplace_back(JsonObject{{"label", work_label(both.at(side)->work)},
                                  {"files", std::move(files)},
                                  {"too_large", join(both.at(side)->sources.too_large, ", ")}});
  }
  JsonObject page{{"percent", percent_alike(pair)}, {"count", count_of(passages.size(), "shared passage")}};
  page["contained"] = containment_note(pair);
  page["sides"] = std::move(sides);
  return html_page(formatted("{} and {}, for staff", both[0]->work.id, both[1]->work.id),
                   fill_template("harness/similarity/assets/pair.html", std::move(page)),
                   asset("harness/similarity/assets/pair.css"), asset("harness/similarity/assets/pair.js"));
}

}  // namespace

std::string work_label(const ComparedWork& work) {
  return label_of(work.id, work.name) + (work.team.empty() ? "" : ", of team " + work.team);
}

int percent_alike(const SimilarPair& pair) { return whole_percent(pair.similarity); }

std::string containment_note(const SimilarPair& pair) {
  return pair.is_buried ? formatted("{}% of the smaller is in the larger", whole_percent(pair.contained))
                        : "";
}

std::vector<std::string> pair_pages(const std::vector<SimilarPair>& pairs, const ComparedWorks& works,
                                    const Fingerprints& ignored, int jobs) {
  std::vector<char> is_shown(works.size());
  for (const SimilarPair& pair : pairs) is_shown[pair.first] = is_shown[pair.second] = 1;
  std::vector<std::unique_ptr<ShownWork>> shown(works.size());
  parallel_for(works.size(), jobs, [&](std::size_t work) {
    if (is_shown[work] != 0) shown[work] = std::make_unique<ShownWork>(works[work], ignored);
  });
  std::vector<std::string> pages(pairs.size());
  parallel_for(pairs.size(), jobs, [&](std::size_t place) {
    const SimilarPair& pair = pairs[place];
    pages[place] = pair_page(pair, {shown[pair.first].get(), shown[pair.second].get()});
  });
  return pages;
}

}  // namespace mazegrade
