#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "gen/samples.hpp"
#include "halls/halls.hpp"
#include "hollowrun/sim/play.hpp"

namespace hollowrun::gen {
namespace {

using level::ContraptionKind;
using level::Level;
using level::Spawn;
using support::press;

constexpr int kWholeBeatTicks = seconds(14);

/// Standard levels at difficulty 5, as they stand before the proof.
const std::vector<Generated>& hard_samples() {
  static const std::vector<Generated> all = [] {
    std::vector<Generated> made;
    for (int index = 0; index < 150; ++index) {
      Recipe recipe = trials::recipe_for("halls", index);
      recipe.difficulty = 5;
      made.push_back(generate(recipe, trials::zones(), support::bestiary(), Stage::things));
    }
    return made;
  }();
  return all;
}

const EncounterDesign& design_named(std::string_view name) {
  return *std::ranges::find(encounter_designs(), name, &EncounterDesign::name);
}

int heading_of(const Encounter& encounter) { return sign(encounter.key.x - encounter.lookout.x); }

/// The hall and nothing else, with the start at its lookout.
Level hall_alone(Level level, const Encounter& encounter) {
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    if (!encounter.area.contains(at)) level.tiles[at] = level::Tile::solid;
  });
  std::erase_if(level.enemies, [&](const Spawn& one) { return !encounter.area.contains(one.at); });
  level.traps.clear();
  level.movers.clear();
  level.start = encounter.lookout;
  return level;
}

/// Checks the first few of each pattern.
template <typename Check>
void for_each_pattern(int count, Check check) {
  std::map<std::string_view, int> seen;
  for (const Generated& made : hard_samples()) {
    for (const Encounter& encounter : made.encounters) {
      if (seen[encounter.pattern]++ >= count) continue;
      SCOPED_TRACE(std::string(encounter.pattern) + " in " + made.level.zone + " " +
                   made.level.seed);
      check(sim::World(hall_alone(made.level, encounter), support::bestiary()), encounter);
    }
  }
  EXPECT_EQ(seen.size(), encounter_designs().size());
}

void hold(sim::State& state, const sim::World& world, physics::Buttons buttons, int ticks) {
  sim::Events events;
  for (int tick = 0; tick < ticks; ++tick) step(state, world, buttons, events);
}

TEST(Encounters, NearlyEveryKeyHasOneWithAGuardAndMostAreCarried) {
  std::size_t keys = 0;  // And objectives, but for a thief's, which is at large.
  std::size_t door_keys = 0;
  std::size_t guarded = 0;
  std::size_t carried = 0;
  for (const Generated& made : hard_samples()) {
    const std::vector<Spawn>& enemies = made.level.enemies;
    keys += made.level.keys.size() - std::size_t{made.level.goal == level::Goal::thief};
    door_keys += made.level.doors.size();
    carried += std::ranges::count_if(enemies, [&](const Spawn& one) {
      return one.carries && !made.level.is_objective(*one.carries);
    });
    for (const Encounter& encounter : made.encounters) {
      guarded += std::size_t{std::ranges::any_of(
          enemies, [&](const Spawn& one) { return encounter.area.contains(one.at); })};
      EXPECT_THAT(made.level.keys, testing::Contains(level::Key{encounter.colour, encounter.key}));
    }
  }
  EXPECT_GE(100 * guarded, 98 * keys);
  EXPECT_GE(100 * carried, 75 * door_keys);
}

TEST(Encounters, TheFirstIsSimpleAndNoWeaponHasAThirdOfThem) {
  std::map<ContraptionKind, int> by_weapon;
  int count = 0;
  for (const Generated& made : hard_samples()) {
    EXPECT_EQ(design_named(made.encounters.front().pattern).intricacy, Intricacy::simple);
    for (const Encounter& encounter : made.encounters) {
      ++by_weapon[design_named(encounter.pattern).weapon];
      ++count;
    }
  }
  for (const auto& [weapon, uses] : by_weapon) EXPECT_LE(100 * uses, 30 * count) << name_of(weapon);
}

TEST(Encounters, WhoeverWaitsAtTheLookoutIsNotNoticed) {
  for_each_pattern(3, [](const sim::World& world, const Encounter&) {
    sim::State state = begin(world);
    hold(state, world, {}, 2 * kWholeBeatTicks);
    EXPECT_EQ(state.tally.hunted_ticks, 0);
    for (const sim::Enemy& guard : state.enemies) {
      EXPECT_EQ(guard.brain.mode, ai::Mode::patrol);
      EXPECT_FALSE(guard.is_finished());
    }
  });
}

