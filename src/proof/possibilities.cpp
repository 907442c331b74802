#include <algorithm>
#include <array>

#include "checkpoints.hpp"
#include "evidence.hpp"
#include "hollowrun/nav/rehearsal.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::proof {
namespace {

using level::Tile;

/// The first harm that comes to someone who is put down in a tile and presses nothing.
physics::Harm harm_left_alone(TilePos at, const physics::Tuning& tuning, physics::Terrain terrain) {
  physics::Body body = body_in(at, tuning, terrain);
  for (; terrain.tick < level::kCycleTicks || body.velocity.y == tuning.fall_speed;
       ++terrain.tick) {
    const physics::Harm harm = harm_at(body.feet, tuning, terrain);
    if (harm != physics::Harm::none) return harm;
    const bool stands = body.stance == physics::Stance::grounded;
    const bool crumbles = stands && terrain.tile(tile_of(body.feet)) == Tile::crumbling;
    if (stands && !crumbles && !terrain.clockwork_runs) break;
    // Dropping through is the same fall, sooner.
    const auto drop = physics::Buttons::toward(0, 1).with(physics::Button::jump, !body.jump_held);
    step(body, crumbles ? drop : physics::Buttons{}, tuning, terrain);
  }
  return physics::Harm::none;
}

/// Ground, or a spring, that is no place: a body can be there, but cannot wait.
bool is_unrestful(TilePos at, const Quest& quest) {
  const physics::Layout::Square square = quest.layout().square(at);
  const bool floored = is_solid(quest.layout().square({at.x, at.y + 1}).tile);
  const bool restless = square.tile == Tile::updraught || square.near_clockwork;
  return (is_bouncy(square.tile) || (floored && restless && !is_solid(square.tile))) &&
         quest.graph().places().in_tile(at) == nav::kNowhere;
}

/// Runs of such tiles from wall to wall, that nobody can get out of, even by dying.
std::vector<TileRect> find_hollows(const Quest& quest) {
  const physics::Layout& layout = quest.layout();
  const physics::Terrain terrain{.layout = &layout, .open_doors = level::kEveryDoor};
  std::vector<TileRect> hollows;
  for_each_tile(layout.bounds(), [&](TilePos first) {
    if (!is_solid(layout.square({first.x - 1, first.y}).tile)) return;
    TileRect run{first.x, first.y, 0, 1};
    while (is_unrestful({run.right(), run.y}, quest)) ++run.width;
    if (run.width == 0 || !is_solid(layout.square({run.right(), run.y}).tile)) return;
    bool has_way_out = false;
    for_each_tile(run, [&](TilePos at) {
      has_way_out = has_way_out || quest.footing_from(at, terrain) != nav::kNowhere ||
                    harm_left_alone(at, quest.graph().tuning(), terrain) != physics::Harm::none;
    });
    if (!has_way_out) hollows.push_back(run);
  });
  return hollows;
}

/// The spaces of air, and the doorways, that are joined to the start when some doors are open.
class JoinedAir {
 public:
  JoinedAir(const Quest& quest, const AirSpaces& air, level::KeySet keys)
      : layout_(quest.layout()), air_(air), joined_(air.count + layout_.doors().size()) {
    joined_[space_of(quest.level().start)] = 1;
    std::vector<level::Door> doors = layout_.doors();
    std::erase_if(doors, [&](auto& door) { return (keys & level::key_bit(door.colour)) == 0; });
    std::vector<level::Trial> trials = quest.level().trials;
    while (std::erase_if(doors, [&](const level::Door& door) { return join(door.area); }) > 0 ||
           std::erase_if(trials, [&](const level::Trial& trial) { return join(trial); }) > 0) {
    }
  }

  bool holds(Vec feet) const { return has(tile_of_feet(feet)); }
  bool touches(TileRect area) const {
    bool found = false;
    for_each_tile(area, [&](TilePos at) { found |= has(at); });
    return found;
  }

 private:
  int space_of(TilePos at) const {
    const int door = layout_.square(at).door;
    return door != 0 ? air_.count + door - 1 : air_.of_tile.value_or(at, kNoAir);
  }
  bool has(TilePos at) const { return space_of(at) != kNoAir && joined_[space_of(at)] != 0; }

  /// Says whether the trial was come to.
  bool join(const level::Trial& trial) {
    if (!touches(trial.area)) return false;
    if (space_of(trial.start) != kNoAir) joined_[space_of(trial.start)] = 1;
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
        const bool other_door = layout_.square(at).door != 0 && !doorway.contains(at);
        if (space_of(at) != kNoAir && !other_door) joined_[space_of(at)] = 1;
      });
    }
    return true;
  }

  const physics::Layout& layout_;
  const AirSpaces& air_;
  std::vector<std::uint8_t> joined_;
};

/// Gathers what might happen, from the extent of each set of keys that might be held.
class Inquiry {
 public:
  explicit Inquiry(Quest& quest)
      : quest_(quest),
        level_(quest.level()),
        places_(quest.graph().places()),
        // The generator builds none, and looking for them would slow it.
        hollows_(is_generated(level_) ? std::vector<TileRect>{} : find_hollows(quest)),
        checkpoints_(checkpoints_of(level_)),
        strands_(places_.floors().size()),
        found_{.gems = std::vector<std::uint8_t>(level_.gems.size()),
               .unsafe_checkpoints = std::vector<std::uint8_t>(checkpoints_.size())} {}

