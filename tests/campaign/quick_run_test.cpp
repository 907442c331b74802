#include "hollowrun/campaign/quick_run.hpp"

#include <gtest/gtest.h>

#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/quick_run_file.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::campaign {
namespace {

sim::Bookmark win_after(int deaths) {
  sim::Bookmark win;
  win.tally.deaths = deaths;
  return win;
}

TEST(QuickRun, GoesThroughEveryZoneAndRound) {
  const gen::Zones zones = formats::load_zones(support::assets_dir());
  std::string zone;
  for (std::size_t level = 0; level <= zones.size(); ++level) {
    zone = zone_after(zone, zones).name;
    EXPECT_EQ(zone, zones[level % zones.size()].name);
  }
}

TEST(QuickRun, GrowsHarderAfterACleanWinAndEasierAfterAStruggle) {
  EXPECT_EQ(difficulty_after(4, win_after(0)), 5);
  EXPECT_EQ(difficulty_after(4, win_after(2)), 4);
  EXPECT_EQ(difficulty_after(4, win_after(3)), 3);
  EXPECT_EQ(difficulty_after(10, win_after(0)), 10);
  EXPECT_EQ(difficulty_after(1, win_after(9)), 1);
  sim::Bookmark assisted = win_after(0);
  assisted.assisted = true;
  EXPECT_EQ(difficulty_after(4, assisted), 4);
}

TEST(QuickRun, ItsFileKeepsTheLatestThirtyLevels) {
  QuickRun run;
  for (int level = 0; level < 35; ++level)
    note_level(run, {.zone = "snow", .difficulty = 7}, {"piece \"" + std::to_string(level)});
  ASSERT_EQ(run.levels.size(), 30U);
  EXPECT_EQ(run.levels.front().front(), "piece \"5");
  EXPECT_EQ(formats::parse_quick_run(formats::quick_run_text(run)), run);
  EXPECT_EQ(formats::parse_quick_run(""), QuickRun{});
}

}  // namespace
}  // namespace hollowrun::campaign
