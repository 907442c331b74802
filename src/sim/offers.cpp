#include "hollowrun/sim/offers.hpp"

#include <algorithm>

#include "turn.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kOfferReach = tiles(0.9);

}  // namespace

bool may_buy(const Player& player, const level::Item& offer) {
  return player.gems >= offer.price.gems && player.hearts > offer.price.hearts &&
         has_use_for(player, offer);
}

std::optional<int> offer_at_hand(const State& state, const World& world, const Player& player) {
  const std::vector<level::Item>& items = world.level().items;
  for (int index = 0; index < std::ssize(items); ++index) {
    if (items[index].is_offer() && !state.items_taken[index] &&
        within(player.body.feet, feet_in(items[index].at), kOfferReach))
      return index;
  }
  return std::nullopt;
}

void buy(const Turn& turn, Player& player, int index) {
  const level::Item& offer = turn.world.level().items[index];
  if (!may_buy(player, offer)) return;
  player.hearts -= offer.price.hearts;
  player.gems -= offer.price.gems;
  // Those at risk are spent first.
  player.banked_gems = std::min(player.banked_gems, player.gems);
  take_item(turn, player, index);
  turn.tell(Happened::bought, centre_of(offer.at), player.id, index);
}

}  // namespace hollowrun::sim
