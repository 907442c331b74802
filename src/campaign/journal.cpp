#include "hollowrun/campaign/journal.hpp"

#include <algorithm>

namespace hollowrun::campaign {
namespace {

Acquaintance& meet(Journal& journal, const std::string& kind) {
  const auto known = std::ranges::find(journal.hunters, kind, &Acquaintance::kind);
  if (known != journal.hunters.end()) return *known;
  journal.hunters.push_back({.kind = kind});
  return journal.hunters.back();
}

void write_up_hunters(Journal& journal, const Visit& visit, const level::Level& level) {
  const std::size_t foes = std::min(level.enemies.size(), visit.bookmark.enemies.size());
  for (const sim::HuntSample& sample : visit.hunt) {
    for (const sim::HuntSample::Hunter& hunter : sample.hunters) {
      if (static_cast<std::size_t>(hunter.index) >= foes) continue;
      meet(journal, level.enemies[hunter.index].kind).has_chased |= hunter.mode == ai::Mode::chase;
    }
  }
  for (std::size_t foe = 0; foe < foes; ++foe) {
    if (visit.bookmark.enemies[foe].finished)
      meet(journal, level.enemies[foe].kind).was_beaten = true;
  }
}

}  // namespace

void write_up(Campaign& campaign, const Visit& visit, const level::Level& level) {
  write_up_hunters(campaign.journal, visit, level);
  const std::vector<sim::Discovery>& secrets = visit.bookmark.secrets;
  for (std::size_t index = 0; index < std::min(secrets.size(), level.secrets.size()); ++index) {
    const level::Prize* prize = level.secrets[index].prize;
    if (prize == nullptr || !prize->is_relic() || secrets[index] < sim::Discovery::taken) continue;
    if (!has_relic(campaign.journal, prize->name))
      campaign.journal.relics.emplace_back(prize->name);
    for (Request& request : campaign.requests)
      request.is_found |= request.cave == visit.cave && request.relic == prize->name;
  }
}

const Acquaintance* acquaintance_with(const Journal& journal, std::string_view kind) {
  const auto found = std::ranges::find(journal.hunters, kind, &Acquaintance::kind);
  return found == journal.hunters.end() ? nullptr : &*found;
}

bool has_relic(const Journal& journal, std::string_view name) {
  return std::ranges::count(journal.relics, name) > 0;
}

int record_lap(Campaign& campaign, int ticks) {
  int& best = campaign.journal.best_lap_ticks;
  const int gems = best == 0 ? kYardGems : 0;
  if (best == 0 || ticks < best) best = ticks;
  campaign.gems += gems;
  return gems;
}

}  // namespace hollowrun::campaign
