#include <gmock/gmock.h>

#include <memory>
#include <string>

#include "campaign/expedition.hpp"
#include "driver.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "support/playground.hpp"
#include "support/secrets.hpp"

namespace hollowrun::app {
namespace {

TEST(SecretsInMenus, TheResultsCountThemAndShowTheRelic) {
  level::Level level = support::behind_false_wall("jade_frog");
  level.secrets.insert(
      level.secrets.begin(),
      {level::SecretKind::false_wall, {4, 1, 2, 1}, level::prize_named("feather"), {4, 1}});
  Driver driver;
  open_play(driver.game(), {.world = std::make_shared<sim::World>(level, support::bestiary())});
  driver.hold({input::Action::right}, seconds(2));
  driver.hold_until({input::Action::left}, "results");
  driver.run(seconds(2));
  const MenuPage page = driver.menu().page();
  EXPECT_THAT(page.facts, testing::Contains(testing::Pair("Secrets found", "1 of 2")));
  EXPECT_THAT(page.trophies.value().secrets,
              testing::ElementsAre(testing::FieldsAre("relics/jade_frog", "The Jade Frog", true),
                                   testing::FieldsAre("", "Still a secret", false)));
}

TEST(SecretsInMenus, TheIslandSaysHowManyAClearedCaveStillHas) {
  campaign::Campaign state = campaign::begin_campaign("secrets");
  campaign::Visit visit;
  visit.bookmark.secrets = {sim::Discovery::hidden, sim::Discovery::taken};
  clear_cave(state, visit);
  EXPECT_EQ(cleared_state(state, 0), "all gems found, 1 secret to find");
  state.visits[0].bookmark.secrets[0] = sim::Discovery::found;
  EXPECT_EQ(cleared_state(state, 0), "all gems found");
}

}  // namespace
}  // namespace hollowrun::app
