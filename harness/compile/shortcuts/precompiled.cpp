#include "compile/shortcuts/precompiled.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <charconv>
#include <deque>
#include <map>
#include <mutex>
#include <set>

#include "compile/cache.hpp"
#include "compile/shortcuts/flags.hpp"
#include "compile/toolchain.hpp"
#include "sandbox/box.hpp"
#include "sandbox/command.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t wishes_remembered = 200;
// Making a precompiled header takes about as long as parsing its headers this many times.
constexpr int cost_in_uses = 3;
constexpr int least_cost = 60;

// A file is named DIALECT-HEADERS-CHECKSUM.gch.
std::string prefix_of(const std::string& dialect) { return hash_of({dialect}).substr(0, 16) + '-'; }

std::string suffix_of(std::string_view content) { return formatted("-{:.16}.gch", hash_of({content})); }

HeaderSet headers_in(std::string_view name) {
  HeaderSet headers = 0;
  std::from_chars(name.data() + name.find('-') + 1, name.data() + name.size(), headers, 16);
  return headers;
}

bool is_sound(const fs::path& file) {
  try {
    if (file.native().ends_with(suffix_of(read_file(file)))) {
      utimensat(AT_FDCWD, file.c_str(), nullptr, 0);
      return true;
    }
  } catch (const InputError&) {
    return false;
  }
  unlink(file.c_str());
  return false;
}

// The wishes so far, and how well each could be served now.
class Demand {
 public:
  // Notes a wish. Returns the headers that are now worth precompiling, if any, and counts them as done.
  HeaderSet add(HeaderSet wanted, HeaderSet served) {
    for (const HeaderSet promised : promised_) {
      if (includes_all(wanted, promised) && weight_of(promised) > weight_of(served)) served = promised;
    }
    if (wishes_.size() == wishes_remembered) wishes_.pop_front();
    wishes_.push_back({wanted, weight_of(served)});
    std::set<HeaderSet> candidates;
    for (const Wish& earlier : wishes_) candidates.insert(earlier.wanted & wanted);
    const HeaderSet best = std::ranges::max(candidates, {}, [&](HeaderSet one) { return profit_of(one); });
    if (profit_of(best) <= 0) return 0;
    for (Wish& wish : wishes_) wish.served += saving(wish, best, weight_of(best));
    promised_.push_back(best);
    return best;
  }

 private:
  struct Wish {
    HeaderSet wanted;
    int served;  // A weight.
  };

  static int saving(const Wish& wish, HeaderSet headers, int weight) {
    return includes_all(wish.wanted, headers) ? std::max(0, weight - wish.served) : 0;
  }

  int profit_of(HeaderSet headers) const {
    const int weight = weight_of(headers);
    int profit = -std::max(least_cost, cost_in_uses * weight);
    for (const Wish& wish : wishes_) profit += saving(wish, headers, weight);
    return profit;
  }

  std::deque<Wish> wishes_;
  std::vector<HeaderSet> promised_;
};

void precompile(const HeaderWish& wish, const Containment& containment) {
  Box box(containment, {{"standard.hpp", {include_lines(wish.headers)}}});
  const Outcome outcome = box.run({.arguments = arguments_for(wish.dialect + " standard.hpp"),
                                   .limits = {60, 2 * GiB, 256 * MiB, 64 * MiB},
                                   .merge_errors = true});
  if (!outcome.succeeded() || !outcome.output.empty()) return;
  const std::string content = read_file(box.folder() / "standard.hpp.gch");
  const std::string name = formatted("{}{:x}{}", prefix_of(wish.dialect), wish.headers, suffix_of(content));
  replace_file(precompiled_folder(containment) / name, content);
  note_cache_growth(content.size());
}

bool is_dialect(const std::string& dialect) {
  const auto words = split(dialect, ' ');
  return shell_word(words.front()) == words.front() &&
         allowance_for({words.begin(), words.end()}).dialect == dialect;
}

}  // namespace

fs::path precompiled_folder(const Containment& containment) {
  if (containment.barrier == Barrier::user_id || cache_folder().empty()) return {};
  static const fs::path folder = [&] {
    std::error_code unusable;
    // The C library's headers are upgraded apart from the compiler.
    const auto upgraded = fs::last_write_time("/usr/include", unusable).time_since_epoch().count();
    const std::string id = hash_of({toolchain_of(containment).id, std::to_string(upgraded), program_id()});
    fs::path path = cache_folder() / "headers" / id.substr(0, 16);
    fs::create_directories(path, unusable);
    return unusable ? fs::path() : path;
  }();
  return folder;
}

std::string best_precompiled(const fs::path& folder, const HeaderWish& wish) {
  const std::string prefix = prefix_of(wish.dialect);
  std::string best;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(prefix) || !includes_all(wish.headers, headers_in(name))) continue;
    if (weight_of(headers_in(name)) > weight_of(headers_in(best))) best = name;
  }
  return best;
}

bool were_sound(const std::vector<HeaderWish>& wishes, const Containment& containment) {
  static std::mutex mutex;
  static std::set<fs::path> sound;
  const std::scoped_lock lock(mutex);
  return std::ranges::all_of(wishes, [&](const HeaderWish& wish) {
    const fs::path file = precompiled_folder(containment) / fs::path(wish.used).filename();
    return wish.used.empty() || sound.contains(file) || (is_sound(file) && sound.insert(file).second);
  });
}

void consider_precompiling(const std::vector<HeaderWish>& wishes, const Containment& containment) {
  static std::mutex mutex;
  static std::map<std::string, Demand> demands;
  for (const HeaderWish& wish : wishes) {
    if (!is_dialect(wish.dialect) || precompiled_folder(containment).empty()) continue;
    const HeaderSet served = headers_in(best_precompiled(precompiled_folder(containment), wish));
    std::unique_lock lock(mutex);
    const HeaderSet headers = demands[wish.dialect].add(wish.headers, served);
    lock.unlock();
    if (headers == 0) continue;
    try {
      precompile({wish.dialect, headers}, containment);
    } catch (const HostError&) {
      // Builds do without it.
    }
    return;
  }
}

}  // namespace mazegrade
