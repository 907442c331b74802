#include "hollowrun/bots/bot.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include "hollowrun/bots/medals.hpp"
#include "support/playground.hpp"

namespace hollowrun::bots {
namespace {

using Script = std::vector<physics::Buttons>;
using Style = Bot::Style;

Script let_bot_play(support::Playground& game, Style style, int most_ticks,
                    Bot::Lack lack = Bot::Lack::nothing) {
  Bot bot(game.world, style, 0, lack);
  Script script;
  while (game.state.tick < most_ticks && game.state.outcome != sim::Outcome::won) {
    if (game.state.outcome == sim::Outcome::dead) revive(game.state, game.world);
    game.play(script.emplace_back(bot.play(game.state)));
  }
  return script;
}

constexpr std::string_view kHoundInTheWay = R"(
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    S.......c.............h......X)";

TEST(Bot, EachAnswerGetsPastAHoundThatBitesAHeedlessOne) {
  for (const Style style : {Style::heedless, Style::runner, Style::sneaker, Style::trapper}) {
    support::Playground game(kHoundInTheWay);
    let_bot_play(game, style, seconds(60));
    EXPECT_EQ(game.state.outcome, sim::Outcome::won);
    EXPECT_EQ(game.state.tally.damage > 0, style == Style::heedless);
  }
}

/// The hound wears the key, and paces under a rock.
level::Level encounter() {
  level::Level level = level::read_sketch(R"(
      #########################################
      .R.......................................
      .R.......................................
      .R......................O................
      .R.......................................
      .R.......................................
      .R.........###...........................
      XR..S.....#####....&....h....&.......r...)");
  level.enemies.front().carries = 0;
  level.enemies.front().patrol_tiles = 9;
  return level;
}

TEST(Bot, EachTakesACarriedKeyInItsOwnWay) {
  for (const Style style :
       {Style::heedless, Style::novice, Style::runner, Style::sneaker, Style::trapper}) {
    SCOPED_TRACE(kStyleNames.at(static_cast<std::size_t>(style)));
    support::Playground game(encounter());
    let_bot_play(game, style, seconds(120));
    EXPECT_EQ(game.state.outcome, sim::Outcome::won);
    if (style >= Style::runner) {
      EXPECT_EQ(game.state.tally.damage, 0);
      EXPECT_EQ(game.enemy().downfall == sim::Downfall::rock, style == Style::trapper);
    }
    if (style == Style::sneaker) {
      EXPECT_EQ(game.state.tally.chases, 0);
    }
  }
}

TEST(Bot, NeverUsesWhatItLacks) {
  using Lack = Bot::Lack;
  for (const auto& [style, lack, button] :
       {std::tuple{Style::sneaker, Lack::sneaking, physics::Button::sneak},
        {Style::trapper, Lack::whistle, physics::Button::whistle},
        {Style::trapper, Lack::pebbles, physics::Button::toss}}) {
    support::Playground game(encounter());
    const Script script = let_bot_play(game, style, seconds(60), lack);
    EXPECT_EQ(game.state.outcome, sim::Outcome::won);
    for (const physics::Buttons buttons : script) ASSERT_FALSE(buttons.has(button));
  }
}

TEST(Bot, AnswersAHoundNoSoonerThanAQuarterOfASecondAfterItComesOnScreen) {
  const std::string sketch = support::room("S" + std::string(78, '.') + "h", 80) + "\n";
  const auto script_with = [&](Style style, bool surprise) {
    level::Level level = level::read_sketch(sketch);
    level.exit = {60, 5};
    support::Playground game(level);
    Bot bot(game.world, style);
    Script script;
    while (game.state.tick < seconds(2)) {
      if (surprise && game.state.tick == seconds(1))
        game.enemy().body.feet = game.player().body.feet + Vec{tiles(7), 0};
      game.play(script.emplace_back(bot.play(game.state)));
    }
    return script;
  };
  for (const Style style : {Style::novice, Style::runner, Style::sneaker, Style::trapper}) {
    const Script calm = script_with(style, false);
    const auto same_ticks =
        std::ranges::mismatch(calm, script_with(style, true)).in1 - calm.begin();
    EXPECT_GE(same_ticks, seconds(1.25));
    EXPECT_LT(same_ticks, seconds(2));
  }
}

TEST(Bot, ANoviceSetsOffTheSameWayWhereverTheExitIs) {
  const std::string field(40, '.');
  const auto first_second = [&](Style style, const std::string& floor) {
    const std::string air(floor.size(), '.');
    support::Playground game(air + "\n" + air + "\n" + floor);
    Script script = let_bot_play(game, style, seconds(30));
    EXPECT_EQ(game.state.outcome, sim::Outcome::won);
    script.resize(seconds(1));
    return script;
  };
  const std::string exit_left = "X" + field + "S" + field + ".";
  const std::string exit_right = "." + field + "S" + field + "X";
  for (const Style style : {Style::novice, Style::runner}) {
    EXPECT_EQ(first_second(style, exit_left) == first_second(style, exit_right),
              style == Style::novice);
  }
}

TEST(Bot, WorksASwitchThatItNeedsAndSoItsLevelOffersAMedal) {
  constexpr std::string_view kChasm = R"(
      ....................................
      ....................................
      ....................................
      ....................................
      Z...S..........................h...X
      ########,,,,,,,,,,,,,,,,,,##########
      ########^^^^^^^^^^^^^^^^^^##########)";
  for (std::size_t style = 0; style < kStyleNames.size(); ++style) {
    support::Playground game(kChasm);
    let_bot_play(game, static_cast<Style>(style), seconds(90));
    EXPECT_EQ(game.state.outcome, sim::Outcome::won) << kStyleNames[style];
  }
  const sim::World world(level::read_sketch(kChasm), support::bestiary());
  EXPECT_TRUE(prove_medal(world, Medal::swift, targets_of(world)));
}

TEST(Medals, EachProofWinsItsMedalWhenItIsPlayed) {
  for (const Medal medal : {Medal::unseen, Medal::trapper, Medal::swift}) {
    support::Playground game(encounter());
    const Targets targets = targets_of(game.world);
    const Script script = prove_medal(game.world, medal, targets).value_or(Script{});
    EXPECT_EQ(prove_medal(game.world, medal, targets), script);
    EXPECT_THAT(medals_won(game.state, 0, game.world, targets), testing::IsEmpty());
    for (const physics::Buttons buttons : script) game.play(buttons);
    EXPECT_THAT(medals_won(game.state, game.run.timed_ticks(), game.world, targets),
                testing::Contains(medal));
  }
}

TEST(Medals, EachIsMissedByALittle) {
  support::Playground game(encounter());
  const Targets targets = targets_of(game.world);
  EXPECT_EQ(targets.trapped, 1);
  game.state.outcome = sim::Outcome::won;
  EXPECT_THAT(medals_won(game.state, targets.par_ticks, game.world, targets),
              testing::ElementsAre(Medal::unseen, Medal::swift));
  game.state.tally.chases = 1;
  EXPECT_THAT(medals_won(game.state, targets.par_ticks + 1, game.world, targets),
              testing::IsEmpty());
}

TEST(Medals, NoneIsOfferedThatCannotBeWon) {
  const auto offers = [](std::string_view sketch, Medal medal) {
    const sim::World world(level::read_sketch(sketch), support::bestiary());
    return prove_medal(world, medal, targets_of(world)).has_value();
  };
  EXPECT_FALSE(offers(kHoundInTheWay, Medal::trapper));
  EXPECT_FALSE(offers("....\nS..X", Medal::trapper));
  EXPECT_TRUE(offers("....\nS..X", Medal::swift));
  EXPECT_FALSE(offers("..#.\nS.#X", Medal::swift));
}

TEST(Medals, ASearchStopsAsSoonAsItIsCancelled) {
  const sim::World world(encounter(), support::bestiary());
  int asked = 0;
  EXPECT_FALSE(prove_medal(world, Medal::swift, targets_of(world), [&] { return ++asked == 3; }));
  EXPECT_EQ(asked, 3);
}

TEST(Bot, BothSlideKickSwingGlideAndDiveToTheExitWithHoundsAbout) {
  for (const Style style : {Style::heedless, Style::runner}) {
    support::Playground game(support::with_moves(R"(
        ##########...............J..............................###......
        ##########...............J..............................###......
        ##########...............J..............................###......
        ##########...............J..............................###......
        ##########...............J..............................###......
        ##########...............J..............................###......
        ##########..............................................###......
        ##########.......h......................................###......
        ############...######^^^^^^^^^#####.....................###......
        ############...####################.....................###......
        ############...####################...............h.....###.....X
        ############...####################^^^^^^^^^^^^#####WWWW###WWW###
        ############...#####################################WWWWWWWWWW###
        ############...#####################################WWWWWWWWWW###
        .....#####.....##################################################
        .....#####.....##################################################
        S............h.##################################################)"));
    let_bot_play(game, style, seconds(90));
    EXPECT_EQ(game.state.outcome, sim::Outcome::won);
    using Did = sim::Event::Kind;
    for (const Did move : {Did::slid, Did::kicked, Did::opened_scarf, Did::plunged})
      EXPECT_GT(game.count(move), 0);
  }
}

constexpr std::string_view kHall = R"(
    .........................C.......C........
    ..........................................
    ..........................................
    ..........................................
    ..........................................
    ....===............===.......===..........
    ..........................................
    ..........................................
    .S...................w..................X.
    ############!!!###########################)";

TEST(Warden, SealsTheExitAndShrugsOffPebblesAndStomps) {
  support::Playground game(kHall, {.invulnerable = true});
  game.put_player({17, 8});
  game.hold("throw", 30);
  EXPECT_EQ(game.count(sim::Event::Kind::stunned), 0);
  game.put_player({40, 8});
  game.hold("");
  EXPECT_EQ(game.state.outcome, sim::Outcome::playing);
}

TEST(Warden, GetsOutOfThePitFromAnywhereInIt) {
  for (int x = tiles(12.5); x <= tiles(14.5); x += tiles(0.5)) {
    support::Playground game(kHall, {.invulnerable = true});
    game.enemy().body = {.feet = {x, tiles(9.8)}};
    EXPECT_TRUE(game.hold_until("", seconds(2), [&] {
      return game.enemy().body.stance == physics::Stance::grounded &&
             game.enemy().body.feet.y <= tiles(9);
    })) << x;
  }
}

TEST(Warden, FallsToThreeLures) {
  for (const char* seed : {"one", "two", "three"}) {
    level::Level level = level::read_sketch(kHall);
    level.seed = seed;
    for (level::Trap& trap : level.traps) {
      trap.reach_tiles = 9;
      trap.timing.phase_ticks = seed[1] * trap.at.x % trap.timing.period_ticks;
    }
    support::Playground game(level);
    let_bot_play(game, Style::runner, seconds(300));
    EXPECT_EQ(game.state.outcome, sim::Outcome::won) << seed;
    EXPECT_EQ(game.count(sim::Event::Kind::wounded), 3) << seed;
  }
}

}  // namespace
}  // namespace hollowrun::bots
