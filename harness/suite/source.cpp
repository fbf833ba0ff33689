#include "suite/source.hpp"

#include "suite/description/description.hpp"
#include "support/assets.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr Bytes max_provided_size = 64 * MiB;
constexpr std::size_t max_provided_files = 1000;

std::string plain_text(std::string bytes) { return with_plain_newlines(decode_text(std::move(bytes))); }

std::string file_of_suite(const std::string& name) {
  std::error_code missing;
  if (!fs::exists(name, missing) && !missing) {
    throw InputError(
        formatted("{}: there is no such suite\nhelp: --suite takes a YAML file, which mazegrade init DIR "
                  "writes, or one of {}",
                  name, join(built_in_kinds(), ", ")));
  }
  return fs::is_directory(name, missing) ? (fs::path(name) / "suite.yaml").native() : name;
}

// The dates change no result, so nobody is graded again for them.
std::string hash_of_suite(const std::string& text, YamlNode tree) {
  const auto is_deadline = [](const YamlNode& member) { return member.key == "deadline"; };
  return std::erase_if(tree.items, is_deadline) == 0 ? hash_of({text}) : hash_of({to_yaml(tree), "deadline"});
}

}  // namespace

SuiteSource::SuiteSource(const std::string& name_or_file)
    : name_(name_or_file), is_built_in_(is_built_in_kind(name_or_file)) {
  file_ = is_built_in_ ? formatted("cases/{}/suite.yaml", name_) : file_of_suite(name_);
  const std::string text =
      plain_text(is_built_in_ ? std::string(asset(file_)) : read_file(file_, max_yaml_size));
  tree_ = read_yaml(text, file_);
  hash_ = hash_of_suite(text, tree_);
  std::error_code is_pipe;
  if (!is_built_in_ && fs::is_regular_file(file_, is_pipe)) secrets_.insert(fs::canonical(file_));
}

fs::path SuiteSource::locate(const Field& file) const {
  fs::path path = fs::path(file_).parent_path() / replace_all(file.text(), "\\", "/");
  std::error_code missing;
  if (!is_built_in_ && !fs::exists(path, missing)) {
    file.refuse(formatted("cannot find {}", path.native()),
                "a path starts from the folder that holds the suite");
  }
  return path;
}

Kind SuiteSource::read_kind(const Field& kind) {
  if (is_built_in_kind(lower_case(kind.text()))) return mazegrade::read_kind(lower_case(kind.text()));
  if (fs::path(kind.text()).extension().empty() && !fs::exists(fs::path(file_).parent_path() / kind.text()))
    kind.refuse_value("a file that describes the assignment, or one of " + join(built_in_kinds(), ", "));
  const fs::path path = locate(kind);
  Kind& known = kinds_[fs::canonical(path)];
  if (known) return known;
  known = mazegrade::read_kind(path.has_parent_path() ? path : "." / path);
  hash_ = hash_of({hash_, known->text});
  return known;
}

fs::path SuiteSource::locate_solution(const Field& solution) {
  fs::path path = locate(solution);
  secrets_.insert(fs::canonical(path));
  return path;
}

SuiteSource::MazeFile SuiteSource::read_maze_file(const Field& file) {
  const fs::path path = locate(file);
  if (!is_built_in_) {
    if (!fs::is_regular_file(path))
      file.refuse(path.native() + " is not a file", "give each maze a case of its own");
    secrets_.insert(fs::canonical(path));
  }
  MazeFile maze{path, plain_text(is_built_in_ ? std::string(asset(path.native())) : read_file(path))};
  hash_ = hash_of({hash_, maze.text});
  return maze;
}

void SuiteSource::provide_file(const Field& item, const fs::path& path, const std::string& name,
                               Files& provided) {
  if (!fs::is_regular_file(path))
    item.refuse(path.native() + " is not a file", "provide only files and folders");
  if (std::ranges::any_of(secrets_,
                          [&](const fs::path& secret) { return is_within(fs::canonical(path), secret); })) {
    item.refuse(formatted("this would show {} to every submission", path.native()),
                "keep the course's files in a folder apart from the suite and its mazes");
  }
  provided_size_ += fs::file_size(path);
  if (provided_size_ > max_provided_size || provided.size() == max_provided_files) {
    item.refuse(formatted("the course's files are past the limit of {} files or {}", max_provided_files,
                          size_text(max_provided_size)),
                "provide only what a build needs");
  }

  if (!provided.emplace(name, file_at(path)).second) {
    item.refuse(formatted("two of the course's files would be named {}", name), "provide one of them");
  }
}

Files SuiteSource::read_starter(const Field& starter, const std::vector<fs::path>& secrets) {
  secrets_.insert(secrets.begin(), secrets.end());
  return read_provided(starter);
}

Files SuiteSource::read_provided(const Field& provide) {
  const bool is_list = provide.node().type == YamlNode::Type::list;
  if (!is_list && provide.node().text.empty())
    provide.refuse_value("a list of files or folders, or [] for none");
  Files provided;
  for (const Field& item : is_list ? provide.list() : std::vector{provide}) {
    const fs::path path = locate(item);
    if (!fs::is_directory(path)) {
      provide_file(item, path, path.filename(), provided);
      continue;
    }
    for (fs::recursive_directory_iterator entry(path); entry != end(entry); ++entry) {
      if (entry->path().filename().native().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_symlink() || !entry->is_directory()) {
        provide_file(item, entry->path(), entry->path().lexically_relative(path), provided);
      }
    }
  }
  hash_ = hash_of({hash_, hash_of_files(provided)});
  return provided;
}

}  // namespace mazegrade
