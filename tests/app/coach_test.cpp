#include "play/coach.hpp"

#include <gmock/gmock.h>

#include <set>

#include "support/playground.hpp"

namespace hollowrun::app {
namespace {

using testing::ElementsAre;

/// What is taught in half a minute beside a hunter of this kind, with a wall between.
std::set<std::string_view> topics_beside(const std::string& kind, Coaching coaching) {
  level::Level level = level::read_sketch(R"(
    ##############
    #....##......#
    #....##......#
    #....##......#
    #X.S.##..h...#
    ##############)");
  level.enemies.front().kind = kind;
  level.decor.prompts.push_back({"slide", {0, 0, 1, 1}});  // Which is not the coach's to teach.
  const support::Playground play(level);
  Coach coach(play.world, coaching);
  std::set<std::string_view> topics;
  for (int tick = 0; tick < seconds(30); ++tick) {
    coach.tick(play.state, {});
    if (coach.shown() != nullptr) topics.insert(coach.shown()->topic);
  }
  return topics;
}

TEST(Coach, SaysHowToBeatEachNewKindOfHunterAndNothingElse) {
  EXPECT_THAT(topics_beside("sentry", Coaching::hunters), ElementsAre("alarm"));
  EXPECT_THAT(topics_beside("bat", Coaching::hunters), ElementsAre("blind"));
  EXPECT_THAT(topics_beside("tracker", Coaching::hunters), ElementsAre("tracks"));
  EXPECT_THAT(topics_beside("slinger", Coaching::hunters), ElementsAre("sling"));
  EXPECT_THAT(topics_beside("brute", Coaching::hunters), ElementsAre("charge"));
  EXPECT_THAT(topics_beside("hound", Coaching::hunters), ElementsAre());
  EXPECT_THAT(topics_beside("brute", Coaching::none), ElementsAre());
}

TEST(Coach, TellsANewPlayerWhatALevelIsForAndHowToReadAHunter) {
  EXPECT_THAT(topics_beside("hound", Coaching::everything),
              testing::IsSupersetOf({"run", "goal", "stomp", "sight"}));
}

}  // namespace
}  // namespace hollowrun::app