/// Where to stand and what to press: near the lookout, or at a control that lies further in.
std::vector<std::pair<TilePos, std::string_view>> triggers_of(const Level& level,
                                                              const Encounter& encounter) {
  std::vector<std::pair<TilePos, std::string_view>> triggers;
  for (const int ahead : {0, -2, 4, 6}) {
    TilePos at{encounter.lookout.x + ahead * heading_of(encounter), encounter.lookout.y};
    while (encounter.area.contains(at) && is_rock(level.tile(at))) --at.y;
    if (encounter.area.contains(at)) triggers.emplace_back(at, ahead < 0 ? "up" : "up throw");
  }
  if (design_named(encounter.pattern).drawing == nullptr) return triggers;
  for (const level::Contraption& one : level.contraptions) {
    if (design_of(one.kind).controls && encounter.area.contains(one.at()))
      triggers.emplace_back(one.at(), one.kind == ContraptionKind::plate ? "left" : "up");
  }
  return triggers;
}

/// For how long, in one beat, one of those would finish the guard, or break two of an outlaw's
/// plates, unhurt.
int ticks_to_spring(sim::State state, const sim::World& world, const Encounter& encounter) {
  constexpr int kEveryTicks = seconds(0.25);
  const auto springs = [&](const std::pair<TilePos, std::string_view>& trigger) {
    sim::State tried = state;
    tried.players.front().body.feet = feet_in(trigger.first);
    hold(tried, world, {}, 2);
    hold(tried, world, press(trigger.second), 2);
    hold(tried, world, {}, seconds(3));
    const sim::Enemy& guard = tried.enemies.front();
    return (guard.is_finished() || guard.wounds == 2) && tried.tally.damage == 0;
  };
  const auto triggers = triggers_of(world.level(), encounter);
  int ticks = 0;
  for (int waited = 0; waited < kWholeBeatTicks && ticks < seconds(1); waited += kEveryTicks) {
    if (std::ranges::any_of(triggers, springs)) ticks += kEveryTicks;
    hold(state, world, {}, kEveryTicks);
  }
  return ticks;
}

/// A pebble's noise, on the floor by the hall's weapon.
void lure_to_weapon(sim::State& state, const sim::World& world, const Encounter& encounter) {
  const std::vector<level::Contraption>& contraptions = world.level().contraptions;
  const auto weapon = std::ranges::find_if(contraptions, [&](const level::Contraption& one) {
    return one.kind == design_named(encounter.pattern).weapon && encounter.area.contains(one.at());
  });
  ASSERT_NE(weapon, contraptions.end());
  const Vec at{box_of(weapon->area).centre().x, state.enemies.front().body.feet.y - tiles(0.5)};
  state.noises.push_back({state.players.front().id, at, 30});
}

TEST(Encounters, EachGuardCanBeFinishedUnhurtWithASecondToSpareThoughManyMustBeLured) {
  int halls = 0;
  int lured = 0;
  for_each_pattern(3, [&](const sim::World& world, const Encounter& encounter) {
    if (world.enemy_count() == 0) return;
    sim::State state = begin(world);
    hold(state, world, physics::Buttons::toward(heading_of(encounter)), 1);
    hold(state, world, {}, seconds(4));
    // Its guard must first be rung for.
    if (encounter.pattern == "dinner_bell") hold(state, world, press("up throw"), 2);
    ++halls;
    if (ticks_to_spring(state, world, encounter) >= seconds(1)) return;
    ++lured;
    lure_to_weapon(state, world, encounter);
    EXPECT_GE(ticks_to_spring(state, world, encounter), seconds(1));
  });
  EXPECT_GT(3 * lured, halls);
}

TEST(Encounters, WhoeverRunsStraightInIsBittenUnlessThereIsAnotherStoreyToFind) {
  int halls = 0;
  int bites = 0;
  for_each_pattern(2, [&](const sim::World& world, const Encounter& encounter) {
    sim::State state = begin(world);
    hold(state, world, {}, seconds(4));
    hold(state, world, physics::Buttons::toward(heading_of(encounter)), seconds(8));
    if (design_named(encounter.pattern).drawing != nullptr) {
      EXPECT_TRUE(state.keys == 0 || state.tally.damage > 0);
      return;
    }
    ++halls;
    bites += int{state.tally.damage > 0};
  });
  EXPECT_GE(100 * bites, 85 * halls);
}

