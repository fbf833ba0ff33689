#include "suite/suite_files.hpp"

#include "suite/read_suite.hpp"
#include "suite/source.hpp"
#include "support/format.hpp"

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

Files files_of(YamlNode root, const Suite& suite, SuiteSource& source) {
  Files files;
  for (YamlNode& group : root.find("groups")->items) {
    for (YamlNode& test : group.find("cases")->items) {
      YamlNode* file = test.find("file");
      if (file == nullptr) continue;
      auto [path, text] = source.read_maze_file({*file, source.root().file()});
      file->text = formatted("mazes/{}-{}", files.size() + 1, fs::path(path).filename().native());
      files[file->text].content = std::move(text);
    }
  }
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

Files whole_suite_files(const std::string& name_or_file) {
  SuiteSource source(name_or_file);
  return files_of(source.tree(), read_suite(source), source);
}

Files public_suite_files(const std::string& name_or_file) {
  SuiteSource source(name_or_file);
  const Suite suite = read_suite(source);
  YamlNode root = source.tree();
  remove_key(root, "secret");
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
