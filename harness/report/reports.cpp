#include "report/reports.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "report/colour.hpp"
#include "report/formats.hpp"
#include "report/student_view.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

const Format& format_named(std::string_view name) {
  const auto* found = std::ranges::find(formats, name, &Format::name);
  if (found == formats.end()) throw InputError(formatted("there is no report format \"{}\"", name));
  return *found;
}

// A device or a pipe is written to. Anything else is replaced, even a link that a student left in its place.
bool is_stream(const fs::path& file) {
  std::error_code missing;
  return file.native().starts_with("/dev/") || fs::is_fifo(fs::symlink_status(file, missing));
}

// A mistyped path should come to light before the grading, and not after it.
void require_writable(const fs::path& file) {
  const auto refuse = [&](std::string_view cause) {
    return InputError(
        formatted("{}: {}\nhelp: give --report a file that you may write", file.native(), cause));
  };
  std::error_code missing;
  if (!file.has_filename() || fs::is_directory(fs::symlink_status(file, missing)))
    throw refuse("is a folder");
  if (is_stream(file)) return;
  fs::path folder = fs::absolute(file).parent_path();
  while (folder.has_relative_path() && !fs::exists(folder, missing)) folder = folder.parent_path();
  if (access((folder / ".").c_str(), W_OK) < 0)
    throw refuse(formatted("cannot be written: {}", std::strerror(errno)));
}

ReportRequest read_request(std::string_view option, const std::vector<std::string>& format_names) {
  const std::size_t equals = option.find('=');
  const std::string format = lower_case(option.substr(0, equals));
  if (!is_among(format, format_names)) {
    throw InputError(
        formatted("there is no report format \"{}\" here\nhelp: write --report FORMAT[=FILE], with one of {}",
                  format, join(format_names, ", ")));
  }
  if (equals == std::string_view::npos) return {format};
  const std::string_view file = option.substr(equals + 1);
  if (file.empty())
    throw InputError(formatted("--report {0}= names no file\nhelp: write {0}=FILE, or just {0}", format));
  if (file == "-" || file == "/dev/stdout") return {format};
  require_writable(file);
  return {format, file};
}

std::string destination_of(const ReportRequest& request) {
  return request.file.empty() ? "standard output" : fs::absolute(request.file).lexically_normal().native();
}

}  // namespace

std::vector<std::string> report_format_names() {
  std::vector<std::string> all(formats.size());
  std::ranges::transform(formats, all.begin(), &Format::name);
  return all;
}

std::vector<ReportRequest> read_report_requests(const std::vector<std::string>& options,
                                                const std::vector<std::string>& format_names) {
  std::vector<ReportRequest> requests;
  for (const std::string& option : options) {
    ReportRequest request = read_request(option, format_names);
    const auto rival = std::ranges::find(requests, destination_of(request), destination_of);
    if (rival != requests.end()) {
      throw InputError(formatted(
          "the {} and {} reports would both go to {}\nhelp: give each its own file, as --report FORMAT=FILE",
          rival->format, request.format, destination_of(request)));
    }
    requests.push_back(std::move(request));
  }
  if (std::ranges::none_of(requests, [](const ReportRequest& one) { return one.file.empty(); }))
    requests.push_back({"text"});
  return requests;
}

bool always_exits_zero(const std::vector<ReportRequest>& requests) {
  return std::ranges::any_of(requests,
                             [](const ReportRequest& one) { return format_named(one.format).exits_zero; });
}

std::string render_report(const Result& result, std::string_view format, const ReportOptions& options) {
  const auto render = format_named(format).render;
  return options.staff ? render(result, options) : render(student_view(result), options);
}

void write_reports(const std::vector<ReportRequest>& requests,
                   const std::function<Passages(const ReportRequest&)>& render) {
  Passages printed;
  for (const ReportRequest& request : requests) {
    const Passages report = render(request);
    if (request.file.empty())
      printed.add(report);
    else if (is_stream(request.file))
      write_file(request.file, report.plain());
    else
      replace_file(request.file, report.plain());
  }
  // Last, so that a reader who stops early, as `head` does, costs no file.
  const std::string text = wants_colour(STDOUT_FILENO) ? printed.coloured() : printed.plain();
  std::fwrite(text.data(), 1, text.size(), stdout);
}

void write_reports(const Result& result, const std::vector<ReportRequest>& requests,
                   const ReportOptions& options) {
  const Result shown = options.staff ? result : student_view(result);
  write_reports(requests, [&](const ReportRequest& request) -> Passages {
    const Format& format = format_named(request.format);
    if (format.also != nullptr) format.also(shown, options);
    if (request.file.empty() && request.format == "text" && isatty(STDOUT_FILENO) != 0)
      return terminal_report(shown, options);
    return Passages().add(format.render(shown, options));
  });
}

}  // namespace mazegrade
