#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "hollowrun/core/geometry.hpp"

namespace hollowrun::level {

/// Each colour has its own shape too, so that keys can be told apart in greyscale.
inline constexpr int kKeyColours = 8;
inline constexpr std::array<std::string_view, kKeyColours> kColourNames{
    "red", "blue", "yellow", "green", "purple", "orange", "white", "pink"};
inline constexpr int kMostDoors = 32;

/// One bit for each colour.
using KeySet = std::uint8_t;
/// One bit for each of a level's doors.
using DoorSet = std::uint32_t;
inline constexpr DoorSet kEveryDoor = ~DoorSet{0};

constexpr KeySet key_bit(int colour) { return static_cast<KeySet>(1U << colour); }
constexpr DoorSet door_bit(int index) { return DoorSet{1} << index; }

struct Key {
  int colour = 0;
  TilePos at;

  friend bool operator==(const Key&, const Key&) = default;
};

/// Shut, it blocks its whole area. It opens for good when the holder of its key comes near.
struct Door {
  int colour = 0;
  TileRect area;

  friend bool operator==(const Door&, const Door&) = default;
};

}  // namespace hollowrun::level
