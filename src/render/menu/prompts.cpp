#include <optional>

#include "hollowrun/render/widgets.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::render {
namespace {

// In ems of the hint's text.
constexpr float kCapHeight = 1.55F;
constexpr float kCapGap = 0.22F;
constexpr float kCapToText = 0.3F;
constexpr float kHintGap = 1.3F;
constexpr int kLongestCap = 12;
constexpr int kLongestHint = 80;

constexpr int kMostNoticeLines = 5;

constexpr Colour kCapSideColour = rgb(0x9c8fb8);

TextStyle hint_style(float size_px, Colour colour = kCream) {
  const int em = round_to_int(size_px);
  return {.size_px = em, .colour = colour, .outlined = false, .room_px = kLongestHint * em};
}

TextStyle cap_style(float size_px) {
  const int em = round_to_int(size_px * 0.82F);
  return {em, kInk, Align::centre, false, kLongestCap * em};
}

/// The arrow keys and the D-pad are shown as arrows.
std::optional<TilePos> arrow_on(std::string_view key) {
  constexpr std::array kWayNames{marked_in("key", "Right"), marked_in("key", "Left"),
                                 marked_in("key", "Down"), marked_in("key", "Up")};
  const auto* name = std::ranges::find(kWayNames, key, [](const Message& way) { return tr(way); });
  if (name == kWayNames.end()) return std::nullopt;
  return kFourWays[name - kWayNames.begin()];
}

}  // namespace

float Widgets::plate_room() const { return 0.9F * static_cast<float>(canvas().settled_size().x); }

float Widgets::cap_width(std::string_view key, float size_px) {
  const float label = arrow_on(key) ? 0 : text_->measure(key, cap_style(size_px)).x;
  return std::max(kCapHeight * size_px, label + 0.8F * size_px);
}

void Widgets::cap(std::string_view key, Point at, float size_px, bool pressed) {
  const Rect side{at.x, at.y - kCapHeight * size_px / 2, cap_width(key, size_px),
                  kCapHeight * size_px};
  const float travel = 0.16F * size_px;
  const Rect top{side.x, side.y + (pressed ? travel : 0), side.width, side.height - travel};
  if (pressed) {
    rounded(top.grown(travel * 1.5F), 0.6F * size_px, kGold.faded(0.45F));
  } else {
    rounded(side, 0.36F * size_px, kCapSideColour);
  }
  rounded(top, 0.36F * size_px, pressed ? kGold : kCream);
  if (const auto way = arrow_on(key)) {
    arrow(top.centre(), *way, 0.85F * size_px, kInk);
  } else {
    const TextStyle style = cap_style(size_px);
    line(key, top.centre(), style, static_cast<float>(style.room_px));
  }
}

float Widgets::hints_width(std::span<const Hint> hints, float size_px) {
  float width = -kHintGap * size_px;
  for (const Hint& hint : hints) {
    for (const std::string& key : hint.keys) width += cap_width(key, size_px) + kCapGap * size_px;
    if (!hint.keys.empty()) width += kCapToText * size_px;
    width += text_->measure(hint.text, hint_style(size_px)).x + kHintGap * size_px;
  }
  return width;
}

void Widgets::hints(std::span<const Hint> hints, Point centre, float size_px, Colour colour) {
  const TextStyle words = hint_style(size_px, colour);
  float x = centre.x - hints_width(hints, size_px) / 2;
  for (const Hint& hint : hints) {
    for (const std::string& key : hint.keys) {
      cap(key, {x, centre.y}, size_px);
      x += cap_width(key, size_px) + kCapGap * size_px;
    }
    if (!hint.keys.empty()) x += kCapToText * size_px;
    x += line(hint.text, {x, centre.y}, words, static_cast<float>(words.room_px));
    x += kHintGap * size_px;
  }
}

Rect Widgets::prompt(std::span<const Hint> hints, float arrival) {
  if (arrival <= 0) return {};
  float size_px = 20 * unit();
  // Letters come in whole sizes, so a size that is rounded up could spill.
  const float fitting_px = std::floor(size_px * plate_room() / hints_width(hints, size_px));
  size_px = std::min(size_px, fitting_px);
  const Point size{hints_width(hints, size_px) + 2.2F * size_px, 2.5F * size_px};
  const float away = (1 - arrival) * (1 - arrival);
  const Rect plate{(screen().width - size.x) / 2, screen().height - size.y * (1.4F - 1.6F * away),
                   size.x, size.y};
  panel(plate, 0.8F * size_px);
  this->hints(hints, plate.centre(), size_px, kCream);
  return plate.grown(4 * unit());
}

Rect Widgets::banner(std::string_view heading, std::string_view caption, float opacity) {
  if (opacity <= 0) return {};
  const Point at{screen().width / 2, screen().height * 0.22F};
  const float room = plate_room();
  line(heading, at, {round_to_int(50 * unit()), kCream.faded(opacity), Align::centre}, room);
  line(caption, at + Point{0, 48 * unit()},
       {round_to_int(21 * unit()), kGold.faded(opacity), Align::centre}, room);
  return {at.x - room / 2, at.y - 36 * unit(), room, 104 * unit()};
}

float Widgets::notice(std::string_view words, float top, Colour edge) {
  const int room = round_to_int(std::min(760 * unit(), plate_room() - 44 * unit()));
  const TextStyle style{round_to_int(17 * unit()), kCream, Align::centre, false, room,
                        kMostNoticeLines};
  const Point size = text_->measure(words, style) + Point{44, 22} * unit();
  const Rect plate{(screen().width - size.x) / 2, top + 14 * unit(), size.x, size.y};
  panel(plate, 14 * unit(), edge);
  text_->draw(words, {plate.centre().x, plate.y + 11 * unit()}, style);
  return plate.bottom();
}

}  // namespace hollowrun::render
