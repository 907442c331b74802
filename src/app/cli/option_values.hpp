#pragma once

#include <string>
#include <string_view>
#include <utility>

// The values that options take. Each reader throws InputError, naming the option and the value.
namespace hollowrun::app::cli {

struct OptionValue {
  std::string_view option;
  std::string_view text;

  /// Always decimal: "010" is ten.
  int number(int least, int most) const;
  /// Two numbers, as in "16x10", "0,-200" or "1..1000". `form` shows that to the user.
  std::pair<int, int> pair(std::string_view separator, std::string_view form) const;
  /// "KIND=N".
  std::pair<std::string, int> kind_and_count() const;
  /// Any UTF-8 text, as it is.
  std::string seed() const;

  [[noreturn]] void refuse(std::string_view wanted) const;
};

}  // namespace hollowrun::app::cli
