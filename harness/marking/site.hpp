// The marking page's server: who may ask, and what each address answers.
#pragma once

#include <chrono>

#include "marking/actions.hpp"
#include "marking/http.hpp"
#include "marking/name_hider.hpp"
#include "marking/undo_list.hpp"

namespace mazegrade {

// Why a request is not answered, if it is not. Every address starts with "/SECRET/".
std::optional<HttpResponse> refusal_of(const HttpRequest& request, std::string_view secret);

class MarkingSite {
 public:
  MarkingSite(MarkedClass& marked, bool hides_names, int jobs);

  const std::string& secret() const { return secret_; }

  // It never throws.
  HttpResponse answer(const HttpRequest& request);

 private:
  struct Visit {
    std::string team{};
    std::chrono::steady_clock::time_point time{};
  };

  HttpResponse route(const HttpRequest& request);
  void save(const PageMessage& action);
  JsonValue news_for(const PageMessage& page);
  JsonValue write_results();
  NameHider hider_for(const TeamSubmission& team) const;

  MarkedClass& marked_;
  bool hides_names_;
  int jobs_;
  std::string secret_;
  UndoList undo_list_;
  std::map<std::string, Visit> visits_;  // By page.
  std::string progress_version_;
  JsonValue progress_;
};

}  // namespace mazegrade
