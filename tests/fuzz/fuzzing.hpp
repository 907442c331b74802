#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "hollowrun/core/input_error.hpp"

// A reader may refuse its input with InputError. Any other exception, a sanitizer's report or a
// broken promise ends the fuzzer, which saves the input.
namespace hollowrun::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

template <typename Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

inline void promise(bool kept, const char* what) {
  if (!kept) throw std::logic_error(what);
}

}  // namespace hollowrun::fuzz
