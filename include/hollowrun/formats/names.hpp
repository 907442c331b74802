#pragma once

#include <string>

namespace hollowrun::formats {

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
