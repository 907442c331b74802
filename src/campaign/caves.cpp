#include "hollowrun/campaign/caves.hpp"

#include <algorithm>

namespace hollowrun::campaign {
namespace {

int chapter_of(const Campaign& campaign, int cave) {
  return static_cast<int>(campaign.island->caves[cave].setting) + int{cave == kWardenCave};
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
