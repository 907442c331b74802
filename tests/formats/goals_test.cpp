#include "support/goals.hpp"

#include <gmock/gmock.h>

#include <string>

#include "hollowrun/formats/level_map.hpp"
#include "support/refuses.hpp"

namespace hollowrun::formats {
namespace {

level::Level bounty_with_a_stall() {
  level::Level level = support::with_goal(level::Goal::bounty, R"(
      ............
      S.X.....h.r.)");
  level.outlaw = &level::outlaws().front();
  level.items = {{level::ItemKind::heart, {4, 1}, {.gems = 317}},
                 {level::ItemKind::prize, {5, 1}, {.hearts = 2}, level::prize_named("moon_cup")}};
  return level;
}

level::Level read_with(const std::string& from, const std::string& to) {
  std::string map = write_level(bounty_with_a_stall());
  return parse_level(map.replace(map.find(from), from.size(), to), "a.tmj");
}

TEST(GoalsInMaps, AGoalItsOutlawAndOffersReadBackWhateverTheirCapitals) {
  EXPECT_TRUE(read_with("bounty", " Bounty") == bounty_with_a_stall());
  EXPECT_TRUE(read_with("longear", "LongEar") == bounty_with_a_stall());
  EXPECT_TRUE(read_with("moon_cup", "Moon_Cup") == bounty_with_a_stall());
}

TEST(GoalsInMaps, WhatCannotWorkIsRefusedWithTheReason) {
  using support::Refuses;
  EXPECT_THAT([] { read_with("bounty", "race"); }, Refuses("heist, rescue, thief"));
  EXPECT_THAT([] { read_with("bounty", "keys"); }, Refuses(R"(needs the map property "goal")"));
  EXPECT_THAT([] { read_with(R"("objective")", R"("key")"); }, Refuses(R"(needs an "objective")"));
  EXPECT_THAT([] { read_with("longear", "nobody"); }, Refuses("longear, squint"));
  EXPECT_THAT([] { read_with("moon_cup", "feather"); }, Refuses("any prize but the feather"));
  EXPECT_THAT([] { read_with("317", "0"); }, Refuses("has no price"));
  EXPECT_THAT([] { read_with("317", "1000"); }, Refuses("999"));
}

}  // namespace
}  // namespace hollowrun::formats
