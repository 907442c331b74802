#include "play/coach.hpp"

#include <gmock/gmock.h>

#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "driver.hpp"
#include "support/playground.hpp"

namespace hollowrun::app {
namespace {

using testing::Contains;
using testing::ElementsAre;

/// A cell beside the player's, with a wall between.
level::Level cell_with(const std::string& kind) {
  level::Level level = level::read_sketch(R"(
    ##############
    #....##......#
    #....##......#
    #....##......#
    #X.S.##..h...#
    ##############)");
  level.enemies.front().kind = kind;
  level.decor.prompts.push_back({"slide", {0, 0, 1, 1}});  // Which is not the coach's to teach.
  return level;
}

struct Coached {
  explicit Coached(level::Level level, Coaching coaching = Coaching::novelties)
      : play(std::move(level)), coach(play.world, coaching, practice) {}

  /// What is taught while play stands still.
  std::set<std::string_view> topics(int ticks = 40 * kTicksPerSecond) {
    std::set<std::string_view> shown;
    for (; ticks > 0; --ticks) {
      coach.tick(play.state, {});
      if (coach.shown() != nullptr) shown.insert(coach.shown()->topic);
    }
    return shown;
  }

  support::Playground play;
  Practice practice;
  Coach coach;
};

TEST(Coach, SaysHowToBeatEachKindOfHunterOnceAndNothingElse) {
  for (const auto& [kind, topic] : {std::pair{"sentry", "alarm"},
                                    {"bat", "blind"},
                                    {"tracker", "tracks"},
                                    {"slinger", "sling"},
                                    {"brute", "charge"},
                                    {"hound", "gallop"},
                                    {"stalker", "stalker"},
                                    {"owl", "owl"}}) {
    Coached coached(cell_with(kind));
    EXPECT_THAT(coached.topics(), ElementsAre(topic));
    EXPECT_THAT(coached.topics(), ElementsAre());
  }
  EXPECT_THAT(Coached(cell_with("beetle")).topics(), ElementsAre());
  EXPECT_THAT(Coached(cell_with("brute"), Coaching::none).topics(), ElementsAre());
}

TEST(Coach, TellsANewPlayerWhatALevelIsForAndHowToReadAHunter) {
  level::Level level = cell_with("hound");
  level.decor.prompts.clear();
  level.keys.push_back({0, {2, 1}});
  EXPECT_THAT(Coached(level, Coaching::everything).topics(),
              testing::IsSupersetOf({"run", "keys", "stomp", "sight"}));
}

TEST(Coach, PointsOutEachContraptionAndThing) {
  using enum level::ContraptionKind;
  for (const level::ContraptionKind kind :
       {rock, trapdoor, gate, rope_bridge, boulder, lamp, bell, pod, plate, toggle}) {
    level::Level level = cell_with("beetle");
    level.contraptions = {{kind, {11, 3, 1, 1}}};
    Coached coached(level);
    EXPECT_THAT(coached.topics(seconds(1)), ElementsAre(name_of(kind)));
    EXPECT_EQ(tile_of(coached.coach.subject().value()), (TilePos{11, 2}));
  }
  for (std::size_t kind = 0; kind < level::kThingNames.size(); ++kind) {
    level::Level level = cell_with("beetle");
    level.things = {{static_cast<level::ThingKind>(kind), {11, 4}}};
    EXPECT_THAT(Coached(level).topics(), ElementsAre(level::kThingNames[kind]));
  }
}

TEST(Coach, TellsOfWhatAHunterHasLearnedAndOfGemsAtRisk) {
  Coached coached(cell_with("hopper"));
  coached.play.enemy().brain.lessons = {{.topic = ai::Lesson::Topic::stomps, .until_tick = 99}};
  coached.play.player().gems = 9;
  EXPECT_THAT(coached.topics(), ElementsAre("at_risk", "learnt_stomps"));
}

TEST(Coach, AChaseSendsATipAwayAndItComesBackIfItWasNotRead) {
  Coached coached(cell_with("hound"));
  coached.topics(seconds(1));
  coached.play.enemy().brain.mode = ai::Mode::chase;
  coached.topics(seconds(0.3));
  EXPECT_THAT(coached.topics(), ElementsAre());
  coached.play.enemy().brain.mode = ai::Mode::patrol;
  EXPECT_THAT(coached.topics(), ElementsAre("gallop"));
}

TEST(Coach, ALevelsOwnPromptStaysUntilTheThingIsDoneEvenElsewhere) {
  using Kind = sim::Event::Kind;
  for (const auto& [topic, deed] :
       {std::pair{"lift", Kind::took_key}, {"rock", Kind::sprang}, {"chimney", Kind::kicked}}) {
    level::Level level = cell_with("beetle");
    level.contraptions = {{level::ContraptionKind::rock, {11, 1, 1, 1}}};
    level.decor.prompts = {{topic, {0, 0, 5, 5}}};
    Coached coached(level, Coaching::none);
    coached.topics();
    EXPECT_THAT(coached.topics(1), ElementsAre(topic));
    const sim::Player& player = coached.play.player();
    coached.play.put_player({8, 4});
    coached.topics(seconds(1));
    coached.coach.tick(coached.play.state, {{deed, player.body.feet, player.id}});
    coached.play.put_player(level.start);
    EXPECT_THAT(coached.topics(), ElementsAre());
  }
}

TEST(Coach, ATipGetsOutOfAnActorsWay) {
  Driver driver;
  Coached coached(cell_with("hound"));
  const auto area_with = [&](const std::vector<render::Rect>& actors) {
    coached.coach.draw(driver.game(), 1, actors);
    coached.topics(seconds(0.5));
    return coached.coach.draw(driver.game(), 1, actors);
  };
  const render::Rect foot = area_with({});
  const render::Rect head = area_with({foot});
  EXPECT_GT(head.width, 0);
  EXPECT_FALSE(head.overlaps(foot));
  EXPECT_EQ(area_with({foot, head}).width, 0);
}

TEST(Coach, TipsThatWereReadAreRememberedUntilTipsAreTurnedOnAgain) {
  Driver driver;
  driver.play_sketch(".......\nS.....X\n#######");
  driver.run(seconds(4));
  driver.restart();
  EXPECT_THAT(driver.game().practice().tips_read, Contains("run"));
  driver.choose("Options");
  driver.choose("Assists");
  driver.choose("Tips");
  driver.choose("Tips");
  driver.restart();
  EXPECT_THAT(driver.game().practice().tips_read, ElementsAre());
}

}  // namespace
}  // namespace hollowrun::app
