#pragma once

#include <optional>
#include <string>
#include <string_view>

// Bytes as digits of base 32 or 64, without padding. The alphabet's length is the base.
namespace hollowrun::formats {

inline constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string to_digits(std::string_view bytes, std::string_view alphabet);

/// Nothing if a digit is not in the alphabet.
std::optional<std::string> from_digits(std::string_view digits, std::string_view alphabet);

}  // namespace hollowrun::formats
