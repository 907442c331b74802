#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/journal.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/campaign/walk.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/save.hpp"
#include "hollowrun/formats/save_slot.hpp"
#include "support/disk_faults.hpp"
#include "support/events.hpp"
#include "support/source_tree.hpp"
#include "traveller.hpp"

namespace hollowrun::app {
namespace {

using input::Action;
using testing::Contains;
using testing::HasSubstr;

/// HOLLOWRUN_CAMPAIGNS=20 plays more than the one.
int campaigns_to_play() {
  const char* count = std::getenv("HOLLOWRUN_CAMPAIGNS");
  return count != nullptr ? std::stoi(count) : 1;
}

class WholeCampaign : public testing::TestWithParam<int> {
 protected:
  void close_the_game_in_a_cave() {
    ASSERT_FALSE(bot.play(seconds(6)));
    driver.game().draw();
    const sim::Bookmark before = sim::bookmark_of(driver.play().state(), driver.play().world());
    const level::Level level = driver.play().world().level();
    driver.restart();
    bot.resume();
    EXPECT_TRUE(driver.play().world().level() == level);
    EXPECT_EQ(driver.play().state().tick, before.tick);
    EXPECT_EQ(driver.play().state().gems_taken, before.gems_taken);
    EXPECT_EQ(driver.play().state().players.front().body.feet, before.feet);
  }

  void quit_on_the_island() {
    driver.game().draw();
    const std::string before = formats::write_save(bot.campaign());
    driver.tap(Action::pause);
    driver.choose("Quit to the title");
    bot.resume();
    EXPECT_TRUE(formats::write_save(bot.campaign()) == before);
  }

  Driver driver{static_cast<std::uint64_t>(GetParam()) * 1000};
  Traveller bot{driver};
};

TEST_P(WholeCampaign, IsPlayedByButtonsFromTheTitleToTheEndingAndOn) {
  bot.start();
  const std::string first_island = bot.campaign().island->name;
  const int caves = caves_needed(bot.campaign());
  std::vector<std::string> opened;
  for (int cleared = 0; cleared < caves; ++cleared) {
    ASSERT_EQ(caves_cleared(bot.campaign()), cleared);
    if (cleared % 5 == 3) quit_on_the_island();
    bot.enter_next_cave();
    for (const auto& [cave, move] : {std::pair{0, "to slide"}, {0, "to kick"}, {2, "to glide"}}) {
      if (cave != cleared) continue;
      EXPECT_THAT(driver.game().notices(), Contains(HasSubstr(move)));
    }
    if (cleared % 5 == 1 || cleared == caves - 1) close_the_game_in_a_cave();
    bot.clear_cave([&](const Facts& results) {
      for (const auto& [name, value] : results) {
        if (name == "Now open") opened.push_back(value);
      }
    });
  }
  EXPECT_THAT(opened,
              testing::ElementsAre(HasSubstr("Coast"), HasSubstr("Forest"), HasSubstr("Mine"),
                                   HasSubstr("Swamp"), HasSubstr("Catacombs"), HasSubstr("Snow"),
                                   HasSubstr("Volcano"), "The Warden's cave"));
  const campaign::Figures figures = bot.campaign().figures;
  EXPECT_NE(bot.campaign().gear, sim::Gear{});
  EXPECT_NE(acquaintance_with(bot.campaign().journal, "warden"), nullptr);
  fmt::print("{}: {} caves, {:.1f} minutes, {} gems, {} deaths\n", first_island, caves,
             figures.ticks / 3600.0, figures.gems, figures.tally.deaths);

  driver.wait_for("ending");
  driver.restart();
  bot.resume();
  driver.wait_for("ending");
  driver.game().draw();
  EXPECT_THAT(driver.menu().page().facts,
              Contains(testing::Pair("Caves cleared", std::to_string(caves))));
  driver.choose("Stay a while");
  driver.hold({Action::left}, 5);
  ASSERT_EQ(driver.screen(), "island");
  driver.tap(Action::pause);
  driver.choose("Go to the boat");
  driver.choose("Sail on");
  driver.game().draw();
  driver.wait_for("island");
  EXPECT_EQ(bot.campaign().voyage, 1);
  bot.enter_next_cave();
}

INSTANTIATE_TEST_SUITE_P(Seed, WholeCampaign, testing::Range(1, campaigns_to_play() + 1));

class CampaignScreens : public testing::Test {
 protected:
  std::filesystem::path slot_folder() const {
    return formats::SaveSlot(driver.user_folder(), 1).folder();
  }
  void enter(int cave) {
    bot.go_to({campaign::Place::Kind::cave, cave});
    bot.go_in();
  }
  void leave() {
    driver.tap(Action::pause);
    driver.choose("Leave the cave");
    driver.run();
  }
  void walk_and_quit() {
    bot.go_to(goal_of(bot.campaign()));
    driver.tap(Action::pause);
    driver.choose("Quit to the title");
  }

