#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "extent.hpp"
#include "hollowrun/proof/envelope.hpp"

namespace hollowrun::proof {
namespace {

constexpr int kMostAirExtents = 5000;
constexpr int kNoWall = -1;

/// Numbers the spaces that a flood fills, where it passes only between tiles that `are_joined`.
template <typename AreJoined>
AirSpaces number_spaces(const physics::Layout& layout, AreJoined are_joined) {
  AirSpaces air{Grid<int>(layout.bounds().width, layout.bounds().height, kNoAir)};
  const std::vector<bool> springs = might_spring(layout);
  std::vector<TilePos> pending;
  const auto enter = [&](TilePos from, TilePos at) {
    const physics::Layout::Square square = layout.square(at);
    const bool blocks =
        is_solid(square.tile) && !(square.shifts && springs[layout.contraption_in(at)]);
    if (blocks || square.door != 0 || air.of_tile[at] != kNoAir || !are_joined(from, at))
      return false;
    air.of_tile[at] = air.count;
    pending.push_back(at);
    return true;
  };
  for_each_tile(layout.bounds(), [&](TilePos seed) {
    if (!enter(seed, seed)) return;
    while (!pending.empty()) {
      const TilePos at = pending.back();
      pending.pop_back();
      for (const TilePos way : kFourWays) enter(at, at + way);
    }
    ++air.count;
  });
  return air;
}

/// Spaces of air, with each cracked wall as one of its own.
struct Rooms {
  AirSpaces air;
  // For each space.
  std::vector<int> walls;  // The contraption that it is.
  std::vector<std::vector<int>> neighbours;
};

Rooms find_rooms(const physics::Layout& layout) {
  const auto is_cracked = [&](TilePos at) {
    return layout.square(at).tile == level::Tile::solid_cracked;
  };
  Rooms rooms{number_spaces(
      layout, [&](TilePos from, TilePos to) { return is_cracked(from) == is_cracked(to); })};
  rooms.walls.resize(rooms.air.count, kNoWall);
  rooms.neighbours.resize(rooms.air.count);
  for_each_tile(layout.bounds(), [&](TilePos at) {
    const int wall = rooms.air.of_tile[at];
    if (wall == kNoAir || !is_cracked(at)) return;
    rooms.walls[wall] = layout.contraption_in(at);
    for (const TilePos way : kFourWays) {
      const int room = rooms.air.of_tile.value_or(at + way, kNoAir);
      if (room == kNoAir || room == wall) continue;
      rooms.neighbours[wall].push_back(room);
      rooms.neighbours[room].push_back(wall);
    }
  });
  return rooms;
}

/// The spaces of air, and the doorways, that are joined to the start when some doors are open.
class JoinedAir : public Extent {
 public:
  /// With `rooms`, `air` is theirs, and only the `broken` walls may be passed.
  JoinedAir(const Quest& quest, const AirSpaces& air, level::KeySet keys,
            const Rooms* rooms = nullptr, Changes broken = {})
      : level_(quest.level()),
        layout_(quest.layout()),
        air_(air),
        rooms_(rooms),
        broken_(std::move(broken)),
        joined_(air.count + layout_.doors().size()) {
    join(level_.start);
    std::vector<level::Door> doors = layout_.doors();
    std::erase_if(doors, [&](auto& door) { return (keys & level::key_bit(door.colour)) == 0; });
    std::vector<level::Trial> trials = level_.trials;
    while (std::erase_if(doors, [&](const level::Door& door) { return join(door.area); }) > 0 ||
           std::erase_if(trials, [&](const level::Trial& trial) { return join(trial); }) > 0) {
    }
  }

  bool holds(Vec feet) const final { return has(tile_of_feet(feet)); }
  bool touches(TileRect area) const final {
    bool found = false;
    for_each_tile(area, [&](TilePos at) { found |= has(at); });
    return found;
  }
  level::KeySet carried_keys() const final {
    level::KeySet keys = 0;
    for (const level::Spawn& spawn : level_.enemies) {
      if (!spawn.carries) continue;
      // One that does not fit at its post starts at the nearest place.
      if (has(spawn.at) || !has_room_at(spawn.at)) keys |= level::key_bit(*spawn.carries);
    }
    return keys;
  }

 private:
  int space_of(TilePos at) const {
    const int door = layout_.square(at).door;
    return door != 0 ? air_.count + door - 1 : air_.of_tile.value_or(at, kNoAir);
  }
  bool has(TilePos at) const { return space_of(at) != kNoAir && joined_[space_of(at)] != 0; }
  bool has_room_at(TilePos at) const {
    return std::ranges::all_of(std::array{at, at - TilePos{0, 1}}, [&](TilePos tile) {
      return !is_solid(layout_.square(tile).tile) && layout_.square(tile).door == 0;
    });
  }

  void join(TilePos at) {
    for (std::vector<int> pending{space_of(at)}; !pending.empty();) {
      const int space = pending.back();
      pending.pop_back();
      if (space == kNoAir || joined_[space] != 0) continue;
      if (rooms_ != nullptr && space < air_.count) {
        if (rooms_->walls[space] != kNoWall && !broken_.contains(rooms_->walls[space])) continue;
        const std::vector<int>& beyond = rooms_->neighbours[space];
        pending.insert(pending.end(), beyond.begin(), beyond.end());
      }
      joined_[space] = 1;
    }
  }

  /// Says whether the trial was come to.
  bool join(const level::Trial& trial) {
    if (!touches(trial.area)) return false;
    join(trial.start);
    return true;
  }

  /// Says whether the doorway was come to.
  bool join(TileRect doorway) {
    const std::array<TileRect, 2> cross{
        {{doorway.x - 1, doorway.y, doorway.width + 2, doorway.height},
         {doorway.x, doorway.y - 1, doorway.width, doorway.height + 2}}};
    if (!touches(cross[0]) && !touches(cross[1])) return false;
    for (const TileRect arm : cross) {
      for_each_tile(arm, [&](TilePos at) {
        if (layout_.square(at).door == 0 || doorway.contains(at)) join(at);
      });
    }
    return true;
  }

  const level::Level& level_;
  const physics::Layout& layout_;
  const AirSpaces& air_;
  const Rooms* rooms_;
  Changes broken_;
  std::vector<std::uint8_t> joined_;
};

}  // namespace

AirSpaces find_air_spaces(const physics::Layout& layout) {
  return number_spaces(layout, [](TilePos, TilePos) { return true; });
}

bool is_airtight(const level::Door& door, const AirSpaces& air) {
  int first = kNoAir;
  bool divides = false;
  for_each_tile(door.area, [&](TilePos at) {
    for (const TilePos way : kFourWays) {
      const int space = air.of_tile.value_or(at + way, kNoAir);
      if (first == kNoAir) first = space;
      divides |= space != kNoAir && space != first;
    }
  });
  return divides;
}

Estimate by_air(const Quest& quest, const AirSpaces& air) {
  const auto extent_with = [&quest, &air, every = lasting_changes(quest.layout()),
                            rooms = std::shared_ptr<const Rooms>()](
                               level::KeySet keys, const Changes& allowed) mutable {
    if (allowed == every) return std::make_unique<JoinedAir>(quest, air, keys);
    if (!rooms) rooms = std::make_shared<const Rooms>(find_rooms(quest.layout()));
    return std::make_unique<JoinedAir>(quest, rooms->air, keys, rooms.get(), allowed);
  };
  return {extent_with, kMostAirExtents};
}

}  // namespace hollowrun::proof
