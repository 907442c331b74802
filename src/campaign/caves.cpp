#include "hollowrun/campaign/caves.hpp"

#include <algorithm>
#include <utility>

namespace hollowrun::campaign {
namespace {

int chapter_of(const Campaign& campaign, int cave) {
  return static_cast<int>(campaign.island->caves[cave].setting) + int{cave == kWardenCave};
}

/// Decoys and feathers are used up in caves. The assist belongs to the settings, not the save.
void carry_out(Campaign& campaign, const sim::Bookmark& bookmark) {
  campaign.gear = bookmark.gear;
  campaign.gear.invulnerable = false;
  campaign.hearts = std::max(1, bookmark.hearts);
}

/// Time and wounds count even in a cave that is given up.
void add_to_figures(Figures& figures, const sim::Bookmark& bookmark) {
  figures.ticks += bookmark.tick;
  figures.tally.damage += bookmark.tally.damage;
  figures.tally.deaths += bookmark.tally.deaths;
  figures.tally.hunted_ticks += bookmark.tally.hunted_ticks;
  figures.tally.times_spotted += bookmark.tally.times_spotted;
  figures.tally.enemies_finished += bookmark.tally.enemies_finished;
}

}  // namespace

int caves_cleared(const Campaign& campaign) {
  return static_cast<int>(
      std::count(campaign.caves.begin(), campaign.caves.end(), Standing::cleared));
}

bool is_won(const Campaign& campaign) { return campaign.caves[kWardenCave] == Standing::cleared; }

int caves_before(const Campaign& campaign, int cave) {
  int count = 0;
  for (int other = 0; other < static_cast<int>(campaign.caves.size()); ++other) {
    count += int{campaign.caves[other] != Standing::cleared &&
                 chapter_of(campaign, other) < chapter_of(campaign, cave)};
  }
  return count;
}

bool is_open(const Campaign& campaign, int cave) {
  return campaign.caves[cave] != Standing::cleared && caves_before(campaign, cave) == 0;
}

sim::Bookmark bookmark_to_resume(const Campaign& campaign) {
  sim::Bookmark bookmark = campaign.visit->bookmark;
  bookmark.gear = campaign.gear;
  bookmark.hearts = campaign.hearts;
  return bookmark;
}

void record_visit(Campaign& campaign, Visit visit) {
  if (campaign.visit && campaign.visit->cave != visit.cave) {
    add_to_figures(campaign.figures, campaign.visit->bookmark);
  }
  carry_out(campaign, visit.bookmark);
  campaign.visit = std::move(visit);
}

void clear_cave(Campaign& campaign, int cave, const sim::Bookmark& end) {
  carry_out(campaign, end);
  add_to_figures(campaign.figures, end);
  ++campaign.figures.caves;
  campaign.figures.gems += end.gems;
  campaign.gems += end.gems;
  campaign.caves[cave] = Standing::cleared;
  campaign.visit.reset();
}

}  // namespace hollowrun::campaign
