#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "hollowrun/level/clockwork.hpp"
#include "hollowrun/level/contraption.hpp"
#include "hollowrun/level/goal.hpp"
#include "hollowrun/level/moods.hpp"
#include "hollowrun/level/moves.hpp"

namespace hollowrun::gen {

/// Goes up in each release in which any recipe makes another level than before. Share codes and
/// daily records name it, and tests/catalogue ties it to the levels.
inline constexpr int kGenerator = 5;

/// A level's size in cells.
struct Size {
  int width = 16;
  int height = 10;

  constexpr int cells() const { return width * height; }
  friend constexpr bool operator==(Size, Size) = default;
};

inline constexpr Size kStandardSize{};
inline constexpr Size kSmallestSize{3, 2};
inline constexpr Size kLargestSize{128, 128};
inline constexpr int kMostRecipeDoors = 6;
inline constexpr int kEasiest = 1;
inline constexpr int kStandardDifficulty = 3;
inline constexpr int kHardest = 10;

/// The order in which a campaign brings contraptions in. Each comes with its controls.
inline constexpr std::array kContraptionLessons{
    level::ContraptionKind::rock,        level::ContraptionKind::trapdoor,
    level::ContraptionKind::boulder,     level::ContraptionKind::lamp,
    level::ContraptionKind::rope_bridge, level::ContraptionKind::pod,
    level::ContraptionKind::bell,        level::ContraptionKind::cracked_wall,
    level::ContraptionKind::gate,        level::ContraptionKind::drawbridge};

/// What level to make. A count that is given is met exactly, or the recipe is refused; the zone,
/// the size and the difficulty set the others.
struct Recipe {
  std::string seed;  // Any text.
  std::string zone = "meadow";
  std::optional<Size> size;
  int difficulty = kStandardDifficulty;

  level::Moves moves = level::kAllMoves;
  std::optional<level::Moods> moods;  // Otherwise the seed decides.
  std::optional<level::Goal> goal;    // Likewise.
  std::optional<int> doors;
  std::optional<int> gems;
  std::optional<int> pits;
  std::map<level::TrapKind, int> traps;
  std::map<std::string, int> enemies;
  /// Only so many of kContraptionLessons are used, and the first encounter shows the last of them.
  std::optional<int> contraptions;

  /// A small level that teaches by its layout. It takes no size and no counts.
  bool tutorial = false;
  /// The exit lies in the boss's arena.
  bool warden = false;

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

struct Zone;

/// Keeps all but the first `count` of the zone's novelties out of the level, by asking for none.
void introduce(Recipe& recipe, const Zone& zone, int count);

}  // namespace hollowrun::gen
