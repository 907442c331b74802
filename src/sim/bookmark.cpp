#include "hollowrun/sim/bookmark.hpp"

#include <algorithm>

#include "hollowrun/core/message.hpp"
#include "hollowrun/physics/contact.hpp"
#include "turn.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kLongestStunTicks = seconds(90);
constexpr int kLatestTick = seconds(100 * 24 * 3600);
constexpr int kLargestCount = 1'000'000;

bool is_in_level(Vec at, const World& world) {
  return world.level().tiles.contains(tile_of_feet(at));
}

bool is_clear(Vec feet, const physics::Tuning& tuning, const World& world, const State& state) {
  return is_in_level(feet, world) && !overlaps_rock(box_at(feet, tuning), terrain_of(state, world));
}

bool fits(const Bookmark& mark, const State& fresh, const World& world) {
  const auto in_level = [&](Vec at) { return is_in_level(at, world); };
  const auto is_count = [](int count) { return count >= 0 && count <= kLargestCount; };
  const auto has_passed = [&](int tick) { return tick >= 0 && tick <= mark.tick; };
  const auto spill_fits = [&](const Bookmark::Spill& spill) {
    return in_level(spill.at) && is_count(spill.count);
  };
  const auto sprung_fits = [&](const Bookmark::Sprung& sprung) {
    return sprung.contraption >= 0 && sprung.contraption < std::ssize(fresh.workings) &&
           has_passed(sprung.since_tick);
  };
  const auto moved_fits = [&](const Bookmark::Moved& moved) {
    return moved.thing >= 0 && moved.thing < std::ssize(fresh.things) && in_level(moved.at) &&
           has_passed(moved.since_tick) && moved.phase <= LooseThing::Phase::spent;
  };
  return std::ranges::all_of(mark.spills, spill_fits) &&
         std::ranges::all_of(mark.sprung, sprung_fits) &&
         std::ranges::all_of(mark.moved, moved_fits) && mark.gems_at_risk >= 0 &&
         mark.gems_at_risk <= mark.gems && mark.gems_taken.size() == fresh.gems_taken.size() &&
         mark.items_taken.size() == fresh.items_taken.size() &&
         mark.lanterns_lit.size() == fresh.lanterns_lit.size() &&
         mark.secrets.size() == fresh.secrets.size() &&
         mark.enemies.size() == fresh.enemies.size() && mark.tick >= 0 &&
         mark.tick <= kLatestTick && world.level().tiles.contains(mark.checkpoint) &&
         std::ranges::all_of(mark.loose_gems, in_level) &&
         std::ranges::all_of(mark.loose_pebbles, in_level) &&
         std::ranges::all_of(std::initializer_list<int>{mark.hearts, mark.pebbles, mark.gems},
                             is_count);
}

void resume_enemy(State& state, const World& world, int index, const Bookmark::Foe& foe) {
  Enemy& enemy = state.enemies[index];
  const ai::Kind& kind = world.kind_of(index);
  enemy.wounds = std::clamp(foe.wounds, 0, std::max(0, kind.most_wounds() - 1));
  if (foe.woken && enemy.action == Action::asleep) enemy.action = Action::moving;
  if (foe.lessons.size() <= ai::kMostLessons) enemy.brain.lessons = foe.lessons;
  if (foe.lost_key || foe.finished) {
    std::erase_if(state.stray_keys, [&](const StrayKey& key) { return key.carrier == enemy.id; });
  }
  if (foe.stunned_ticks > 0 && enemy.is_up()) {
    enemy.action = Action::stunned;
    enemy.action_ticks = std::min(foe.stunned_ticks, kLongestStunTicks);
  }
  if (foe.finished) {
    enemy.action = Action::finished;
    enemy.downfall = foe.downfall;
  }
  // It is set down on the nearest footing, since the leap that it may have been in is forgotten.
  const nav::Places& places = world.habitat_of(index).router.places();
  const nav::PlaceId place = is_in_level(foe.feet, world) ? places.near(foe.feet) : nav::kNowhere;
  if (place == nav::kNowhere || kind.roaming == ai::Roaming::stays) return;
  const physics::Body body = nav::body_at(place, {places, kind.tuning, terrain_of(state, world)});
  if (is_clear(body.feet, kind.tuning, world, state)) enemy.body = body;
}

void resume_contraption(State& state, const World& world, const Bookmark::Sprung& sprung) {
  Working& working = state.workings[sprung.contraption];
  if (working.phase != Working::Phase::ready) return;
  working.phase = Working::Phase::sprung;
  working.since_tick = sprung.since_tick;
  state.busy.push_back(sprung.contraption);
  if (alters_level(world.layout().contraptions()[sprung.contraption].kind))
    state.changes.push_back({sprung.contraption, sprung.since_tick});
}