TEST(Contraptions, EveryKindAndEveryThingOccursInEachZone) {
  std::map<std::string, std::set<std::string_view>> met;
  for (const Generated& made : hard_samples()) {
    std::set<std::string_view>& names = met[made.level.zone];
    for (const level::Contraption& one : made.level.contraptions) names.insert(name_of(one.kind));
    for (const level::Thing& one : made.level.things)
      names.insert(level::kThingNames.at(static_cast<std::size_t>(one.kind)));
    if (facts::count_of(made.level, level::Tile::solid_cracked) > 0) names.insert("cracked_wall");
  }
  for (const auto& [zone, names] : met)
    EXPECT_THAT(names,
                testing::SizeIs(level::kPlacedContraptionKinds + 1 + level::kThingNames.size()))
        << zone;
}

TEST(Contraptions, MostHuntersOutsideHallsPauseByOne) {
  int hunters = 0;
  int ambushed = 0;
  for (const Generated& made : hard_samples()) {
    for (const Spawn& spawn : made.level.enemies) {
      const ai::Kind& kind = kind_named(support::bestiary(), spawn.kind);
      const auto is_its_hall = [&](const Encounter& hall) { return hall.area.contains(spawn.at); };
      if (kind.tuning.flies || kind.roams || kind.roaming == ai::Roaming::paces ||
          std::ranges::any_of(made.encounters, is_its_hall)) {
        continue;
      }
      ++hunters;
      ambushed += int{std::ranges::any_of(made.level.contraptions, [&](const auto& one) {
        return one.area.grown(9).contains(spawn.at);
      })};
    }
  }
  EXPECT_GE(100 * ambushed, 80 * hunters);
}

TEST(Contraptions, ARecipeBringsThemInOneAtATime) {
  for (int count = 1; count <= std::ssize(kContraptionLessons); ++count) {
    int shown = 0;
    const auto check = [&](const Level& level) {
      std::set<ContraptionKind> kinds;
      for (const level::Contraption& one : level.contraptions) kinds.insert(one.kind);
      if (facts::count_of(level, level::Tile::solid_cracked) > 0)
        kinds.insert(ContraptionKind::cracked_wall);
      shown += int{kinds.contains(kContraptionLessons.at(count - 1))};
      for (int later = count; later < std::ssize(kContraptionLessons); ++later)
        EXPECT_FALSE(kinds.contains(kContraptionLessons.at(later))) << count;
    };
    for_each_sample(Stage::things, 10, check, {.size = Size{12, 8}, .contraptions = count});
    EXPECT_GE(shown, 8) << count;
  }
}

TEST(Lurkers, AnOwlSleepsFromDifficulty3AndAStalkerRoamsFrom5) {
  for (const int difficulty : {2, 3, 4, 5}) {
    const auto check = [&](const Level& level) {
      using enum level::Goal;
      const bool has_own_climax =
          level.goal == escape || level.goal == bounty || level.goal == beacons;
      EXPECT_EQ(std::ranges::count(level.enemies, "owl", &Spawn::kind),
                int{difficulty >= 3 && !has_own_climax});
      EXPECT_EQ(std::ranges::count(level.enemies, "stalker", &Spawn::kind), int{difficulty >= 5});
    };
    for_each_sample(Stage::things, 10, check, {.difficulty = difficulty});
  }
}

TEST(Lurkers, OutsideSetPiecesAndHeistsOnlyTheOwlSleeps) {
  for (const Generated& made : hard_samples()) {
    if (made.level.goal == level::Goal::heist) continue;
    for (const Spawn& spawn : made.level.enemies) {
      const auto holds_it = [&](const PlacedPiece& piece) { return piece.area.contains(spawn.at); };
      EXPECT_TRUE(spawn.asleep == (spawn.kind == "owl") ||
                  std::ranges::any_of(made.pieces, holds_it));
    }
  }
}