  template <typename ExtentWith>
  Possibilities run(ExtentWith extent_with) {
    std::array<bool, kKeySets> might_hold{true};
    for (int held = 0; held < kKeySets; ++held) {
      if (!might_hold.at(held)) continue;
      const auto keys = static_cast<level::KeySet>(held);
      const auto extent = extent_with(keys);
      for (const level::Key& key : level_.keys) {
        if (extent.touches({key.at.x, key.at.y}))
          might_hold.at(keys | level::key_bit(key.colour)) = true;
      }
      note_prizes(extent, keys);
      note_checkpoints(extent, keys);
      note_strandings(extent, keys);
    }
    for (std::size_t index = 0; index < strands_.size(); ++index) {
      if (strands_[index] == 0) continue;
      const nav::Floor& floor = places_.floors()[index];
      std::vector<TilePos>& tiles = found_.strandings.emplace_back();
      for (nav::PlaceId place = floor.first; place <= floor.last; ++place) {
        tiles.push_back(places_[place].tile());
      }
    }
    return std::move(found_);
  }

 private:
  void note_prizes(const auto& extent, level::KeySet keys) {
    found_.keys |= keys;
    if (extent.touches(level_.exit)) {
      found_.reaches_exit = true;
      found_.skippable |= static_cast<level::KeySet>(~keys);
    }
    for (std::size_t index = 0; index < level_.gems.size(); ++index) {
      const TilePos gem = level_.gems[index];
      if (found_.gems[index] == 0 && extent.touches({gem.x, gem.y})) found_.gems[index] = 1;
    }
  }

  void note_checkpoints(const auto& extent, level::KeySet keys) {
    const level::DoorSet doors = doors_opened_by(level_, keys);
    found_.unsafe_start |= checkpoint_footing(level_.start, doors, quest_) == nav::kNowhere;
    for (std::size_t index = 0; index < checkpoints_.size(); ++index) {
      const Checkpoint& checkpoint = checkpoints_[index];
      if (extent.touches(checkpoint.trigger) &&
          checkpoint_footing(checkpoint.at, doors, quest_) == nav::kNowhere) {
        found_.unsafe_checkpoints[index] = 1;
      }
    }
  }

  void note_strandings(const auto& extent, level::KeySet keys) {
    const level::DoorSet doors = doors_opened_by(level_, keys);
    const AreaSet& finishes = quest_.is_not_stranded_with(keys);
    for (std::size_t index = 0; index < strands_.size(); ++index) {
      const nav::Floor& floor = places_.floors()[index];
      if (finishes[quest_.area_of(floor.first)] != 0) continue;
      for (nav::PlaceId place = floor.first; place <= floor.last && strands_[index] == 0; ++place) {
        if ((places_[place].door_under & doors) == 0 && might_stay(place, extent))
          strands_[index] = 1;
      }
    }
    std::erase_if(hollows_, [&](TileRect hollow) {
      std::vector<TilePos> tiles;
      for_each_tile(hollow, [&](TilePos at) {
        if (extent.holds(feet_in(at))) tiles.push_back(at);
      });
      if (!tiles.empty()) found_.strandings.push_back(tiles);
      return !tiles.empty();
    });
  }

  bool might_stay(nav::PlaceId place, const auto& extent) const {
    if (places_[place].footing != nav::Footing::mover)
      return extent.holds(feet_in(places_[place].tile()));
    // One that hurts its rider or scrapes them off has no edges, and nobody stays on it.
    if (quest_.graph().leaps_from(place).empty() && !is_generated(level_)) return false;
    return extent.holds(deck_at(level_.movers[places_.mover_at(place)], 0));
  }

  Quest& quest_;
  const level::Level& level_;
  const nav::Places& places_;
  std::vector<TileRect> hollows_;  // Those not yet come to.
  std::vector<Checkpoint> checkpoints_;
  std::vector<std::uint8_t> strands_;  // A flag for each floor.
  Possibilities found_;
};

}  // namespace

nav::PlaceId checkpoint_footing(TilePos at, level::DoorSet open_doors, const Quest& quest) {
  // A death comes at any moment, so no mover can be counted on; and traps spare whoever has woken.
  const physics::Terrain terrain{
      .layout = &quest.layout(), .open_doors = open_doors, .clockwork_runs = false};
  const nav::PlaceId place = quest.footing_from(at, terrain);
  const bool safe = place != nav::kNowhere &&
                    harm_left_alone(at, quest.graph().tuning(), terrain) == physics::Harm::none;
  return safe ? place : nav::kNowhere;
}

Possibilities possibilities_in_air(Quest& quest, const AirSpaces& air) {
  return Inquiry(quest).run([&](level::KeySet keys) { return JoinedAir(quest, air, keys); });
}

Possibilities possibilities_in_envelope(Quest& quest, const ai::Bestiary& bestiary) {
  return Inquiry(quest).run([&](level::KeySet keys) {
    return player_envelope(quest.level(), quest.layout(), quest.graph().tuning(), bestiary, keys);
  });
}

}  // namespace hollowrun::proof
