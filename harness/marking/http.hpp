// HTTP, by Boost.Beast, which no other file includes. The server listens on the loopback address alone.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "support/units.hpp"

namespace mazegrade {

inline constexpr Bytes largest_request_head = 16 * KiB;  // Other local servers' cookies come along too.
inline constexpr Bytes largest_request_body = 64 * KiB;

struct HttpRequest {
  std::string method{};
  std::string target{};
  std::map<std::string, std::string> fields{};  // By name in lower case. Repeated ones are joined by commas.
  std::string body{};
  int refusal = 0;  // The status to answer with, if it is malformed or too large. Then the rest is empty.

  std::string field(const std::string& name) const;  // Empty if there is none.
};

struct HttpResponse {
  int status = 200;
  std::string type = "text/plain";
  std::string body{};
};

// From all the bytes that a connection has brought so far. Nothing while more are needed.
std::optional<HttpRequest> parse_request(std::string_view bytes);

// Answers one request at a time, until Ctrl-C or its kin. With `port` 0 it takes any that is free, and
// `on_listening` is told which. Throws InputError if the port cannot be had.
void serve_http(int port, const std::function<void(int)>& on_listening,
                const std::function<HttpResponse(const HttpRequest&)>& answer);

}  // namespace mazegrade
