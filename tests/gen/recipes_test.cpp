#include <set>

#include "gen/samples.hpp"
#include "hollowrun/proof/proof.hpp"
#include "hollowrun/sim/play.hpp"
#include "support/refuses.hpp"

namespace hollowrun::gen {
namespace {

using level::Level;
using level::Tile;
using level::TrapKind;
using support::Refuses;

auto making(const Recipe& recipe) {
  return [recipe] { made_up_to(Stage::things, recipe); };
}

auto enemies_of(const Level& level, std::string_view kind) {
  return std::ranges::count(level.enemies, kind, &level::Spawn::kind);
}

auto traps_of(const Level& level, TrapKind kind) {
  return std::ranges::count(level.traps, kind, &level::Trap::kind);
}

void expect_winnable(const Level& level) {
  EXPECT_TRUE(proof::prove(level, support::bestiary()).passed());
  EXPECT_TRUE(proof::solve(level));
}

TEST(Recipes, CountsAreMetExactlyInEveryZone) {
  const Recipe recipe{.size = Size{12, 10},
                      .doors = 6,
                      .gems = 333,
                      .pits = 17,
                      .traps = {{TrapKind::dart, 4},
                                {TrapKind::gas, 0},
                                {TrapKind::icicle, 5},
                                {TrapKind::fireball, 3},
                                {TrapKind::crusher, 2}},
                      .enemies = {{"hound", 11}, {"bat", 2}, {"beetle", 0}, {"hopper", 3}}};
  const auto check = [&](const Level& level) {
    EXPECT_EQ(level.doors.size(), 6);
    EXPECT_EQ(level.keys.size(), 6 + std::popcount(level.objectives));
    EXPECT_EQ(level.gems.size(), 333);
    EXPECT_EQ(level.pits.size(), 17);
    for (const auto& trap : recipe.traps) EXPECT_EQ(traps_of(level, trap.first), trap.second);
    for (const auto& enemy : recipe.enemies)
      EXPECT_EQ(enemies_of(level, enemy.first), enemy.second);
  };
  for_each_sample(Stage::tiles, 10, check, recipe);
}

TEST(Recipes, NoneMeansNone) {
  const auto check = [](const Level& level) {
    EXPECT_TRUE(level.doors.empty() && level.gems.empty() && level.pits.empty());
    EXPECT_EQ(facts::count_of(level, Tile::spikes), 0);
  };
  for_each_sample(Stage::things, 5, check, {.doors = 0, .gems = 0, .pits = 0});
}

TEST(Recipes, TwentyCellsADoorIsEnoughInAnyShape) {
  for (const Size size : {Size{10, 2}, Size{3, 7}, Size{60, 2}, Size{3, 40}, Size{8, 5}}) {
    const int doors = size.cells() / 20;
    const auto check = [&](const Level& level) { EXPECT_EQ(level.doors.size(), doors); };
    for_each_sample(Stage::things, 25, check, {.size = size, .doors = doors, .pits = 2});
  }
}

TEST(Recipes, ImpossibleOnesAreRefusedWithTheReason) {
  EXPECT_THAT(making({.zone = "moon"}), Refuses("the zones are meadow, forest"));
  EXPECT_THAT(making({.size = Size{2, 2}}), Refuses("from 3x2 to 128x128"));
  EXPECT_THAT(making({.size = Size{16, 129}}), Refuses("not 16x129"));
  EXPECT_THAT(making({.difficulty = 11}), Refuses("from 1 to 10"));
  EXPECT_THAT(making({.doors = 7}), Refuses("at most 6 doors"));
  EXPECT_THAT(making({.size = kSmallestSize, .doors = 3}), Refuses("3 doors do not fit in 3x2"));
  EXPECT_THAT(making({.gems = -1}), Refuses("cannot be negative"));
  EXPECT_THAT(making({.gems = 2'000'000'000}), Refuses("at most 1600"));
  EXPECT_THAT(making({.pits = 2'000'000'000, .traps = {{TrapKind::gas, 2'000'000'000}}}),
              Refuses("4000000000 pits and traps"));
  EXPECT_THAT(making({.size = Size{8, 5}, .traps = {{TrapKind::dart, 40}}}),
              Refuses("so many dart traps"));
  EXPECT_THAT(making({.enemies = {{"hound", 321}}}), Refuses("at most 320"));
  EXPECT_THAT(making({.size = kLargestSize, .enemies = {{"hound", 9000}, {"bat", 1001}}}),
              Refuses("at most 10000 enemies, not 10001"));
  EXPECT_THAT(making({.enemies = {{"dragon", 1}}}), Refuses("dragon"));
  EXPECT_THAT(making({.enemies = {{"warden", 1}}}), Refuses("is a boss"));
  EXPECT_THAT(making({.size = Size{4, 4}, .warden = true}), Refuses("with an arena"));
  EXPECT_THAT(making({.pits = 0, .warden = true}), Refuses("at least 1 for the arena"));
  EXPECT_THAT(making({.doors = 1, .tutorial = true}), Refuses("fixed layout"));
  EXPECT_THAT(making({.enemies = {{"bat", 2}}, .tutorial = true}), Refuses("fixed layout"));
  EXPECT_THAT(making({.traps = {{TrapKind::gas, 2}}, .tutorial = true}), Refuses("fixed layout"));
}

TEST(Recipes, AnyTextIsASeedAndASeedIsALevel) {
  std::set<std::uint64_t> hashes;
  for (const std::string& seed : {std::string(), std::string("0"), std::string("00"),
                                  std::string("žluťoučký 🐎"), std::string(5000, 'x')}) {
    const Recipe recipe{.seed = seed, .size = Size{5, 3}};
    Level level = made_up_to(Stage::tiles, recipe);
    EXPECT_EQ(level.seed, seed);
    EXPECT_TRUE(level == made_up_to(Stage::tiles, recipe));
    level.seed.clear();
    hashes.insert(play_hash(level));
  }
  EXPECT_EQ(hashes.size(), 5);
}

TEST(Recipes, DifficultyRaisesTheCounts) {
  for (const Zone& zone : trials::zones()) {
    std::size_t before = 0;
    for (const int difficulty : {kEasiest, 4, 7, kHardest}) {
      const Level level = made_up_to(
          Stage::things, {.zone = zone.name, .difficulty = difficulty, .goal = level::Goal::keys});
      const std::size_t dangers = level.pits.size() + level.traps.size() + level.enemies.size();
      EXPECT_GT(dangers, before) << zone.name;
      before = dangers;
    }
  }
}

TEST(Recipes, NoveltiesComeOneAtATime) {
  for (const Zone& zone : trials::zones()) {
    for (int count = 0; count <= std::ssize(zone.novelties); ++count) {
      Recipe recipe{.zone = zone.name, .size = Size{8, 5}, .difficulty = kEasiest};
      introduce(recipe, zone, count);
      const Level level = made_up_to(Stage::things, recipe);
      for (int index = 0; index < std::ssize(zone.novelties); ++index) {
        const std::string& name = zone.novelties[index];
        const auto trap = level::trap_named(name);
        EXPECT_EQ((trap ? traps_of(level, *trap) : enemies_of(level, name)) > 0, index < count)
            << name;
      }
    }
  }
}

TEST(Levels, TheBotFinishesEveryZoneAtEverySize) {
  for (const Size size : {kSmallestSize, Size{3, 9}, Size{14, 2}, kStandardSize}) {
    for_each_sample(Stage::tiles, 10, expect_winnable, {.size = size});
  }
}

TEST(Levels, ThePlayerStartsFacingTheMiddle) {
  std::set<int> facings;
  const auto check = [&](const level::Level& level) {
    const int facing = sim::begin(sim::World(level)).players.front().body.facing;
    EXPECT_GE(facing * (level.tiles.width() - 2 * level.start.x), 0);
    facings.insert(facing);
  };
  for_each_sample(Stage::things, 20, check, {.size = Size{5, 3}});
  EXPECT_EQ(facings.size(), 2U);
}

TEST(Levels, TheTutorialTeachesInOrderAndCanBeWon) {
  const Level level = made_up_to(Stage::tiles, {.tutorial = true});
  std::vector<std::string> topics;
  for (const level::Prompt& prompt : level.decor.prompts) topics.push_back(prompt.topic);
  EXPECT_THAT(topics,
              testing::ElementsAre("run", "jump", "stomp", "key", "door", "lantern", "slide",
                                   "drop", "sneak", "lift", "throw", "rock", "lure", "chimney"));
  expect_winnable(level);
}

TEST(Levels, TheTutorialCanBeWonWithAnyMovesAndTeachesOnlyASlideThatItGrants) {
  for (int bits = 0; bits < 8; ++bits) {
    const level::Moves moves{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
    const Level level = made_up_to(Stage::tiles, {.moves = moves, .tutorial = true});
    EXPECT_EQ(std::ranges::count(level.decor.prompts, "slide", &level::Prompt::topic), bits & 1);
    expect_winnable(level);
  }
}

void expect_arena(const Level& level) {
  const auto arena = std::ranges::find(level.decor.landmarks, "arena", &level::Landmark::name);
  ASSERT_NE(arena, level.decor.landmarks.end());
  const TileRect hall = arena->area;
  EXPECT_TRUE(hall.contains({level.exit.x, level.exit.y}));
  EXPECT_EQ(enemies_of(level, "warden"), 1);
  EXPECT_EQ(level.pits.size(), 3);
  const auto in_hall = [&](TilePos at) { return hall.contains(at); };
  EXPECT_EQ(std::ranges::count_if(level.enemies, in_hall, &level::Spawn::at), 1);
  EXPECT_EQ(std::ranges::count_if(level.traps, in_hall, &level::Trap::at), 2);
  for (int y = hall.bottom() - 4; y < hall.bottom(); ++y) {
    EXPECT_TRUE(is_solid(level.tile({hall.x - 1, y})) && is_solid(level.tile({hall.right(), y})));
  }
  for_each_tile(hall, [&](TilePos at) { EXPECT_FALSE(is_rock(level.tile(at))); });
}

TEST(Levels, TheArenaHasWhatWoundsTheWarden) {
  for_each_sample(Stage::tiles, 15, expect_arena, {.size = Size{8, 5}, .pits = 3, .warden = true});
}

}  // namespace
}  // namespace hollowrun::gen
