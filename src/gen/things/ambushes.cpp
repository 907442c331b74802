#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using enum level::ContraptionKind;
using level::Tile;

constexpr Range kBeatColumns{4, 8};
constexpr Range kHungTiles{4, 8};  // Of air from the floor to the roof.
constexpr Range kBoulderBackTiles{5, 9};
constexpr Range kChainLinkTiles{2, 3};
constexpr Range kLeverBackTiles{5, 9};
constexpr int kAmbushPitColumns = 4;
constexpr int kAmbushPitTiles = 2;  // Deep, with whatever covers it.

/// The floor on from a footing, as far as it is free to be walked.
std::vector<TilePos> free_floor_from(const Land& land, TilePos from, int side, int most) {
  std::vector<TilePos> floor;
  for (std::optional<TilePos> at = next_on_floor(land, from, side);
       at && std::ssize(floor) < most && !land.mark(*at).filled;
       at = next_on_floor(land, *at, side)) {
    const bool is_step = at->y != from.y && !is_slope(land.tile(*at)) && !is_slope(land.tile(from));
    if (is_step || is_solid(land.tile(*at + kUp + kUp))) break;
    floor.push_back(from = *at);
  }
  return floor;
}

/// The first free spot that is so far along the floor.
std::optional<TilePos> spot_along(const Land& land, TilePos from, int side, Range distance) {
  const std::vector<TilePos> floor = free_floor_from(land, from, side, distance.most);
  for (std::size_t index = distance.least - 1; index < floor.size(); ++index) {
    if (suits_contraption(land, floor[index])) return floor[index];
  }
  return std::nullopt;
}

/// Each lays a contraption that strikes where a hunter pauses, if there is room. The beat lies to
/// the side `onward` of that.
struct Pause {
  Land& land;
  const Plan& plan;
  const Order& order;
  TilePos at;
  int onward = 1;

  bool hang(level::ContraptionKind kind) const {
    const std::optional<TilePos> hook = hook_over(land, at, kHungTiles);
    if (!hook) return false;
    add_contraption(land, kind, *hook);
    land.fill({at.x, hook->y, 1, at.y - hook->y + 1});
    return true;
  }

  /// Returns its cover. A pit that the recipe did not count is dug only if it gave no count.
  std::optional<TileRect> room_for_pit() const {
    const TileRect floor{at.x - (onward > 0 ? 1 : kAmbushPitColumns - 2), at.y, kAmbushPitColumns,
                         1};
    const TileRect lips{floor.x - 1, at.y, floor.width + 2, 1};
    const auto is_fair = [&](TilePos tile) {
      return !land.mark(tile).under_drop && plan.stakes[land.mark(tile).cell()] != Stake::safe;
    };
    if (order.pits.exact || order.pits.count == 0 || !land.is_free_floor(lips) ||
        !land.all(lips, is_fair) || !may_endanger(land, floor) ||
        !land.is_rock({lips.x, at.y + 1, lips.width, kAmbushPitTiles + 1})) {
      return std::nullopt;
    }
    return TileRect{floor.x, at.y + 1, floor.width, 1};
  }

  void dig(level::ContraptionKind cover, TileRect area, const std::string& name) const {
    const TileRect bottom{area.x, area.y + kAmbushPitTiles - 1, area.width, 1};
    land.level.tiles.fill({area.x, area.y, area.width, kAmbushPitTiles}, Tile::air);
    land.level.tiles.fill(bottom, order.zone->pit_tile);
    land.level.pits.push_back(bottom);
    land.level.contraptions.push_back({cover, area, name});
    land.change_marks(bottom, [&](Mark& mark) { mark.cell_y = land.mark(at).cell_y; });
    land.fill({area.x, at.y, area.width, kAmbushPitTiles + 1});
  }
};

bool lay_rock(const Pause& pause) { return pause.hang(rock); }

bool lay_pod(const Pause& pause) {
  if (!pause.hang(lamp)) return false;
  add_contraption(pause.land, pod, pause.at);
  return true;
}

