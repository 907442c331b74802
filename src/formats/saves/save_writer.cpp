#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "hollowrun/formats/save.hpp"
#include "json.hpp"
#include "saves/hunt_rows.hpp"
#include "saves/save_fields.hpp"

namespace hollowrun::formats {
namespace {

/// Gathers the members of one JSON object.
class SaveWriter {
 public:
  static bool lacks(std::string_view) { return false; }

  template <typename Number>
  void operator()(std::string_view key, Number value, std::int64_t, std::int64_t) {
    add(key, std::to_string(value));
  }
  template <typename Value>
  void operator()(std::string_view key, Value& value) {
    add(key, spell(value));
  }

  template <typename Value>
  void named(std::string_view key, Value value, std::span<const std::string_view> names) {
    add(key, json_quoted(names[static_cast<int>(value)]));
  }
  template <typename Value, typename Names>
  void named(std::string_view key, std::vector<Value>& values, const Names& names) {
    std::vector<std::string> words;
    words.reserve(values.size());
    for (const Value value : values) words.emplace_back(names[static_cast<int>(value)]);
    add(key, spell(words));
  }

  /// A text for each row, with each value as `width` digits.
  template <typename Value>
  void rows(std::string_view key, const Grid<Value>& grid, std::string_view digits, int width = 1) {
    std::vector<std::string> lines(grid.height());
    for_each_tile(grid.bounds(), [&](TilePos at) {
      const auto value = static_cast<std::size_t>(grid[at]);
      if (width == 2) lines[at.y] += digits[value / digits.size()];
      lines[at.y] +=
          digits[width == 2 ? value % digits.size() : std::min(value, digits.size() - 1)];
    });
    add(key, spell(lines));
  }

  std::string object() const { return "{" + members_ + "}"; }

 private:
  void add(std::string_view key, std::string_view json) {
    members_ += fmt::format(R"({}"{}":{})", members_.empty() ? "" : ",", key, json);
  }

  static std::string spell(bool flag) { return flag ? "true" : "false"; }
  static std::string spell(std::string& text) { return json_quoted(text); }
  static std::string spell(sim::HuntSample& sample) { return hunt_row(sample); }
  static std::string spell(std::vector<bool>& flags) {
    std::string digits;
    for (const bool flag : flags) digits += flag ? '1' : '0';
    return json_quoted(digits);
  }
  template <typename Item>
  static std::string spell(std::vector<Item>& items) {
    std::string list;
    for (Item& item : items) list += (list.empty() ? "" : ",") + spell(item);
    return "[" + list + "]";
  }
  template <typename Record>
  static std::string spell(Record& record) {
    SaveWriter writer;
    fields(writer, record);
    return writer.object();
  }

  std::string members_;
};

}  // namespace

std::string write_save(const campaign::Campaign& campaign) {
  // The lists of fields serve for reading too, and so take nothing constant.
  campaign::Campaign progress = campaign;
  island::Map island = *campaign.island;
  SaveWriter writer;
  writer("version", kSaveVersion, 0, 0);
  fields(writer, progress);
  writer("island", island);
  std::string body = writer.object();
  for (const campaign::Visit& visit : campaign.visits) {
    body.append("\n").append(*visit.map);
    std::replace(body.end() - std::ssize(*visit.map), body.end(), '\n', ' ');
  }
  return seal_save(body);
}

}  // namespace hollowrun::formats
