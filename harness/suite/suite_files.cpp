#include "suite/suite_files.hpp"

#include "maze/text/write.hpp"
#include "suite/keys.hpp"
#include "suite/read_suite.hpp"
#include "suite/source.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

void remove_key(YamlNode& map, std::string_view key) {
  std::erase_if(map.items, [&](const YamlNode& member) { return member.key == key; });
}

void set_key(YamlNode& map, const std::string& key, const std::string& text) {
  remove_key(map, key);
  map.items.push_back({.type = YamlNode::Type::text, .key = key, .text = text});
}

const Group& group_named(const YamlNode& name, const Suite& suite) {
  return *std::ranges::find(suite.groups, Field(name, "").text(), &Group::name);
}

// What needed a hidden group now needs what that group did.
void skip_hidden_needs(YamlNode& list, const Suite& suite) {
  for (YamlNode& owner : list.items) {
    while (owner.find("needs") != nullptr) {
      const Group& needed = group_named(*owner.find("needs"), suite);
      if (!needed.hidden) break;
      remove_key(owner, "needs");
      if (!needed.needs.empty()) set_key(owner, "needs", needed.needs);
    }
  }
}

std::string kind_file(const Assignment& assignment, std::string_view folder) {
  return formatted("kinds/{}{}.yaml", folder, replace_all(assignment.name, "\\", "-"));
}

// Replaces each file that a suite names by a copy.
class Copier {
 public:
  Copier(const Suite& suite, SuiteSource& source) : suite_(suite), source_(source) {}

  Files copy_for(YamlNode& root) && {
    copy_kind(root, suite_.kind);
    for (YamlNode& node : root.find("groups")->items) {
      const Group& group = group_named(*node.find("name"), suite_);
      copy_kind(node, group.cases.front().input.kind);
      std::vector<YamlNode>& cases = node.find("cases")->items;
      if (suite_.solution.empty()) {
        for (YamlNode& test : cases) copy_files(test);
      } else {
        cases = with_outputs(cases, group);
      }
    }
    return std::move(files_);
  }

 private:
  // An assignment is named after its file, so two of one name get a folder each.
  void copy_kind(YamlNode& owner, const Kind& kind) {
    if (owner.find("kind") == nullptr || kind->is_built_in) return;
    std::string file = kind_file(*kind, "");
    for (int number = 2; files_.contains(file) && files_[file].content != kind->text; ++number)
      file = kind_file(*kind, formatted("{}/", number));
    files_[file].content = kind->text;
    owner.find("kind")->text = file;
  }

  std::string add_maze(std::string_view name, std::string text) {
    std::string file = formatted("mazes/{}-{}", files_.size() + 1, name);
    files_[file].content = std::move(text);
    return file;
  }

  void copy_files(YamlNode& test) {
    for (YamlNode* file : {test.find("file"), test.find("output_file")}) {
      if (file == nullptr) continue;
      auto [path, text] = source_.read_maze_file({*file, source_.root().file()});
      file->text = add_maze(fs::path(path).filename().native(), std::move(text));
    }
  }

  // One node for each case, where a `count` stood for many.
  std::vector<YamlNode> with_outputs(const std::vector<YamlNode>& nodes, const Group& group) {
    std::vector<YamlNode> all;
    for (YamlNode node : nodes) {
      const auto spec = Field(node, "").find("generate");
      const auto count = spec ? spec->find("count") : std::nullopt;
      std::uint64_t left = count ? count->whole_number(1, max_cases) : 1;
      for (const char* key : {"maze", "generate", "expect", "output"}) remove_key(node, key);
      for (; left > 0; --left) {
        const Case& test = group.cases.at(all.size());
        node.find("name")->text = test.name;
        set_key(node, "file", add_maze("input.txt", to_text(test.input)));
        set_key(node, "output_file", add_maze("output.txt", test.input.expected.value()));
        remove_key(node, "expect");
        if (test.input.flaw) set_key(node, "expect", "malformed");
        all.push_back(node);
      }
    }
    return all;
  }

  const Suite& suite_;
  SuiteSource& source_;
  Files files_;
};

Files files_of(YamlNode root, const Suite& suite, SuiteSource& source) {
  Files files = Copier(suite, source).copy_for(root);
  if (suite.kind && !suite.solution.empty()) set_key(root, "compare_outputs", "true");
  remove_key(root, "solution");
  remove_key(root, "starter");
  remove_key(root, "provide");
  if (suite.provided.empty()) {
    root.items.push_back({.type = YamlNode::Type::list, .key = "provide"});
  } else if (suite.provided != provided_by_default(suite)) {
    set_key(root, "provide", "provided");
    for (const auto& [name, file] : suite.provided) files["provided/" + name] = file;
  }
  files["suite.yaml"].content = to_yaml(root);
  return files;
}

}  // namespace

std::string kind_file_of(const Suite& suite) { return kind_file(*suite.kind, ""); }

Files whole_suite_files(const Suite& suite) {
  SuiteSource source(suite.name);
  return files_of(source.tree(), suite, source);
}

Files public_suite_files(const Suite& suite) {
  SuiteSource source(suite.name);
  YamlNode root = source.tree();
  remove_key(root, "secret");
  remove_key(root, "deadline");  // A student's own check has no use for it, and may have no time zones.
  if (YamlNode* rubric = root.find("rubric")) {
    for (YamlNode& item : rubric->items) {
      for (const char* for_markers : {"about", "deductions"}) remove_key(item, for_markers);
    }
  }
  YamlNode& groups = *root.find("groups");
  std::erase_if(groups.items,
                [&](const YamlNode& group) { return group_named(*group.find("name"), suite).hidden; });
  if (groups.items.empty()) {
    source.root().at("groups").refuse("every group is hidden, so there is nothing to hand out",
                                      "add a public group");
  }
  skip_hidden_needs(groups, suite);
  if (YamlNode* requirements = root.find("requirements")) skip_hidden_needs(*requirements, suite);
  return files_of(std::move(root), suite, source);
}

}  // namespace mazegrade
