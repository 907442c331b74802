#include "json.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/text.hpp"
#include "json_scan.hpp"

namespace hollowrun::formats {
namespace {

/// The library's message without its code, and without its echo of the input, which can be huge.
std::string_view reason_of(const nlohmann::json::exception& error) {
  std::string_view reason = error.what();
  reason.remove_prefix(reason.find(' ') + 1);
  return reason.substr(0, std::min(reason.find("; last read"), std::size_t{200}));
}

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
  std::vector<std::vector<std::uint32_t>> tile_lists;
};

Json Json::parse(std::string_view text, std::string_view name, void (*check_top)(const Json&)) {
  JsonScan scan = scan_json(text, name);
  const auto top_of = [](Document document) {
    Json top;
    top.document_ = std::make_shared<const Document>(std::move(document));
    top.node_ = top.ancestor_ = &top.document_->root;
    return top;
  };
  if (check_top != nullptr && nlohmann::json::accept(scan.outline)) {
    check_top(top_of({std::string(name), nlohmann::json::parse(scan.outline)}));
  }
  try {
    nlohmann::json root = nlohmann::json::parse(scan.lean_text, nullptr, false);
    // Only the whole text gives the right line and column for a fault.
    if (root.is_discarded()) root = nlohmann::json::parse(text);
    return top_of({std::string(name), std::move(root), std::move(scan.tile_lists)});
  } catch (const nlohmann::json::exception& error) {
    throw InputError(fmt::format("{}: not JSON in UTF-8: {}", name, reason_of(error)));
  }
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
  if (!exists() || !node_->is_array()) expected("an array");
  const auto& lists = document_->tile_lists;
  if (node_->size() == 1 && node_->front().is_number_unsigned()) {
    if (const auto place = node_->front().get<std::uint64_t>(); place < lists.size())
      return lists[place];
  }
  std::vector<std::uint32_t> found;
  found.reserve(node_->size());
  for (const nlohmann::json& item : *node_) {
    const double value = item.is_number() ? item.get<double>() : -1;
    if (value < 0 || value > UINT32_MAX || value != static_cast<std::uint32_t>(value)) {
      child(&item, {}).expected("a whole number that fits 32 bits");
    }
    found.push_back(static_cast<std::uint32_t>(value));
  }
  return found;
}

std::string Json::spelling() const {
  if (!exists()) return "";
  if (node_->is_structured()) return node_->is_array() ? "an array" : "an object";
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

bool is_utf8(std::string_view text) {
  try {
    return !nlohmann::json(text).dump().empty();
  } catch (const nlohmann::json::type_error&) {
    return false;
  }
}

std::string json_quoted(std::string_view text) {
  try {
    return nlohmann::json(text).dump();
  } catch (const nlohmann::json::type_error&) {
    throw InputError(fmt::format("cannot write {}: it is not UTF-8 text", excerpt(text)));
  }
}

}  // namespace hollowrun::formats
