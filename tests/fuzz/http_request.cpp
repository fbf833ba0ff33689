// Any bytes are a request, a refusal, or too few; more bytes change no request; and none gets in with no
// secret.
#include <cstdint>
#include <cstdlib>

#include "marking/site.hpp"
#include "support/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace mazegrade;
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  const std::optional<HttpRequest> request = parse_request(bytes);
  if (!request || request->refusal != 0) return 0;
  const std::optional<HttpRequest> longer = parse_request(bytes + "more");
  if (!longer || longer->target != request->target || longer->fields != request->fields ||
      longer->body != request->body)
    std::abort();
  if (!refusal_of(*request, "5ec2e7") &&
      !(contains(bytes, " /5ec2e7/") && contains(lower_case(bytes), "\nhost:")))
    std::abort();
  return 0;
}
