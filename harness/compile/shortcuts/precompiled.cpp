#include "compile/shortcuts/precompiled.hpp"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <map>
#include <mutex>
#include <set>

#include "compile/shortcuts/demand.hpp"
#include "compile/shortcuts/flags.hpp"
#include "sandbox/command.hpp"
#include "sandbox/sandbox.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

std::atomic<std::size_t> expected_builds = 0;

// A file is named DIALECT-HEADERS-CHECKSUM.gch.
std::string prefix_of(const std::string& dialect) { return hash_of({dialect}).substr(0, 16) + '-'; }

HeaderSet headers_in(std::string_view name) {
  HeaderSet headers = 0;
  std::from_chars(name.data() + name.find('-') + 1, name.data() + name.size(), headers, 16);
  return headers;
}

std::string stem_of(const HeaderRequest& request) {
  return formatted("{}{:x}", prefix_of(request.dialect), request.headers);
}

void precompile(const HeaderRequest& request, const Containment& containment) try {
  Sandbox sandbox(containment, {{"standard.hpp", {include_lines(request.headers)}}});
  // g++ takes a header that was made with these flags for a source without them, and not the other way round.
  const std::string command = formatted("{} -pedantic {} standard.hpp", request.dialect, line_table_flags);
  const Outcome outcome =
      sandbox.run({.arguments = arguments_for(command), .limits = tool_limits(60), .merge_errors = true});
  if (outcome.succeeded() && outcome.output.empty())
    store_precompiled(stem_of(request), read_file(sandbox.folder() / "standard.hpp.gch"), containment);
} catch (const HostError&) {
  return;  // Builds do without it.
}

bool is_dialect(const std::string& dialect) {
  const auto words = split(dialect, ' ');
  return shell_word(words.front()) == words.front() &&
         shortcuts_for({words.begin(), words.end()}).dialect == dialect;
}

// For a class: at most one set, which the builds so far show that those to come will repay.
std::vector<HeaderRequest> foreseen(const std::vector<HeaderRequest>& requests, const fs::path& folder) {
  // The first few builds say little about the rest.
  constexpr std::size_t caution = 10;
  static std::mutex mutex;
  static std::map<std::string, Demand> demands;
  static std::size_t builds = 0;
  const std::scoped_lock lock(mutex);
  if (++builds >= expected_builds) return {};
  const double repeats =
      static_cast<double>(expected_builds - builds) / static_cast<double>(builds + caution);
  std::vector<HeaderRequest> chosen;
  for (const HeaderRequest& request : requests) {
    Demand& demand = demands[request.dialect];
    demand.note(request.headers, headers_in(best_precompiled(folder, request)), builds);
    if (const HeaderSet best = chosen.empty() ? demand.take_best(repeats) : 0)
      chosen = {{request.dialect, best}};
  }
  return chosen;
}

// For one student, who builds again and again: the very sets that have kept coming back.
std::vector<HeaderRequest> recurring(const std::vector<HeaderRequest>& requests,
                                     const Containment& containment) {
  constexpr int least_gain = 4;
  constexpr std::size_t most = 2;
  std::vector<HeaderRequest> chosen;
  std::set<std::string> counted;
  for (const HeaderRequest& request : requests) {
    if (weight_of(request.headers) - weight_of(headers_in(request.used)) >= least_gain &&
        chosen.size() < most && counted.insert(stem_of(request)).second &&
        has_been_wanted_enough(stem_of(request), containment))
      chosen.push_back(request);
  }
  return chosen;
}

}  // namespace

std::string best_precompiled(const fs::path& folder, const HeaderRequest& request) {
  const std::string prefix = prefix_of(request.dialect);
  std::string best;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(prefix) || !name.ends_with(".gch") ||
        !includes_all(request.headers, headers_in(name)))
      continue;
    if (weight_of(headers_in(name)) > weight_of(headers_in(best))) best = name;
  }
  return best;
}

bool were_sound(const std::vector<HeaderRequest>& requests, const Containment& containment) {
  return std::ranges::all_of(requests, [&](const HeaderRequest& request) {
    return request.used.empty() ||
           is_sound(precompiled_folder(containment) / fs::path(request.used).filename());
  });
}

void expect_builds(std::size_t count) { expected_builds = count; }

void consider_precompiling(std::vector<HeaderRequest> requests, const Containment& containment) {
  const fs::path folder = precompiled_folder(containment);
  if (folder.empty()) return;
  std::erase_if(requests, [](const HeaderRequest& request) { return !is_dialect(request.dialect); });
  const auto chosen = expected_builds > 0 ? foreseen(requests, folder) : recurring(requests, containment);
  parallel_for(chosen.size(), usable_cpus(),
               [&](std::size_t index) { precompile(chosen[index], containment); });
}

}  // namespace mazegrade
