// Which programs have each fingerprint, and from that the programs nearest to one. A fingerprint weighs less
// the more of the class have it, and nothing if most do.
#pragma once

#include "similarity/fingerprints.hpp"

namespace mazegrade {

// One for all the submissions that have just these fingerprints, so that copies cannot make their own code
// common.
struct DistinctProgram {
  Fingerprints fingerprints{};
  bool is_of_class = false;
};

struct NearProgram {
  std::uint32_t program = 0;
  double similarity = 0;  // The weight that the two share, over the geometric mean of their weights.
  double contained = 0;   // The same, over the lesser of their weights.
  int shared = 0;         // The number of fingerprints that this weight comes from.
};

class FingerprintIndex {
 public:
  explicit FingerprintIndex(const std::vector<DistinctProgram>& programs);

  const Fingerprints& common() const { return common_; }

  // Room to work in, which one thread can use again and again.
  struct Tally {
    std::vector<std::uint32_t> weights{};  // By program.
    std::vector<char> is_own{};            // By entry.
  };

  // The nearest first, and the program itself among them. The work for one does not grow with the class.
  std::vector<NearProgram> nearest(std::uint32_t program, std::size_t most, Tally& tally) const;

 private:
  // A fingerprint that several programs have, and that has weight.
  struct Entry {
    std::size_t first = 0;  // In holders_.
    std::uint32_t count = 0;
    std::uint32_t weight = 0;
  };

  struct Weighed {
    std::uint32_t weight = 0;
    int counted = 0;                       // Its fingerprints that have weight.
    std::vector<std::uint32_t> entries{};  // The rarest first.
  };

  double similarity_of(std::uint32_t one, std::uint32_t other, std::uint32_t shared_weight) const;
  std::vector<NearProgram> candidates(std::uint32_t program, std::size_t most, Tally& tally) const;

  std::vector<Weighed> programs_;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> holders_;
  Fingerprints common_;
};

}  // namespace mazegrade
