#include "hollowrun/campaign/shop.hpp"

#include <array>
#include <utility>

namespace hollowrun::campaign {
namespace {

using sim::Gear;

constexpr Ware owned_ware(Ware::Kind kind, std::string_view figure, int price_gems,
                          bool Gear::*owned) {
  return {.kind = kind, .figure = figure, .price_gems = price_gems, .owned = owned};
}

constexpr std::array kWares{
    Ware{Ware::Kind::heart, "things/heart", 20, &Gear::heart_capacity, 1, 7, 20},
    Ware{Ware::Kind::pouch, "things/pouch", 10, &Gear::pouch_capacity, 2, 7, 10},
    Ware{Ware::Kind::decoy, "things/decoy", 5, &Gear::decoys, 1, 3},
    Ware{Ware::Kind::feather, "things/feather", 16, &Gear::feathers, 1, 2},
    owned_ware(Ware::Kind::boots, "wares/boots", 32, &Gear::soft_boots),
    owned_ware(Ware::Kind::lamp, "wares/lamp", 12, &Gear::bright_lamp),
    owned_ware(Ware::Kind::cloak, "wares/cloak", 45, &Gear::dusk_cloak),
    owned_ware(Ware::Kind::heavy_pebbles, "wares/heavy_pebbles", 22, &Gear::heavy_pebbles),
    owned_ware(Ware::Kind::lodestone, "wares/lodestone", 18, &Gear::gem_magnet),
    owned_ware(Ware::Kind::fox_tail, "wares/fox_tail", 28, &Gear::fox_tail)};

constexpr std::array kForgeWares{
    Ware{Ware::Kind::heart, "things/heart", 15, &Gear::heart_capacity, 1, 8, 15},
    Ware{Ware::Kind::pouch, "things/pouch", 7, &Gear::pouch_capacity, 2, 9, 7},
    Ware{Ware::Kind::decoy, "things/decoy", 3, &Gear::decoys, 1, 5},
    Ware{Ware::Kind::feather, "things/feather", 12, &Gear::feathers, 1, 3}};

}  // namespace

std::span<const Ware> wares() { return kWares; }
std::span<const Ware> forge_wares() { return kForgeWares; }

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
