#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <string>

#include "gen/samples.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/proof/proof.hpp"
#include "stages.hpp"

namespace hollowrun::gen {
namespace {

using level::Secret;
using level::SecretKind;

/// Proven standard levels, of each zone by turns.
const std::vector<level::Level>& levels_with_secrets() {
  static const std::vector<level::Level> levels = [] {
    std::vector<level::Level> made;
    for_each_sample(Stage::tiles, 60,
                    [&](level::Level level) { made.push_back(std::move(level)); });
    return made;
  }();
  return levels;
}

template <typename Check>
void for_each_secret(Check check) {
  for (const level::Level& level : levels_with_secrets()) {
    SCOPED_TRACE(level.zone + " " + level.seed);
    for (const Secret& secret : level.secrets) check(level, secret);
  }
}

TEST(Secrets, AStandardLevelHasOneToThreeAndEveryKindAndRewardComes) {
  for (const level::Level& level : levels_with_secrets())
    EXPECT_THAT(level.secrets.size(), testing::AnyOf(1U, 2U, 3U)) << level.seed;
  std::map<std::string_view, int> counts;
  for_each_secret([&](const level::Level&, const Secret& secret) {
    ++counts[name_of(secret.kind)];
    if (secret.prize == nullptr) ++counts["shortcut"];
    if (secret.prize != nullptr) ++counts[secret.prize->is_relic() ? "relic" : "charm"];
  });
  EXPECT_EQ(counts.size(), level::kSecretKindNames.size() + 3);
  for (const auto& [what, count] : counts) EXPECT_GE(count, 4) << what;
}

TEST(Secrets, TheSmallestCaveHasOneALargeLevelMoreAndTheTutorialNone) {
  for_each_sample(
      Stage::proof, 60,
      [](const level::Level& level) { EXPECT_THAT(level.secrets.size(), testing::AnyOf(1U, 2U)); },
      {.size = Size{9, 6}, .difficulty = 1});
  EXPECT_THAT(made_up_to(Stage::things, {.seed = "large", .size = Size{32, 20}}).secrets.size(),
              testing::AllOf(testing::Ge(4U), testing::Le(12U)));
  EXPECT_THAT(made_up_to(Stage::tiles, {.seed = "first", .tutorial = true}).secrets,
              testing::IsEmpty());
}

TEST(Secrets, NoneNeedsAMoveOrAContraptionThatTheLevelLacks) {
  const auto check = [](const level::Level& level) {
    EXPECT_FALSE(level.secrets.empty());
    for (const Secret& secret : level.secrets)
      EXPECT_THAT(secret.kind, testing::AnyOf(SecretKind::false_wall, SecretKind::dive));
  };
  for_each_sample(Stage::things, 30, check, {.moves = level::Moves{}, .contraptions = 7});
}

TEST(Secrets, EachIsANookButForAShortcutWhichIsShutAllTheWay) {
  for_each_secret([](const level::Level& level, const Secret& secret) {
    EXPECT_EQ(mouths_of(secret.area, level.tiles).size(), secret.prize == nullptr ? 2U : 1U);
    if (secret.prize != nullptr) return;
    for_each_tile(secret.area,
                  [&](TilePos at) { EXPECT_EQ(level.tile(at), level::Tile::solid_cracked); });
  });
}

TEST(Secrets, ACrackedWallHasABoulderOrAPodAndATorchAtHand) {
  for_each_secret([](const level::Level& level, const Secret& secret) {
    if (secret.kind != SecretKind::cracked_wall) return;
    const TileRect near = secret.area.grown(9);
    const auto has = [&](level::ContraptionKind kind) {
      return std::ranges::any_of(level.contraptions, [&](const level::Contraption& one) {
        return one.kind == kind && near.contains(one.at());
      });
    };
    const bool has_torch = std::ranges::any_of(level.things, [&](const level::Thing& thing) {
      return thing.kind == level::ThingKind::torch && near.contains(thing.at);
    });
    EXPECT_TRUE(has(level::ContraptionKind::boulder) ||
                (has(level::ContraptionKind::pod) && has_torch));
  });
}

TEST(Secrets, FollowingTheSeedsLeadsToEachEyrie) {
  for_each_secret([](level::Level level, const Secret& secret) {
    if (secret.kind != SecretKind::glide) return;
    level.start = secret.take_off;
    level.enemies.clear();
    support::Playground game(std::move(level));
    const std::string way = secret.heart.x > secret.take_off.x ? "right" : "left";
    const level::Mouth mouth = mouths_of(secret.area, game.world.level().tiles).front();
    const Vec from = feet_in(secret.take_off);
    const Vec to = feet_in({mouth.tiles.x + mouth.outward.x, mouth.tiles.bottom() - 1});
    game.hold(way + " jump", 22);
    game.hold(way);
    // The scarf is opened whenever the rest of the way is no steeper than a glide.
    for (int tick = 0; tick < seconds(5) && game.count(sim::Event::Kind::took_prize) == 0; ++tick) {
      const Vec left = to - game.player().body.feet;
      game.hold(left.y < magnitude(left.x) * 42 / 100 + tiles(1.5) ? way + " jump" : way);
    }
    EXPECT_GE(magnitude(to.x - from.x), tiles(12));
    EXPECT_EQ(game.count(sim::Event::Kind::found_secret), 1);
  });
}

TEST(Secrets, ALevelIsFinishedWithEveryOneFilledIn) {
  for (std::size_t index = 0; index < 15; ++index) {
    level::Level level = levels_with_secrets()[index];
    for (const Secret& secret : std::exchange(level.secrets, {}))
      level.tiles.fill(secret.area, level::Tile::solid);
    EXPECT_TRUE(proof::prove(level, support::bestiary()).passed()) << level.seed;
  }
}

TEST(Secrets, SurviveBeingExported) {
  for (const level::Level& level : levels_with_secrets())
    EXPECT_TRUE(formats::parse_level(formats::write_level(level), "").secrets == level.secrets);
}

TEST(Secrets, OneThatIsOutOfReachIsFilledInAndAnotherDug) {
  const Order order = make_order({.seed = "walled up"}, trials::zones(), support::bestiary());
  const Plan plan =
      name_loops(add_air(add_loops(add_locks(grow_maze(order), order), order), order), order);
  Land land = add_things(split_ground(build_land(plan, order), plan, order), plan, order);
  const std::vector<Secret> spoilt = land.level.secrets;
  ASSERT_FALSE(spoilt.empty());
  for (const Secret& secret : spoilt) land.level.tiles.fill(secret.area, level::Tile::solid);
  EXPECT_GE(prove_and_repair(land, plan, order, support::bestiary()).repairs, std::ssize(spoilt));
  ASSERT_FALSE(land.level.secrets.empty());
  for (const Secret& secret : spoilt) EXPECT_EQ(std::ranges::count(land.level.secrets, secret), 0);
}

}  // namespace
}  // namespace hollowrun::gen
