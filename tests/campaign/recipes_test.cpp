#include <gmock/gmock.h>

#include <set>

#include "hollowrun/bots/bot.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/places.hpp"
#include "hollowrun/campaign/shop.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/campaign/walk.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/gen/generate.hpp"
#include "support/playground.hpp"

namespace hollowrun::campaign {
namespace {

const gen::Zones& game_zones() {
  static const gen::Zones zones = formats::load_zones(support::assets_dir());
  return zones;
}

/// An island's recipes, in the order in which the arrow leads to them; or else all, chapter by
/// chapter.
std::vector<gen::Recipe> recipes_of(Campaign campaign, bool is_thorough = false) {
  std::vector<gen::Recipe> recipes;
  while (!is_won(campaign)) {
    const auto chapter = [&](int cave) { return chapter_of(campaign, cave); };
    const int cave =
        is_thorough ? std::ranges::min(open_caves(campaign), {}, chapter) : goal_of(campaign).index;
    recipes.push_back(recipe_for(campaign, cave, game_zones()));
    clear_cave(campaign, {cave});
  }
  return recipes;
}

TEST(Recipes, RunFromTheTutorialThroughEveryZoneToTheWardenGrowingAllTheWay) {
  const std::vector<gen::Recipe> recipes = recipes_of(begin_campaign("growth"));
  std::map<std::string, int> in_zone;
  std::set<std::string> seeds;
  for (std::size_t step = 0; step < recipes.size(); ++step) {
    const gen::Recipe& recipe = recipes[step];
    seeds.insert(recipe.seed);
    EXPECT_EQ(recipe.tutorial, step == 0);
    EXPECT_EQ(recipe.warden, step + 1 == recipes.size());
    if (recipe.warden) continue;
    ++in_zone[recipe.zone];
    if (step < 2) continue;
    EXPECT_GE(recipe.size->cells(), recipes[step - 1].size->cells());
    EXPECT_GE(recipe.difficulty, recipes[step - 1].difficulty);
  }
  EXPECT_EQ(seeds.size(), recipes.size());
  EXPECT_GT(recipes.end()[-2].size->cells(), 2 * recipes[1].size->cells());
  EXPECT_GT(recipes.back().difficulty, recipes[1].difficulty + 2);
  for (const gen::Zone& zone : game_zones()) EXPECT_GE(in_zone[zone.name], 1) << zone.name;
}

TEST(Recipes, TheFirstThreeCavesTeachTheMovesAndLaterIslandsGrantAll) {
  Campaign campaign = begin_campaign("moves");
  std::vector<level::Moves> learnt;
  for (const gen::Recipe& recipe : recipes_of(campaign)) {
    learnt.push_back(learn_moves(campaign, recipe.moves));
    EXPECT_EQ(recipe.moves, campaign.moves_learnt);
  }
  std::vector<level::Moves> expected{{.slide = true, .kick = true}, {}, {.glide = true}};
  expected.resize(learnt.size());
  EXPECT_EQ(learnt, expected);
  sail_on(campaign);
  EXPECT_EQ(campaign.moves_learnt, level::kAllMoves);
  EXPECT_EQ(recipes_of(campaign).front().moves, level::kAllMoves);
}

TEST(Recipes, EachLandHasItsZoneItsNumberOfCavesAndItsNovelties) {
  struct Row {
    std::string_view zone;
    int fewest_caves = 0;
    std::vector<std::string> brings;
  };
  // In the order of island::Setting.
  const std::vector<Row> table{{"meadow", 2, {}},
                               {"coast", 2, {"eel", "surge", "crab", "blowhole"}},
                               {"forest", 3, {"hopper", "dart", "sentry"}},
                               {"mine", 2, {"knocker", "saw", "spider", "drill"}},
                               {"swamp", 3, {"bat", "gas", "tracker"}},
                               {"catacombs", 2, {"watchman", "spears", "sexton", "censer"}},
                               {"snow", 2, {"icicle", "slinger"}},
                               {"volcano", 3, {"fireball", "brute", "crusher"}}};
  for (const char* seed : {"lands 1", "lands 2", "lands 3"}) {
    const Campaign campaign = begin_campaign(seed);
    std::vector<int> counts(table.size());
    for (int cave = kWardenCave + 1; cave < std::ssize(campaign.caves); ++cave) {
      const auto land = static_cast<int>(campaign.island->caves[cave].setting);
      const gen::Zone& zone = zone_of(campaign, cave, game_zones());
      EXPECT_EQ(zone.name, table[land].zone);
      EXPECT_THAT(zone.novelties, testing::UnorderedElementsAreArray(table[land].brings));
      ++counts[land];
    }
    for (std::size_t land = 0; land < table.size(); ++land) {
      EXPECT_THAT(counts[land], testing::AnyOf(table[land].fewest_caves, 3)) << table[land].zone;
    }
    EXPECT_EQ(zone_of(campaign, kWardenCave, game_zones()).name, "volcano");
  }
}

TEST(Recipes, EachIslandAddsTwoToTheDifficultyAndTheNextThreeAddToTheSize) {
  Campaign campaign = begin_campaign("climb");
  for (const auto& [hardest, width, height] :
       {std::array{5, 18, 11}, {7, 20, 12}, {9, 22, 13}, {10, 24, 14}, {10, 24, 14}}) {
    const std::vector<gen::Recipe> recipes = recipes_of(campaign);
    EXPECT_EQ(recipes.front().difficulty, 1 + 2 * campaign.voyage);
    const gen::Recipe& last = recipes.end()[-2];
    EXPECT_EQ(last.difficulty, hardest);
    EXPECT_EQ(last.size->width, width);
    EXPECT_EQ(last.size->height, height);
    sail_on(campaign);
  }
}

TEST(Recipes, RiseWithEachCaveEnteredThoughNoneIsCleared) {
  Campaign campaign = begin_campaign("peek");
  const int first = goal_of(campaign).index;
  record_visit(campaign, {first});
  int second = 0;
  while (second == first || !is_open(campaign, second)) ++second;
  EXPECT_FALSE(recipe_for(campaign, second, game_zones()).tutorial);
}

TEST(Recipes, EachLevelAfterTheTutorialBringsAtMostOneNewHunterAndOneNewTrapAndNoneIsMissed) {
  for (const char* seed : {"novel 1", "novel 2", "novel 3"}) {
    std::set<std::string> met;
    for (gen::Recipe recipe : recipes_of(begin_campaign(seed), true)) {
      recipe.goal = level::Goal::keys;  // Any other announces what it brings.
      const level::Level level = generate(recipe, game_zones(), support::bestiary()).level;
      const std::size_t before = met.size();
      // Lurkers come with the difficulty.
      const std::vector<gen::Lurker>& lurkers = zone_named(game_zones(), recipe.zone).lurkers;
      for (const level::Spawn& enemy : level.enemies) {
        if (std::ranges::count(lurkers, enemy.kind, &gen::Lurker::kind) == 0)
          met.insert(enemy.kind);
      }
      EXPECT_LE(met.size() - before, recipe.tutorial ? 2U : 1U) << recipe.seed;
      const std::size_t with_hunters = met.size();
      for (const level::Trap& trap : level.traps) met.emplace(name_of(trap.kind));
      EXPECT_LE(met.size() - with_hunters, 1U) << recipe.seed;
    }
    for (const gen::Zone& zone : game_zones())
      EXPECT_THAT(met, testing::IsSupersetOf(zone.novelties));
  }
}

TEST(Recipes, EachCaveAfterTheTutorialBringsOneMoreContraption) {
  const std::vector<gen::Recipe> recipes = recipes_of(begin_campaign("lessons"));
  for (int step = 1; step < std::ssize(recipes); ++step) {
    EXPECT_EQ(recipes[step].contraptions,
              step < std::ssize(gen::kContraptionLessons) ? std::optional(step + 1) : std::nullopt);
  }
}

TEST(Recipes, TheSameButtonsWinALevelWithNothingBoughtAndWithEverything) {
  Campaign rich{.gems = 10'000};
  for (const Ware& ware : wares()) {
    while (buy(rich, ware)) continue;
  }
  for (const gen::Zone& zone : game_zones()) {
    const gen::Recipe recipe{.seed = "gear", .zone = zone.name, .size = gen::Size{9, 6}};
    const sim::World world(generate(recipe, game_zones(), support::bestiary()).level);
    sim::State bare = begin(world);
    sim::State laden = begin(world, rich.gear);
    bots::Bot bot(world, bots::Bot::Style::heedless);
    sim::Events events;
    while (bare.outcome == sim::Outcome::playing && bare.tick < seconds(600)) {
      const physics::Buttons buttons = bot.play(bare);
      step(bare, world, buttons, events);
      step(laden, world, buttons, events);
      ASSERT_EQ(laden.players.front().body.feet, bare.players.front().body.feet) << zone.name;
    }
    EXPECT_EQ(laden.outcome, sim::Outcome::won) << zone.name;
  }
}

TEST(Recipes, LaterIslandsAreHarderAndAlwaysPossible) {
  Campaign campaign = begin_campaign("later");
  const gen::Recipe first = recipes_of(campaign)[1];
  for (int voyage = 1; voyage < 8; ++voyage) {
    sail_on(campaign);
    const std::vector<gen::Recipe> recipes = recipes_of(campaign);
    EXPECT_FALSE(recipes.front().tutorial);
    EXPECT_GT(recipes[1].difficulty, first.difficulty);
    EXPECT_GT(recipes[1].size->cells(), first.size->cells());
    for (const gen::Recipe& recipe : recipes) {
      EXPECT_NO_THROW(check_recipe(recipe, game_zones(), support::bestiary())) << recipe.seed;
    }
  }
}

}  // namespace
}  // namespace hollowrun::campaign
