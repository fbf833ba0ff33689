// Which of a submission's sources starts the program, for the languages in which no makefile says so.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/suite.hpp"

namespace mazegrade {

using Names = std::set<std::string, std::less<>>;

// A place at which a program could start.
struct EntryPoint {
  std::string name{};    // As a suite's `main` would have it, with dots between the parts.
  bool is_usual = true;  // Others count only where there is none such.
  bool reads_input = false;
};

// What a quick look at one file shows.
struct SourceOutline {
  std::string file{};
  Names declared{};  // The names by which others use it.
  Names mentioned{};
  std::vector<EntryPoint> entry_points{};
  bool reads_input = false;  // Outside its entry points.
  bool uses_test_library = false;
};

// UTF-8 with no byte-order mark, from whatever an editor saved.
std::string source_text(const std::string& bytes);

// Whether it lies in a folder of old versions or of a build's output.
bool is_set_aside(std::string_view file);
bool is_test(const SourceOutline& source);

// Those that `first` may use, directly or not, and itself.
std::set<const SourceOutline*> used_from(const SourceOutline& first,
                                         const std::vector<SourceOutline>& sources);

struct Main {
  const SourceOutline* source = nullptr;
  std::string name{};
};

// Those with the best claim: one, unless there is none or the submission is ambiguous.
std::vector<Main> likeliest_mains(const std::vector<SourceOutline>& sources, const Suite& suite);

// Why `mains` will not do. Empty if it is one. `what` is "class with a main method" or the like.
std::string objection_to(const std::vector<Main>& mains, std::string_view what, const Suite& suite);

}  // namespace mazegrade
