#include "report/page.hpp"

#include <map>
#include <mustache.hpp>

#include "support/assets.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using Context = kainjow::mustache::data;
using Template = kainjow::mustache::mustache;

Context context_of(const JsonValue& value) {
  if (value.is_boolean()) return value.get<bool>();
  if (value.is_number_integer()) return std::to_string(value.get<long long>());
  if (value.is_number()) return number_text(value.get<double>());
  if (value.is_array()) {
    Context list(Context::type::list);
    for (const JsonValue& item : value) list.push_back(context_of(item));
    return list;
  }
  if (value.is_object()) {
    Context object;
    for (const auto& [name, item] : value.get_ref<const JsonObject&>()) object[name] = context_of(item);
    return object;
  }
  const auto* text = value.get_ptr<const std::string*>();
  return text == nullptr || text->empty() ? Context(false) : Context(*text);
}

// Parsing a template costs more than filling it, and a class's pages fill thousands.
Template& template_named(std::string_view name) {
  thread_local std::map<std::string, Template, std::less<>> parsed;
  if (const auto known = parsed.find(name); known != parsed.end()) return known->second;
  Template& markup = parsed.try_emplace(std::string(name), std::string(asset(name))).first->second;
  markup.set_custom_escape(html_text);
  return markup;
}

}  // namespace

std::string html_text(std::string_view text) { return kainjow::mustache::html_escape(printable(text)); }

std::string fill_template(std::string_view name, const JsonValue& data) {
  Template& markup = template_named(name);
  std::string filled;
  markup.render(context_of(data), [&](const std::string& piece) { filled += piece; });
  if (!markup.is_valid()) throw HostError(std::string(name) + ": " + markup.error_message());
  return filled;
}

std::string html_page(std::string_view title, std::string body, std::string_view style,
                      std::string_view script) {
  return fill_template("harness/report/assets/page.html",
                       JsonObject{{"title", title},
                                  {"style", std::string(asset("harness/report/assets/page.css"))
                                                .append(asset("harness/report/assets/figures.css"))
                                                .append(style)},
                                  {"body", std::move(body)},
                                  {"shapes", asset("harness/report/assets/shapes.html")},
                                  {"script", script}});
}

}  // namespace mazegrade