void note_contraptions_and_things(Bookmark& mark, const State& state) {
  for (int index = 0; index < std::ssize(state.workings); ++index) {
    const Working& working = state.workings[index];
    if (working.phase != Working::Phase::ready) mark.sprung.push_back({index, working.since_tick});
  }
  for (int index = 0; index < std::ssize(state.things); ++index) {
    const LooseThing& thing = state.things[index];
    if (!thing.by.is_player()) continue;
    const bool flies = thing.phase == LooseThing::Phase::flying;
    mark.moved.push_back(
        {index, flies ? LooseThing::Phase::held : thing.phase, thing.since_tick, thing.at});
  }
}

}  // namespace

Bookmark bookmark_of(const State& state, const World& world) {
  const Player& player = state.players.front();
  const bool dead = state.outcome == Outcome::dead;
  Bookmark mark{.tick = state.tick,
                .feet = dead ? feet_in(player.checkpoint) : player.safe_ground,
                .checkpoint = player.checkpoint,
                .gear = player.gear,
                .hearts = dead ? player.gear.heart_capacity : player.hearts,
                .pebbles = player.pebbles,
                .gems = player.gems,
                .keys = keys_won(state, world.level()),
                .open_doors = state.open_doors,
                .gems_taken = state.gems_taken,
                .items_taken = state.items_taken,
                .lanterns_lit = state.lanterns_lit,
                .tally = state.tally,
                .gems_at_risk = player.gems - player.banked_gems,
                .secrets = state.secrets};
  for (const LooseGem& gem : state.loose_gems) {
    if (gem.spilled) {
      mark.spills.push_back({gem.at, gem.count});
    } else {
      mark.loose_gems.push_back(gem.at);
    }
  }
  note_contraptions_and_things(mark, state);
  for (const Stone& stone : state.stones) {
    if (!stone.is_shot() && !stone.is_ember) mark.loose_pebbles.push_back(stone.at);
  }
  for (const Enemy& enemy : state.enemies) {
    mark.enemies.push_back({enemy.body.feet, enemy.wounds, enemy.is_finished(),
                            enemy.action == Action::stunned ? enemy.action_ticks : 0,
                            enemy.is_finished() ? enemy.downfall : Downfall::none,
                            enemy.action != Action::asleep, !has_key(state, enemy),
                            enemy.brain.lessons});
  }
  return mark;
}

State resume(const World& world, const Bookmark& bookmark) {
  State state = begin(world, bookmark.gear);
  if (!fits(bookmark, state, world))
    throw Refusal(marked("the saved progress does not fit its level"));
  state.tick = bookmark.tick;
  state.open_doors = bookmark.open_doors;
  state.gems_taken = bookmark.gems_taken;
  state.items_taken = bookmark.items_taken;
  state.lanterns_lit = bookmark.lanterns_lit;
  state.tally = bookmark.tally;
  state.secrets = bookmark.secrets;
  hand_out_charms(state, world);
  for (const Bookmark::Sprung& sprung : bookmark.sprung) resume_contraption(state, world, sprung);

  Player& player = state.players.front();
  player.checkpoint = bookmark.checkpoint;
  physics::Body body = body_in(player.checkpoint, world.player_tuning(), terrain_of(state, world));
  if (is_clear(bookmark.feet, world.player_tuning(), world, state)) body.feet = bookmark.feet;
  set_down(player, body, world, terrain_of(state, world));
  player.hearts = std::max(1, bookmark.hearts);
  player.pebbles = bookmark.pebbles;
  player.gems = bookmark.gems;
  player.banked_gems = bookmark.gems - bookmark.gems_at_risk;
  state.keys = bookmark.keys;
  std::erase_if(state.stray_keys, [&](const StrayKey& key) {
    return (state.keys & level::key_bit(key.colour)) != 0;
  });
  give_respite(player);

  for (const Vec at : bookmark.loose_gems) state.loose_gems.push_back({at});
  for (const Bookmark::Spill& spill : bookmark.spills)
    state.loose_gems.push_back({spill.at, true, spill.count});
  for (const Bookmark::Moved& moved : bookmark.moved)
    state.things[moved.thing] = {moved.phase, moved.since_tick, player.id, moved.at};
  gather_hazes(state, world);
  for (const Vec at : bookmark.loose_pebbles) {
    state.stones.push_back(
        {.id = ++state.stones_thrown, .thrower = player.id, .at = at, .spent = true});
  }
  for (int index = 0; index < std::ssize(state.enemies); ++index) {
    resume_enemy(state, world, index, bookmark.enemies[index]);
  }
  return state;
}

}  // namespace hollowrun::sim