TEST(Encounters, TakeTheirGuardsAndPitsOutOfExactCounts) {
  const auto check = [](const Level& level) {
    EXPECT_EQ(level.pits.size(), 1);
    EXPECT_EQ(std::ranges::count(level.enemies, "hound", &Spawn::kind), 0);
    EXPECT_EQ(std::ranges::count(level.enemies, "brute", &Spawn::kind), 2);
    EXPECT_EQ(std::ranges::count(level.enemies, "owl", &Spawn::kind), 3);
    EXPECT_EQ(std::ranges::count(level.enemies, "stalker", &Spawn::kind), 0);
  };
  for_each_sample(Stage::things, 15, check,
                  {.difficulty = 8,
                   .pits = 1,
                   .enemies = {{"hound", 0}, {"brute", 2}, {"owl", 3}, {"stalker", 0}}});
}

/// The tutorial, begun at the lesson with this topic.
struct Pupil : support::Playground {
  explicit Pupil(std::string_view topic)
      : Playground(made_up_to(Stage::tiles, {.tutorial = true})),
        area(std::ranges::find(world.level().decor.prompts, topic, &level::Prompt::topic)->area) {
    TilePos at{area.x, 0};
    while (is_rock(world.level().tile(at))) ++at.y;
    while (!is_rock(world.level().tile(at + kDown))) ++at.y;
    put_player(at);
  }

  int along() { return tile_of_feet(player().body.feet).x - area.x; }
  /// With a hop at whatever stops them.
  void run_right(int ticks) {
    hold("right", ticks);
    if (player().body.velocity.x == 0 && player().body.stance == physics::Stance::grounded)
      hold("right jump", seconds(0.3));
  }
  sim::Enemy& hound() {
    const auto is_here = [&](const Spawn& spawn) { return area.contains(spawn.at); };
    const std::vector<Spawn>& spawns = world.level().enemies;
    return enemy(static_cast<int>(std::ranges::find_if(spawns, is_here) - spawns.begin()));
  }

  TileRect area;
};

TEST(Tutorial, HoldingRightGetsThroughNoLessonWithAHoundAndIsBitten) {
  for (const std::string_view topic : {"lift", "rock", "chimney"}) {
    Pupil pupil(topic);
    pupil.hold("", seconds(4));
    EXPECT_EQ(pupil.state.tally.hunted_ticks, 0) << topic;
    for (int hop = 0; hop < 20; ++hop) {
      pupil.run_right(seconds(0.6));
      ASSERT_LT(pupil.along(), pupil.area.width) << topic;
    }
    EXPECT_GT(pupil.state.tally.damage, 0) << topic;
  }
}

TEST(Tutorial, TheKeyCanBeLiftedUnnoticed) {
  Pupil pupil("lift");
  pupil.hold_until("right sneak", seconds(2), [&] { return pupil.along() == 3; });
  pupil.hold_until("", kWholeBeatTicks, [&] { return pupil.hound().body.velocity.x < 0; });
  pupil.hold_until("", kWholeBeatTicks, [&] { return pupil.hound().body.velocity.x > 0; });
  EXPECT_TRUE(pupil.wait_for(sim::Event::Kind::lifted_key, seconds(6), "right sneak"));
  EXPECT_EQ(pupil.state.tally.chases, 0);
}

TEST(Tutorial, TheRockCanBeDroppedOnTheHoundFromBehindTheMound) {
  Pupil pupil("rock");
  pupil.hold_until("right sneak", seconds(2), [&] { return pupil.along() == 2; });
  pupil.hold_until("", kWholeBeatTicks, [&] { return pupil.hound().body.velocity.x < 0; });
  pupil.hold("", seconds(0.8));
  pupil.hold("up throw");
  pupil.hold("", seconds(2));
  EXPECT_EQ(pupil.hound().downfall, sim::Downfall::rock);
}

TEST(Tutorial, TheChimneyLeavesAChasingHoundBehind) {
  Pupil pupil("chimney");
  pupil.hold("", seconds(4));
  while (pupil.along() < 28 && pupil.state.tick < seconds(10)) pupil.run_right(seconds(0.1));
  EXPECT_GT(pupil.state.tally.chases, 0);
  for (int kick = 0; kick < 12 && pupil.along() < 30; ++kick) {
    const std::string toward = kick % 2 == 0 ? "right" : "left";
    pupil.hold(toward + " jump", seconds(0.3));
    pupil.hold_until(toward + " jump", seconds(0.5),
                     [&] { return pupil.player().body.velocity.x == 0; });
    pupil.hold(toward);
  }
  EXPECT_GE(pupil.along(), 30);
  EXPECT_EQ(pupil.state.tally.damage, 0);
}

}  // namespace
}  // namespace hollowrun::gen
