#include "shell/typing.hpp"

#include <algorithm>
#include <charconv>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

std::optional<int> stepped(const NumberField& field, int way) {
  if (!field.value) return way > 0 ? std::optional(field.least) : std::nullopt;
  if (field.may_be_automatic && way < 0 && field.value == field.least) return std::nullopt;
  return std::clamp(*field.value + way * field.step, field.least, field.most);
}

std::string number_rule(const NumberField& field) {
  return field.may_be_automatic
             ? tr("A whole number from {} to {}, or nothing for automatic", field.least, field.most)
             : tr("A whole number from {} to {}", field.least, field.most);
}

std::optional<int> typed_number(const NumberField& field, std::string text) {
  std::erase(text, ' ');
  if (text.empty() && field.may_be_automatic) return std::nullopt;
  int number = 0;
  const char* end = text.data() + text.size();
  const std::from_chars_result read = std::from_chars(text.data(), end, number);
  if (read.ec != std::errc{} || read.ptr != end || number < field.least || number > field.most) {
    throw InputError(number_rule(field));
  }
  return number;
}

}  // namespace

MenuItem number_item(Game& game, const NumberField& field) {
  const std::string digits = field.value ? std::to_string(*field.value) : "";
  const auto accept = [field](const std::string& text) { field.set(typed_number(field, text)); };
  const TextRequest request{field.label, number_rule(field), digits, "0123456789", accept};
  return {.label = field.label,
          .choose = [&game, request] { ask_for_text(game, request); },
          .value = field.value ? digits : tr("Automatic"),
          .help = field.help,
          .adjust = [field](int way) { field.set(stepped(field, way)); }};
}

}  // namespace hollowrun::app
