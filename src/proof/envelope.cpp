#include "hollowrun/proof/envelope.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "checkpoints.hpp"
#include "contraption_reach.hpp"
#include "extent.hpp"
#include "flight_flood.hpp"
#include "hollowrun/nav/places.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"
#include "hollowrun/sim/blows.hpp"

// What the level's clockwork, contraptions and enemies add to a body's own means of getting about.
namespace hollowrun::proof {
namespace {

constexpr int kMostFloods = 16;
constexpr std::size_t kMostTilesInEnvelopes = 200'000;
constexpr std::size_t kFewestEnvelopes = 4;
constexpr std::size_t kMostEnvelopes = 400;

Heights nowhere(const physics::Layout& layout) {
  return {layout.bounds().width, layout.bounds().height, kNever};
}

Heights everywhere(const physics::Layout& layout) {
  return {layout.bounds().width, layout.bounds().height, 0};
}

/// Notes that feet might be anywhere from the top of the box to its bottom, both included.
void mark(Heights& heights, const Box& feet) {
  for_each_tile(tiles_under({feet.left, feet.top - 1, feet.right, feet.bottom}), [&](TilePos at) {
    if (heights.contains(at)) {
      heights[at] = std::min(heights[at], std::max(feet.top, to_units(at.y) + 1));
    }
  });
}

/// Where the feet are of a body that overlaps the box.
Box feet_touching(Box box, const physics::Tuning& tuning) {
  return {box.left, box.top + 1, box.right, box.bottom + tuning.height - 1};
}

Heights decks_of(const physics::Layout& layout, const std::vector<bool>& springs) {
  Heights decks = nowhere(layout);
  for (int index = 0; index < std::ssize(layout.movers()); ++index) {
    level::Mover mover = layout.movers()[index];
    if (!mover.name.empty() && !springs[layout.lift_of(index)]) mover.travel = {};
    const int half_width = to_units(mover.width_tiles) / 2;
    for (int tick = 0; tick < mover.timing.period_ticks; ++tick) {
      const Vec from = deck_at(mover, tick);
      const Vec to = deck_at(mover, tick + 1);
      // A slanting deck can shove its rider up a step, and lift them further in the same tick.
      const int step = from.y == to.y ? 0 : magnitude(to.x - from.x) + 1;
      mark(decks, {std::min(from.x, to.x) - half_width, std::min(from.y, to.y) - step,
                   std::max(from.x, to.x) + half_width, std::max(from.y, to.y)});
    }
  }
  return decks;
}

/// Enemies of one kind share an envelope.
struct Breed {
  const ai::Kind* kind = nullptr;
  std::vector<TilePos> posts;
  level::KeySet carries = 0;
};

std::vector<Breed> breeds_of(const level::Level& level, const ai::Bestiary& bestiary) {
  std::vector<Breed> breeds;
  for (const level::Spawn& spawn : level.enemies) {
    const ai::Kind* kind = &kind_named(bestiary, spawn.kind);
    auto breed = std::ranges::find(breeds, kind, &Breed::kind);
    if (breed == breeds.end()) breed = breeds.insert(breed, {kind});
    breed->posts.push_back(spawn.at);
    if (spawn.carries) breed->carries |= level::key_bit(*spawn.carries);
  }
  return breeds;
}

/// A pebble may hit an enemy anywhere, and with a charger about so may worse.
Mobility mobility_of(const ai::Kind& kind, bool among_chargers, const physics::Layout& layout) {
  const Vec knock = among_chargers ? sim::kBowledOver : sim::kStoneKnock;
  Mobility mobility{.tuning = kind.tuning,
                    .top_speed = std::max({kind.tuning.run_speed, kind.tuning.air_speed, knock.x}),
                    .knocks = everywhere(layout),
                    .knock_speed = -knock.y,
                    .ticks_between_knocks = kind.stun_ticks,
                    .counts_while_knocked = false};
  if (kind.gallop_speed > 0)
    mobility.top_speed = std::max(mobility.top_speed, kind.gallop_speed + sim::kRushSpurt);
  if (kind.attack.rams) {
    const int most_wounds = static_cast<int>(kind.weaknesses.size());
    mobility.top_speed =
        std::max(mobility.top_speed, sim::charge_tuning(kind, most_wounds).run_speed);
  }
  if (kind.is_boss()) {
    mobility.survives_pits = true;
    mobility.tuning.jump_speed = std::max(kind.tuning.jump_speed, -sim::kThrownFromPit.y);
    mobility.knock_speed = std::max(mobility.knock_speed, -sim::kKnockback.y);
  }
  return mobility;
}

/// One that does not fit at its post starts at the nearest place.
void start_at_posts(FlightFlood& flood, const Breed& breed, const physics::Layout& layout) {
  const physics::Tuning& tuning = breed.kind->tuning;
  const physics::Terrain terrain{.layout = &layout};
  std::optional<nav::Places> places;
  for (const TilePos post : breed.posts) {
    flood.start_in(post);
    const Vec feet = body_in(post, tuning, terrain).feet;
    if (!overlaps_rock(box_at(feet, tuning), terrain)) continue;
    if (!places) places.emplace(layout, tuning);
    const nav::PlaceId place = places->near(feet);
    if (place != nav::kNowhere) flood.start_in((*places)[place].tile());
  }
}

void add_contacts(Mobility& player, const ai::Kind& kind, const Heights& enemy_feet) {
  // The enemy's own body keeps within the tiles of its envelope.
  const int overhang =
      std::max(0, kind.touch_half_width + sim::kStompMargin - kind.tuning.half_width);
  for_each_tile(enemy_feet.bounds(), [&](TilePos at) {
    if (enemy_feet[at] == kNever) return;
    const Box tile = box_of(at);
    const Box contact{tile.left - overhang, enemy_feet[at] - kind.touch_height - sim::kStompMargin,
                      tile.right + overhang, tile.bottom};
    mark(player.knocks, feet_touching(contact, player.tuning));
    if (kind.stompable) mark(player.stomps, contact);
  });
}

/// Gives the keys that might be in each tile, on a collar or knocked from one.
Grid<level::KeySet> add_enemies(Mobility& player, const std::vector<Breed>& breeds,
                                level::Moves moves, const physics::Layout& layout) {
  Grid<level::KeySet> strays(layout.bounds().width, layout.bounds().height);
  const bool chargers =
      std::ranges::any_of(breeds, [](const Breed& breed) { return breed.kind->attack.rams; });
  for (const Breed& breed : breeds) {
    Mobility mobility = mobility_of(keeping_up_with(moves, *breed.kind), chargers, layout);
    if (moves.slide && breed.kind->light)
      mobility.knock_speed = std::max(mobility.knock_speed, -sim::kTripKnock.y);
    mobility.open_doors = player.open_doors;
    mobility.might_spring = player.might_spring;
    mobility.decks = player.decks;
    FlightFlood flood(layout, std::move(mobility));
    start_at_posts(flood, breed, layout);
    add_contacts(player, *breed.kind, flood.highest_feet());
    if (breed.kind->attack.lobs) player.knocks = everywhere(layout);
    if (breed.carries != 0) strew_keys(breed.carries, flood, strays);
  }
  return strays;
}

bool touches(const Heights& highest_feet, int body_height, TileRect area) {
  const Box box = box_of(area);
  area.height += to_tile(body_height) + 1;
  bool found = false;
  for_each_tile(area, [&](TilePos at) {
    found |= highest_feet.value_or(at, kNever) < box.bottom + body_height;
  });
  return found;
}

/// With all but what its enemies add.
Mobility player_mobility(const level::Level& level, const physics::Layout& layout,
                         const physics::Tuning& tuning, level::KeySet keys) {
  Mobility mobility{.tuning = tuning,
                    .top_speed = std::max({tuning.run_speed, tuning.air_speed, sim::kKnockback.x}),
                    .open_doors = doors_opened_by(level, keys),
                    .stomps = nowhere(layout),
                    .knocks = nowhere(layout),
                    .knock_speed = -sim::kKnockback.y,
                    .ticks_between_knocks = sim::kSafeAfterHitTicks};
  for (const level::Trap& trap : level.traps) {
    mark(mobility.knocks, feet_touching(box_of(lane_of(trap)), tuning));
  }
  for (const Box& blow : reach_of_blows(level, layout))
    mark(mobility.knocks, feet_touching(blow, tuning));
  return mobility;
}

void let_spring(Mobility& mobility, std::vector<bool> springs, const physics::Layout& layout) {
  mobility.decks = decks_of(layout, springs);
  mobility.might_spring = std::move(springs);
}

/// From the start, and from each checkpoint that is come to.
Heights flood_player(const Mobility& mobility, const level::Level& level,
                     const physics::Layout& layout) {
  FlightFlood flood(layout, mobility);
  flood.start_in(level.start);
  std::vector<Checkpoint> unused = checkpoints_of(level);
  const auto use = [&](const Checkpoint& checkpoint) {
    const bool used = touches(flood.highest_feet(), mobility.tuning.height, checkpoint.trigger);
    if (used) flood.start_in(checkpoint.at);
    return used;
  };
  while (std::erase_if(unused, use) > 0) {
  }
  return flood.highest_feet();
}

level::KeySet keys_touched(const Heights& feet, int body_height,
                           const Grid<level::KeySet>& strays) {
  level::KeySet keys = 0;
  for_each_tile(strays.bounds(), [&](TilePos at) {
    if ((strays[at] & ~keys) != 0 && touches(feet, body_height, {at.x, at.y})) keys |= strays[at];
  });
  return keys;
}

class Enveloped : public Extent {
 public:
  explicit Enveloped(Envelope envelope) : envelope_(std::move(envelope)) {}

