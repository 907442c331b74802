#include "cli/option_values.hpp"

#include <fmt/format.h>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/text.hpp"

namespace hollowrun::app::cli {
namespace {

std::optional<int> typed_number(std::string_view text) {
  return formats::whole_number(formats::folded(text));
}

}  // namespace

int OptionValue::number(int least, int most) const {
  const std::optional<int> value = typed_number(text);
  if (value && *value >= least && *value <= most) return *value;
  refuse(fmt::format("a whole number from {} to {}", least, most));
}

std::pair<int, int> OptionValue::pair(std::string_view separator, std::string_view form) const {
  const std::string lower = formats::folded(text);
  const std::size_t split = lower.find(separator);
  if (split == std::string::npos) refuse(form);
  const std::optional<int> first = typed_number(lower.substr(0, split));
  const std::optional<int> second = typed_number(lower.substr(split + separator.size()));
  if (!first || !second) refuse(form);
  return {*first, *second};
}

std::pair<std::string, int> OptionValue::kind_and_count() const {
  const std::size_t split = text.find('=');
  const auto count =
      split == std::string_view::npos ? std::nullopt : typed_number(text.substr(split + 1));
  if (!count || *count < 0) refuse("a kind and a count, as KIND=N");
  return {formats::folded(text.substr(0, split)), *count};
}

std::string OptionValue::seed() const {
  if (!formats::is_utf8(text)) throw InputError(fmt::format("{} takes UTF-8 text", option));
  return std::string(text);
}

void OptionValue::refuse(std::string_view wanted) const {
  throw InputError(fmt::format("{} takes {}, not {}", option, wanted, formats::excerpt(text)));
}

}  // namespace hollowrun::app::cli
