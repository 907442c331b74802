#include "hollowrun/render/trophies.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "hollowrun/render/art.hpp"
#include "hollowrun/text/translate.hpp"
#include "medal_card.hpp"

namespace hollowrun::render {
namespace {

// In units of layout.
constexpr float kTrophyColumnWidth = 204;
constexpr float kTrophyGap = 12;
constexpr float kTimeCardHeight = 78;
constexpr float kSecretCardHeight = 52;
constexpr float kBeatenHeadingHeight = 36;
constexpr float kBeatenRowHeight = 62;
constexpr float kTrophyInset = 16;
constexpr Point kSmallPortraitSize{76, 54};
constexpr Point kLargePortraitSize{150, 78};

constexpr int kTrophyColumns = 3;
constexpr int kMostBeatenShown = 9;
constexpr float kParMarkShare =
    0.72F;  // How far along the bar par lies, unless it is far exceeded.
constexpr float kTicksPerBeaten = 7;
constexpr float kPortraitTrialTilePx = 24;
constexpr float kCeremonyOverTicks = seconds(60);

constexpr float columns_width(int columns) {
  return columns * (kTrophyColumnWidth + kTrophyGap) - kTrophyGap;
}

/// One row has room for large pictures, with their words beneath.
bool has_one_row(const Trophies& trophies) { return std::ssize(trophies.beaten) <= kTrophyColumns; }

float beaten_card_height(const Trophies& trophies) {
  const int shown = std::min(static_cast<int>(trophies.beaten.size()), kMostBeatenShown);
  const int rows = shown == 0 ? 1 : std::max(2, (shown + kTrophyColumns - 1) / kTrophyColumns);
  return kBeatenHeadingHeight + rows * kBeatenRowHeight + 6;
}

float secrets_height(const Trophies& trophies) {
  return trophies.secrets.empty() ? 0 : kSecretCardHeight + kTrophyGap;
}

/// Draws in units of layout, from the trophies' corner.
struct TrophyCase {
  Point point(float x, float y) const { return corner + Point{x, y} * unit; }
  Rect area(Rect units) const {
    const Point at = point(units.x, units.y);
    return {std::round(at.x), std::round(at.y), units.width * unit, units.height * unit};
  }
  void card(Rect units) const {
    widgets.rounded(area(units), kCardRadiusUnits * unit, kCardColour);
  }
  /// Gives its width.
  float words(std::string_view text, Point at, float size, Colour colour, float room,
              Align align = Align::left) const {
    return widgets.line(text, point(at.x, at.y), {round_to_int(size * unit), colour, align, false},
                        room * unit) /
           unit;
  }
  /// From 0 to 1, as the figures count up before the first medal.
  float counted() const { return std::min(1.0F, ticks / (stamp_tick(0) - seconds(0.2))); }

  void draw_time(float top) const {
    const Rect box{0, top, columns_width(2), kTimeCardHeight};
    card(box);
    const float width = box.width - 2 * kTrophyInset;
    words(trophies.time, {kTrophyInset, top + 28}, 26, kCream, width / 2);
    words(trophies.par, {box.right() - kTrophyInset, top + 30}, 16, kMutedColour, width / 2,
          Align::right);
    const float share = trophies.share_of_par.value_or(0);
    const float par_at = std::min(kParMarkShare, 1 / std::max(share, 1.0F));
    const float filled = share * par_at * counted();
    const Rect groove = area({kTrophyInset, top + 53, width, 10});
    widgets.bar(groove, filled, filled > par_at ? kBehindColour : kAheadColour, kInk);
    if (!trophies.share_of_par) return;
    widgets.rounded(area({kTrophyInset + width * par_at - 2, top + 47, 4, 22}), 2 * unit, kCream);
  }

  void draw_gems(float top) const {
    const Rect box{columns_width(2) + kTrophyGap, top, kTrophyColumnWidth, kTimeCardHeight};
    card(box);
    art.draw("things/gem", {}, point(box.x + 36, box.centre().y), std::round(76 * unit));
    const float left = box.x + 70;
    const float room = box.right() - left - 6;
    const int gems = round_to_int(static_cast<float>(trophies.gems_banked) * counted());
    const float used = words(std::to_string(gems), {left, top + 28}, 26, kCream, room) + 8;
    if (trophies.gems_at_risk == 0) {
      words(tr("Gems banked"), {left, top + 57}, 15, kMutedColour, room);
      return;
    }
    words(tr_in("gems", "banked"), {left + used, top + 31}, 15, kMutedColour, room - used);
    words(tr_plural("{} at risk", "{} at risk", trophies.gems_at_risk), {left, top + 57}, 15,
          kBehindColour, room);
  }

  void draw_secrets(float top) const {
    const int shown = std::min(static_cast<int>(trophies.secrets.size()), kTrophyColumns);
    for (int index = 0; index < shown; ++index) {
      const SecretCard& secret = trophies.secrets[index];
      const float width = (columns_width(kTrophyColumns) + kTrophyGap) / shown;
      const Rect box{index * width, top, width - kTrophyGap, kSecretCardHeight};
      const Point icon{box.x + 30, box.centre().y};
      card(box);
      if (secret.figure.empty()) {
        art.draw("things/socket", {}, point(icon.x, icon.y), std::round(52 * unit));
        words(secret.is_found ? "!" : "?", icon, 20, secret.is_found ? kGold : kMutedColour, 30,
              Align::centre);
      } else {
        art.draw(secret.figure, {}, point(icon.x, icon.y), std::round(48 * unit));
      }
      words(secret.title, icon + Point{28, 0}, 15, secret.is_found ? kCream : kMutedColour,
            box.right() - icon.x - 34);
    }
  }

