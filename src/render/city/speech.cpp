#include "hollowrun/render/city_view.hpp"

#include "hollowrun/render/widgets.hpp"

namespace hollowrun::render {
namespace {

constexpr float kBalloonUnits = 400;
constexpr int kMostBalloonLines = 5;
constexpr Colour kSpeakerColour = rgb(0xb0502c);

/// A wedge from `top` down to `tip`.
void draw_tail(Canvas& canvas, Point tip, float top, Colour colour) {
  for (int y = floor_to_int(top); y < round_to_int(tip.y); ++y) {
    const int half = round_to_int((tip.y - static_cast<float>(y)) * 0.6F);
    canvas.fill({round_to_int(tip.x) - half, y, 2 * half, 1}, colour);
  }
}

}  // namespace

void draw_speech(Widgets& widgets, Point tip, std::string_view speaker, std::string_view words,
                 float arrival) {
  const float unit = widgets.unit();
  const float margin = 16 * unit;
  const float edge = 3 * unit;
  const int room = round_to_int(std::min(kBalloonUnits * unit, widgets.plate_room() - 2 * margin));
  const TextStyle name{round_to_int(15 * unit), kSpeakerColour, Align::left, false, room};
  const TextStyle speech{round_to_int(19 * unit), kInk, Align::left, false, room,
                         kMostBalloonLines};
  const Point heading = widgets.text().measure(speaker, name);
  const Point body = widgets.text().measure(words, speech);
  const Point size{std::max(heading.x, body.x) + 2 * margin, heading.y + body.y + 1.8F * margin};

  const float away = 1 - std::min(arrival, 1.0F);
  tip.y += away * away * margin;
  const float left = std::min(tip.x - size.x / 2, widgets.screen().width - size.x - margin);
  const Rect balloon{std::max(margin, left), std::max(margin, tip.y - size.y - margin), size.x,
                     size.y};
  widgets.rounded(balloon.grown(edge), margin + edge, kInk);
  draw_tail(widgets.canvas(), tip + Point{0, 2 * edge}, balloon.bottom(), kInk);
  widgets.rounded(balloon, margin, kCream);
  draw_tail(widgets.canvas(), tip, balloon.bottom() - 1, kCream);
  const Point corner{balloon.x + margin, balloon.y + 0.75F * margin};
  widgets.text().draw(speaker, corner, name);
  widgets.text().draw(words, corner + Point{0, heading.y + 0.3F * margin}, speech);
}

}  // namespace hollowrun::render
