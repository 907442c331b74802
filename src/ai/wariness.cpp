#include <algorithm>

#include "mind.hpp"

// What a hunter believes of the terrain's changes, and where it will not go.
namespace hollowrun::ai {
namespace {

using level::ContraptionKind;

constexpr int kFireBerthTiles = 3;
constexpr int kLightBerthTiles = 4;
constexpr int kLongestFallTiles = 16;
constexpr int kBoulderRunTiles = 8;
constexpr int kWaryRange = tiles(40);
constexpr int kDodgeLeadTicks = seconds(0.3);

TileRect round_about(Vec at, int tiles) {
  return TileRect{to_tile(at.x), to_tile(at.y)}.grown(tiles);
}

}  // namespace

TileRect danger_of(const level::Contraption& trick, const physics::Layout& layout) {
  TileRect area = trick.area;
  if (trick.kind == ContraptionKind::pod) return area.grown(to_tile(level::kBlastRadius) + 1);
  if (trick.kind == ContraptionKind::boulder) {
    const int half = kBoulderRunTiles / 2;
    return round_about(centre_of(trick.at() + TilePos{trick.facing * half, 0}), half);
  }
  while (trick.kind == ContraptionKind::rock && area.height < kLongestFallTiles &&
         !is_solid(layout.square({area.x, area.bottom()}).tile))
    ++area.height;
  return area.grown(1);
}

void remember_changes(Brain& brain, const Percepts& percepts, const physics::Layout& layout) {
  std::erase_if(brain.known_changes, [&](const physics::Change& change) {
    const int lasts_ticks = design_of(layout.contraptions()[change.contraption].kind).lasts_ticks;
    return std::ranges::count(percepts.restored, change.contraption) > 0 ||
           (lasts_ticks != level::kForGood && percepts.tick > change.since_tick + lasts_ticks);
  });
  brain.known_changes.insert(brain.known_changes.end(), percepts.changes.begin(),
                             percepts.changes.end());
}

std::vector<physics::Change> changes_heeded(const Brain& brain, const Habitat& habitat) {
  std::vector<physics::Change> changes = brain.known_changes;
  if (!is_reckless(brain, habitat.kind)) return changes;
  std::erase_if(changes, [&](const physics::Change& change) {
    const level::ContraptionDesign& design =
        design_of(habitat.layout.contraptions()[change.contraption].kind);
    const bool is_its_own_doing = habitat.kind.springs_traps &&
                                  change.since_tick >= brain.last_trick_tick &&
                                  change.since_tick <= brain.last_trick_tick + kTrickTicks;
    return design.sprung == level::Tile::air && design.lasts_ticks != level::kForGood &&
           !is_its_own_doing;
  });
  return changes;
}

bool leaps_boulder(const Mind& mind) {
  const std::optional<Rolling>& boulder = mind.percepts.boulder;
  if (!boulder || is_reckless(mind.brain, mind.kind) || mind.kind.roaming != Roaming::hunts ||
      mind.kind.attack.rams)
    return false;
  const int way = sign(boulder->speed);
  const int gap = (mind.body.feet.x - boulder->feet.x) * way;
  const int closing_speed = (boulder->speed - mind.body.velocity.x) * way;
  return gap > 0 &&
         gap < level::kBoulderRadius + mind.kind.touch_half_width + closing_speed * kDodgeLeadTicks;
}

std::vector<TileRect> places_avoided(const Brain& brain, const Percepts& percepts,
                                     const Habitat& habitat) {
  std::vector<TileRect> avoided;
  const std::vector<level::Contraption>& contraptions = habitat.layout.contraptions();
  const auto is_near = [&](const level::Contraption& contraption) {
    return within(centre_of(contraption.at()), percepts.self.feet, kWaryRange);
  };
  for (const Lesson& lesson : brain.lessons) {
    if (lesson.topic != Lesson::Topic::trick) continue;
    for (const level::Contraption& trick : contraptions) {
      if (trick.kind == lesson.trick && is_near(trick))
        avoided.push_back(danger_of(trick, habitat.layout));
    }
  }
  for (const physics::Haze& haze : percepts.hazes) {
    if (habitat.kind.shuns_fire && !haze.is_smoke)
      avoided.push_back(round_about(haze.at, kFireBerthTiles));
  }
  if (!habitat.kind.shuns_light) return avoided;
  for (const int lamp : habitat.layout.lamps()) {
    if (is_near(contraptions[lamp]) &&
        std::ranges::count(brain.known_changes, lamp, &physics::Change::contraption) == 0)
      avoided.push_back(contraptions[lamp].area.grown(kLightBerthTiles));
  }
  return avoided;
}

}  // namespace hollowrun::ai
