#include "marking/site.hpp"

#include <unistd.h>

#include "marking/marks_view.hpp"
#include "marking/work_view.hpp"
#include "support/assets.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

std::string new_secret() {
  std::array<std::uint64_t, 2> noise{};
  checked(getentropy(noise.data(), sizeof noise), "draw a secret");
  return formatted("{:016x}{:016x}", noise[0], noise[1]);
}

// At any port, since an SSH tunnel may have another at its near end. A name that someone else's DNS could
// point here is none of these.
bool is_loopback_host(std::string_view host) {
  if (const std::size_t colon = host.rfind(':');
      colon != std::string_view::npos && is_digits(host.substr(colon + 1)))
    host = host.substr(0, colon);
  return is_among(lower_case(host), {"127.0.0.1", "localhost", "[::1]"});
}

std::string_view address_in(std::string_view target, std::string_view secret) {
  return target.substr(0, target.find('?')).substr(secret.size() + 2);
}

HttpResponse asset_at(std::string_view address) {
  static const std::map<std::string, std::string> types{
      {".html", "text/html"}, {".css", "text/css"}, {".js", "text/javascript"}, {".svg", "image/svg+xml"}};
  const std::string name =
      address == "page.css" ? "harness/report/assets/page.css"
                            : formatted("harness/marking/assets/{}", address.empty() ? "mark.html" : address);
  if (!is_among(name, asset_names())) return {.status = 404, .body = "There is no such page.\n"};
  return {.type = types.at(fs::path(name).extension()), .body = std::string(asset(name))};
}

HttpResponse as_json(const JsonValue& data) {
  return {.type = "application/json", .body = json_text(data, false)};
}

}  // namespace

std::optional<HttpResponse> refusal_of(const HttpRequest& request, std::string_view secret) {
  const auto refuse = [](int status, const char* why) { return HttpResponse{.status = status, .body = why}; };
  if (request.refusal != 0) return refuse(request.refusal, "The request is malformed or too large.\n");
  const std::string host = request.field("host");
  if (!is_loopback_host(host)) return refuse(403, "Ask for 127.0.0.1 or localhost.\n");
  if (request.fields.contains("origin") && request.field("origin") != "http://" + host)
    return refuse(403, "Other sites may not ask.\n");
  // By their hashes, so that the time which it takes tells nothing.
  const std::string opening = formatted("/{}/", secret);
  if (hash_of({request.target.substr(0, opening.size())}) != hash_of({opening}))
    return refuse(403, "Open the whole link that mazegrade mark printed. Each run has a new one.\n");
  if (!is_among(request.method, {"GET", "POST"})) return refuse(405, "There is no such method here.\n");
  if (request.method == "POST" && !request.field("content-type").starts_with("application/json"))
    return refuse(415, "Send JSON.\n");
  return std::nullopt;
}

MarkingSite::MarkingSite(MarkedClass& marked, bool hides_names, int jobs)
    : marked_(marked), hides_names_(hides_names), jobs_(jobs), secret_(new_secret()) {}

// The page tries again after our own failure, and not after a refusal.
HttpResponse MarkingSite::answer(const HttpRequest& request) try {
  if (std::optional<HttpResponse> refusal = refusal_of(request, secret_)) return std::move(*refusal);
  return route(request);
} catch (const std::exception& error) {
  const std::string cause = printable(error.what());
  return {.status = dynamic_cast<const InputError*>(&error) == nullptr ? 500 : 422,
          .body = hides_names_ ? NameHider(marked_.roll().download.students).in_text(cause) : cause};
}

HttpResponse MarkingSite::route(const HttpRequest& request) {
  const std::string_view address = address_in(request.target, secret_);
  if (request.method == "GET") return asset_at(address);
  const PageMessage message(request.body);
  marked_.refresh();
  marked_.refresh_team(message.text("showing"));
  if (address == "results") return as_json(write_results());
  if (address == "save") save(message);
  if (address == "save" || address == "news") return as_json(news_for(message));
  if (address != "work") return {.status = 404, .body = "There is no such page.\n"};
  const TeamSubmission* team = marked_.team_with_key(message.text("showing"));
  if (team == nullptr) throw InputError("this student is no longer in the results");
  return as_json(
      JsonObject{{"work", work_view(marked_, *team, hider_for(*team))}, {"news", news_for(message)}});
}

void MarkingSite::save(const PageMessage& action) {
  marked_.marks().save([&] {
    const Marks& marks = marked_.marks().all();
    if (action.text("do") == "undo") return undo_list_.entries_to_undo(action.text("step"), marks);
    std::vector<MarkEntry> entries = entries_for(action, marked_);
    undo_list_.remember(action.text("id"), entries, marks);
    return entries;
  });
}

// The page says what it has, and gets the long parts only when they have changed.
JsonValue MarkingSite::news_for(const PageMessage& page) {
  const std::string& edition = marked_.edition();
  const std::string version = formatted("{} {}", edition, marked_.marks().log().last_save());
  if (std::exchange(progress_version_, version) != version) progress_ = progress_view(marked_, hides_names_);

  const auto now = std::chrono::steady_clock::now();
  std::erase_if(visits_,
                [&](const auto& visit) { return now - visit.second.time > std::chrono::seconds(10); });
  const std::string visitor = page.text("page").substr(0, 32);
  visits_.erase(visitor);
  std::vector<std::string> taken;
  taken.reserve(visits_.size());
  for (const auto& [other, visit] : visits_) taken.push_back(visit.team);
  const TeamSubmission* team = marked_.team_with_key(page.text("showing"));
  if (team != nullptr) visits_[visitor] = {team->key, now};

  return JsonObject{
      {"folder", hash_of({fs::weakly_canonical(marked_.folder().path()).native()}).substr(0, 12)},
      {"edition", edition},
      {"version", version},
      {"roster", page.text("edition") == edition ? JsonValue() : roster_view(marked_, hides_names_)},
      {"progress", page.text("version") == version ? JsonValue() : progress_},
      {"taken", taken},
      {"sheet", team == nullptr ? JsonValue() : sheet_view(marked_, *team, hider_for(*team))}};
}

// Only the first line of the account is free of names.
JsonValue MarkingSite::write_results() {
  const std::string account = publish_marks(marked_.folder().path(), jobs_).account;
  return JsonObject{{"account", hides_names_ ? account.substr(0, account.find('\n')) : account}};
}

NameHider MarkingSite::hider_for(const TeamSubmission& team) const {
  return hides_names_ ? NameHider(team.members) : NameHider();
}

}  // namespace mazegrade
