#include "results/submission_bytes.hpp"

#include <nlohmann/json.hpp>

namespace mazegrade {
namespace {

using Json = nlohmann::json;

// Names and contents are any bytes, which JSON cannot hold and CBOR can.
Json to_binary(const std::string& text) {
  return Json::binary(std::vector<std::uint8_t>(text.begin(), text.end()));
}

std::string from_binary(const Json& json) { return {json.get_binary().begin(), json.get_binary().end()}; }

Json encode_repairs(const Repairs& repairs) {
  Json notes = Json::array();
  for (const auto& [action, reason, names] : repairs.kinds()) {
    for (const std::string& name : names)
      notes.push_back(Json::array({to_binary(action), to_binary(name), to_binary(reason)}));
  }
  return notes;
}

Repairs decode_repairs(const Json& notes) {
  Repairs repairs;
  for (const Json& note : notes)
    repairs.note(from_binary(note.at(0)), from_binary(note.at(1)), from_binary(note.at(2)));
  return repairs;
}

Json encode_tree(const Tree& whole) {
  const auto& [files, archives] = whole;
  Json json{{"files", Json::array()}, {"archives", Json::array()}};
  for (const auto& [name, file] : files)
    json["files"].push_back(Json::array({to_binary(name), to_binary(file.content), file.executable}));
  for (const auto& [name, tree, repairs] : archives)
    json["archives"].push_back(Json::array({to_binary(name), encode_tree(tree), encode_repairs(repairs)}));
  return json;
}

Tree decode_tree(const Json& json) {
  Tree tree;
  for (const Json& file : json.at("files"))
    tree.files[from_binary(file.at(0))] = {from_binary(file.at(1)), file.at(2)};
  for (const Json& archive : json.at("archives"))
    tree.archives.push_back(
        {from_binary(archive.at(0)), decode_tree(archive.at(1)), decode_repairs(archive.at(2))});
  return tree;
}

}  // namespace

std::string bytes_of(const Submission& submission) {
  Json json = encode_tree(submission);
  json["repairs"] = submission.repairs;
  json["refusal"] = submission.refusal;
  json["omissions"] = Json::array();
  for (const auto& [name, cause] : submission.omissions)
    json["omissions"].push_back(Json::array({to_binary(name), to_binary(cause)}));
  std::string bytes;
  Json::to_cbor(json, bytes);
  return bytes;
}

std::optional<Submission> submission_from(std::string_view bytes) try {
  const Json json = Json::from_cbor(bytes);
  Submission submission{decode_tree(json), json.at("repairs"), json.at("refusal")};
  for (const Json& omission : json.at("omissions"))
    submission.omissions.push_back({from_binary(omission.at(0)), from_binary(omission.at(1))});
  return submission;
} catch (const Json::exception&) {
  return std::nullopt;
}

}  // namespace mazegrade
