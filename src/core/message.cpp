#include "hollowrun/core/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <utility>

namespace hollowrun {
namespace {

std::string in_english(const Message& sentence, const std::vector<std::string>& values) {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const std::string& value : values) arguments.push_back(value);
  const bool is_plural = sentence.plural != nullptr && values.at(0) != "1";
  return fmt::vformat(is_plural ? sentence.plural : sentence.english, arguments);
}

}  // namespace

Refusal::Refusal(std::vector<std::string> values, Message sentence)
    : InputError(in_english(sentence, values)), sentence_(sentence), values_(std::move(values)) {}

}  // namespace hollowrun
