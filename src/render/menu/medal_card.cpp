#include "medal_card.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "hollowrun/render/art.hpp"

namespace hollowrun::render {
namespace {

using MedalStanding = MedalCard::Standing;

constexpr float kMedalTileUnits = 92;
constexpr float kMedalFallTicks = 9;
constexpr float kMedalFallScale = 2.4F;  // As it sets off.
constexpr float kCardJoltTicks = 10;
constexpr float kMedalBurstTicks = 26;
constexpr int kMedalSparks = 10;
constexpr float kMedalGlintTicks = 150;  // From one glint to the next.
constexpr float kAbsentMedalOpacity = 0.3F;
constexpr Colour kWonCardColour = rgb(0x4a3560);

Posture medal_posture(Art& art, const MedalCard& medal, bool shines) {
  return {.variant = shines ? 0 : art.variant_named(medal.figure, "dull")};
}

bool is_bright(const MedalCard& medal) {
  return medal.standing == MedalStanding::won || medal.standing == MedalStanding::open;
}

Colour verdict_colour(const MedalCard& medal) {
  if (medal.standing == MedalStanding::won) return kGold;
  if (medal.standing == MedalStanding::open) return kAheadColour;
  return medal.standing == MedalStanding::missed ? kBehindColour : kMutedColour;
}

/// A ring of sparks at the blow, and afterwards a glint on the rim now and then.
void draw_medal_sparks(Art& art, Point centre, float tile_px, float stamped_ticks) {
  const float flown = stamped_ticks / kMedalBurstTicks;
  if (flown >= 1) {
    const float glint = std::fmod(stamped_ticks, kMedalGlintTicks) / kMedalBurstTicks;
    if (glint >= 1) return;
    return art.draw("medals/spark", {}, centre + Point{-0.31F, -0.31F} * tile_px, 1.5F * tile_px,
                    kWhite.faded(std::sin(glint * std::numbers::pi_v<float>)));
  }
  const float eased = 1 - (1 - flown) * (1 - flown);
  for (int spark = 0; spark < kMedalSparks; ++spark) {
    const float angle = 2 * std::numbers::pi_v<float> * spark / kMedalSparks;
    const float reach = (0.5F + eased * (spark % 2 == 0 ? 0.75F : 0.45F)) * tile_px;
    art.draw("medals/spark", {}, centre + Point{std::cos(angle), std::sin(angle)} * reach, tile_px,
             kWhite.faded(2 * (1 - flown)));
  }
}

void draw_medal(Canvas& canvas, Art& art, const MedalCard& medal, Point centre, float tile_px,
                float stamped_ticks) {
  const bool is_won = medal.standing == MedalStanding::won;
  if (stamped_ticks < 0 || medal.standing == MedalStanding::not_on_offer) {
    art.draw(medal.figure, medal_posture(art, medal, false), centre, tile_px,
             kWhite.faded(kAbsentMedalOpacity));
    const float height = -stamped_ticks / kMedalFallTicks;
    if (!is_won || height >= 1) return;
    const float scale = 1 + (kMedalFallScale - 1) * std::sqrt(height);
    return canvas.draw(art.texture(medal.figure, {}, tile_px), centre,
                       Pose{.scale = {scale, scale}, .tint = kWhite.faded(1.3F - height)});
  }
  if (is_won) art.draw("medals/rays", {}, centre, 0.9F * tile_px);
  art.draw(medal.figure, medal_posture(art, medal, is_bright(medal)), centre, tile_px);
  if (is_won) draw_medal_sparks(art, centre, tile_px, stamped_ticks);
}

}  // namespace

void draw_medal_card(Widgets& widgets, Art& art, const MedalCard& medal, Rect card, float unit,
                     float stamped_ticks) {
  const bool is_stamped = stamped_ticks >= 0;
  const bool glows = is_stamped && medal.standing == MedalStanding::won;
  if (glows) {
    card.y += 7 * unit * std::max(0.0F, 1 - stamped_ticks / kCardJoltTicks);
    const float rim = std::max(1.0F, std::round(2 * unit));
    widgets.rounded(card.grown(rim), kCardRadiusUnits * unit + rim, kGold);
  }
  widgets.rounded(card, kCardRadiusUnits * unit, glows ? kWonCardColour : kCardColour);

  const auto at = [&](float down) { return Point{card.centre().x, card.y + down * unit}; };
  const auto style = [&](float size, Colour colour) {
    return TextStyle{round_to_int(size * unit), colour, Align::centre, false};
  };
  const float room = card.width - 14 * unit;
  widgets.line(medal.title, at(168), style(22, glows ? kGold : kCream), room);
  TextStyle asks = style(14, kMutedColour);
  asks.room_px = round_to_int(room);
  asks.most_lines = 2;
  const float asks_height = widgets.text().measure(medal.asks, asks).y;
  widgets.text().draw(medal.asks, at(203) - Point{0, asks_height / 2}, asks);
  draw_medal(widgets.canvas(), art, medal, at(70), std::round(kMedalTileUnits * unit),
             stamped_ticks);
  if (!is_stamped) return;

  widgets.line(medal.verdict, at(238), style(16, verdict_colour(medal)), room);
  if (medal.remark.empty()) return;
  const TextStyle remark = style(13, kCream);
  const float width = std::min(room, widgets.text().measure(medal.remark, remark).x + 18 * unit);
  widgets.rounded({at(0).x - width / 2, at(116).y, width, 22 * unit}, 11 * unit, kInk);
  widgets.line(medal.remark, at(127), remark, room);
}

Rect draw_medal_sign(Widgets& widgets, Art& art, const MedalCard& medal, Point at) {
  const float unit = widgets.unit();
  const TextStyle style{round_to_int(16 * unit), is_bright(medal) ? kGold : kMutedColour,
                        Align::left, false};
  const float width = widgets.text().measure(medal.verdict, style).x + 62 * unit;
  const Rect plate{at.x - width / 2, at.y, width, 32 * unit};
  widgets.rounded(plate, 16 * unit, kInk.faded(0.75F));
  art.draw(medal.figure, medal_posture(art, medal, is_bright(medal)),
           {plate.x + 22 * unit, plate.centre().y}, std::round(32 * unit));
  widgets.line(medal.verdict, {plate.x + 48 * unit, plate.centre().y}, style, width);
  return plate;
}

}  // namespace hollowrun::render
