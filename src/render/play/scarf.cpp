#include "play/scarf.hpp"

#include <numbers>
#include <utility>

#include "hollowrun/render/painter.hpp"

namespace hollowrun::render {
namespace {

constexpr float kScarfLinkTiles = 0.115F;
constexpr float kScarfKeptSpeed = 0.72F;
constexpr Point kScarfPull{-0.011F, 0.0065F};  // A breeze from ahead, and its weight.
constexpr float kScarfNeckWidthTiles = 0.12F;
constexpr float kScarfTipWidthTiles = 0.2F;
constexpr float kScarfOutlineTiles = 0.045F;

}  // namespace

void Scarf::trail(Point knot, int facing) {
  const float speed = length(knot - now_.front());
  if (speed > 2) {
    for (std::size_t link = 0; link < now_.size(); ++link) {
      now_[link] = knot + Point{-0.7F * facing, 0.7F} * (kScarfLinkTiles * link);
    }
    before_ = now_;
    return;
  }
  flutter_ =
      std::fmod(flutter_ + 0.09F + std::min(speed, 0.2F) * 1.6F, 2 * std::numbers::pi_v<float>);
  const Links earlier = std::exchange(before_, now_);
  now_.front() = knot;
  for (std::size_t link = 1; link < now_.size(); ++link) {
    const float ripple = std::sin(flutter_ - 0.9F * link) * (0.005F + speed * 0.16F);
    const Point free = now_[link] + (now_[link] - earlier[link]) * kScarfKeptSpeed +
                       Point{kScarfPull.x * facing, kScarfPull.y + ripple};
    const Point away = free - now_[link - 1];
    now_[link] = now_[link - 1] + away * (kScarfLinkTiles / std::max(length(away), 0.001F));
  }
}

void Scarf::draw(Canvas& canvas, const View& view, float blend, Point knot, Colour colour) {
  const float scale = view.scale();
  const Point root = mix(before_.front(), now_.front(), blend);
  Links line;
  for (std::size_t link = 0; link < line.size(); ++link) {
    line[link] = mix(before_[link], now_[link], blend) - root;
  }
  // Room for it to stream out in any direction, so that one texture serves every frame.
  const int reach_px =
      1 + round_to_int((kScarfLinkTiles * (line.size() - 1) + kScarfTipWidthTiles) * scale);
  Image image(2 * reach_px, 2 * reach_px);
  Painter painter(image, scale, {-reach_px, -reach_px});

  Links edge = line;
  edge.back() = mix(line[line.size() - 2], line.back(), 1 + kScarfOutlineTiles / kScarfLinkTiles);
  painter.fill(Path().stroke(edge, kScarfNeckWidthTiles + 2 * kScarfOutlineTiles,
                             kScarfTipWidthTiles + 2 * kScarfOutlineTiles),
               kInk);
  painter.fill(Path().stroke(line, kScarfNeckWidthTiles, kScarfTipWidthTiles), colour);
  const Point band = line[line.size() - 2];
  painter.fill(
      Path().line(mix(band, line[line.size() - 3], 0.5F), band, kScarfTipWidthTiles * 0.9F),
      mix(colour, kWhite, 0.8F));
  canvas.update(picture_, image);
  canvas.draw(picture_, view.to_screen(knot) - corner_of({reach_px, reach_px}));
}

}  // namespace hollowrun::render
