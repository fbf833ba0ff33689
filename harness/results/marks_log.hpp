// marks/ in a results folder: a log that only grows, with a line for each save, and a copy of it. A line has
// a checksum, so one that a kill cut short counts for nothing, and one that is damaged is read from the copy.
// Any number of processes may read and save at once. None of them needs the results folder's lock.
#pragma once

#include <array>
#include <functional>
#include <set>

#include "results/marks.hpp"

namespace mazegrade {

class MarksLog {
 public:
  explicit MarksLog(const fs::path& folder);

  // Takes in what has been saved since the last call, and says whether there was any. Throws HostError.
  bool refresh();

  // Saves all that `decide` gives, or none of it. No other save comes between the marks that it sees and its
  // own. They are on the disk when this returns. Throws HostError.
  void save(const std::function<std::vector<MarkEntry>()>& decide);

  // Takes in one line, unless it is damaged.
  void take(std::string_view line);

  const Marks& marks() const { return marks_; }
  std::uint64_t last_save() const { return saves_.empty() ? 0 : *saves_.rbegin(); }

  // Those that neither file has whole.
  std::uint64_t lost_saves() const { return last_save() - saves_.size(); }

 private:
  struct Copy {
    fs::path path{};
    std::uint64_t inode = 0;
    std::int64_t read = 0;  // To the end of the last whole line.
    bool ends_in_mid_line = false;
  };

  void read_on(Copy& copy);

  std::array<Copy, 2> copies_;
  Marks marks_;
  std::set<std::uint64_t> saves_;
  std::set<std::string, std::less<>> checksums_;
};

}  // namespace mazegrade
