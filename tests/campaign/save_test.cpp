#include "hollowrun/formats/save.hpp"
#include "hollowrun/campaign/walk.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "hollowrun/bots/bot.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/places.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/formats/save_slot.hpp"
#include "hollowrun/formats/text.hpp"
#include "support/disk_faults.hpp"
#include "support/playground.hpp"
#include "support/refuses.hpp"
#include "support/scratch_folder.hpp"

namespace hollowrun::formats {
namespace {

using campaign::Campaign;
using support::Refuses;
using testing::IsEmpty;

/// In a cave, with every field away from its default.
Campaign campaign_under_way() {
  Campaign made = campaign::begin_campaign("a \"quoted\" sëed\n");
  const level::Level level = level::read_sketch(R"(
    ########
    #......#
    #S....X#
    ########)");
  Grid<std::uint8_t> explored(level.tiles.width(), level.tiles.height());
  explored.fill({1, 1, 3, 2}, 1);
  const sim::Gear gear{6, 5, 2, 1, true, true, true, true, true, true};
  const ai::Lesson lesson{ai::Lesson::Topic::trick, level::ContraptionKind::rope_bridge, 700};
  const sim::Bookmark::Foe foe{{9, 10}, 2, true, 5, sim::Downfall::blast, true, true, {lesson}};
  const sim::Bookmark bookmark{99,
                               {2000, 3072},
                               {1, 2},
                               gear,
                               3,
                               4,
                               7,
                               0x81,
                               0x80000001,
                               {true, false},
                               {false, true},
                               {true},
                               {{5, 6}},
                               {{7, 8}},
                               {foe},
                               {1, 2, 3, 4, 5, 6},
                               2,
                               {{{11, 12}, 3}},
                               {{4, 90}},
                               {{1, sim::LooseThing::Phase::active, 80, {13, 14}}},
                               {sim::Discovery::hidden, sim::Discovery::found,
                                sim::Discovery::taken, sim::Discovery::spent}};
  const auto map = std::make_shared<const std::string>(write_level(level));
  const sim::HuntRecord hunt{{3,
                              {1, 2},
                              -1,
                              sim::Alarm::search,
                              1,
                              0x81,
                              0x80000001,
                              {{0, {3, 4}, -1, ai::Mode::chase, Vec{-5, 6}}}},
                             {9, {7, 8}, 1, sim::Alarm::calm, 2, 0, 0, {{}}}};
  const int open = goal_of(made).index;
  clear_cave(made, {3 + int{open == 3}, map, bookmark, explored});
  record_visit(made, {open, map, bookmark, explored, hunt, false, {"swift", "unseen"}});
  made.voyage = 2;
  made.gems = 31;
  made.moves_learnt = {.slide = true, .kick = true};
  made.figures = {1000, 3, 40, {6, 7, 8, 9, 10, 11}};
  return made;
}

Campaign with_gems(int gems) {
  static const Campaign base = campaign_under_way();
  Campaign copy = base;
  copy.gems = gems;
  return copy;
}

std::string edited(std::string_view from, std::string_view to) {
  std::string body = write_save(with_gems(1));
  body.erase(0, body.find('\n') + 1);
  return seal_save(body.replace(body.find(from), from.size(), to));
}

TEST(Save, ReadsBackWhole) {
  const Campaign before = campaign_under_way();
  const Campaign after = parse_save(write_save(before));
  const auto progress = [](const Campaign& of) {
    return std::tie(of.seed, of.voyage, *of.island, of.caves, of.cities, of.feet, of.gear,
                    of.hearts, of.gems, of.moves_learnt, of.figures);
  };
  const auto visit = [](const campaign::Visit& of) {
    return std::tuple(of.cave, parse_level(*of.map, ""), of.bookmark, of.explored, of.hunt,
                      of.inside, of.medals);
  };
  EXPECT_TRUE(progress(after) == progress(before));
  ASSERT_EQ(after.visits.size(), 2U);
  for (const int index : {0, 1})
    EXPECT_TRUE(visit(after.visits[index]) == visit(before.visits[index]));
}

// Players have saves like these. They are never to be made again or edited.
TEST(Save, OneFromVersionOneOpensWholeAndPlaysOn) {
  const Campaign saved =
      parse_save(read_file(support::source_dir() / "tests/campaign/version-1.save", kMebibyte));
  EXPECT_EQ(saved.island->name, "Selomere");
  EXPECT_EQ(saved.caves.size(), 15U);
  EXPECT_EQ(caves_cleared(saved), 3);
  EXPECT_EQ(saved.gems, 23);
  EXPECT_EQ(saved.gear, sim::Gear{.soft_boots = true});
  ASSERT_EQ(saved.visits.size(), 1U);
  const campaign::Visit& visit = saved.visits.front();
  EXPECT_EQ(std::ranges::count(visit.explored.values(), 1), 600);

  const sim::World world(parse_level(*visit.map, "the save"), support::bestiary());
  EXPECT_EQ(world.level().zone, "forest");
  sim::State state = resume(world, bookmark_to_resume(saved, visit, world));
  EXPECT_EQ(state.tick, 826);
  EXPECT_EQ(state.keys, level::key_bit(0));
  EXPECT_EQ(state.enemies.size(), 3U);
  state.players.front().gear.invulnerable = true;
  bots::Bot bot(world, bots::Bot::Style::heedless);
  sim::Events events;
  for (int tick = 0; tick < seconds(600) && state.outcome == sim::Outcome::playing; ++tick) {
    step(state, world, bot.play(state), events);
  }
  EXPECT_EQ(state.outcome, sim::Outcome::won);
}

TEST(Save, OneFromVersionTwoOpensWhole) {
  const Campaign saved =
      parse_save(read_file(support::source_dir() / "tests/campaign/version-2.save", kMebibyte));
  EXPECT_EQ(saved.island->name, "Ranadell");
  EXPECT_EQ(saved.gems, 10);
  ASSERT_EQ(saved.visits.size(), 2U);
  EXPECT_EQ(gems_left(saved.visits.front()), 16);
  EXPECT_EQ(visit_under_way(saved), &saved.visits.back());
  EXPECT_EQ(saved.visits.back().hunt.size(), 576U);
  std::vector<int> ticks;
  for (const campaign::Visit& visit : saved.visits) {
    const sim::World world(parse_level(*visit.map, "the save"), support::bestiary());
    EXPECT_EQ(world.level().moves, level::Moves{});
    ticks.push_back(resume(world, bookmark_to_resume(saved, visit, world)).tick);
  }
  EXPECT_THAT(ticks, testing::ElementsAre(0, 3454));
  // A map keeps its maze only while its tiles read as they did when its fingerprint was taken.
  EXPECT_GT(parse_level(*saved.visits.back().map, "the save").maze.width(), 0);
}

TEST(Save, OneFromVersionThreeOpensWhole) {
  const Campaign saved =
      parse_save(read_file(support::source_dir() / "tests/campaign/version-3.save", kMebibyte));
  EXPECT_EQ(saved.island->name, "Loriwyn");
  EXPECT_EQ(saved.moves_learnt, level::Moves{.slide = true});
  ASSERT_EQ(saved.visits.size(), 1U);
  const campaign::Visit& visit = saved.visits.front();
  const sim::World world(parse_level(*visit.map, "the save"), support::bestiary());
  EXPECT_EQ(world.level().moves, level::Moves{.slide = true});
  const sim::Bookmark bookmark = bookmark_to_resume(saved, visit, world);
  EXPECT_EQ(bookmark.gems, 4);
  EXPECT_EQ(resume(world, bookmark).tick, 317);
  EXPECT_EQ(resume(world, bookmark).players.front().banked_gems, 4);
}

TEST(Save, OneFromVersionFourOpensWhole) {
  const Campaign saved =
      parse_save(read_file(support::source_dir() / "tests/campaign/version-4.save", kMebibyte));
  EXPECT_EQ(saved.island->name, "Verira");
  const campaign::Visit& visit = saved.visits.at(0);
  const sim::World world(parse_level(*visit.map, "the save"), support::bestiary());
  EXPECT_EQ(world.level().contraptions.size(), 12U);
  const sim::State state = resume(world, bookmark_to_resume(saved, visit, world));
  EXPECT_EQ(state.tick, 811);
  EXPECT_EQ(state.players.front().gems, 7);
  EXPECT_EQ(state.players.front().banked_gems, 6);
  EXPECT_EQ(state.tally.chases, 1);
  EXPECT_EQ(trapped_count(state, world), 1);
  EXPECT_FALSE(state.stray_keys.empty());
  ASSERT_EQ(state.changes.size(), 1U);
  EXPECT_EQ(world.layout().contraptions()[state.changes.front().contraption].kind,
            level::ContraptionKind::rope_bridge);
}

TEST(Save, OneThatCountsNoChasesHasAsManyAsItWasSpotted) {
  EXPECT_EQ(parse_save(edited(R"(,"chases":11)", "")).figures.tally.chases, 9);
}

TEST(Save, ReadsTheSameAfterAnEditorOrATransferHasChangedItsLineEnds) {
  for (const char* name : {"tests/campaign/version-1.save", "tests/campaign/version-2.save"}) {
    const std::string clean = read_file(support::source_dir() / name, kMebibyte);
    const std::string expected = write_save(parse_save(clean));
    for (const std::string line_end : {"\n", "\r\n", "\r"}) {
      std::string text;
      for (const char byte : clean) text += byte == '\n' ? line_end : std::string(1, byte);
      for (const std::string& saved : {text, "\ufeff" + text, text + line_end}) {
        EXPECT_TRUE(write_save(parse_save(saved)) == expected) << name;
      }
    }
    std::string trimmed;
    std::string padded;
    for (std::string_view rest = clean; !rest.empty();) {
      const std::string line(take_line(rest));
      trimmed += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
      padded += line + " \t\n\n";
    }
    EXPECT_TRUE(write_save(parse_save(trimmed)) == expected) << name;
    EXPECT_TRUE(write_save(parse_save(padded)) == expected) << name;
  }
}

TEST(Save, AnyFlippedBitOrLostEndIsDamage) {
  const std::string text = write_save(with_gems(1));
  Random random(5);
  for (int trial = 0; trial < 200; ++trial) {
    std::string flipped = text;
    const int at = trial < 40 ? trial : random.below(static_cast<int>(text.size()));
    flipped[at] = static_cast<char>(flipped[at] ^ 1 << random.below(8));
    EXPECT_THAT([&] { parse_save(flipped); }, Refuses("checksum"));
    EXPECT_THAT([&] { parse_save(text.substr(0, at)); }, Refuses("checksum"));
  }
}

TEST(Save, RefusesWhatDoesNotFitTogether) {
  const auto parsing = [](std::string_view from, std::string_view to) {
    return [text = edited(from, to)] { parse_save(text); };
  };
  EXPECT_THAT(parsing(R"("hearts":6)", R"("hearts":0)"), Refuses("gear.hearts"));
  EXPECT_THAT(parsing(R"("caves":[)", R"("caves":["marked",)"), Refuses("does not fit"));
  EXPECT_THAT(parsing(R"("feet":{"x":)", R"("feet":{"x":-)"), Refuses("does not fit"));
  EXPECT_THAT(parsing(R"("terrain":["~)", R"("terrain":["?)"), Refuses("terrain[0]"));
  EXPECT_THAT(parsing("[9,7,8,", "[3,7,8,"), Refuses("hunt that does not fit"));
  EXPECT_THAT(parsing(",0,3,4,-1,", ",1,3,4,-1,"), Refuses("hunt that does not fit"));
  EXPECT_THAT(parsing("[9,7,8,", "[9,7,"), Refuses("hunt[1]"));
  EXPECT_THAT(parsing(R"("inside":false)", R"("inside":true)"), Refuses("does not fit"));
}

class Slot : public testing::Test {
 protected:
  int saved_gems() const { return SaveSlot(user.path(), 1).look().campaign.value().gems; }
  std::string text_in(const char* name) const { return read_file(slot.folder() / name, kMebibyte); }

  support::ScratchFolder user;
  SaveSlot slot{user.path(), 1};
};

TEST_F(Slot, KeepsTheSaveBeforeAndLeavesOtherSlotsAlone) {
  EXPECT_TRUE(slot.is_empty());
  for (const int gems : {1, 2, 3, 3}) slot.save(with_gems(gems));
  EXPECT_EQ(saved_gems(), 3);
  EXPECT_EQ(parse_save(text_in("previous.save")).gems, 2);
  EXPECT_TRUE(SaveSlot(user.path(), 2).is_empty());
}

TEST_F(Slot, SetsEachDamagedSaveAsideAndGivesTheOneBefore) {
  slot.save(with_gems(1));
  for (const char* rubbish : {"first", ""}) {
    slot.save(with_gems(2));
    write_file(slot.folder() / "current.save", rubbish);
    const SlotContents contents = slot.open();
    EXPECT_EQ(contents.campaign.value().gems, 1);
    ASSERT_EQ(contents.damaged.size(), 1U);
    EXPECT_EQ(read_file(contents.damaged.front(), kMebibyte), rubbish);
  }
  EXPECT_EQ(text_in("damaged-1.save"), "first");
}

TEST_F(Slot, NeverOverwritesDamageThatComesDuringPlay) {
  for (const int gems : {1, 2}) slot.save(with_gems(gems));
  write_file(slot.folder() / "current.save", "rot");
  slot.save(with_gems(3));
  EXPECT_EQ(text_in("damaged-1.save"), "rot");
  EXPECT_EQ(parse_save(text_in("previous.save")).gems, 1);
  EXPECT_EQ(saved_gems(), 3);
}

TEST_F(Slot, LeavesALaterReleasesSaveAlone) {
  slot.save(with_gems(1));
  const std::string later = edited(R"("version":5)", R"("version":6)");
  write_file(slot.folder() / "current.save", later);
  EXPECT_THAT([&] { slot.open(); }, Refuses("later release"));
  EXPECT_THAT([&] { slot.vacate(); }, Refuses("later release"));
  EXPECT_EQ(text_in("current.save"), later);
}

TEST_F(Slot, SetsAnOversizedSaveAsideAndGivesTheOneBefore) {
  for (const int gems : {1, 2}) slot.save(with_gems(gems));
  resize_file(slot.folder() / "current.save", kLargestSaveBytes + 1);
  EXPECT_EQ(slot.open().campaign.value().gems, 1);
  EXPECT_EQ(file_size(slot.folder() / "damaged-1.save"), kLargestSaveBytes + 1);

  slot.save(with_gems(3));
  resize_file(slot.folder() / "previous.save", kLargestSaveBytes + 1);
  slot.save(with_gems(4));
  EXPECT_EQ(saved_gems(), 4);
  EXPECT_EQ(file_size(slot.folder() / "damaged-2.save"), kLargestSaveBytes + 1);
}

TEST_F(Slot, NeverWritesASaveThatItCouldNotRead) {
  slot.save(with_gems(1));
  Campaign huge = with_gems(2);
  huge.visits.back().map = std::make_shared<const std::string>(kLargestSaveBytes, ' ');
  EXPECT_THAT([&] { slot.save(huge); }, Refuses("limit of 32 MiB"));
  EXPECT_EQ(saved_gems(), 1);
}

TEST_F(Slot, KeepsALaterReleasesSaveThatIsOversizedOrIsTheOneBefore) {
  const std::string later = edited(R"("version":5)", R"("version":6)");
  slot.save(with_gems(1));
  write_file(slot.folder() / "previous.save", later);
  slot.save(with_gems(2));
  EXPECT_EQ(text_in("later-1.save"), later);

  write_file(slot.folder() / "current.save", later);
  resize_file(slot.folder() / "current.save", kLargestSaveBytes + 1);
  EXPECT_THAT([&] { slot.open(); }, Refuses("later release"));
}

TEST_F(Slot, KeepsACopyOfAReplacedCampaign) {
  for (const int gems : {1, 2}) slot.save(with_gems(gems));
  slot.vacate();
  EXPECT_TRUE(slot.is_empty());
  EXPECT_EQ(parse_save(text_in("replaced-1.save")).gems, 2);
}

TEST_F(Slot, BelongsToOneCopyAtATime) {
  {
    SaveSlot first(user.path(), 1);
    first.save(with_gems(1));
    EXPECT_THAT([&] { slot.open(); }, Refuses("another copy"));
    EXPECT_THAT([&] { slot.save(with_gems(2)); }, Refuses("another copy"));
  }
  EXPECT_EQ(slot.open().campaign.value().gems, 1);
}

TEST_F(Slot, AFullDiskIsReportedAndLosesNothing) {
  for (const int gems : {1, 2}) slot.save(with_gems(gems));
  {
    const support::FullDisk full;
    EXPECT_THAT([&] { slot.save(with_gems(3)); }, Refuses("cannot write"));
  }
  EXPECT_EQ(saved_gems(), 2);
  EXPECT_EQ(parse_save(text_in("previous.save")).gems, 1);
}

TEST_F(Slot, AReadOnlyFolderOpensButIsNotSavedTo) {
  SaveSlot(user.path(), 1).save(with_gems(1));
  const support::ReadOnlyFolder read_only(slot.folder());
  EXPECT_EQ(slot.open().campaign.value().gems, 1);
  EXPECT_THAT([&] { slot.save(with_gems(2)); }, Refuses("cannot write"));
}

/// Saves ever more gems, and writes each number to the pipe once it is saved.
[[noreturn]] void save_for_ever(const std::filesystem::path& user, int gems, int pipe_end) {
  SaveSlot slot(user, 1);
  do {
    slot.save(with_gems(++gems));
  } while (write(pipe_end, &gems, sizeof gems) > 0);
  _exit(1);
}

TEST_F(Slot, LosesNothingWhenKilledAtRandomMoments) {
  SaveSlot(user.path(), 1).save(with_gems(0));
  Random random(11);
  int gems = 0;
  for (int round = 0; round < 200; ++round) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) save_for_ever(user.path(), gems, ends[1]);
    close(ends[1]);
    // From its first save on, it does nothing but save.
    int confirmed = 0;
    ASSERT_GT(read(ends[0], &confirmed, sizeof confirmed), 0);
    usleep(random.below(8000));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    while (read(ends[0], &confirmed, sizeof confirmed) > 0) continue;
    close(ends[0]);

    const SlotContents contents = SaveSlot(user.path(), 1).open();
    ASSERT_THAT(contents.damaged, IsEmpty());
    gems = contents.campaign.value().gems;
    ASSERT_GE(gems, confirmed);
    ASSERT_TRUE(unseal_save(text_in("previous.save")));
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(slot.folder()), {}), 3)
      << "two saves and the lock, and no temporary file";
}

}  // namespace
}  // namespace hollowrun::formats
