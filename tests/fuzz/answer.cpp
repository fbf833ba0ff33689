// Any output gets a printable judgement and a picture, and the same one when it arrives in two pieces.
// The first three bytes choose the maze, the rules and where the pieces meet.
#include "judge/answer.hpp"

#include <cstdint>
#include <cstdlib>
#include <utility>

#include "judge/picture.hpp"
#include "maze/families.hpp"
#include "suite/description/description.hpp"
#include "support/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace mazegrade;
  if (size < 4) return 0;
  const Kind kind = read_kind(built_in_kinds()[(bytes[1] >> 3) % built_in_kinds().size()]);
  const Input maze = FreshInputs(kind, 0).at(bytes[0], 4).input;
  const Rules rules{kind->output.shows_path() && (bytes[1] & 2) != 0 ? Accept::any_path : Accept::shortest,
                    static_cast<Spacing>(bytes[1] >> 2 & 1)};
  const std::string output(bytes + 3, bytes + size);
  const Judgement whole = judge_answer(maze, output, rules);
  picture_of(maze, whole, rules.accept);

  std::string_view first = std::string_view(output).substr(0, 1 + bytes[2]);
  std::string_view second = std::string_view(output).substr(first.size());
  const Judgement pieces = judge_stream(
      maze, [&] { return std::exchange(first, std::exchange(second, {})); }, rules);
  if (pieces.message != whole.message || printable(whole.message) != whole.message) std::abort();
  if (whole.message.empty() != (whole.fault == Fault::none)) std::abort();
  return 0;
}
