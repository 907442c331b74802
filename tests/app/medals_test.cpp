#include <gmock/gmock.h>

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "campaign/kept_medals.hpp"
#include "driver.hpp"
#include "hollowrun/app/launch.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "play/level_screen.hpp"
#include "play/medal_cards.hpp"
#include "play/rumble.hpp"
#include "support/playground.hpp"
#include "traveller.hpp"

namespace hollowrun::app {
namespace {

using bots::Medal;
using input::Action;
using testing::ElementsAre;
using testing::FieldsAre;
using Offer = MedalSearch::Offer;
using Stands = render::MedalCard::Standing;

/// A hound sleeps in the way of a boulder.
level::Level bowling_alley() {
  level::Level level = level::read_sketch(R"(
    ##########################
    #........................#
    #........................#
    #........................#
    #........................#
    #.S..*......h..........X.#
    ##########################)");
  level.enemies[0].asleep = true;
  level.contraptions = {{level::ContraptionKind::boulder, {3, 5, 1, 1}}};
  return level;
}

class MedalCards : public testing::Test {
 protected:
  std::pair<Stands, std::string> verdict(Medal medal, Offer offer = Offer::proven) const {
    const render::MedalCard card = card_of(medal, play.run, play.world, targets, offer);
    return {card.standing, card.verdict};
  }

  support::Playground play{bowling_alley()};
  bots::Targets targets{.par_ticks = seconds(10), .trapped = 2};
};

TEST_F(MedalCards, SayWhatIsStillAliveAndThenByHowMuchEachWasMissed) {
  play.state.tick = seconds(4);
  EXPECT_THAT(verdict(Medal::unseen), FieldsAre(Stands::open, "Not chased yet"));
  EXPECT_THAT(verdict(Medal::trapper), FieldsAre(Stands::open, "0 of 2"));
  EXPECT_THAT(verdict(Medal::swift), FieldsAre(Stands::open, "6.0 s left"));
  play.state.tick = seconds(10) + 1;
  play.state.tally.chases = 3;
  EXPECT_THAT(verdict(Medal::unseen), FieldsAre(Stands::missed, "Chased 3 times"));
  EXPECT_THAT(verdict(Medal::swift), FieldsAre(Stands::missed, "0.1 s over par"));
  play.state.outcome = sim::Outcome::won;
  EXPECT_THAT(verdict(Medal::trapper), FieldsAre(Stands::missed, "2 short"));
}

TEST_F(MedalCards, OneThatIsWonCountsThoughTheSearchFoundNoWay) {
  EXPECT_EQ(verdict(Medal::unseen, Offer::none).first, Stands::not_on_offer);
  play.state.outcome = sim::Outcome::won;
  EXPECT_THAT(verdict(Medal::unseen, Offer::none), FieldsAre(Stands::won, "Never chased"));
  EXPECT_EQ(verdict(Medal::trapper, Offer::none).first, Stands::not_on_offer);
}

TEST_F(MedalCards, OneThatIsReachedStaysAliveThoughTheSearchFoundNoWay) {
  targets.trapped = 1;
  ASSERT_TRUE(play.wait_for(sim::Event::Kind::finished, seconds(3), "up"));
  EXPECT_THAT(verdict(Medal::trapper, Offer::none), FieldsAre(Stands::open, "1 of 1"));
}

TEST(HuntersBeaten, AreCountedByKindAndCauseWithTheTerrainsFirstAndPreyLeftOut) {
  using enum sim::Downfall;
  support::Playground play(support::room("S..c.c.h.h.h.h", 16));
  int index = 0;
  for (const sim::Downfall downfall : {stomp, eaten, rock, gate, rock}) {
    play.enemy(index).action = sim::Action::finished;
    play.enemy(index++).downfall = downfall;
  }
  EXPECT_THAT(hunters_beaten(play.state, play.world),
              ElementsAre(FieldsAre("hound", "Hound", "Under a rock", true, 2),
                          FieldsAre("hound", "Hound", "Under a gate", true, 1),
                          FieldsAre("beetle", "Beetle", "Stomped", false, 1)));
}

class Medals : public testing::Test, public Driver {
 protected:
  void enter_alley() {
    open_first_screen(game(), InMap{bowling_alley()});
    wait_for("play");
    level().setup().medal_search->await_targets();
  }
  LevelScreen& level() const { return dynamic_cast<LevelScreen&>(play()); }
  render::Trophies trophies() const { return menu().page().trophies.value(); }
  void bowl() {
    tap(Action::up);
    run(seconds(2.5));
  }
};

TEST_F(Medals, TheResultsStampThemInAndShowEachHunterBeatenAndHow) {
  enter_alley();
  bowl();
  ASSERT_TRUE(level().medal_sign().shown());
  EXPECT_EQ(level().medal_sign().shown()->title, "Trapper");
  hold_until({Action::right}, "results");
  std::vector<render::Image> frames;
  for (const render::MedalCard& card : trophies().medals) {
    run(render::stamp_tick(1) - render::stamp_tick(0));
    game().draw();
    frames.push_back(canvas().snapshot());
    EXPECT_EQ(card.standing, Stands::won) << card.title;
    EXPECT_EQ(card.remark, "");
  }
  EXPECT_FALSE(frames[1] == frames[2]);
  EXPECT_THAT(trophies().beaten, ElementsAre(FieldsAre("hound", "Hound", "Bowled over", true, 1)));
  EXPECT_GE(trophies().gems_banked, 1);
  EXPECT_EQ(trophies().gems_at_risk, 0);
}

TEST_F(Medals, AssistsMarkAMedalAndDoNotWithholdIt) {
  game().change_settings([](formats::Settings& settings) { settings.no_damage = true; });
  enter_alley();
  bowl();
  hold_until({Action::right}, "results");
  EXPECT_EQ(trophies().medals[1].standing, Stands::won);
  EXPECT_EQ(trophies().medals[1].remark, "With assists");
}

TEST_F(Medals, TheFirstChaseIsSignedOnceAndThePauseMenuShowsTheLoss) {
  play_sketch(R"(
    ########################
    #......................#
    #......................#
    #......................#
    #X..S.........h........#
    ########################)");
  while (play().state().tally.chases == 0) run();
  ASSERT_TRUE(level().medal_sign().shown());
  EXPECT_EQ(level().medal_sign().shown()->standing, Stands::missed);
  run(seconds(4));
  EXPECT_FALSE(level().medal_sign().shown());
  tap(Action::pause);
  EXPECT_EQ(trophies().medals[0].standing, Stands::missed);
}

TEST_F(Medals, ShowMePlaysARunThatWinsItAndLeavesTheLevelAsItWas) {
  enter_alley();
  hold({Action::right}, 5);
  const int tick = play().state().tick;
  const bots::Targets targets = level().setup().medal_search->await_targets();
  tap(Action::pause);
  choose("Show me");
  for (const auto& [label, medal] : {std::pair{"Unseen", Medal::unseen}, {"Swift", Medal::swift}}) {
    choose(label);
    wait_for("watch");
    hold({Action::right}, seconds(10));
    const auto& watched = dynamic_cast<RunScreen&>(game().top());
    EXPECT_THAT(medals_won(watched.state(), watched.state().tick, watched.world(), targets),
                testing::Contains(medal));
    tap(Action::back);
  }
  tap(Action::back);
  choose("Resume");
  EXPECT_EQ(play().state().tick, tick);
}

TEST_F(Medals, OneThatIsNotOnOfferCannotBeShown) {
  play_sketch(".......\nS.....X\n#######");
  level().setup().medal_search->proof(Medal::trapper).wait();
  tap(Action::pause);
  choose("Show me");
  EXPECT_FALSE(item("Trapper").enabled);
}

TEST_F(Medals, ASearchThatIsDroppedStopsAndLetsGoOfItsWorld) {
  auto world = std::make_shared<const sim::World>(bowling_alley(), support::bestiary());
  const std::weak_ptr<const sim::World> watched = world;
  const auto last_proof = MedalSearch(game(), std::move(world)).proof(Medal::swift);
  restart();
  EXPECT_TRUE(watched.expired());
  EXPECT_NO_THROW(last_proof.get());
}

TEST_F(Medals, ACaveKeepsThemAndAwardsMoreOnlyFromAFreshStart) {
  Traveller bot(*this);
  bot.start();
  bot.enter_next_cave();
  bot.win_cave();
  const render::Trophies first = trophies();
  choose("Back to the island");
  restart();
  bot.resume();
  const int cave = bot.campaign().visits.back().cave;
  const std::vector<Award> held = medals_held(bot.campaign(), cave);
  EXPECT_EQ(std::ssize(held),
            std::ranges::count(first.medals, Stands::won, &render::MedalCard::standing));

  bot.go_in();
  bot.win_cave();
  EXPECT_EQ(medals_held(bot.campaign(), cave), held) << "open doors make par too easy";
  const int gems = bot.campaign().gems;
  choose("Try afresh for medals");
  EXPECT_EQ(play().state().keys, 0);
  bot.win_cave();
  EXPECT_EQ(bot.campaign().gems, gems);
  EXPECT_GE(medals_held(bot.campaign(), cave).size(), held.size());
}

TEST(KeptMedals, OneWonWithAssistsNeverTakesThePlaceOfOneWonWithout) {
  campaign::Campaign campaign;
  record_visit(campaign, {.cave = 2});
  keep_medals(campaign, 2, {{Medal::swift, false}, {Medal::unseen, true}});
  keep_medals(campaign, 2, {{Medal::swift, true}});
  EXPECT_THAT(medals_held(campaign, 2),
              ElementsAre(Award{Medal::unseen, true}, Award{Medal::swift, false}));
  keep_medals(campaign, 2, {{Medal::unseen, false}});
  EXPECT_EQ(medals_held(campaign, 2).front(), (Award{Medal::unseen, false}));
}

TEST(Rumble, ABlastFadesWithDistanceAndOnlyHeavyContraptionsAreFelt) {
  using Kind = sim::Event::Kind;
  level::Level level = bowling_alley();
  level.contraptions = {{level::ContraptionKind::lamp, {3, 2, 1, 1}},
                        {level::ContraptionKind::gate, {8, 1, 1, 5}}};
  const sim::World world(level);
  const auto felt = [&](Kind kind, int away_tiles, int amount = 0) {
    const Vec at{away_tiles * kUnitsPerTile, 0};
    return rumble_of({{kind, at, {}, amount}}, world, {}).strength_percent;
  };
  EXPECT_GT(felt(Kind::exploded, 2), felt(Kind::exploded, 12));
  EXPECT_GT(felt(Kind::exploded, 12), 0);
  EXPECT_EQ(felt(Kind::exploded, 30), 0);
  EXPECT_EQ(felt(Kind::sprang, 2, 0), 0);
  EXPECT_GT(felt(Kind::sprang, 2, 1), 0);
}

}  // namespace
}  // namespace hollowrun::app
