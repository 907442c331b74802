#pragma once

#include <optional>
#include <string>
#include <string_view>

// Small tools for text that people type.
namespace hollowrun::formats {

inline constexpr std::string_view kByteOrderMark = "\ufeff";
inline constexpr std::string_view kNoBreakSpace = "\u00a0";

/// Throws InputError for a file that is binary, or was saved as UTF-16.
void require_plain_text(std::string_view text, std::string_view file_name);

/// Trimmed and in lower case, so that "Door " means "door".
std::string folded(std::string_view text);

/// The start of `text` in quotes, safe to show in a one-line message.
std::string excerpt(std::string_view text);

/// Without a byte-order mark, and with each CRLF or CR as LF.
std::string with_plain_line_ends(std::string_view text);

/// Removes the first line, ended by LF, CRLF or CR, from `text` and gives it.
std::string_view take_line(std::string_view& text);

/// Removes the first word from `text` and gives it; empty if there is none. Spaces, tabs, commas,
/// semicolons, plus signs and no-break spaces separate words.
std::string_view take_word(std::string_view& text);

std::optional<int> whole_number(std::string_view word);

bool is_utf8(std::string_view text);
/// Code points, with U+FFFD for whatever is not UTF-8.
std::u32string letters_of(std::string_view text);
std::string utf8_of(std::u32string_view letters);

/// `text` as a JSON string, quotes included. Throws InputError if it is not UTF-8.
std::string json_quoted(std::string_view text);

/// "a, b, c": what `name_of` calls the values of `Enum` from `first` up to `end`.
template <typename Enum>
std::string listed_names(int first, int end) {
  std::string list;
  for (int value = first; value < end; ++value) {
    list.append(value > first ? ", " : "") += name_of(static_cast<Enum>(value));
  }
  return list;
}

}  // namespace hollowrun::formats
