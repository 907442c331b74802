#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using enum level::ContraptionKind;
using level::Tile;

constexpr int kFromClimbsTiles = 3;
constexpr int kCellsForEachThing = 32;
constexpr int kCellsForEachContraption = 160;  // Of each kind that is scattered.
constexpr Range kBellRoomTiles{5, 8};
constexpr Range kGateTiles{3, 4};
constexpr int kGateLeverTiles = 3;
constexpr Range kDrawbridgeTiles{6, 24};
constexpr int kThickestCrackedTiles = 5;

int hang_bell(Land& land, TilePos at) {
  const std::optional<TilePos> hook = hook_over(land, at, kBellRoomTiles);
  if (!hook || !suits_contraption(land, at)) return 0;
  add_contraption(land, bell, *hook);
  return 1;
}

/// Across a low tunnel, with a lever on each side.
int hang_gate(Land& land, TilePos at) {
  const std::optional<TilePos> top = hook_over(land, at, kGateTiles);
  const TilePos aside{kGateLeverTiles, 0};
  if (!top || !land.is_free_floor({at.x - aside.x, at.y, 2 * aside.x + 1, 1}) ||
      !suits_contraption(land, at - aside) || !suits_contraption(land, at + aside)) {
    return 0;
  }
  const std::string name = fresh_name(land, gate);
  const TileRect area{at.x, top->y, 1, at.y - top->y + 1};
  land.level.contraptions.push_back({gate, area, name});
  land.fill(area);
  for (const TilePos side : {at - aside, at + aside}) add_contraption(land, lever, side, name);
  land.take({at.x - aside.x, at.y, 2 * aside.x + 1, 1});
  return 1;
}

/// Over a bed of harm that is otherwise crossed by ropes or draughts, with its switch on one bank.
int fit_drawbridge(Land& land, TilePos bank, int side) {
  const int width = land.air_run(bank + TilePos{side, 1}, {side, 0}, kDrawbridgeTiles.most + 1);
  const TilePos far_bank{bank.x + side * (width + 1), bank.y};
  const TileRect deck{side > 0 ? bank.x + 1 : far_bank.x + 1, bank.y + 1, width, 1};
  const auto is_over_harm = [&](TilePos at) { return is_harmful(land.tile(at + kDown)); };
  const auto is_bank = [&](TilePos at) {
    return land.tile(at) == Tile::air && is_solid(land.tile(at + kDown)) && !land.mark(at).filled;
  };
  if (width < kDrawbridgeTiles.least || !is_bank(bank) || !is_bank(far_bank) ||
      !land.all(deck, is_over_harm)) {
    return 0;
  }
  const std::string name = fresh_name(land, drawbridge);
  land.level.contraptions.push_back({drawbridge, deck, name, side});
  add_contraption(land, toggle, bank, name);
  land.fill({far_bank.x, far_bank.y});
  // The bed can no longer be taken out from under it.
  std::erase_if(land.hazards, [&](const Hazard& bed) {
    return bed.area.contains({deck.x, deck.y});
  });
  return 1;
}

/// Through the wall between two cells of one section, with a pod to break it and a lamp over that.
int crack_wall(Placer& placer, TilePos foot, int side) {
  Land& land = placer.land;
  int width = 0;
  while (width <= kThickestCrackedTiles &&
         land.is_rock({foot.x + side * (width + 1), foot.y - kDoorTiles, 1, kDoorTiles + 2})) {
    ++width;
  }
  if (width == 0 || width > kThickestCrackedTiles) return 0;
  const TilePos beyond{foot.x + side * (width + 1), foot.y};
  const TilePos cell = land.mark(foot).cell();
  const TilePos way{side, 0};
  const std::optional<TilePos> hook = hook_over(land, foot, kLampRoomTiles);
  const auto is_landing = [&](TilePos at) { return land.mark(at).floor && !land.mark(at).filled; };
  if (!hook || !suits_contraption(land, foot) || land.mark(beyond).cell() != cell + way ||
      !placer.plan.may_open(cell, way) || cell + way == placer.plan.exit ||
      cell == placer.plan.exit || !land.is_air({beyond.x, beyond.y - 2, 1, 2}) ||
      !is_landing(land.ground_below(beyond + kUp))) {
    return 0;
  }
  land.level.tiles.fill(
      {std::min(foot.x, beyond.x) + 1, foot.y + 1 - kDoorTiles, width, kDoorTiles},
      Tile::solid_cracked);
  add_contraption(land, lamp, *hook);
  add_contraption(land, pod, foot);
  return 1;
}

