// Any bytes are refused as bad input, or are an input that reads back from its clean form and can be solved.
#include <cstdint>
#include <cstdlib>

#include "judge/answer.hpp"
#include "judge/print.hpp"
#include "maze/text/read.hpp"
#include "maze/text/write.hpp"
#include "suite/description/recognise.hpp"
#include "support/encoding.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace mazegrade;
  Input input;
  try {
    input = read_built_in_input(decode_text({bytes, bytes + size}), "fuzz");
  } catch (const InputError&) {
    return 0;
  }
  if (input.cell_count() > 100'000) return 0;  // A few bytes can declare millions of walls.
  if (read_input(input.kind, to_text(input), "clean") != input) std::abort();
  const Accept accept = input.kind->accept;
  if (judge_answer(input, right_answer(input, accept), {accept}).fault != Fault::none) std::abort();
  return 0;
}
