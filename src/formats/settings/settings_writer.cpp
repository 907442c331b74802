#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/settings.hpp"
#include "hollowrun/formats/text.hpp"
#include "settings/options.hpp"
#include "settings/statements.hpp"

namespace hollowrun::formats {
namespace {

constexpr int kSettingsVersion = 1;

/// One setting, as the file spells it.
struct Assignment {
  std::optional<Device> table;
  std::string_view key;
  std::string value;
  std::string remark;

  std::string line() const { return fmt::format("{} = {}", key, value); }
};

std::string heading_of(Device table) {
  return fmt::format("[{}]", kDeviceTables[static_cast<int>(table)]);
}

std::optional<Device> device_of(const Statement& statement) {
  return enum_named<Device>(kDeviceTables, statement.table);
}

std::string list_of_names(const std::vector<Control>& controls) {
  std::vector<std::string> names(controls.size());
  std::ranges::transform(controls, names.begin(), [](Control one) { return name_of(one); });
  return fmt::format("[\"{}\"]", fmt::join(names, "\", \""));
}

std::vector<Assignment> assignments_of(const Settings& settings) {
  std::vector<Assignment> all;
  all.reserve(kNumberOptions.size() + kSwitchOptions.size() + kDevices.size() * kActions);
  for (const auto& [name, value, range] : kNumberOptions) {
    all.push_back({std::nullopt, name, std::to_string(settings.*value),
                   fmt::format("  # percent, from {} to {}", range.least, range.most)});
  }
  for (const auto& [name, value] : kSwitchOptions) {
    all.push_back({std::nullopt, name, settings.*value ? "true" : "false"});
  }
  for (const Device device : kDevices) {
    for (const Action action : kEveryAction) {
      all.push_back({device, kActionNames[static_cast<int>(action)],
                     list_of_names(settings.bindings.of(action, device))});
    }
  }
  return all;
}

/// Changes a file that someone may have typed, as they would: one line at a time.
class SettingsEditor {
 public:
  explicit SettingsEditor(std::string_view text) : text_(text) {
    const std::size_t end = text.find_first_of("\r\n");
    if (end == std::string_view::npos) return;
    line_end_ = text.substr(end, text.substr(end).starts_with("\r\n") ? 2 : 1);
  }

  const std::string& text() const { return text_; }

  void set(const Assignment& wanted) {
    const std::vector<Statement> all = statements_of(text_);
    const auto last = std::find_if(all.rbegin(), all.rend(), [&](const Statement& one) {
      return one.key == wanted.key && (!wanted.table || device_of(one) == wanted.table);
    });
    if (last == all.rend()) return add(wanted, all);
    if (const auto value = sound_value_in(*last)) return replace(*value, wanted.value);
    replace(last->text, commented_out(last->text) + wanted.line());
  }

 private:
  /// Nothing for a value that is faulty or spans lines. It may hold what someone meant to keep:
  /// their own attempt, or a comment.
  static std::optional<std::string_view> sound_value_in(const Statement& statement) {
    const std::optional<Device> device = device_of(statement);
    const std::string_view line = statement.text;
    const std::string alone = fmt::format("{}\n{}", device ? heading_of(*device) : "", line);
    if (line.find_first_of("\r\n") != std::string_view::npos ||
        !parse_settings(alone).complaints.empty()) {
      return std::nullopt;
    }
    const Toml entry = Toml::parse(line, kSettingsFileName);
    const std::string value = entry[entry.keys().at(0)].spelling();
    const std::size_t start = line.find(value, line.find('='));
    if (start == std::string_view::npos) return std::nullopt;
    return line.substr(start, value.size());
  }

  std::string commented_out(std::string_view lines) const {
    std::string comments;
    while (!lines.empty()) comments += fmt::format("# {}{}", take_line(lines), line_end_);
    return comments;
  }

  /// After the others of its kind: options come before the first heading.
  void add(const Assignment& wanted, const std::vector<Statement>& all) {
    const auto first_heading = std::ranges::find(all, true, &Statement::is_heading);
    const auto end = std::make_reverse_iterator(wanted.table ? all.end() : first_heading);
    const auto peer = std::find_if(
        end, all.rend(), [&](const Statement& one) { return device_of(one) == wanted.table; });
    if (peer != all.rend()) {
      replace(peer->text, fmt::format("{}{}{}", peer->text, line_end_, wanted.line()));
    } else if (wanted.table) {
      text_ += fmt::format("{0}{1}{0}{2}{0}", line_end_, heading_of(*wanted.table), wanted.line());
    } else {
      const bool has_mark = text_.starts_with(kByteOrderMark);
      text_.insert(has_mark ? kByteOrderMark.size() : 0, wanted.line() + line_end_);
    }
  }

  void replace(std::string_view part, const std::string& with) {
    text_.replace(part.data() - text_.data(), part.size(), with);
  }

  std::string text_;
  std::string line_end_ = "\n";
};

std::optional<std::string> edited_in_place(std::string_view text, const Settings& settings) {
  if (text.size() > kMostSettingsBytes) return std::nullopt;
  const std::vector<Assignment> before = assignments_of(parse_settings(text).settings);
  const std::vector<Assignment> after = assignments_of(settings);
  SettingsEditor editor(text);
  for (std::size_t index = 0; index < after.size(); ++index) {
    if (after[index].value != before[index].value) editor.set(after[index]);
  }
  if (parse_settings(editor.text()).settings != settings) return std::nullopt;
  return editor.text();
}

}  // namespace

std::string settings_text(const Settings& settings) {
  std::string text = fmt::format(
      "# Hollowrun's options. A key is a position, named after its cap on a US keyboard.\n"
      "version = {}\n\n",
      kSettingsVersion);
  std::optional<Device> table;
  for (const Assignment& next : assignments_of(settings)) {
    if (next.table && next.table != table) text += fmt::format("\n{}\n", heading_of(*next.table));
    table = next.table;
    text += fmt::format("{}{}\n", next.line(), next.remark);
  }
  return text;
}

std::optional<std::string> edited_settings_text(std::string_view text, const Settings& settings) {
  std::optional<std::string> edited = edited_in_place(text, settings);
  if (!edited) refuse_later_version(text, kSettingsFileName, kSettingsVersion);
  return edited;
}

}  // namespace hollowrun::formats
