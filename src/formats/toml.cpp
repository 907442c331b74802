#include "hollowrun/formats/toml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/text/translate.hpp"
#include "toml_source.hpp"

namespace hollowrun::formats {
namespace {

/// toml++ recurses once for each part of a dotted key, and limits only the nesting of brackets.
constexpr int kMostKeyDots = 1000;
constexpr std::string_view kReplacementLetter = "\ufffd";

std::string description_of(const toml::node& node) {
  if (node.is_table()) return tr("a table");
  if (node.is_array()) return tr("a list");
  if (node.is_string()) return toml_quoted(node.as_string()->get());
  if (node.is_floating_point()) return fmt::format("{}", node.as_floating_point()->get());
  std::ostringstream out;
  out << toml::node_view<const toml::node>(node);
  return out.str();
}

}  // namespace

struct Toml::Document {
  std::string file_name;
  int lines_before = 0;
  TomlSource source;
  toml::table root;

  [[noreturn]] void refuse(std::size_t line, std::string_view complaint) const {
    throw InputError(fmt::format("{}:{}: {}", file_name, lines_before + line, complaint));
  }
};

struct Toml::Place {
  std::shared_ptr<const Document> document;
  const toml::node* node = nullptr;  // Null if the key is missing.
  std::string key;                   // From the root, as in "traps[2].kind".
  std::size_t line = 1;              // For a missing key, its table's.

