#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/core/input_error.hpp"

namespace hollowrun {

/// English that is marked for the catalogues, and not looked up yet: a plain value, for a constant
/// table or a module that knows no language. `tr` words it.
struct Message {
  const char* english = nullptr;
  const char* plural = nullptr;
  const char* context = nullptr;
};

constexpr Message marked(const char* english) { return {english}; }
constexpr Message marked_in(const char* context, const char* english) {
  return {english, nullptr, context};
}
constexpr Message marked_plural(const char* one, const char* many) { return {one, many}; }

/// An InputError of the rules. `what` is in English; it keeps the sentence and its values apart, so
/// that `text::reason_of` can give it in the player's language. The first value counts for a
/// plural.
class Refusal : public InputError {
 public:
  template <typename... Values>
  explicit Refusal(Message sentence, const Values&... values)
      : Refusal(std::vector<std::string>{spelt(values)...}, sentence) {}

  const Message& sentence() const { return sentence_; }
  const std::vector<std::string>& values() const { return values_; }

 private:
  Refusal(std::vector<std::string> values, Message sentence);

  static std::string spelt(std::string_view value) { return std::string(value); }
  static std::string spelt(std::integral auto value) { return std::to_string(value); }

  Message sentence_;
  std::vector<std::string> values_;
};

}  // namespace hollowrun
