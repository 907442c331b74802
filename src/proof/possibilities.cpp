#include <algorithm>
#include <array>
#include <iterator>
#include <memory>

#include "checkpoints.hpp"
#include "evidence.hpp"
#include "hollowrun/nav/rehearsal.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"
#include "strandings.hpp"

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

/// What may have sprung round someone who is put down in this tile, or under them: the gates, or
/// else whatever opens.
std::vector<physics::Change> sprung_below(TilePos at, Tile sprung, const physics::Layout& layout) {
  std::vector<physics::Change> changes;
  for (TilePos tile{at.x, at.y - 1}; tile.y < layout.bounds().height; ++tile.y) {
    const physics::Layout::Square square = layout.square(tile);
    if (!square.shifts) {
      if (tile.y > at.y && is_solid(square.tile)) break;
      continue;
    }
    const int index = layout.contraption_in(tile);
    if (design_of(layout.contraptions()[index].kind).sprung == sprung) changes.push_back({index});
  }
  if (changes.empty()) return changes;
  const std::vector<bool> might = might_spring(layout);
  std::erase_if(changes, [&](const physics::Change& change) { return !might[change.contraption]; });
  return changes;
}

/// Gathers what might happen, from the extent of each set of keys that might be held.
class Inquiry {
 public:
  Inquiry(Eras& eras, const Estimate& estimate)
      : quest_(eras.at_rest()),
        level_(quest_.level()),
        estimate_(estimate),
        // The generator builds none, and looking for them would slow it.
        hollows_(is_generated(level_) ? std::vector<TileRect>{} : find_hollows(quest_)),
        checkpoints_(checkpoints_of(level_)),
        strandings_(eras, estimate),
        found_{.gems = std::vector<std::uint8_t>(level_.gems.size()),
               .unsafe_checkpoints = std::vector<std::uint8_t>(checkpoints_.size())} {}

  Possibilities run() {
    const Changes every_change = lasting_changes(quest_.layout());
    std::array<bool, kKeySets> might_hold{true};
    for (int held = 0; held < kKeySets; ++held) {
      if (!might_hold.at(held)) continue;
      const auto keys = static_cast<level::KeySet>(held);
      const std::unique_ptr<Extent> extent = estimate_.extent_with(keys, every_change);
      const level::KeySet carried = extent->carried_keys();
      for (const level::Key& key : level_.keys) {
        const level::KeySet bit = level::key_bit(key.colour);
        if ((carried & bit) != 0 || extent->touches({key.at.x, key.at.y}))
          might_hold.at(keys | bit) = true;
      }
      note_prizes(*extent, keys);
      note_checkpoints(*extent, keys);
      note_hollows(*extent);
      strandings_.note(keys, *extent);
    }
    std::ranges::move(strandings_.floors(), std::back_inserter(found_.strandings));
    return std::move(found_);
  }

 private:
  void note_prizes(const Extent& extent, level::KeySet keys) {
    found_.keys |= keys;
    if (level_.is_goal_met(keys) && extent.touches(level_.exit)) {
      found_.reaches_exit = true;
      found_.skippable |= static_cast<level::KeySet>(~keys);
    }
    for (std::size_t index = 0; index < level_.gems.size(); ++index) {
      const TilePos gem = level_.gems[index];
      if (found_.gems[index] == 0 && extent.touches({gem.x, gem.y})) found_.gems[index] = 1;
    }
  }

  void note_checkpoints(const Extent& extent, level::KeySet keys) {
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

  void note_hollows(const Extent& extent) {
    std::erase_if(hollows_, [&](TileRect hollow) {
      std::vector<TilePos> tiles;
      for_each_tile(hollow, [&](TilePos at) {
        if (extent.holds(feet_in(at))) tiles.push_back(at);
      });
      if (!tiles.empty()) found_.strandings.push_back(tiles);
      return !tiles.empty();
    });
  }

  Quest& quest_;
  const level::Level& level_;
  const Estimate& estimate_;
  std::vector<TileRect> hollows_;  // Those not yet come to.
  std::vector<Checkpoint> checkpoints_;
  Strandings strandings_;
  Possibilities found_;
};

}  // namespace

nav::PlaceId checkpoint_footing(TilePos at, level::DoorSet open_doors, const Quest& quest) {
  // A death comes at any moment, so no mover can be counted on; and traps spare whoever has woken.
  const physics::Terrain at_rest{
      .layout = &quest.layout(), .open_doors = open_doors, .clockwork_runs = false};
  const physics::Tuning& tuning = quest.graph().tuning();
  const auto is_safe_with = [&](Tile sprung) {
    const std::vector<physics::Change> changes = sprung_below(at, sprung, quest.layout());
    physics::Terrain terrain = at_rest;
    terrain.changes = changes;
    return changes.empty() ||
           (!overlaps_rock(box_at(body_in(at, tuning, terrain).feet, tuning), terrain) &&
            harm_left_alone(at, tuning, terrain) == physics::Harm::none);
  };
  const nav::PlaceId place = quest.footing_from(at, at_rest);
  const bool safe = place != nav::kNowhere &&
                    harm_left_alone(at, tuning, at_rest) == physics::Harm::none &&
                    is_safe_with(Tile::air) && is_safe_with(Tile::solid);
  return safe ? place : nav::kNowhere;
}

Possibilities possibilities_by(const Estimate& estimate, Eras& eras) {
  return Inquiry(eras, estimate).run();
}

}  // namespace hollowrun::proof
