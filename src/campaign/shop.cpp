#include "hollowrun/campaign/shop.hpp"

#include <array>
#include <utility>

namespace hollowrun::campaign {
namespace {

using sim::Gear;

constexpr Ware owned_ware(std::string_view name, std::string_view figure, std::string_view help,
                          int price_gems, bool Gear::*owned) {
  return {.name = name, .figure = figure, .help = help, .price_gems = price_gems, .owned = owned};
}

constexpr std::array kWares{
    Ware{"Heart", "things/heart", "One more heart, for good.", 50, &Gear::heart_capacity, 1, 7, 50},
    Ware{"Bigger pouch", "things/pouch", "Holds two more pebbles.", 25, &Gear::pouch_capacity, 2, 7,
         25},
    Ware{"Decoy", "things/decoy",
         "Hold down and whistle to set it. It rattles while you slip away.", 12, &Gear::decoys, 1,
         3},
    Ware{"Phoenix feather", "things/feather", "Undoes one fatal hit.", 40, &Gear::feathers, 1, 2},
    owned_ware("Soft boots", "wares/boots", "Running and landing are heard half as far.", 80,
               &Gear::soft_boots),
    owned_ware("Bright lamp", "wares/lamp", "Lights more of the dark.", 30, &Gear::bright_lamp),
    owned_ware("Dusk cloak", "wares/cloak", "Hunters must come closer to see you.", 110,
               &Gear::dusk_cloak),
    owned_ware("Heavy pebbles", "wares/heavy_pebbles", "They stun for half as long again.", 55,
               &Gear::heavy_pebbles),
    owned_ware("Lodestone", "wares/lodestone", "Draws nearby gems to you.", 45, &Gear::gem_magnet),
    owned_ware("Fox tail", "wares/fox_tail", "Sweeps away your footprints.", 70, &Gear::fox_tail)};

}  // namespace

std::span<const Ware> wares() { return kWares; }

int number_owned(const Gear& gear, const Ware& ware) {
  if (ware.owned != nullptr) return int{gear.*ware.owned};
  return (gear.*ware.count - Gear{}.*ware.count) / ware.step;
}

bool is_sold_out(const Gear& gear, const Ware& ware) {
  return ware.owned != nullptr ? gear.*ware.owned : gear.*ware.count >= ware.most;
}

int price_of(const Gear& gear, const Ware& ware) {
  return ware.price_gems + ware.dearer_gems * number_owned(gear, ware);
}

bool can_buy(const Campaign& campaign, const Ware& ware) {
  return !is_sold_out(campaign.gear, ware) && price_of(campaign.gear, ware) <= campaign.gems;
}

bool buy(Campaign& campaign, const Ware& ware) {
  if (!can_buy(campaign, ware)) return false;
  campaign.gems -= price_of(campaign.gear, ware);
  if (ware.owned != nullptr) {
    campaign.gear.*ware.owned = true;
  } else {
    campaign.gear.*ware.count += ware.step;
  }
  heal(campaign);
  return true;
}

bool heal(Campaign& campaign) {
  return std::exchange(campaign.hearts, campaign.gear.heart_capacity) <
         campaign.gear.heart_capacity;
}

}  // namespace hollowrun::campaign
