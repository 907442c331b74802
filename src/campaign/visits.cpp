#include "hollowrun/campaign/visits.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/places.hpp"
#include "hollowrun/campaign/story.hpp"
#include "hollowrun/sim/play.hpp"

namespace hollowrun::campaign {
namespace {

bool is_cleared(const Campaign& campaign, const Visit& visit) {
  return campaign.caves[visit.cave] == Standing::cleared;
}

/// Moves what the visit has counted into the campaign, so that the next one counts from nothing.
void bank(Campaign& campaign, Visit& visit) {
  Figures& figures = campaign.figures;
  const int gems = std::exchange(visit.bookmark.gems, 0);
  visit.bookmark.gems_at_risk = 0;
  campaign.gems += gems;
  figures.gems += gems;
  figures.ticks += std::exchange(visit.bookmark.tick, 0);
  const sim::Tally tally = std::exchange(visit.bookmark.tally, {});
  figures.tally.damage += tally.damage;
  figures.tally.deaths += tally.deaths;
  figures.tally.hunted_ticks += tally.hunted_ticks;
  figures.tally.times_spotted += tally.times_spotted;
  figures.tally.enemies_finished += tally.enemies_finished;
  // Charms end with the level.
  std::ranges::replace(visit.bookmark.secrets, sim::Discovery::taken, sim::Discovery::spent);
  visit.hunt = {};
}

/// Hunters go back to their posts, so that the start is as safe as it was.
void rewind_to_start(sim::Bookmark& bookmark, const sim::World& world) {
  const sim::Bookmark start = bookmark_of(sim::begin(world, bookmark.gear), world);
  bookmark.feet = start.feet;
  bookmark.checkpoint = start.checkpoint;
  bookmark.pebbles = start.pebbles;
  bookmark.loose_pebbles.clear();
  bookmark.lanterns_lit = start.lanterns_lit;
  for (std::size_t foe = 0; foe < std::min(start.enemies.size(), bookmark.enemies.size()); ++foe) {
    bookmark.enemies[foe].feet = start.enemies[foe].feet;
  }
}

}  // namespace

const Visit* visit_to(const Campaign& campaign, int cave) {
  const auto found = std::ranges::find(campaign.visits, cave, &Visit::cave);
  return found == campaign.visits.end() ? nullptr : &*found;
}

const Visit* visit_under_way(const Campaign& campaign) {
  const bool inside = !campaign.visits.empty() && campaign.visits.back().inside;
  return inside ? &campaign.visits.back() : nullptr;
}

const Visit* unfinished_visit(const Campaign& campaign) {
  const auto found = std::find_if(campaign.visits.rbegin(), campaign.visits.rend(),
                                  [&](const Visit& visit) { return !is_cleared(campaign, visit); });
  return found == campaign.visits.rend() ? nullptr : &*found;
}

int gems_left(const Visit& visit) {
  return static_cast<int>(std::ranges::count(visit.bookmark.gems_taken, false));
}

int secrets_left(const Visit& visit) {
  return static_cast<int>(std::ranges::count(visit.bookmark.secrets, sim::Discovery::hidden));
}

int ticks_played(const Campaign& campaign) {
  std::int64_t ticks = campaign.figures.ticks;
  for (const Visit& visit : campaign.visits) ticks += visit.bookmark.tick;
  return static_cast<int>(std::min<std::int64_t>(ticks, INT32_MAX));
}

sim::Bookmark bookmark_to_begin(const Campaign& campaign, const sim::World& world) {
  sim::Bookmark start = bookmark_of(sim::begin(world, campaign.gear), world);
  start.hearts = campaign.hearts;
  return start;
}

sim::Bookmark bookmark_to_resume(const Campaign& campaign, const Visit& visit,
                                 const sim::World& world) {
  sim::Bookmark bookmark = visit.bookmark;
  bookmark.gear = campaign.gear;
  bookmark.hearts = campaign.hearts;
  if (is_cleared(campaign, visit) && !visit.inside) rewind_to_start(bookmark, world);
  return bookmark;
}

level::Moves learn_moves(Campaign& campaign, level::Moves granted) {
  level::Moves fresh;
  for (const auto& [name, move] : level::kMoveNames) {
    if (granted.*move) fresh.*move = !std::exchange(campaign.moves_learnt.*move, true);
  }
  return fresh;
}

void record_visit(Campaign& campaign, Visit visit) {
  // Decoys and feathers are used up in caves. The assist belongs to the settings, not the save.
  campaign.gear = visit.bookmark.gear;
  campaign.gear.invulnerable = false;
  campaign.hearts = std::max(1, visit.bookmark.hearts);
  std::erase_if(campaign.visits, [&](const Visit& earlier) { return earlier.cave == visit.cave; });
  campaign.visits.push_back(std::move(visit));
}

std::vector<int> clear_cave(Campaign& campaign, Visit end) {
  const std::vector<int> open_before = open_caves(campaign);
  if (!is_cleared(campaign, end)) {
    const std::optional<Trade> rescued = captive_in(campaign, end.cave);
    ++campaign.figures.caves;
    campaign.caves[end.cave] = Standing::cleared;
    advance_story(campaign, rescued);
  }
  record_visit(campaign, std::move(end));
  leave_cave(campaign);
  mark_choices(campaign);
  std::vector<int> opened;
  std::ranges::set_difference(open_caves(campaign), open_before, std::back_inserter(opened));
  return opened;
}

bool leave_cave(Campaign& campaign) {
  if (visit_under_way(campaign) == nullptr) return false;
  Visit& visit = campaign.visits.back();
  visit.inside = false;
  if (is_cleared(campaign, visit)) bank(campaign, visit);
  return true;
}

}  // namespace hollowrun::campaign
