#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/formats/text.hpp"

namespace hollowrun::formats {

/// A place in a JSON text, or a key that is missing or null. It keeps its document alive. Whatever
/// is wrong throws InputError, as in "a.tmj: layers[0].width must be a whole number, not true".
class Json {
 public:
  /// Text that would take too long or too much memory is refused as soon as it passes a limit.
  static Json parse(std::string_view text, std::string_view name);

  bool exists() const { return node_ != nullptr; }
  bool is_text() const;

  /// A missing key is no error until its value is asked for.
  Json operator[](std::string_view key) const;
  /// An array's items; none if it is missing.
  std::vector<Json> items(std::size_t most = 1'000'000) const;

  const std::string& text() const;
  bool flag() const;
  int integer(int least = std::numeric_limits<int>::min(),
              int most = std::numeric_limits<int>::max()) const;
  double number() const;
  /// The array of a key named "data", which only this can read: numbers that fit 32 bits.
  std::vector<std::uint32_t> tiles() const;
  /// A text without its quotes; anything else as JSON spells it.
  std::string spelling() const;

  // A fallback stands in for a missing key only; a wrong value is still refused.
  std::string text_or(std::string_view fallback) const;
  bool flag_or(bool fallback) const { return exists() ? flag() : fallback; }
  double number_or(double fallback) const { return exists() ? number() : fallback; }

  /// Throws "NAME: PATH `complaint`".
  [[noreturn]] void refuse(std::string_view complaint) const;

 private:
  struct Document;

  Json child(const nlohmann::json* node, std::string_view key) const;
  [[noreturn]] void expected(std::string_view what) const;

  std::shared_ptr<const Document> document_;
  const nlohmann::json* node_ = nullptr;
  // Paths are worked out only for errors. A missing key is known by the last value that exists.
  const nlohmann::json* ancestor_ = nullptr;
  std::string missing_keys_;
};

}  // namespace hollowrun::formats
