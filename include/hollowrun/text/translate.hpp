#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <exception>
#include <filesystem>
#include <string>
#include <type_traits>

#include "hollowrun/core/message.hpp"

// Text in the player's language. docs/languages.md says how to write it, and how to translate it.
namespace hollowrun::text {

/// Speaks a language such as "pt_BR" from now on, from `folder`/pt_BR/LC_MESSAGES/hollowrun.mo or
/// else `folder`/pt/..., whatever locales the system has. With neither it speaks English, as it
/// does at first, and gives false.
bool use_language(const std::filesystem::path& folder, const std::string& language);

/// The message with its placeholders filled: in English if it has no translation, or if that does
/// not fit the values.
std::string worded(const Message& message, std::int64_t count, fmt::format_args values);

/// A title from the assets, or as it stands if the catalogue lacks it, as it will a maker's own.
std::string asset_title(const char* context, const std::string& title);

/// What an error says, in the player's language.
std::string reason_of(const std::exception& error);

/// A literal whose placeholders the compiler has checked against `Values`.
template <typename... Values>
struct CheckedLiteral {
  // NOLINTNEXTLINE(google-explicit-constructor): calls take the bare literal.
  consteval CheckedLiteral(const char* literal) : english(literal), checked(literal) {}

  const char* english;
  fmt::format_string<const Values&...> checked;
};
template <typename... Values>
using English = std::type_identity_t<CheckedLiteral<Values...>>;

/// The values are not made const, as fmt 12 would then miss the name of a `fmt::arg`.
template <typename... Values>
std::string tr(const Message& message, Values&&... values) {
  return worded(message, 1, fmt::make_format_args(values...));
}

template <typename... Values>
std::string tr(English<Values...> sentence, const Values&... values) {
  return tr(Message{sentence.english}, values...);
}

/// For English that has more than one meaning.
template <typename... Values>
std::string tr_in(const char* context, English<Values...> sentence, const Values&... values) {
  return tr(Message{sentence.english, nullptr, context}, values...);
}

/// The count is the first value.
template <typename... Values>
std::string tr_plural(English<std::int64_t, Values...> one, English<std::int64_t, Values...> many,
                      std::int64_t count, const Values&... values) {
  return worded({one.english, many.english}, count, fmt::make_format_args(count, values...));
}

}  // namespace hollowrun::text

namespace hollowrun {

using text::tr;
using text::tr_in;
using text::tr_plural;

}  // namespace hollowrun
