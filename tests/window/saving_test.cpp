#include <cstdlib>

#include "desktop.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/formats/save_slot.hpp"

namespace hollowrun {
namespace {

using testing::HasSubstr;
using testing::Not;

class RealSaving : public Desktop {
 protected:
  void SetUp() override {
    Desktop::SetUp();
    formats::SaveSlot(user_folder(), 1).save(campaign::begin_campaign("otter"));
  }

  void choose_the_slot() {
    game->panel().has_pad = true;
    launch();
    await("title");
    game->tap({"a"});  // It offers what was last played.
    await("slots");
    game->tap({"a"});
  }

  void go_on() {
    choose_the_slot();
    await("island");
  }

  /// Walking counts as time played, and the camp's menu saves.
  void walk_and_camp() {
    game->tap({"dpad_left", "dpad_left", "dpad_right", "dpad_right", "start"});
  }

  void quit_from_the_camp() { game->tap({"dpad_up", "a"}); }

  int ticks_saved() const {
    const formats::SlotContents contents = formats::SaveSlot(user_folder(), 1).look();
    EXPECT_THAT(contents.damaged, testing::IsEmpty());
    return contents.campaign.value().figures.ticks;
  }

  void expect_to_be_told_until_mended(std::string_view cause, const std::function<void()>& mend) {
    walk_and_camp();
    game->await_text("Your progress is not saved");
    game->await_text(cause);
    quit_from_the_camp();
    game->await_text("Leave without saving?");
    EXPECT_THAT(game->lettered(), Not(HasSubstr("is saved")));
    EXPECT_EQ(ticks_saved(), 0);

    mend();
    game->tap({"b"});
    await("camp");
    game->tap({"a"});
    await("title");
    EXPECT_GT(ticks_saved(), 0);
  }
};

TEST_F(RealSaving, AFullDiskIsShownAndNeverCalledSaved) {
  game->panel().is_disk_full = true;
  go_on();
  expect_to_be_told_until_mended("No space left on device",
                                 [&] { game->panel().is_disk_full = false; });
}

TEST_F(RealSaving, ClosingTheWindowOnAFullDiskAsksFirst) {
  game->panel().is_disk_full = true;
  go_on();
  walk_and_camp();
  ask_to_close();
  game->await_text("Quit without saving?");
  game->panel().is_disk_full = false;
  quit();
  EXPECT_GT(ticks_saved(), 0);
}

TEST_F(RealSaving, TheSeaMovesInTheTexturesThatItHas) {
  constexpr int kTurnsToArrive = 40;
  game->panel().has_gpu_file = true;
  game->panel().has_gpu = true;
  go_on();
  game->let_turns_pass(kTurnsToArrive);
  const int before = game->panel().textures_made;
  const Picture first = game->picture();
  game->let_turns_pass(60);
  EXPECT_FALSE(game->picture() == first);
  // The player's idle pose has a few frames that may not have shown yet.
  EXPECT_LT(game->panel().textures_made - before, 30);
}

TEST_F(RealSaving, AReadOnlyFolderIsShownAndNeverCalledSaved) {
  using std::filesystem::perms;
  const std::filesystem::path slot = formats::SaveSlot(user_folder(), 1).folder();
  permissions(slot, perms::owner_read | perms::owner_exec);
  go_on();
  expect_to_be_told_until_mended("Permission denied", [&] { permissions(slot, perms::owner_all); });
}

TEST_F(RealSaving, ASecondCopyIsKeptOutOfASlotUntilTheFirstLeavesIt) {
  go_on();
  walk_and_camp();
  await("camp");
  std::unique_ptr<RunningGame> other = std::exchange(game, std::make_unique<RunningGame>());
  choose_the_slot();
  game->await_text("another copy of the game is playing this slot");

  std::swap(game, other);
  quit_from_the_camp();
  await("title");
  const int by_the_first = ticks_saved();
  EXPECT_GT(by_the_first, 0);

  std::swap(game, other);
  game->tap({"a"});
  await("island");
  walk_and_camp();
  quit_from_the_camp();
  await("title");
  EXPECT_GT(ticks_saved(), by_the_first);
}

// First once at each step of a save; with HOLLOWRUN_KILLS set higher, at random ones of two saves.
TEST_F(RealSaving, AKillAtAnyMomentOfASaveLosesNoSave) {
  constexpr int kStepsOfASave = 8;
  const char* asked = std::getenv("HOLLOWRUN_KILLS");
  const int kills = asked != nullptr ? std::stoi(asked) : kStepsOfASave;
  Random random(1);
  for (int round = 1; round <= kills; ++round) {
    SCOPED_TRACE(round);
    const int before = ticks_saved();
    go_on();
    game->panel().torn_percent = random.below(100);
    game->panel().steps_before_kill =
        round <= kStepsOfASave ? round : random.between(1, 2 * kStepsOfASave);
    ASSERT_TRUE(support::eventually([&] {
      walk_and_camp();
      game->tap({"b"});
      return game->process().has_ended();
    }));
    ASSERT_EQ(game->panel().steps_before_kill, 0) << game->process().errors();
    ASSERT_GE(ticks_saved(), before + game->panel().saves_replaced);
    close();
  }
  EXPECT_GT(ticks_saved(), 0);
}

}  // namespace
}  // namespace hollowrun