  Driver driver;
  Traveller bot{driver};
};

TEST_F(CampaignScreens, ThreeSlotsHoldThreeIslandsAndAFourthAsksFirst) {
  EXPECT_FALSE(driver.item("Continue").enabled);
  std::vector<std::string> names;
  for (const char* slot : {"Slot 1", "Slot 2", "Slot 3"}) {
    bot.start(slot);
    names.push_back(bot.campaign().island->name);
    driver.restart();
  }
  driver.choose("New island");
  driver.choose("Slot 2");
  EXPECT_THAT(driver.menu().page().title, HasSubstr("Replace " + names[1]));
  driver.restart();
  driver.choose("Continue");
  for (int slot = 0; slot < 3; ++slot)
    EXPECT_THAT(driver.menu().page().items[slot].value, HasSubstr(names[slot]));
}

TEST_F(CampaignScreens, EveryCaveThatIsLeftWaitsAsItWasWithItsHuntRecord) {
  bot.start();
  std::map<int, int> ticks_in;
  for (int cave = 0; cave < std::ssize(bot.campaign().caves); ++cave) {
    if (!is_open(bot.campaign(), cave)) continue;
    enter(cave);
    bot.play(seconds(3) + cave);
    ticks_in[cave] = driver.play().state().tick;
    leave();
  }
  ASSERT_GE(ticks_in.size(), 2U);
  driver.restart();
  bot.resume();
  for (const auto& [cave, ticks] : ticks_in) {
    enter(cave);
    EXPECT_EQ(driver.play().state().tick, ticks);
    bot.play(seconds(1));
    leave();
    const sim::HuntRecord& hunt = visit_to(bot.campaign(), cave)->hunt;
    EXPECT_EQ(hunt.front().tick, 0);
    EXPECT_GT(hunt.back().tick, ticks);
  }
}

TEST_F(CampaignScreens, AClearedCaveKeepsItsLevelAndTheGemsThatWereMissed) {
  bot.start();
  bot.enter_next_cave();
  const level::Level level = driver.play().world().level();
  bot.clear_cave();
  const campaign::Visit cleared = bot.campaign().visits.back();
  driver.restart();
  bot.resume();
  enter(cleared.cave);
  EXPECT_TRUE(driver.play().world().level() == level);
  EXPECT_EQ(tile_of_feet(driver.play().state().players.front().body.feet), level.start);
  EXPECT_EQ(driver.play().state().gems_taken, cleared.bookmark.gems_taken);
  bot.clear_cave();
  EXPECT_EQ(bot.campaign().figures.caves, 1);
}

TEST(ClearedCave, GemsThatWereAtRiskAreBankedByLeavingIt) {
  campaign::Campaign campaign = campaign::begin_campaign("risk");
  campaign.caves[1] = campaign::Standing::cleared;
  record_visit(campaign, {.cave = 1, .bookmark = {.gems = 2, .gems_at_risk = 2}});
  leave_cave(campaign);
  EXPECT_EQ(campaign.gems, 2);
  EXPECT_EQ(campaign.visits.back().bookmark.gems_at_risk, 0);
}

TEST_F(CampaignScreens, ACaveWhoseSavedMapCannotBeReadIsMadeAgain) {
  campaign::Campaign saved = campaign::begin_campaign("torn");
  record_visit(saved, {goal_of(saved).index, std::make_shared<const std::string>("{}")});
  formats::SaveSlot(driver.user_folder(), 1).save(saved);
  driver.restart();
  bot.resume();
  EXPECT_EQ(driver.screen(), "play");
  EXPECT_THAT(driver.game().notices(), Contains(HasSubstr("starts afresh")));
}

TEST_F(CampaignScreens, ABlockedCaveCannotBeEntered) {
  bot.start();
  bot.go_to({campaign::Place::Kind::cave, campaign::kWardenCave});
  driver.tap(Action::confirm);
  EXPECT_EQ(driver.screen(), "island");
}

TEST_F(CampaignScreens, ACityHeals) {
  campaign::Campaign hurt = campaign::begin_campaign("hurt");
  hurt.hearts = 1;
  formats::SaveSlot(driver.user_folder(), 1).save(hurt);
  driver.restart();
  bot.resume();
  bot.go_to(campaign::kPort);
  driver.game().draw();
  driver.tap(Action::confirm);
  EXPECT_EQ(driver.screen(), "city");
  EXPECT_EQ(bot.campaign().hearts, 4);
}

TEST_F(CampaignScreens, TheOpeningComesAgainUntilItIsSkippedOrHasPlayedOut) {
  driver.choose("New island");
  driver.choose("Slot 1");
  driver.wait_for("story");
  driver.tap(Action::confirm);
  driver.restart();
  bot.resume();
  driver.wait_for("story");
  driver.run(seconds(25));
  EXPECT_EQ(driver.screen(), "island");
  driver.restart();
  bot.resume();
  driver.run();
  EXPECT_EQ(driver.screen(), "island");
}

TEST_F(CampaignScreens, TheTitleOffersWhatWasLastPlayed) {
  const auto offered = [&] { return driver.menu().page().items[driver.menu().focus()].label; };
  EXPECT_EQ(offered(), "Play");
  bot.start();
  driver.restart();
  EXPECT_EQ(offered(), "Continue");
  driver.choose("Play");
  while (driver.screen() == "loading") driver.run();
  driver.restart();
  EXPECT_EQ(offered(), "Play");
}

TEST_F(CampaignScreens, ACityTakesItsRelicAndTheFerryAndTheStairLeadOn) {
  using campaign::Premises;
  campaign::Campaign saved = campaign::begin_campaign("errands");
  for (int cave = 0; cave < std::ssize(saved.caves); ++cave) {
    if (saved.island->caves[cave].setting < island::Setting::city)
      saved.caves[cave] = campaign::Standing::cleared;
  }
  saved.requests.front().is_found = true;
  int over_crypt = 0;
  while (!cave_under(saved, over_crypt)) ++over_crypt;
  formats::SaveSlot(driver.user_folder(), 1).save(saved);
  driver.restart();
  bot.resume();
  driver.tap(Action::confirm);
  bot.stroll_to(Premises::beacon);
  driver.tap(Action::up);
  EXPECT_EQ(bot.campaign().gems, campaign::kRequestGems);
  bot.stroll_to(Premises::ferry);
  driver.tap(Action::up);
  driver.choose(saved.island->cities[over_crypt].name);
  bot.stroll_to(Premises::stair);
  driver.tap(Action::up);
  while (driver.screen() == "loading") driver.run();
  EXPECT_EQ(driver.play().world().level().zone, "catacombs");
}

TEST_F(CampaignScreens, ADamagedSaveIsToldOfAndTheOneBeforeOpens) {
  bot.start();
  const std::string name = bot.campaign().island->name;
  driver.restart();
  bot.resume();
  walk_and_quit();
  formats::write_file(slot_folder() / "current.save", "rubbish");
  bot.resume();
  EXPECT_THAT(driver.game().notices(), Contains(HasSubstr("damaged-1.save")));
  EXPECT_EQ(bot.campaign().island->name, name);
}

TEST_F(CampaignScreens, AFullDiskIsShownAndLeavingAsksFirst) {
  bot.start();
  driver.restart();
  bot.resume();
  {
    const support::FullDisk full;
    walk_and_quit();
    EXPECT_THAT(driver.game().notices(), Contains(HasSubstr("not saved")));
    EXPECT_EQ(driver.menu().page().title, "Leave without saving?");
  }
  driver.tap(Action::back);
  const Vec feet = bot.campaign().feet;
  driver.choose("Quit to the title");
  bot.resume();
  EXPECT_EQ(bot.campaign().feet, feet);
}

TEST_F(CampaignScreens, ClosingTheWindowAsksOnlyWhileProgressCannotBeSaved) {
  const SDL_Event close = support::window_event(SDL_WINDOWEVENT_CLOSE);
  bot.start();
  bot.enter_next_cave();
  bot.play(seconds(2));
  const int tick = driver.play().state().tick;
  {
    const support::FullDisk full;
    for (int clicks = 0; clicks < 2; ++clicks) {
      driver.game().handle(close);
      ASSERT_EQ(driver.screen(), "unsaved");
    }
    EXPECT_THAT(driver.menu().page().text, Contains(HasSubstr("File too large")));
    driver.tap(Action::confirm);
    EXPECT_EQ(driver.screen(), "pause") << "the first item stays";
  }
  driver.game().handle(close);
  EXPECT_EQ(driver.screen(), "nothing");
  driver.restart();
  bot.resume();
  EXPECT_EQ(driver.play().state().tick, tick);
}

TEST_F(CampaignScreens, QuittingAnywayStillSavesIfItCanAndSoDoesASecondSignal) {
  const SDL_Event signal{.type = SDL_QUIT};
  bot.start();
  for (const bool answers : {true, false}) {
    driver.hold({answers ? Action::left : Action::right}, 5);
    const Vec feet = bot.campaign().feet;
    {
      const support::FullDisk full;
      driver.game().handle(signal);
    }
    ASSERT_EQ(driver.screen(), "unsaved");
    answers ? driver.choose("Quit anyway") : driver.game().handle(signal);
    EXPECT_EQ(driver.screen(), "nothing");
    driver.restart();
    bot.resume();
    EXPECT_EQ(bot.campaign().feet, feet);
  }
}

TEST_F(CampaignScreens, TheChartLeadsBackToTheStreetUnlessYouTravel) {
  bot.start();
  bot.go_to(goal_of(bot.campaign()));
  const std::string cave = name_of(bot.campaign(), goal_of(bot.campaign()));
  bot.go_to(campaign::kPort);
  driver.tap(Action::confirm);
  driver.tap(Action::map);
  driver.tap(Action::back);
  driver.run();
  EXPECT_EQ(driver.screen(), "city");
  driver.tap(Action::map);
  driver.choose(cave);
  driver.run();
  EXPECT_EQ(driver.screen(), "island");
}

TEST_F(CampaignScreens, AReadOnlyFolderIsShownAndStillPlays) {
  const support::ReadOnlyFolder read_only(driver.user_folder());
  bot.start();
  walk_and_quit();
  EXPECT_THAT(driver.game().notices(),
              Contains(testing::ContainsRegex("not saved.*Permission denied")));
}

TEST_F(CampaignScreens, ASlotThatAnotherCopyIsPlayingIsRefused) {
  formats::SaveSlot other_copy(driver.user_folder(), 1);
  other_copy.save(campaign::begin_campaign("theirs"));
  driver.restart();
  bot.resume();
  EXPECT_EQ(driver.screen(), "slots");
  EXPECT_THAT(driver.game().notices(), Contains(HasSubstr("another copy")));
}

}  // namespace
}  // namespace hollowrun::app
