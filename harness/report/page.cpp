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

struct ToContext {
  Context operator()(std::monostate) const { return false; }
  Context operator()(bool truth) const { return truth; }
  Context operator()(long long integer) const { return std::to_string(integer); }
  Context operator()(double number) const { return number_text(number); }
  Context operator()(const std::string& text) const { return text.empty() ? Context(false) : Context(text); }
  Context operator()(const Data::List& items) const {
    Context list(Context::type::list);
    for (const Data& item : items) list.push_back(std::visit(*this, item.value));
    return list;
  }
  Context operator()(const Data::Object& fields) const {
    Context object;
    for (const auto& [name, item] : fields) object[name] = std::visit(*this, item.value);
    return object;
  }
};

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

std::string fill_template(std::string_view name, const Data& data) {
  Template& markup = template_named(name);
  std::string filled;
  markup.render(std::visit(ToContext(), data.value), [&](const std::string& piece) { filled += piece; });
  if (!markup.is_valid()) throw HostError(std::string(name) + ": " + markup.error_message());
  return filled;
}

std::string html_page(std::string_view title, std::string body, std::string_view style,
                      std::string_view script) {
  return fill_template("harness/report/assets/page.html",
                       Data::Object{{"title", title},
                                    {"style", std::string(asset("harness/report/assets/page.css"))
                                                  .append(asset("harness/report/assets/figures.css"))
                                                  .append(style)},
                                    {"body", std::move(body)},
                                    {"shapes", asset("harness/report/assets/shapes.html")},
                                    {"script", script}});
}

}  // namespace mazegrade
