#pragma once

#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hollowrun::formats {

/// Builds a tree from the events of nlohmann's SAX parser, and throws InputError at a syntax error
/// or as soon as a limit is passed. Tiled's "data" arrays hold millions of numbers, so one that has
/// only tile numbers becomes a binary value, a quarter of the size. No JSON text can spell one.
class JsonTreeBuilder {
 public:
  using Tree = nlohmann::json;

  /// `name` begins each message.
  static Tree build(std::string_view text, std::string_view name);

  /// Nothing unless it is a whole number that fits 32 bits.
  static std::optional<std::uint32_t> tile_number(double number);
  /// The numbers that a binary value stands for.
  static std::vector<std::uint32_t> unpacked(const Tree& packed);

  // The SAX interface.
  bool null() { return add_value(nullptr); }
  bool boolean(bool flag) { return add_value(flag); }
  bool number_integer(std::int64_t number) { return add_number(number); }
  bool number_unsigned(std::uint64_t number) { return add_number(number); }
  bool number_float(double number, const std::string& /*spelling*/) { return add_number(number); }
  bool string(std::string& text);
  static bool binary(Tree::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/);
  bool key(std::string& text);
  bool end_object();
  bool start_array(std::size_t /*size*/);
  bool end_array();
  [[noreturn]] bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                                const Tree::exception& error) const;

 private:
  /// An array or an object whose end is still to come.
  struct Open {
    Tree* node = nullptr;
    int objects = 0;
  };

  JsonTreeBuilder(Tree& root, std::string_view name) : root_(&root), name_(name) {}

  template <typename Number>
  bool add_number(Number number) {
    const auto tile = packing_ ? tile_number(static_cast<double>(number)) : std::nullopt;
    if (!tile) return add_value(number);
    tiles_.push_back(*tile);
    return true;
  }
  bool add_value(Tree value);
  Tree& place(Tree value);
  void open(Tree container);
  void count_allocation();
  void limit(std::ptrdiff_t count, int most, std::string_view what) const;

  Tree* root_;
  std::string_view name_;
  std::vector<Open> open_;
  std::string key_;
  bool packing_ = false;  // The innermost array's items are in `tiles_`.
  std::vector<std::uint32_t> tiles_;
  int allocations_ = 0;
};

}  // namespace hollowrun::formats
