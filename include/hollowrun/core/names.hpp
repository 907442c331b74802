#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/core/input_error.hpp"

namespace hollowrun {

/// The value of `Enum` whose entry in `names` is `name`.
template <typename Enum, typename Names>
constexpr std::optional<Enum> enum_named(const Names& names, std::string_view name) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

/// The entry whose `name` is this. If there is none, throws InputError that lists the `plural`.
template <typename Entry>
const Entry& entry_named(const std::vector<Entry>& entries, std::string_view name,
                         const std::string& singular, const std::string& plural) {
  std::string known;
  for (const Entry& entry : entries) {
    if (entry.name == name) return entry;
    known += (known.empty() ? "" : ", ") + entry.name;
  }
  throw InputError("there is no " + singular + " called \"" + std::string(name) + "\"; the " +
                   plural + " are " + known);
}

}  // namespace hollowrun
