#include "feedback/hot_line.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr double least_for_a_function = 0.5;
constexpr double least_for_a_line = 0.15;

using FunctionId = std::pair<std::string, std::string>;  // Its file and its name.
using CallSite = std::tuple<std::string, int, std::string>;

FunctionId function_of(const Finding& frame) { return {frame.file, frame.message}; }

// The weight of the samples in which a function is under way.
struct FunctionWeight {
  double whole = 0;
  double times_depth = 0;
  std::map<int, double> lines{};
  std::map<CallSite, double> callers{};
};

// A lambda or a comprehension is a part of the line that runs it, if that is where it stands.
void merge_nameless(std::vector<Finding>& frames) {
  for (std::size_t outer = frames.size(); outer-- > 1;) {
    const Finding& inner = frames[outer - 1];
    if (inner.message.empty() && inner.file == frames[outer].file && inner.line == frames[outer].line)
      frames.erase(frames.begin() + static_cast<std::ptrdiff_t>(outer - 1));
  }
}

// Of a recursion, only the innermost call counts.
void add_sample(std::map<FunctionId, FunctionWeight>& functions, const StackSample& sample) {
  std::set<FunctionId> met;
  for (auto frame = sample.frames.begin(); frame != sample.frames.end(); ++frame) {
    const FunctionId id = function_of(*frame);
    if (!met.insert(id).second) continue;
    FunctionWeight& function = functions[id];
    function.whole += sample.weight;
    function.times_depth += sample.weight * static_cast<double>(met.size());
    function.lines[frame->line] += sample.weight;
    const auto caller =
        std::find_if(frame, sample.frames.end(), [&](const Finding& one) { return function_of(one) != id; });
    if (caller != sample.frames.end())
      function.callers[{caller->file, caller->line, caller->message}] += sample.weight;
  }
}

template <class Key>
std::pair<Key, double> heaviest(const std::map<Key, double>& weights) {
  if (weights.empty()) return {};
  return *std::ranges::max_element(weights, {}, [](const auto& entry) { return entry.second; });
}

// A few hundred samples allow no finer figure.
long percent_of(double share) { return 5 * std::lround(20 * share); }

std::string shown_name(std::string_view name) { return printable_line(name.substr(0, 200)); }

std::string line_in(const std::string& function) {
  return function.empty() ? "this line" : formatted("this line of `{}`", shown_name(function));
}

std::string caller_text(const FunctionWeight& function) {
  const auto [site, weight] = heaviest(function.callers);
  const auto& [file, line, name] = site;
  if (2 * weight <= function.whole) return "";
  return formatted("; it is called from {}:{}{}", shown_name(file), line,
                   name.empty() ? "" : formatted(", in `{}`", shown_name(name)));
}

}  // namespace

std::optional<Hotspot> hot_line(std::vector<StackSample> samples, Resource resource, std::string_view whole) {
  std::map<FunctionId, FunctionWeight> functions;
  double total = 0;
  for (StackSample& sample : samples) {
    merge_nameless(sample.frames);
    add_sample(functions, sample);
    total += sample.weight;
  }
  std::erase_if(functions, [&](const auto& one) { return one.second.whole < least_for_a_function * total; });
  if (functions.empty() || total <= 0) return std::nullopt;
  const auto& [id, function] = *std::ranges::min_element(
      functions, {}, [](const auto& one) { return one.second.times_depth / one.second.whole; });
  const auto& [file, name] = id;
  const auto [line, weight] = heaviest(function.lines);
  const double share = weight / total;
  if (share < least_for_a_line) return std::nullopt;

  std::string message = formatted("{} took about {}% of {}", line_in(name), percent_of(share), whole);
  if (!name.empty() && function.whole / total - share >= 0.1)
    message += formatted(", and the whole function {}%", percent_of(function.whole / total));
  return Hotspot{resource,
                 {shown_name(file), line, message + (name.empty() ? "" : caller_text(function))},
                 shown_name(name),
                 std::round(100 * share) / 100};
}

std::optional<Hotspot> refused_line(const std::vector<Finding>& frames, std::string_view maze) {
  std::vector<Finding> merged = frames;
  merge_nameless(merged);
  if (merged.empty()) return std::nullopt;
  const auto& [file, line, name] = merged.front();
  return Hotspot{Resource::memory,
                 {shown_name(file), line,
                  formatted("{} asked for more memory than was left, on {}", line_in(name), maze)},
                 shown_name(name)};
}

}  // namespace mazegrade
