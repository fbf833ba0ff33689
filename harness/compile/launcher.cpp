#include "compile/launcher.hpp"

#include <map>
#include <mutex>

#include "compile/cache.hpp"
#include "compile/toolchain.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {

struct Launcher::Shared {
  std::mutex mutex;
  std::optional<Files> files;
};

Launcher::Launcher(const Suite& suite, const Containment& containment,
                   std::function<Build(const BuildPlan&)> build)
    : language_(support_for(suite.language)), build_(std::move(build)) {
  if (language_.plan_launcher == nullptr || !suite.run.empty()) return;
  key_ = hash_of({"launcher", language_.title, toolchain_of(containment).id, program_id()});
  static std::mutex mutex;
  static std::map<std::string, Shared> known;
  const std::scoped_lock lock(mutex);
  shared_ = &known[key_];
}

// The caller holds the lock.
const Files& Launcher::files() const {
  if (shared_->files) return *shared_->files;
  std::optional<Build> build = load_build(key_);
  if (!build) {
    const BuildPlan plan = language_.plan_launcher();
    build = build_(plan);
    if (!build->ok) {
      throw HostError(
          formatted("{} cannot build mazegrade's launcher here:\n{}\n"
                    "help: repair it, or list the folders that it needs in MAZEGRADE_READABLE",
                    language_.installation.tools.front(), trim(clip(build->log))));
    }
    std::erase_if(build->files, [&](const auto& file) {
      return !file.first.starts_with(our_folder) || plan.files.contains(file.first);
    });
    store_build(key_, *build);
  }
  return shared_->files.emplace(std::move(build->files));
}

void Launcher::add_build_aids(Files& sources) const {
  if (shared_ == nullptr) return;
  const std::unique_lock lock(shared_->mutex, std::try_to_lock);
  if (!lock) return;
  for (const auto& [name, file] : files()) {
    if (name.starts_with(build_aids)) sources[name] = file;
  }
}

void Launcher::add_to(Files& built) const {
  if (shared_ == nullptr) return;
  std::erase_if(built, [](const auto& file) { return file.first.starts_with(build_aids); });
  const std::scoped_lock lock(shared_->mutex);
  for (const auto& launcher_file : files()) {
    if (launcher_file.first.starts_with(build_aids)) continue;
    std::erase_if(built, [&](const auto& file) { return clash(file.first, launcher_file.first); });
    built.insert(launcher_file);
  }
}

}  // namespace mazegrade