bool lay_boulder(const Pause& pause) {
  const std::optional<TilePos> at =
      spot_along(pause.land, pause.at, -pause.onward, kBoulderBackTiles);
  if (!at || at->y > pause.at.y) return false;
  add_contraption(pause.land, boulder, *at, "", pause.onward);
  return true;
}

bool lay_trapdoor(const Pause& pause) {
  const std::optional<TileRect> cover = pause.room_for_pit();
  const std::array levers{spot_along(pause.land, pause.at, -1, kLeverBackTiles),
                          spot_along(pause.land, pause.at, 1, kLeverBackTiles)};
  if (!cover || !levers[0] || !levers[1]) return false;
  const std::string name = fresh_name(pause.land, trapdoor);
  pause.dig(trapdoor, *cover, name);
  for (const std::optional<TilePos>& at : levers) add_contraption(pause.land, lever, *at, name);
  return true;
}

bool lay_bridge(const Pause& pause) {
  const std::optional<TileRect> cover = pause.room_for_pit();
  if (!cover) return false;
  const std::array<TilePos, 2> posts{{{cover->x - 1, pause.at.y}, {cover->right(), pause.at.y}}};
  if (!std::ranges::all_of(posts, [&](TilePos at) { return suits_contraption(pause.land, at); }))
    return false;
  const std::string name = fresh_name(pause.land, rope_bridge);
  pause.dig(rope_bridge, *cover, name);
  for (const TilePos at : posts) add_contraption(pause.land, post, at, name);
  return true;
}

/// A boulder rolls at a pod, whose blast sets off another and brings down the roof.
bool lay_chain(const Pause& pause) {
  Land& land = pause.land;
  const std::optional<TilePos> link = spot_along(land, pause.at, -pause.onward, kChainLinkTiles);
  const std::optional<TilePos> start =
      link ? spot_along(land, *link, -pause.onward, kBoulderBackTiles) : std::nullopt;
  if (!start || start->y > link->y) return false;
  add_contraption(land, boulder, *start, "", pause.onward);
  Pause{land, pause.plan, pause.order, *link}.hang(lamp);
  add_contraption(land, pod, *link);
  pause.hang(rock);
  add_contraption(land, pod, pause.at);
  return true;
}

struct AmbushDesign {
  level::ContraptionKind weapon{};
  bool (*lay)(const Pause& pause) = nullptr;
};

constexpr std::array<AmbushDesign, 5> kAmbushDesigns{{{rock, lay_rock},
                                                      {pod, lay_pod},
                                                      {boulder, lay_boulder},
                                                      {trapdoor, lay_trapdoor},
                                                      {rope_bridge, lay_bridge}}};

}  // namespace

std::vector<TilePos> beat_from(const Land& land, TilePos at, int side) {
  std::vector<TilePos> beat = free_floor_from(land, at, side, kBeatColumns.most);
  if (std::ssize(beat) < kBeatColumns.least) beat.clear();
  return beat;
}

bool lay_ambush(Placer& placer, TilePos at, int onward, int choices) {
  Land& land = placer.land;
  if (!suits_contraption(land, at)) return false;
  const int chain_percent = placer.order.zone->works.chain_percent;
  if (chain_percent > 0 && placer.order.allows(pod) && placer.random.percent(chain_percent) &&
      lay_chain({land, placer.plan, placer.order, at, onward}))
    return true;
  std::vector<AmbushDesign> designs(kAmbushDesigns.begin(), kAmbushDesigns.end());
  std::erase_if(designs,
                [&](const AmbushDesign& design) { return !placer.order.allows(design.weapon); });
  placer.random.shuffle(designs);
  std::ranges::stable_sort(designs, {}, [&](const AmbushDesign& design) {
    return std::ranges::count(land.level.contraptions, design.weapon, &level::Contraption::kind);
  });
  designs.resize(std::min<std::size_t>(designs.size(), choices));
  return std::ranges::any_of(designs, [&](const AmbushDesign& design) {
    return design.lay({land, placer.plan, placer.order, at, onward});
  });
}

}  // namespace hollowrun::gen
