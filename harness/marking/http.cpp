#include "marking/http.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <list>
#include <sstream>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using RequestHandler = std::function<HttpResponse(const HttpRequest&)>;

constexpr std::size_t most_connections = 128;
constexpr std::chrono::seconds time_to_ask{10};
constexpr std::chrono::seconds time_to_take_answer{60};

std::string bytes_to_send(HttpResponse given) {
  http::response<http::string_body> response(static_cast<http::status>(given.status), 11,
                                             std::move(given.body));
  response.set("Content-Type", given.type + "; charset=utf-8");
  response.set(
      "Content-Security-Policy",
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; "
      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'");
  response.set("X-Content-Type-Options", "nosniff");
  response.set("Cross-Origin-Resource-Policy", "same-origin");
  response.set("Referrer-Policy", "same-origin");
  response.set("Cache-Control", "no-store");
  response.keep_alive(false);
  response.prepare_payload();
  std::ostringstream bytes;
  bytes << response;
  return bytes.str();
}

// One request and its answer. It lives for as long as a read or a write is under way.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, const RequestHandler& answer)
      : socket_(std::move(socket)), timer_(socket_.get_executor()), answer_(answer) {}

  void start() {
    close_after(time_to_ask);
    read();
  }

  void close() {
    error_code already_closed;
    socket_.close(already_closed);
  }

 private:
  void close_after(std::chrono::seconds time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](error_code cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) self->close();
    });
  }

  // It reads on after it has answered, since closing with bytes unread would lose the answer.
  void read() {
    socket_.async_read_some(asio::buffer(chunk_),
                            [self = shared_from_this()](error_code error, std::size_t size) {
                              if (error) return;
                              if (self->sent_.empty()) self->take({self->chunk_.data(), size});
                              self->read();
                            });
  }

  void take(std::string_view bytes) {
    const std::optional<HttpRequest> request = parse_request(received_.append(bytes));
    if (!request) return;
    sent_ = bytes_to_send(answer_(*request));
    close_after(time_to_take_answer);
    asio::async_write(socket_, asio::buffer(sent_),
                      [self = shared_from_this()](error_code error, std::size_t) {
                        self->socket_.shutdown(tcp::socket::shutdown_send, error);
                      });
  }

  tcp::socket socket_;
  asio::steady_timer timer_;
  const RequestHandler& answer_;
  std::array<char, 16 * KiB> chunk_{};
  std::string received_;
  std::string sent_;
};

// The oldest gives way, so that connections which say nothing keep nobody out.
void accept_next(tcp::acceptor& acceptor, std::list<std::weak_ptr<Connection>>& open,
                 const RequestHandler& answer) {
  acceptor.async_accept([&](error_code error, tcp::socket socket) {
    std::erase_if(open, [](const auto& connection) { return connection.expired(); });
    if (open.size() >= most_connections) {
      open.front().lock()->close();
      open.pop_front();
    }
    if (!error) {
      const auto connection = std::make_shared<Connection>(std::move(socket), answer);
      open.push_back(connection);
      connection->start();
    }
    accept_next(acceptor, open, answer);
  });
}

tcp::acceptor listening_on(int port, asio::io_context& context) try {
  return {context, {asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)}};
} catch (const boost::system::system_error& error) {
  throw InputError(
      formatted("cannot listen on port {}: {}\nhelp: name another with --port, or leave that out", port,
                error.code().message()));
}

}  // namespace

std::string HttpRequest::field(const std::string& name) const {
  const auto found = fields.find(name);
  return found == fields.end() ? "" : found->second;
}

std::optional<HttpRequest> parse_request(std::string_view bytes) {
  http::request_parser<http::string_body> parser;
  parser.header_limit(largest_request_head);
  parser.body_limit(largest_request_body);
  error_code error;
  for (std::string_view rest = bytes; !error && !parser.is_done() && !rest.empty();)
    rest.remove_prefix(parser.put(asio::buffer(rest.data(), rest.size()), error));
  if (error == http::error::header_limit) return HttpRequest{.refusal = 431};
  if (error == http::error::body_limit) return HttpRequest{.refusal = 413};
  if (error && error != http::error::need_more) return HttpRequest{.refusal = 400};
  // A body in chunks can take any number of bytes to say little.
  if (!parser.is_done() && bytes.size() > largest_request_head + largest_request_body)
    return HttpRequest{.refusal = 413};
  if (!parser.is_done()) return std::nullopt;

  auto& message = parser.get();
  HttpRequest request{
      std::string(message.method_string()), std::string(message.target()), {}, std::move(message.body())};
  for (const auto& field : message) {
    const auto [place, is_new] = request.fields.try_emplace(lower_case(std::string(field.name_string())));
    place->second.append(is_new ? "" : ", ").append(std::string(field.value()));
  }
  return request;
}

void serve_http(int port, const std::function<void(int)>& on_listening, const RequestHandler& answer) {
  asio::io_context context;
  tcp::acceptor acceptor = listening_on(port, context);
  asio::signal_set signals(context, SIGINT, SIGTERM);
  struct sigaction hang_up {};
  sigaction(SIGHUP, nullptr, &hang_up);
  if (hang_up.sa_handler != SIG_IGN) signals.add(SIGHUP);  // Under nohup it stays ignored.
  signals.async_wait([&](error_code, int) { context.stop(); });
  std::list<std::weak_ptr<Connection>> open;
  accept_next(acceptor, open, answer);
  on_listening(acceptor.local_endpoint().port());
  context.run();
}

}  // namespace mazegrade
