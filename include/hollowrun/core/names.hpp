#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace hollowrun {

/// The value of `Enum` whose entry in `names` is `name`.
template <typename Enum, typename Names>
constexpr std::optional<Enum> enum_named(const Names& names, std::string_view name) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

}  // namespace hollowrun