  /// As large as fits, whatever the hunter's size.
  void draw_portrait(const Beaten& beaten, Point centre, Point size) const {
    const std::string figure = "hunters/" + beaten.kind;
    const Posture posture{.clip = "stunned"};
    const Texture& trial = art.texture(figure, posture, kPortraitTrialTilePx);
    const float fit = std::min(size.x / trial.width, size.y / trial.height);
    const Texture& picture =
        art.texture(figure, posture, std::max(1.0F, std::floor(kPortraitTrialTilePx * fit * unit)));
    widgets.canvas().draw(picture, point(centre.x, centre.y) + picture.pivot -
                                       Point{picture.width / 2.0F, picture.height / 2.0F});
  }

  void draw_one_beaten(const Beaten& beaten, Rect cell) const {
    const bool is_large = has_one_row(trophies);
    const Point size = is_large ? kLargePortraitSize : kSmallPortraitSize;
    const Point picture = is_large ? Point{cell.centre().x, cell.y + size.y / 2}
                                   : Point{cell.x + size.x / 2, cell.centre().y};
    draw_portrait(beaten, picture, size);
    const Point at = picture + (is_large ? Point{0, size.y / 2 + 13} : Point{size.x / 2 + 6, -10});
    const float room = is_large ? cell.width : cell.right() - at.x;
    const Align align = is_large ? Align::centre : Align::left;
    // TRANSLATORS: A kind of hunter, and how many.
    words(beaten.count == 1 ? beaten.title : tr("{} × {}", beaten.title, beaten.count), at, 16,
          kCream, room, align);
    words(beaten.how, at + Point{0, 21}, 14, beaten.by_terrain ? kGold : kMutedColour, room, align);
  }

  void draw_beaten(float top) const {
    const Rect box{0, top, columns_width(kTrophyColumns), beaten_card_height(trophies)};
    card(box);
    words(tr("Hunters beaten"), {kTrophyInset, top + 22}, 15, kMutedColour, box.width / 2);
    const int groups = static_cast<int>(trophies.beaten.size());
    if (groups == 0) {
      words(tr("None. Only the terrain finishes a hunter for good."),
            {box.centre().x, box.centre().y + 8}, 15, kMutedColour, box.width, Align::centre);
    }
    int more = 0;
    for (int index = kMostBeatenShown; index < groups; ++index)
      more += trophies.beaten[index].count;
    if (more > 0) {
      words(tr_plural("And {} more", "And {} more", more), {box.right() - kTrophyInset, top + 22},
            15, kGold, box.width / 2, Align::right);
    }
    const float width = (box.width - kTrophyInset) / kTrophyColumns;
    const float left = (box.width - std::min(groups, kTrophyColumns) * width) / 2;
    for (int index = 0; index < std::min(groups, kMostBeatenShown); ++index) {
      const float to_go = 1 - (ticks / kTicksPerBeaten - index);
      if (to_go >= 1) return;
      const int row = index / kTrophyColumns;
      const float drop = 14 * std::max(0.0F, to_go);
      draw_one_beaten(
          trophies.beaten[index],
          {left + index % kTrophyColumns * width,
           top + kBeatenHeadingHeight + row * kBeatenRowHeight - drop, width, kBeatenRowHeight});
    }
  }

  void draw_medals() const {
    for (int index = 0; index < std::ssize(trophies.medals); ++index) {
      const Rect box{index * (kTrophyColumnWidth + kTrophyGap), 0, kTrophyColumnWidth,
                     kMedalCardHeightUnits};
      draw_medal_card(widgets, art, trophies.medals[index], area(box), unit,
                      ticks - stamp_tick(index));
    }
  }

  Widgets& widgets;
  Art& art;
  const Trophies& trophies;
  Point corner;
  float unit;
  float ticks;  // Into the ceremony.
};

}  // namespace

Point size_of(const Trophies& trophies) {
  return {columns_width(kTrophyColumns), kMedalCardHeightUnits + kTimeCardHeight +
                                             secrets_height(trophies) +
                                             beaten_card_height(trophies) + 2 * kTrophyGap};
}

void draw_trophies(Widgets& widgets, Art& art, const Trophies& trophies, Point corner, float unit,
                   float between) {
  const float ticks = trophies.ceremony_ticks
                          ? static_cast<float>(*trophies.ceremony_ticks) + between
                          : kCeremonyOverTicks;
  const TrophyCase shown{widgets, art, trophies, corner, unit, ticks};
  const float second_row = kMedalCardHeightUnits + kTrophyGap;
  shown.draw_time(second_row);
  shown.draw_gems(second_row);
  const float third_row = second_row + kTimeCardHeight + kTrophyGap;
  shown.draw_secrets(third_row);
  shown.draw_beaten(third_row + secrets_height(trophies));
  shown.draw_medals();
}

}  // namespace hollowrun::render