  Place child(const toml::node* found, std::string path) const {
    return {document, found, std::move(path), found != nullptr ? found->source().begin.line : line};
  }
};

Toml::Toml(Place place) : place_(std::make_shared<const Place>(std::move(place))) {}

Toml Toml::read(const std::filesystem::path& file) {
  return parse(read_file(file, kLargestTomlBytes), text_of(file));
}

Toml Toml::parse(std::string_view text, std::string_view file_name, int first_line) {
  require_plain_text(text, file_name);
  const auto document = std::make_shared<Document>(
      Document{std::string(file_name), first_line - 1, TomlSource(text)});
  if (document->source.key_dots() > kMostKeyDots) {
    throw InputError(fmt::format("{}: past the limit of {} dots in keys", file_name, kMostKeyDots));
  }
  try {
    document->root = toml::parse(document->source.plain_text());
  } catch (const toml::parse_error& error) {
    document->refuse(error.source().begin.line, error.description());
  }
  return Toml(Place{document, &document->root});
}

bool Toml::exists() const { return place_->node != nullptr; }
bool Toml::is_text() const { return exists() && place_->node->is_string(); }
bool Toml::is_array() const { return exists() && place_->node->is_array(); }
bool Toml::is_table() const { return exists() && place_->node->is_table(); }

Toml Toml::operator[](std::string_view key) const {
  if (exists() && !is_table()) expected("a table");
  return Toml(
      place_->child(exists() ? place_->node->as_table()->get(key) : nullptr,
                    fmt::format("{}{}{}", place_->key, place_->key.empty() ? "" : ".", key)));
}

std::vector<std::string> Toml::keys() const {
  if (!exists()) return {};
  if (!is_table()) expected("a table");
  const toml::table& table = *place_->node->as_table();
  std::vector<std::string> names;
  for (const auto& entry : table) names.emplace_back(entry.first.str());
  std::stable_sort(names.begin(), names.end(), [&](const std::string& a, const std::string& b) {
    return table.get(a)->source().begin < table.get(b)->source().begin;
  });
  return names;
}

std::vector<Toml> Toml::items() const {
  if (!exists()) return {};
  if (!is_array()) expected("a list");
  std::vector<Toml> found;
  for (const toml::node& item : *place_->node->as_array()) {
    found.push_back(Toml(place_->child(&item, fmt::format("{}[{}]", place_->key, found.size()))));
  }
  return found;
}

void Toml::allow_only(std::initializer_list<std::string_view> known) const {
  for (const std::string& key : keys()) {
    if (std::find(known.begin(), known.end(), key) != known.end()) continue;
    (*this)[key].refuse(
        fmt::format("is unknown; the keys here are {}", fmt::join(std::span(known), ", ")));
  }
}

std::string Toml::text() const {
  if (!exists()) expected("text in quotes");
  if (!is_text())
    refuse_as(tr("{} must be text in quotes, not {}", key(), description_of(*place_->node)));
  const std::string typed = spelling();
  if (!place_->document->source.was_utf8() && typed.find(kReplacementLetter) != std::string::npos) {
    refuse_as(tr("{} is not UTF-8 text; save the file as UTF-8", key()));
  }
  if (typed.find(kNoBreakSpace) == std::string::npos) return place_->node->as_string()->get();
  // Inside quotes a no-break space is meant, so this string is read again as it was typed.
  try {
    return toml::parse("text = " + typed)["text"].value_or("");
  } catch (const toml::parse_error& error) {
    refuse(error.description());
  }
}

std::string Toml::spelling() const {
  if (!exists()) return "";
  const toml::source_region& region = place_->node->source();
  return place_->document->source.text_between({region.begin.line, region.begin.column},
                                               {region.end.line, region.end.column});
}

bool Toml::flag() const {
  if (!exists()) expected("true or false");
  if (!place_->node->is_boolean()) {
    // TRANSLATORS: "true" and "false" are what the file must say, so they stay.
    refuse_as(tr("{} must be true or false, not {}", key(), description_of(*place_->node)));
  }
  return place_->node->as_boolean()->get();
}

int Toml::integer(int least, int most) const {
  const bool numeric = exists() && place_->node->is_number();
  const auto value = numeric ? place_->node->value<double>() : std::nullopt;
  if (value && *value >= least && *value <= most && std::floor(*value) == *value) {
    return static_cast<int>(*value);
  }
  if (least == kLeast && most == kMost) expected("a whole number");
  if (!exists()) expected(fmt::format("a whole number from {} to {}", least, most));
  refuse_as(tr("{} must be a whole number from {} to {}, not {}", key(), least, most,
               description_of(*place_->node)));
}

double Toml::number(double least, double most) const {
  const auto value = exists() ? place_->node->value<double>() : std::nullopt;
  if (value && *value >= least && *value <= most) return *value;
  expected(value ? fmt::format("a number from {} to {}", least, most) : "a number");
}

int Toml::scaled(double factor) const {
  const double most = std::floor(kMost / factor);
  return static_cast<int>(std::lround(number(-most, most) * factor));
}

std::vector<std::string> Toml::texts() const {
  std::vector<std::string> found;
  for (const Toml& item : items()) found.push_back(item.text());
  return found;
}

std::string Toml::text_or(std::string_view fallback) const {
  return exists() ? text() : std::string(fallback);
}

bool Toml::flag_or(bool fallback) const { return exists() ? flag() : fallback; }

int Toml::integer_or(int fallback, int least, int most) const {
  return exists() ? integer(least, most) : fallback;
}

double Toml::number_or(double fallback, double least, double most) const {
  return exists() ? number(least, most) : fallback;
}

int Toml::index_in(std::span<const std::string_view> names) const {
  const auto found =
      is_text() ? std::find(names.begin(), names.end(), folded(text())) : names.end();
  if (found == names.end()) expected(fmt::format("one of {}", fmt::join(names, ", ")));
  return static_cast<int>(found - names.begin());
}

const std::string& Toml::key() const { return place_->key; }

void Toml::refuse_as(std::string_view sentence) const {
  place_->document->refuse(place_->line, sentence);
}

void Toml::refuse(std::string_view complaint) const {
  refuse_as(fmt::format("{} {}", key().empty() ? "the file" : key(), complaint));
}

void Toml::expected(std::string_view what) const {
  if (!exists()) refuse(fmt::format("is missing; it must be {}", what));
  refuse(fmt::format("must be {}, not {}", what, description_of(*place_->node)));
}

std::string toml_quoted(std::string_view text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value<std::string>(text),
                              toml::format_flags::allow_unicode_strings);
  return out.str();
}

}  // namespace hollowrun::formats
