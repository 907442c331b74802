#include "hollowrun/sim/offers.hpp"

#include <string>

#include "hollowrun/render/widgets.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/secrets.hpp"
#include "play/things.hpp"

namespace hollowrun::render {
namespace {

constexpr Colour kOfferGlow = rgb(0xfff0d0, 150);
constexpr Colour kTooDear = rgb(0xff8a8a);
// In tiles, from the foot of its plinth.
constexpr float kOfferHeight = 1.1F;
constexpr float kPriceDepth = 0.55F;
constexpr float kLabelHeight = 4.3F;
constexpr float kPriceRowTiles = 0.7F;

void draw_price(const Scene& scene, std::string_view coin, int count, bool can_pay, Point at) {
  scene.put(coin, {}, at - Point{0.3F, 0}, kWhite, 0.85F);
  const TextStyle style{round_to_int(scene.view.scale() * 0.55F), can_pay ? kWhite : kTooDear};
  const std::string digits = std::to_string(count);
  const Point size = scene.text.measure(digits, style);
  scene.text.draw(digits, scene.view.to_screen(at) + Point{size.y * 0.1F, -size.y * 0.46F}, style);
}

std::string title_of(const level::Item& offer) {
  if (offer.prize != nullptr) return tr(offer.prize->title);
  return offer.kind == level::ItemKind::heart ? tr("A heart") : tr("A full pouch");
}

std::string remark_on(const level::Item& offer, const sim::Player& player) {
  if (player.gems < offer.price.gems) return tr("You have too few gems");
  if (player.hearts <= offer.price.hearts) return tr("You have too few hearts");
  if (!may_buy(player, offer)) return tr("You have no need of it");
  return offer.prize == nullptr ? "" : worth_of(*offer.prize);
}

}  // namespace

void draw_offer(const Scene& scene, const level::Item& offer, bool is_sold) {
  const Point foot = in_tiles(feet_in(offer.at));
  if (!scene.shows(foot, 2) || scene.veils(offer.at)) return;
  scene.put("goals/plinth", scene.looping("goals/plinth", "idle"), foot, kWhite, 0.8F);
  if (is_sold) return;
  const Point at = foot - Point{0, kOfferHeight + 0.06F * scene.wave(0.5F, foot.x / 7)};
  scene.glow(at, 1.3F, kOfferGlow);
  scene.put(figure_of(offer), {}, at);
}

void draw_price_tags(const Scene& scene) {
  const std::vector<level::Item>& items = scene.level().items;
  const sim::Player& player = scene.player;
  for (std::size_t index = 0; index < items.size(); ++index) {
    const level::Item& offer = items[index];
    Point at = in_tiles(feet_in(offer.at)) + Point{0, kPriceDepth};
    if (scene.state.items_taken[index] || !scene.shows(at) || scene.veils(offer.at)) continue;
    if (offer.price.gems > 0) {
      draw_price(scene, "things/gem", offer.price.gems, player.gems >= offer.price.gems, at);
      at.y += kPriceRowTiles;
    }
    if (offer.price.hearts > 0)
      draw_price(scene, "things/heart", offer.price.hearts, player.hearts > offer.price.hearts, at);
  }
  const std::optional<int> index = offer_at_hand(scene.state, scene.world, player);
  if (!index) return;
  const level::Item& offer = items[*index];
  const float unit = scene.hud_px();
  const Point at = scene.view.to_screen(in_tiles(feet_in(offer.at)) - Point{0, kLabelHeight});
  scene.text.draw(title_of(offer), at, {round_to_int(unit * 0.6F), kCream, Align::centre});
  scene.text.draw(remark_on(offer, player), at + Point{0, unit * 0.75F},
                  {round_to_int(unit * 0.45F), kWhite, Align::centre});
}

}  // namespace hollowrun::render
