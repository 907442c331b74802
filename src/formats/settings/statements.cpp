#include "settings/statements.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/text/translate.hpp"

// No name or value in these files holds any of # = [ ], so quotes need no attention here. What a
// statement means is left to toml++.
namespace hollowrun::formats {
namespace {

constexpr std::size_t kNowhere = std::string::npos;
constexpr std::size_t kSignatureBytes = 4;  // A byte-order mark and one letter of UTF-16.
/// Longer than any that is known. Each statement has a copy of its heading.
constexpr std::size_t kLongestNameBytes = 64;

std::string_view before_comment(std::string_view line) { return line.substr(0, line.find('#')); }

bool is_blank(std::string_view code) {
  return letters_of(code).find_first_not_of(U" \t\u00a0") == kNowhere;
}

/// Takes a line, and the following ones too if they close a list that it opens.
std::string_view take_statement(std::string_view& text) {
  const std::string_view first = take_line(text);
  const std::string_view opening = before_comment(first);
  if (opening.find('[', opening.find('=')) == kNowhere || opening.find(']') != kNowhere) {
    return first;
  }
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (before_comment(line).find_first_of("=[") != kNowhere) break;
    if (before_comment(line).find(']') == kNowhere) continue;
    text = rest;
    return {first.begin(), line.end()};
  }
  return first;
}

int line_ends_in(std::string_view text) {
  int ends = 0;
  for (; !text.empty(); ++ends) take_line(text);
  return ends;
}

/// Folded, and without the brackets, quotes and blanks around it.
std::string bare_name(std::string_view spelling) {
  std::u32string letters = letters_of(spelling);
  std::erase_if(letters, [](char32_t letter) {
    return std::u32string_view(U"[]\"'\u00a0").find(letter) != kNowhere;
  });
  return folded(utf8_of(letters));
}

std::optional<Toml> parsed_or_nothing(std::string_view text, std::string_view file_name, int line) {
  try {
    return Toml::parse(text, file_name, line);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// `document` counts as being under the heading `table`.
void read_document(const Toml& document, const std::string& table, const EntryReader& reader,
                   std::vector<std::string>& complaints) {
  const auto read = [&](const std::string& heading, const std::string& key, const Toml& value) {
    try {
      reader.read(heading, folded(key), value);
    } catch (const InputError& error) {
      complaints.emplace_back(error.what());
    }
  };
  for (const std::string& name : document.keys()) {
    const Toml value = document[name];
    if (!value.is_table()) {
      read(table, name, value);
      continue;
    }
    for (const std::string& inner : value.keys()) read(folded(name), inner, value[inner]);
  }
}

}  // namespace

std::vector<Statement> statements_of(std::string_view text) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  std::vector<Statement> statements;
  std::string table;
  for (int line = 1; !text.empty();) {
    const std::string_view before = text;
    Statement next{.text = take_statement(text), .line = line};
    line += line_ends_in(before.substr(0, before.size() - text.size()));

    const std::string_view code = before_comment(next.text);
    if (is_blank(code)) continue;
    const std::string_view name = code.substr(0, code.find('='));
    next.is_heading = name.find('[') != kNowhere;
    (next.is_heading ? table : next.key) = bare_name(name).substr(0, kLongestNameBytes);
    next.table = table;
    statements.push_back(std::move(next));
  }
  return statements;
}

void refuse_later_version(std::string_view text, std::string_view file_name, int known) {
  for (const Statement& statement : statements_of(text)) {
    if (statement.key != "version") continue;
    const std::optional<Toml> entry = parsed_or_nothing(statement.text, file_name, statement.line);
    if (entry && whole_number((*entry)[entry->keys().at(0)].spelling()) > known) {
      throw InputError(
          tr("{} is from a later release of Hollowrun, and is left as it is", file_name));
    }
  }
}

std::vector<std::string> read_entries(std::string_view text, const EntryReader& reader) {
  if (text.size() > reader.most_bytes) {
    return {tr_plural("{1} is longer than {0} byte", "{1} is longer than {0} bytes",
                      static_cast<std::int64_t>(reader.most_bytes), reader.file_name)};
  }
  try {
    // UTF-16 shows in the first letter. Zeros further on spoil only their own line.
    require_plain_text(text.substr(0, kSignatureBytes), reader.file_name);
  } catch (const InputError& error) {
    return {error.what()};
  }
  std::vector<std::string> complaints;
  if (const std::optional<Toml> whole = parsed_or_nothing(text, reader.file_name, 1)) {
    read_document(*whole, "", reader, complaints);
    return complaints;
  }
  for (const Statement& statement : statements_of(text)) {
    if (const auto part = parsed_or_nothing(statement.text, reader.file_name, statement.line)) {
      read_document(*part, statement.table, reader, complaints);
    } else {
      complaints.push_back(tr("{}:{}: cannot read {}; write it like {}", reader.file_name,
                              statement.line, excerpt(statement.text), reader.example));
    }
  }
  return complaints;
}

}  // namespace hollowrun::formats
