#include "results/attempts.hpp"

#include "results/state.hpp"

namespace mazegrade {
namespace {

std::string sources_key(const std::string& key) { return key + "-sources"; }

}  // namespace

std::optional<Files> attempt_sources(const State& store, const std::string& key) {
  std::optional<Submission> stored = store.submission(sources_key(key));
  if (!stored) return {};
  return std::move(stored->files);
}

void save_attempt_sources(const State& store, const std::string& key, const Files& files) {
  store.save_submission(sources_key(key), {{files, {}}});
}

void remove_attempt(const State& store, const std::string& key) {
  store.remove_student(key);
  store.remove_student(sources_key(key));
}

}  // namespace mazegrade
