#include <memory>

#include "cli/class_options.hpp"
#include "cli/shared_options.hpp"

namespace mazegrade {
namespace {

struct MergeOptions : SharedOptions {
  ClassRequest request;
  std::vector<std::string> folders;
};

ExitStatus merge(MergeOptions options) {
  options.request.jobs = options.jobs();
  return conclude(merge_class(options.request, options.folders));
}

Command describe() {
  const auto options = std::make_shared<MergeOptions>();
  return {
      .name = "merge",
      .summary = "Join the shards of a class into its grades and reports, or name those that are missing",
      .options = with_class_options(
          {{"FOLDERS", "", "The shards' results, if they did not all write to DIR", &options->folders},
           {"--out", "DIR", "The folder for the results", &options->request.out, true},
           options->jobs_option()},
          options->request),
      .examples =
          "mazegrade merge --out results\nmazegrade merge part-1 part-2 --out results --gradebook export.csv",
      .run = [options] { return merge(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
