// The last saves of this server, so that a marker can take them back.
#pragma once

#include "results/marks.hpp"

namespace mazegrade {

class UndoList {
 public:
  // To be called before `entries` are saved.
  void remember(const std::string& id, const std::vector<MarkEntry>& entries, const Marks& marks);

  // What anyone has changed since is left alone. Throws InputError if the save is not remembered.
  std::vector<MarkEntry> entries_to_undo(const std::string& id, const Marks& marks) const;

 private:
  struct Step {
    std::string id{};
    std::vector<std::pair<MarkEntry, MarkEntry>> before_and_after{};
  };
  std::vector<Step> steps_;
};

}  // namespace mazegrade
