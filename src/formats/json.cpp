#include "json.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/text.hpp"

namespace hollowrun::formats {
namespace {

constexpr int kDeepestNesting = 64;
constexpr int kMostValues = 16'000'000;
constexpr int kMostTextsAndLists = 3'000'000;
constexpr int kMostObjectsInAList = 100'000;

/// The place of the quote that closes the string that opens `at`, or the text's end.
std::size_t end_of_string(std::string_view text, std::size_t at) {
  while (++at < text.size() && text[at] != '"') at += static_cast<int>(text[at] == '\\');
  return at;
}

/// Refuses text that is past a limit. Gives it with every array or object below the top emptied.
std::string checked_outline(std::string_view text, std::string_view name) {
  std::vector<int> objects_at_depth{0};
  int values = 0;
  int allocations = 0;
  const auto limit = [&](std::ptrdiff_t count, int most, std::string_view what) {
    if (count <= most) return;
    throw InputError(fmt::format("{}: past the limit of {} {}", name, most, what));
  };
  std::string outline;
  std::size_t kept_from = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    switch (text[at]) {
      case ',': limit(++values, kMostValues, "JSON values"); continue;
      case ']':
      case '}':
        if (objects_at_depth.size() == 3) kept_from = at;
        if (objects_at_depth.size() > 1) objects_at_depth.pop_back();
        continue;
      case '{': limit(++objects_at_depth.back(), kMostObjectsInAList, "objects"); [[fallthrough]];
      case '[':
        limit(std::ssize(objects_at_depth), kDeepestNesting, "levels of nesting");
        objects_at_depth.push_back(0);
        if (objects_at_depth.size() == 3) outline += text.substr(kept_from, at + 1 - kept_from);
        break;
      case '"': at = end_of_string(text, at); break;
      default: continue;
    }
    limit(++allocations, kMostTextsAndLists, "JSON strings, arrays and objects");
  }
  return outline += text.substr(kept_from);
}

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
};

Json Json::parse(std::string_view text, std::string_view name, void (*check_top)(const Json&)) {
  const auto top_of = [&](nlohmann::json root) {
    Json top;
    top.document_ = std::make_shared<const Document>(Document{std::string(name), std::move(root)});
    top.node_ = top.ancestor_ = &top.document_->root;
    return top;
  };
  const std::string outline = checked_outline(text, name);
  try {
    // A broken outline means broken text, and the whole text gives the right line for that.
    if (check_top != nullptr && nlohmann::json::accept(outline)) {
      check_top(top_of(nlohmann::json::parse(outline)));
    }
    return top_of(nlohmann::json::parse(text));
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

std::vector<std::uint32_t> Json::words() const {
  if (!exists() || !node_->is_array()) expected("an array");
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
