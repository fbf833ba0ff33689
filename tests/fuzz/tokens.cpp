// In each language, the tokens of any bytes are parts of them, in order, and none is empty.
#include "language/tokens.hpp"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace mazegrade;
  const std::string_view source(reinterpret_cast<const char*>(data), size);
  for (const Language language : {Language::cpp, Language::java, Language::python}) {
    const char* end = source.data();
    for (const Token& token : tokens_of(source, language)) {
      if (token.text.empty() || token.text.data() < end) std::abort();
      end = token.text.data() + token.text.size();
    }
    if (end > source.data() + size) std::abort();
  }
  return 0;
}
