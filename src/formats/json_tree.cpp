#include "json_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "hollowrun/core/input_error.hpp"

namespace hollowrun::formats {
namespace {

constexpr int kDeepestNesting = 64;
constexpr int kMostValues = 16'000'000;
constexpr int kMostTextsAndLists = 3'000'000;
constexpr int kMostObjectsInAList = 100'000;
constexpr std::size_t kLongestReasonBytes = 200;

}  // namespace

JsonTreeBuilder::Tree JsonTreeBuilder::build(std::string_view text, std::string_view name) {
  Tree root;
  JsonTreeBuilder builder(root, name);
  builder.limit(std::ranges::count(text, ','), kMostValues, "JSON values");
  Tree::sax_parse(text, &builder);
  return root;
}

std::optional<std::uint32_t> JsonTreeBuilder::tile_number(double number) {
  if (number < 0 || number > UINT32_MAX) return std::nullopt;
  const auto whole = static_cast<std::uint32_t>(number);
  return whole == number ? std::optional(whole) : std::nullopt;
}

std::vector<std::uint32_t> JsonTreeBuilder::unpacked(const Tree& packed) {
  const Tree::binary_t& bytes = packed.get_binary();
  std::vector<std::uint32_t> tiles(bytes.size() / sizeof(std::uint32_t));
  std::memcpy(tiles.data(), bytes.data(), bytes.size());
  return tiles;
}

bool JsonTreeBuilder::string(std::string& text) {
  count_allocation();
  return add_value(text);
}

bool JsonTreeBuilder::start_object(std::size_t /*size*/) {
  if (!open_.empty()) limit(++open_.back().objects, kMostObjectsInAList, "objects");
  open(Tree::object());
  return true;
}

bool JsonTreeBuilder::key(std::string& text) {
  count_allocation();
  key_ = text;
  return true;
}

bool JsonTreeBuilder::end_object() {
  open_.pop_back();
  return true;
}

bool JsonTreeBuilder::start_array(std::size_t /*size*/) {
  const bool is_data = !open_.empty() && open_.back().node->is_object() && key_ == "data";
  open(Tree::array());
  packing_ = is_data;
  tiles_.clear();
  return true;
}

bool JsonTreeBuilder::end_array() {
  if (std::exchange(packing_, false) && !tiles_.empty()) {
    std::vector<std::uint8_t> bytes(tiles_.size() * sizeof(std::uint32_t));
    std::memcpy(bytes.data(), tiles_.data(), bytes.size());
    *open_.back().node = Tree::binary(std::move(bytes));
  }
  open_.pop_back();
  return true;
}

// The library's message starts with a code, and ends with an echo of the input, which can be huge.
bool JsonTreeBuilder::parse_error(std::size_t /*position*/, const std::string& /*token*/,
                                  const Tree::exception& error) const {
  std::string_view reason = error.what();
  reason.remove_prefix(reason.find(' ') + 1);
  reason = reason.substr(0, std::min(reason.find("; last read"), kLongestReasonBytes));
  throw InputError(fmt::format("{}: not JSON in UTF-8: {}", name_, reason));
}

bool JsonTreeBuilder::add_value(Tree value) {
  place(std::move(value));
  return true;
}

JsonTreeBuilder::Tree& JsonTreeBuilder::place(Tree value) {
  if (open_.empty()) return *root_ = std::move(value);
  Tree& parent = *open_.back().node;
  if (parent.is_object()) return parent[key_] = std::move(value);
  if (std::exchange(packing_, false)) parent = tiles_;
  return parent.emplace_back(std::move(value));
}

void JsonTreeBuilder::open(Tree container) {
  limit(std::ssize(open_) + 1, kDeepestNesting, "levels of nesting");
  count_allocation();
  open_.push_back({&place(std::move(container))});
}

void JsonTreeBuilder::count_allocation() {
  limit(++allocations_, kMostTextsAndLists, "JSON strings, arrays and objects");
}

void JsonTreeBuilder::limit(std::ptrdiff_t count, int most, std::string_view what) const {
  if (count > most) throw InputError(fmt::format("{}: past the limit of {} {}", name_, most, what));
}

}  // namespace hollowrun::formats
