#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/core/message.hpp"

namespace hollowrun {

/// The value of `Enum` whose entry in `names` is `name`.
template <typename Enum, typename Names>
constexpr std::optional<Enum> enum_named(const Names& names, std::string_view name) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

/// The entry whose `name` is this. If there is none, throws `refusal`, whose values are the
/// name and a list of those that there are.
template <typename Entry>
const Entry& entry_named(const std::vector<Entry>& entries, std::string_view name,
                         Message refusal) {
  std::string known;
  for (const Entry& entry : entries) {
    if (entry.name == name) return entry;
    known += (known.empty() ? "" : ", ") + entry.name;
  }
  throw Refusal(refusal, name, known);
}

}  // namespace hollowrun
