#include "hollowrun/campaign/caves.hpp"

#include <algorithm>

namespace hollowrun::campaign {
namespace {

constexpr int two_thirds_of(int caves) { return (2 * caves + 1) / 3; }

/// To make up two thirds of the chapters from `first` up to `end`.
int caves_lacking(const Campaign& campaign, int first, int end) {
  int caves = 0;
  int cleared = 0;
  for (int cave = 0; cave < std::ssize(campaign.caves); ++cave) {
    const int chapter = chapter_of(campaign, cave);
    if (chapter < first || chapter >= end) continue;
    ++caves;
    cleared += int{campaign.caves[cave] == Standing::cleared};
  }
  return std::max(0, two_thirds_of(caves) - cleared);
}

}  // namespace

int chapter_of(const Campaign& campaign, int cave) {
  return static_cast<int>(campaign.island->caves[cave].setting) + int{cave == kWardenCave};
}

int caves_needed(const Campaign& campaign) {
  return two_thirds_of(static_cast<int>(campaign.caves.size()) - 1) + 1;
}

int caves_cleared(const Campaign& campaign) {
  return static_cast<int>(
      std::count(campaign.caves.begin(), campaign.caves.end(), Standing::cleared));
}

bool is_won(const Campaign& campaign) { return campaign.caves[kWardenCave] == Standing::cleared; }

int caves_before(const Campaign& campaign, int cave) {
  const int chapter = chapter_of(campaign, cave);
  return std::max(caves_lacking(campaign, 0, chapter),
                  cave == kWardenCave ? caves_lacking(campaign, chapter - 1, chapter) : 0);
}

bool is_open(const Campaign& campaign, int cave) {
  return campaign.caves[cave] != Standing::cleared && caves_before(campaign, cave) == 0;
}

std::vector<int> open_caves(const Campaign& campaign) {
  std::vector<int> open;
  for (int cave = 0; cave < std::ssize(campaign.caves); ++cave) {
    if (is_open(campaign, cave)) open.push_back(cave);
  }
  return open;
}

bool can_enter(const Campaign& campaign, int cave) {
  return campaign.caves[cave] == Standing::cleared || is_open(campaign, cave);
}

}  // namespace hollowrun::campaign
