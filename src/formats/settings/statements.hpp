#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/formats/toml.hpp"

// The player's own TOML files, in which one slip must not spoil the other lines.
namespace hollowrun::formats {

/// A heading or a `key = value`, however badly typed.
struct Statement {
  std::string_view text;  // Of the file: one line, or all the lines of a list.
  int line = 1;
  bool is_heading = false;
  std::string key;    // Folded.
  std::string table;  // The latest heading, folded.
};

/// Blank lines and comments are left out.
std::vector<Statement> statements_of(std::string_view text);

/// Throws InputError if the file states a version after `known`, whatever state the rest is in.
void refuse_later_version(std::string_view text, std::string_view file_name, int known);

/// How to read one kind of file.
struct EntryReader {
  std::string_view file_name;
  std::size_t most_bytes = 0;
  std::string_view example;  // Of a good line.
  /// Both names are folded. It throws InputError for an entry that it cannot use.
  std::function<void(const std::string& table, const std::string& key, const Toml& value)> read;
};

/// Reads every entry that can be read, and gives a complaint for each of the others.
std::vector<std::string> read_entries(std::string_view text, const EntryReader& reader);

}  // namespace hollowrun::formats
