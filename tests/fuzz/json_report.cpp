// Any bytes are a stored result or an InputError, and a result that is written out again reads back the same.
#include <cstdint>
#include <cstdlib>

#include "report/json.hpp"
#include "support/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace mazegrade;
  std::string written;
  try {
    written = json_report(result_from_json({reinterpret_cast<const char*>(data), size}));
  } catch (const InputError&) {
    return 0;
  }
  if (json_report(result_from_json(written)) != written) std::abort();
  return 0;
}
