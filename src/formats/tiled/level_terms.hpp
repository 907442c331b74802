#pragma once

#include <string>
#include <string_view>

#include "hollowrun/level/level.hpp"

// What the writer and the reader of level maps agree on.
namespace hollowrun::formats {

/// The `hollowrun` map property. It goes up only if an older release would misread a new map.
inline constexpr int kLevelFormatVersion = 4;
/// The least that serves: earlier releases play such a map rightly, or refuse it by themselves.
int format_version_for(const level::Level& level);

inline constexpr std::size_t kMostMapEnemies = 20'000;

inline constexpr std::string_view kCollisionLayer = "collision";
inline constexpr std::string_view kUndergroundLayer = "underground";
inline constexpr std::string_view kObjectLayer = "objects";
inline constexpr std::string_view kDecorLayer = "decor";

inline constexpr std::array<std::string_view, 2> kItemTypes{"heart", "pebbles"};
inline constexpr std::array<std::string_view, 2> kFacingNames{"left", "right"};
inline constexpr std::string_view kDarkType = "dark";
inline constexpr std::string_view kSecretType = "secret";
inline constexpr std::string_view kPrizeType = "prize";
/// What joins objects that need a name and have none.
inline constexpr std::string_view kUnnamed = "unnamed";

constexpr bool has_facing(level::ContraptionKind kind) {
  return kind == level::ContraptionKind::boulder || kind == level::ContraptionKind::drawbridge;
}

/// Changes when the rock or the doors are edited, after which the map's maze and props are stale.
std::string fingerprint_of(const level::Level& level);

// The parts of a level that a map keeps as text. The readers throw InputError.
std::string maze_text(const level::Maze& maze);
level::Maze read_maze(std::string_view text);

std::string props_text(const std::vector<level::PropSpot>& props);
std::vector<level::PropSpot> read_props(std::string_view text, TileRect bounds);

std::string arms_text(const std::vector<level::Pointer>& arms);
std::vector<level::Pointer> read_arms(std::string_view text);

}  // namespace hollowrun::formats
