#include "hollowrun/sim/secrets.hpp"

#include <gmock/gmock.h>

#include <memory>
#include <string>

#include "hollowrun/campaign/places.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/campaign/walk.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/formats/save.hpp"
#include "support/playground.hpp"
#include "support/secrets.hpp"

namespace hollowrun::campaign {
namespace {

struct CaveWithASecret {
  explicit CaveWithASecret(std::string_view prize) : game(support::behind_false_wall(prize)) {}

  Visit visit() const {
    return {cave, std::make_shared<const std::string>(formats::write_level(game.world.level())),
            bookmark_of(game.state, game.world), game.run.explored.grid()};
  }
  /// From a save, as the next visit begins.
  sim::State entered_again() const {
    const Campaign saved = formats::parse_save(formats::write_save(campaign));
    return resume(game.world, bookmark_to_resume(saved, saved.visits.at(0), game.world));
  }

  Campaign campaign = begin_campaign("secrets");
  int cave = goal_of(campaign).index;
  support::Playground game;
};

TEST(CaveSecrets, OneThatIsMissedWaitsForAnotherVisitAndItsRelicPaysOnce) {
  CaveWithASecret cave("moon_cup");
  clear_cave(cave.campaign, cave.visit());
  EXPECT_EQ(secrets_left(cave.campaign.visits[0]), 1);
  for (int visits = 0; visits < 2; ++visits) {
    cave.game.state = cave.entered_again();
    cave.game.hold("right", seconds(3));
    record_visit(cave.campaign, cave.visit());
    leave_cave(cave.campaign);
    EXPECT_EQ(secrets_left(cave.campaign.visits[0]), 0);
    EXPECT_EQ(cave.campaign.gems, 15);
  }
}

TEST(CaveSecrets, ACharmLastsUntilItsCaveIsClearedAndNeverLeavesIt) {
  CaveWithASecret cave("soft_boots");
  cave.game.hold("right", seconds(3));
  record_visit(cave.campaign, cave.visit());
  leave_cave(cave.campaign);
  EXPECT_TRUE(enjoys(cave.entered_again().players[0], level::Charm::soft_boots));
  clear_cave(cave.campaign, cave.visit());
  EXPECT_FALSE(enjoys(cave.entered_again().players[0], level::Charm::soft_boots));
  EXPECT_EQ(cave.campaign.gear, sim::Gear{});
}

}  // namespace
}  // namespace hollowrun::campaign
