#pragma once

#include <string>
#include <string_view>

#include "hollowrun/level/level.hpp"

// What the writer and the reader of level maps agree on.
namespace hollowrun::formats {

/// The `hollowrun` map property. It goes up only if an older release would misread a new map.
inline constexpr int kLevelFormatVersion = 2;
/// Of a map that grants no moves, which earlier releases play rightly or refuse by themselves.
inline constexpr int kMovelessFormatVersion = 1;

inline constexpr std::size_t kMostMapEnemies = 20'000;

inline constexpr std::string_view kCollisionLayer = "collision";
inline constexpr std::string_view kUndergroundLayer = "underground";
inline constexpr std::string_view kObjectLayer = "objects";
inline constexpr std::string_view kDecorLayer = "decor";

inline constexpr std::array<std::string_view, 2> kItemTypes{"heart", "pebbles"};
inline constexpr std::array<std::string_view, 2> kFacingNames{"left", "right"};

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
