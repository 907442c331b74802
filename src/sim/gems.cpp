#include <algorithm>

#include "turn.hpp"

// Gems: found, dropped by hunters, spilled by a blow, and safe at a lantern.
namespace hollowrun::sim {
namespace {

constexpr int kMagnetReach = tiles(1.5);
constexpr int kLooseGemPull = tiles(7);
constexpr int kLooseGemSpeed = tiles_per_second(12);
constexpr int kGemsInRow = 5;
constexpr int kMostSpilledGems = 5;
constexpr int kSpillWaitTicks = seconds(0.7);
constexpr Vec kSpillFan{tiles_per_second(2.2), -tiles_per_second(11)};
constexpr Vec kGemFoot{0, tiles(0.3)};

Vec above_safe_ground(const Player& player) { return player.safe_ground - kGemFoot - kGemFoot; }

void take_gem(const Turn& turn, Player& player, Vec at, int count) {
  player.gems += count;
  turn.tell(Happened::took_gem, at, player.id);
}

bool is_taken(const Turn& turn, Player& player, const LooseGem& gem) {
  const Box body = turn.box_of(player);
  const bool taken = gem.spilled
                         ? gem.wait_ticks == 0 && body.overlaps(box_round(gem.at, kGemFoot.y))
                         : within(gem.at, body.centre(), kUnitsPerTile / 2);
  if (taken) take_gem(turn, player, gem.at, gem.count);
  return taken;
}

}  // namespace

void take_placed_gems(const Turn& turn, Player& player) {
  const Box reach = turn.box_of(player).grown(player.gear.gem_magnet ? kMagnetReach : 0);
  const std::vector<TilePos>& gems = turn.world.level().gems;
  for (std::size_t index = 0; index < gems.size(); ++index) {
    if (!reach.overlaps(box_of(gems[index])) || turn.state.gems_taken[index]) continue;
    turn.state.gems_taken[index] = true;
    take_gem(turn, player, centre_of(gems[index]), 1);
  }
}

void take_loose_gems(const Turn& turn, Player& player) {
  std::erase_if(turn.state.loose_gems,
                [&](const LooseGem& gem) { return is_taken(turn, player, gem); });
  const Vec middle = turn.box_of(player).centre();
  for (LooseGem& gem : turn.state.loose_gems) {
    if (gem.spilled || !within(gem.at, middle, kLooseGemPull)) continue;
    gem.at = {approach(gem.at.x, middle.x, kLooseGemSpeed),
              approach(gem.at.y, middle.y, kLooseGemSpeed)};
  }
}

void bank_gems(const Turn& turn, Player& player) {
  if (player.gems == player.banked_gems) return;
  turn.tell(Happened::banked_gems, player, player.gems - player.banked_gems);
  player.banked_gems = player.gems;
}

void spill_gems(const Turn& turn, Player& player) {
  const int at_risk = player.gems - player.banked_gems;
  const int count = player.is_finished() ? at_risk : std::min((at_risk + 1) / 2, kMostSpilledGems);
  if (count <= 0) return;
  player.gems -= count;
  turn.tell(Happened::spilled_gems, player, count);
  std::vector<LooseGem>& gems = turn.state.loose_gems;
  if (player.is_finished()) return gems.push_back({above_safe_ground(player), true, count});
  for (int gem = 0; gem < count; ++gem) {
    const Vec velocity{(2 * gem + 1 - count) * kSpillFan.x, kSpillFan.y};
    gems.push_back({turn.box_of(player).centre(), true, 1, velocity, kSpillWaitTicks});
  }
}

void drop_gems(const Turn& turn, Vec feet, int count) {
  for (int gem = 0; gem < count; ++gem) {
    const Vec offset{(gem % kGemsInRow * 2 + 1 - std::min(count, kGemsInRow)) * tiles(0.35),
                     -tiles(1.5) - gem / kGemsInRow * tiles(0.7)};
    const bool in_level = turn.world.level().tiles.contains(tile_of_feet(feet + offset));
    turn.state.loose_gems.push_back({in_level ? feet + offset : feet});
  }
}

void move_spilled_gems(const Turn& turn) {
  for (LooseGem& gem : turn.state.loose_gems) {
    if (!gem.spilled) continue;
    count_down(gem.wait_ticks);
    tumble(turn, gem.at, gem.velocity, kGemFoot.y);
    // None is lost for good.
    if (is_harmful(turn.terrain().tile(tile_of(gem.at + kGemFoot)))) {
      gem.at = above_safe_ground(turn.state.players.front());
      gem.velocity = {};
    }
  }
}

}  // namespace hollowrun::sim
