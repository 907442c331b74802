#pragma once

#include <cstdint>
#include <string_view>

namespace hollowrun {

/// The SplitMix64 finaliser: every bit of the input flips about half of the output.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31);
}

inline constexpr std::uint64_t kGoldenGamma = 0x9e3779b97f4a7c15U;

/// Folds integers or enums into a hash, the same on every platform.
template <typename... Values>
constexpr std::uint64_t hash_of(std::uint64_t hash, Values... values) {
  ((hash = scramble(hash * 3 + kGoldenGamma + scramble(static_cast<std::uint64_t>(values)))), ...);
  return hash;
}

constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0) {
  for (const char letter : text) hash = hash_of(hash, static_cast<unsigned char>(letter));
  return hash_of(hash, text.size());
}

}  // namespace hollowrun