void scatter_things(Placer& placer) {
  Land& land = placer.land;
  int kind = placer.random.below(level::kThingNames.size());
  placer.scatter(
      placer.order.size.cells() / kCellsForEachThing, Habitat::anywhere, [&](TilePos at) {
        if (!suits_contraption(land, at) || placer.plan.is_dead_end(land.mark(at).cell())) return 0;
        land.level.things.push_back(
            {static_cast<level::ThingKind>(kind++ % level::kThingNames.size()), at});
        land.take({at.x - 1, at.y, 3, 1});
        land.fill({at.x, at.y});
        return 1;
      });
}

}  // namespace

bool suits_contraption(const Land& land, TilePos at) {
  const auto needs_no_up = [&](TilePos near) {
    const Tile tile = land.tile(near);
    return tile != Tile::vine && tile != Tile::deep_water && tile != Tile::rope;
  };
  return land.is_free_floor({at.x, at.y, 1, 1}) && land.is_air({at.x, at.y - 2, 1, 2}) &&
         land.all(TileRect{at.x, at.y}.grown(kFromClimbsTiles), needs_no_up);
}

std::optional<TilePos> hook_over(const Land& land, TilePos foot, Range room) {
  const int height = land.air_run(foot, kUp, room.most);
  const TilePos hook{foot.x, foot.y + 1 - height};
  if (height < room.least || !land.is_rock({hook.x, hook.y - 1, 1, 1}) ||
      !land.is_unclaimed({hook.x, hook.y, 1, height})) {
    return std::nullopt;
  }
  return hook;
}

std::string fresh_name(const Land& land, level::ContraptionKind kind) {
  return std::string(name_of(kind)) + " " + std::to_string(land.level.contraptions.size());
}

void add_contraption(Land& land, level::ContraptionKind kind, TilePos at, std::string name,
                     int facing) {
  land.level.contraptions.push_back({kind, {at.x, at.y}, std::move(name), facing});
  land.take({at.x - 1, at.y, 3, 1});
  land.fill({at.x, at.y});
}

void scatter_contraptions(Placer& placer) {
  Land& land = placer.land;
  const Works& works = placer.order.zone->works;
  const int scale =
      (placer.order.size.cells() + kCellsForEachContraption * 3 / 4) / kCellsForEachContraption;
  const auto scatter = [&](level::ContraptionKind kind, int count, const Placer::Attempt& attempt) {
    if (placer.order.allows(kind))
      placer.scatter(std::max(count * scale, int{placer.order.novelty == kind}), Habitat::anywhere,
                     attempt);
  };
  scatter(cracked_wall, works.cracked_walls, [&](TilePos at) {
    return int{crack_wall(placer, at, 1) > 0 || crack_wall(placer, at, -1) > 0};
  });
  scatter(gate, works.gates, [&](TilePos at) { return hang_gate(land, at); });
  scatter(bell, works.bells, [&](TilePos at) { return hang_bell(land, at); });
  scatter(drawbridge, 1, [&](TilePos at) {
    for (const int side : {1, -1}) {
      TilePos bank = at;
      while (magnitude(bank.x - at.x) < kDrawbridgeTiles.least &&
             is_solid(land.tile(bank + TilePos{side, 1}))) {
        bank.x += side;
      }
      if (fit_drawbridge(land, bank, side) > 0) return 1;
    }
    return 0;
  });
  scatter_things(placer);
}

}  // namespace hollowrun::gen
