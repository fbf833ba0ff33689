// Any bytes are refused as bad input, or describe an assignment whose mazes read back and whose right answers
// pass.
#include "suite/description/description.hpp"

#include <cstdint>
#include <cstdlib>

#include "judge/answer.hpp"
#include "judge/print.hpp"
#include "maze/families.hpp"
#include "maze/text/read.hpp"
#include "maze/text/write.hpp"
#include "support/encoding.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace mazegrade;
  Input input;
  try {
    const Kind kind = kind_described(decode_text({bytes, bytes + size}), "fuzz.yaml");
    const std::vector<Family> families = families_of(kind);
    input =
        generate(kind, {families[size % families.size()].name, 5, 5, size, 0, kind->input.has_many ? 2 : 1});
  } catch (const InputError&) {
    return 0;
  }
  if (read_any_input(input.kind, to_text(input), "clean").mazes != input.mazes) std::abort();
  const Accept accept = input.kind->accept;
  if (judge_answer(input, right_answer(input, accept), {accept}).fault != Fault::none) std::abort();
  return 0;
}
