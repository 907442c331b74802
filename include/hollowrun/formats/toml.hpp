#pragma once

#include <filesystem>
#include <initializer_list>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hollowrun::formats {

inline constexpr std::size_t kLargestTomlBytes = std::size_t{256} * 1024;

/// A place in a TOML file: a table, an array, a single value, or a key that is missing. It is cheap
/// to copy and keeps its file alive. Whatever is wrong throws InputError, as in
/// "zone.toml:12: maze.straightness must be a whole number from 0 to 100, not 250".
///
///     const Toml zone = Toml::read(file);
///     const int straightness = zone["maze"]["straightness"].integer(0, 100);
///     for (const Toml& trap : zone["traps"].items()) use(trap["kind"].text());
class Toml {
 public:
  static Toml read(const std::filesystem::path& file);
  /// `first_line` is for a text that is only a part of its file.
  static Toml parse(std::string_view text, std::string_view file_name, int first_line = 1);

  bool exists() const;
  bool is_text() const;
  bool is_array() const;
  bool is_table() const;

  /// A missing key is no error until its value is asked for.
  Toml operator[](std::string_view key) const;
  /// A table's keys in the file's order; none if it is missing.
  std::vector<std::string> keys() const;
  /// An array's items; none if it is missing.
  std::vector<Toml> items() const;
  /// Refuses any other key, which is most likely a typing slip.
  void allow_only(std::initializer_list<std::string_view> known) const;

  std::string text() const;
  bool flag() const;
  int integer(int least = kLeast, int most = kMost) const;
  /// Whole or decimal.
  double number(double least = kLeast, double most = kMost) const;
  /// `number() * factor`, rounded: decimals become fixed point the same way on every machine.
  int scaled(double factor) const;
  std::vector<std::string> texts() const;
  /// A value as the file spells it, quotes and brackets included.
  std::string spelling() const;

  // A fallback stands in for a missing key only; a wrong value is still refused.
  std::string text_or(std::string_view fallback) const;
  bool flag_or(bool fallback) const;
  int integer_or(int fallback, int least = kLeast, int most = kMost) const;
  double number_or(double fallback, double least = kLeast, double most = kMost) const;

  /// The value of `Enum` (or the index) whose entry in `names` is this text.
  template <typename Enum>
  Enum choice(std::span<const std::string_view> names) const {
    return static_cast<Enum>(index_in(names));
  }

  /// From the root, as in "traps[2].kind".
  const std::string& key() const;
  /// Throws "FILE:LINE: `sentence`", for a file that players edit.
  [[noreturn]] void refuse_as(std::string_view sentence) const;
  /// Throws "FILE:LINE: KEY `complaint`", in English, for a file of the assets.
  [[noreturn]] void refuse(std::string_view complaint) const;

 private:
  static constexpr int kLeast = std::numeric_limits<int>::min();
  static constexpr int kMost = std::numeric_limits<int>::max();
  struct Document;
  struct Place;

  explicit Toml(Place place);
  int index_in(std::span<const std::string_view> names) const;
  [[noreturn]] void expected(std::string_view what) const;

  std::shared_ptr<const Place> place_;
};

/// `text` as a TOML string, quotes included.
std::string toml_quoted(std::string_view text);

}  // namespace hollowrun::formats