  bool holds(Vec feet) const override { return envelope_.holds(feet); }
  bool touches(TileRect area) const override { return envelope_.touches(area); }
  level::KeySet carried_keys() const override { return envelope_.carried_keys(); }

 private:
  Envelope envelope_;
};

}  // namespace

bool Envelope::touches(TileRect area) const {
  return proof::touches(highest_feet_, body_height_, area);
}

Envelope player_envelope(const level::Level& level, const physics::Layout& layout,
                         const physics::Tuning& tuning, const ai::Bestiary& bestiary,
                         level::KeySet keys, const Changes& allowed) {
  const std::vector<Breed> breeds = breeds_of(level, bestiary);
  const level::Forces from_afar = forces_from_afar(level, bestiary);
  const Changes lasting = lasting_changes(layout);
  const auto springs_if = [&](const auto& player_reaches) {
    std::vector<bool> springs = might_spring(layout, [&](const level::Contraption& control) {
      return (design_of(control.kind).worked_by & from_afar) != 0 ||
             player_reaches(control.area.grown(1));
    });
    for (const int change : lasting) springs[change] = springs[change] && allowed.contains(change);
    return springs;
  };
  // Enemies cost most, so they are followed only once, with every control worked.
  Mobility mobility = player_mobility(level, layout, tuning, keys);
  let_spring(mobility, springs_if([](TileRect) { return true; }), layout);
  const Grid<level::KeySet> strays = add_enemies(mobility, breeds, level.moves, layout);
  const auto seals_exit = [](const Breed& breed) { return breed.kind->is_boss(); };
  if (level.is_goal_met(keys) && std::ranges::none_of(breeds, seals_exit))
    mobility.exit = level.exit;

  // A control that is come to may open the way to another. After many rounds, all of them count.
  std::vector<bool> springs = springs_if([](TileRect) { return false; });
  for (int floods = 1;; ++floods) {
    let_spring(mobility, springs, layout);
    Heights feet = flood_player(mobility, level, layout);
    springs = springs_if(
        [&](TileRect area) { return floods >= kMostFloods || touches(feet, tuning.height, area); });
    if (springs != mobility.might_spring) continue;
    const level::KeySet carried = keys_touched(feet, tuning.height, strays);
    return {std::move(feet), tuning.height, carried};
  }
}

Estimate by_envelope(const Quest& quest, const ai::Bestiary& bestiary, const Estimate& air) {
  const auto extent_with = [&](level::KeySet keys, const Changes& allowed) {
    return std::make_unique<Enveloped>(player_envelope(
        quest.level(), quest.layout(), quest.graph().tuning(), bestiary, keys, allowed));
  };
  const std::size_t affordable = kMostTilesInEnvelopes / quest.level().tiles.values().size();
  return {extent_with, static_cast<int>(std::clamp(affordable, kFewestEnvelopes, kMostEnvelopes)),
          &air};
}

}  // namespace hollowrun::proof
