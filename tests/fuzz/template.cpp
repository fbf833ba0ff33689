// Any bytes are a template of source code or a HostError, and a condition that holds changes nothing.
#include "course/code/template.hpp"

#include <cstdint>
#include <cstdlib>

#include "support/error.hpp"
#include "support/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace mazegrade;
  const std::string text(reinterpret_cast<const char*>(data), size);
  // The list has one item, so that loops within loops stay short.
  const View view{{"yes", true}, {"no", false}, {"name", "Maze"}, {"list", std::vector{View{{"name", 7}}}}};
  const Files templates{{"plain", {text}},
                        {"wrapped", {"% if yes\n" + text + "\n% end\n"}},
                        {"parts/part.in", {"`no:never`$name\n"}}};
  try {
    const std::string plain = rendered(templates, "plain", view);
    // A stray directive of its own could end the block around it.
    const bool has_directives = contains(text, "% ");
    const std::string wrapped = rendered(templates, "wrapped", view);
    if (!has_directives && trim_end(wrapped) != trim_end(plain)) std::abort();
  } catch (const HostError&) {
    return 0;
  }
  return 0;
}
