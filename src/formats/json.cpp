#include "json.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/text.hpp"
#include "json_tree.hpp"

namespace hollowrun::formats {
namespace {

std::optional<std::string> path_to(const nlohmann::json* target, const nlohmann::json& from) {
  if (&from == target) return "";
  if (!from.is_structured()) return std::nullopt;
  int index = 0;
  for (auto item = from.begin(); item != from.end(); ++item, ++index) {
    if (const auto rest = path_to(target, *item)) {
      return (from.is_array() ? fmt::format("[{}]", index) : "." + item.key()) + *rest;
    }
  }
  return std::nullopt;
}

}  // namespace

struct Json::Document {
  std::string name;
  nlohmann::json root;
};

Json Json::parse(std::string_view text, std::string_view name) {
  Json top;
  top.document_ = std::make_shared<const Document>(
      Document{std::string(name), JsonTreeBuilder::build(text, name)});
  top.node_ = top.ancestor_ = &top.document_->root;
  return top;
}

Json Json::child(const nlohmann::json* node, std::string_view key) const {
  Json found;
  found.document_ = document_;
  found.ancestor_ = node != nullptr ? node : ancestor_;
  if (node == nullptr) {
    found.missing_keys_.append(missing_keys_).append(".").append(key);
  } else if (!node->is_null()) {
    found.node_ = node;
  }
  return found;
}

bool Json::is_text() const { return exists() && node_->is_string(); }

Json Json::operator[](std::string_view key) const {
  if (!exists()) return child(nullptr, key);
  if (!node_->is_object()) expected("an object");
  const auto found = node_->find(key);
  return child(found == node_->end() ? nullptr : &*found, key);
}

std::vector<Json> Json::items(std::size_t most) const {
  if (!exists()) return {};
  if (!node_->is_array()) expected("an array");
  if (node_->size() > most) refuse(fmt::format("is past the limit of {} items", most));
  std::vector<Json> found;
  found.reserve(node_->size());
  for (const nlohmann::json& item : *node_) found.push_back(child(&item, {}));
  return found;
}

const std::string& Json::text() const {
  if (!is_text()) expected("text");
  return node_->get_ref<const std::string&>();
}

bool Json::flag() const {
  if (!exists() || !node_->is_boolean()) expected("true or false");
  return node_->get<bool>();
}

int Json::integer(int least, int most) const {
  const double value = exists() && node_->is_number() ? node_->get<double>() : std::nan("");
  if (value >= least && value <= most && std::floor(value) == value) return static_cast<int>(value);
  expected(fmt::format("a whole number from {} to {}", least, most));
}

double Json::number() const {
  if (!exists() || !node_->is_number()) expected("a number");
  return node_->get<double>();
}

std::vector<std::uint32_t> Json::tiles() const {
  if (exists() && node_->is_binary()) return JsonTreeBuilder::unpacked(*node_);
  if (!exists() || !node_->is_array()) expected("an array");
  // An array that was not packed is empty, or has an item that is no tile number.
  for (const nlohmann::json& item : *node_) {
    if (item.is_number() && JsonTreeBuilder::tile_number(item.get<double>())) continue;
    child(&item, {}).expected("a whole number that fits 32 bits");
  }
  return {};
}

std::string Json::spelling() const {
  if (!exists()) return "";
  if (node_->is_object()) return "an object";
  if (node_->is_array() || node_->is_binary()) return "an array";
  return is_text() ? text() : node_->dump();
}

std::string Json::text_or(std::string_view fallback) const {
  return exists() ? text() : std::string(fallback);
}

void Json::refuse(std::string_view complaint) const {
  const std::string path = path_to(ancestor_, document_->root).value_or("") + missing_keys_;
  throw InputError(fmt::format("{}: {} {}", document_->name,
                               path.empty() ? "the file" : path.substr(path[0] == '.' ? 1 : 0),
                               complaint));
}

void Json::expected(std::string_view what) const {
  if (!exists()) refuse(fmt::format("is missing; it must be {}", what));
  refuse(fmt::format("must be {}, not {}", what, is_text() ? excerpt(text()) : spelling()));
}

std::string json_quoted(std::string_view text) {
  if (is_utf8(text)) return nlohmann::json(text).dump();
  throw InputError(fmt::format("cannot write {}: it is not UTF-8 text", excerpt(text)));
}

}  // namespace hollowrun::formats
