#include "play/cord.hpp"

#include <numbers>

#include "hollowrun/render/painter.hpp"

namespace hollowrun::render {
namespace {

constexpr int kCordLinksPerTile = 3;
constexpr float kCordLinkTiles = 1.0F / kCordLinksPerTile;
constexpr float kCordKeptSpeed = 0.988F;
constexpr float kCordGiveBack = 0.9F;
constexpr float kCordWeight = 0.014F;  // Tiles a tick, each tick.
constexpr float kCordBreeze = 0.00016F;
constexpr float kCordWidthTiles = 0.15F;
constexpr float kCordOutlineTiles = 0.045F;
constexpr float kCordMarginTiles = 0.6F;  // Room for the knot and the tassel.
constexpr Colour kHemp = rgb(0xffd98a);
constexpr Colour kHempShade = rgb(0xc4833c);
constexpr Colour kWhipping = rgb(0xf0464a);

void paint_cord_end(Painter& painter, Point end, Point along) {
  const Point aside{-along.y, along.x};
  const auto at = [&](float across, float down) { return end + aside * across + along * down; };
  const std::array tassel{at(0, -0.1F), at(0, 0.26F)};
  painter.fill(Path().stroke(std::array{tassel[0], at(0, 0.305F)}, 0.2F, 0.42F), kInk);
  painter.fill(Path().stroke(tassel, 0.11F, 0.31F), kHemp);
  painter.fill(Path()
                   .line(at(-0.03F, 0.05F), at(-0.06F, 0.26F), 0.03F)
                   .line(at(0.03F, 0.05F), at(0.06F, 0.26F), 0.03F),
               kHempShade);
  painter.fill(Path().disc(at(0, -0.14F), 0.2F + kCordOutlineTiles), kInk);
  painter.fill(Path().disc(at(0, -0.14F), 0.2F), kWhipping);
  painter.fill(Path()
                   .line(at(-0.17F, -0.14F), at(0.13F, -0.25F), 0.04F)
                   .line(at(-0.13F, -0.03F), at(0.17F, -0.14F), 0.04F),
               mix(kWhipping, kInk, 0.45F));
}

void paint_cord(Painter& painter, const std::vector<Point>& line) {
  const float outer = kCordWidthTiles + 2 * kCordOutlineTiles;
  painter.fill(Path().stroke(line, outer, outer), kInk);
  painter.fill(Path().stroke(line, kCordWidthTiles, kCordWidthTiles), kHemp);
  Path twists;
  Point along{0, 1};
  for (std::size_t link = 1; link < line.size(); ++link) {
    along = (line[link] - line[link - 1]) * (1 / kCordLinkTiles);
    const Point slant = Point{-along.y, along.x} * 0.062F + along * 0.05F;
    for (const float share : {0.25F, 0.75F}) {
      const Point at = mix(line[link - 1], line[link], share);
      twists.line(at - slant, at + slant, 0.05F);
    }
  }
  painter.fill(twists, kHempShade);
  paint_cord_end(painter, line.back(), along);
}

}  // namespace

Cord::Cord(TileRect column) : breeze_(static_cast<float>(column.x % 7)) {
  for (int link = 0; link < column.height * kCordLinksPerTile; ++link)
    now_.push_back({column.x + 0.5F, column.y + link * kCordLinkTiles});
  before_ = now_;
  velocities_.resize(now_.size());
}

Rect Cord::reach() const {
  const float span = kCordLinkTiles * now_.size() + kCordMarginTiles;
  return {anchor().x - span, anchor().y - 1, 2 * span, span + 1};
}

void Cord::swing(std::optional<Point> hands) {
  breeze_ = std::fmod(breeze_ + 0.03F, 2 * std::numbers::pi_v<float>);
  before_ = now_;
  const float taut = hands ? length(*hands - anchor()) : 0;
  // Each link follows the one above, and gives back some of the pull that it got from below.
  std::vector<Point> pulls(now_.size() + 1);
  for (std::size_t link = 1; link < now_.size(); ++link) {
    const float down = kCordLinkTiles * link;
    if (hands && down < taut + kCordLinkTiles) {
      now_[link] = mix(anchor(), *hands, down / std::max(taut, kCordLinkTiles));
      continue;
    }
    const Point free = now_[link] + velocities_[link] * kCordKeptSpeed +
                       Point{kCordBreeze * std::sin(breeze_ - 0.25F * down), kCordWeight};
    const Point away = free - now_[link - 1];
    now_[link] = now_[link - 1] + away * (kCordLinkTiles / std::max(length(away), 0.001F));
    pulls[link] = now_[link] - free;
  }
  for (std::size_t link = 1; link < now_.size(); ++link)
    velocities_[link] = now_[link] - before_[link] - pulls[link + 1] * kCordGiveBack;
}

void Cord::draw(Canvas& canvas, const View& view, float blend) {
  std::vector<Point> line;
  Point least = anchor();
  Point most = anchor();
  for (std::size_t link = 0; link < now_.size(); ++link) {
    const Point at = line.emplace_back(mix(before_[link], now_[link], blend));
    least = {std::min(least.x, at.x), std::min(least.y, at.y)};
    most = {std::max(most.x, at.x), std::max(most.y, at.y)};
  }
  // Whole tiles, so that the same texture serves for many frames; and only those on screen.
  const auto tiles_round = [](Rect area) {
    const TilePos first = tile_at({area.x, area.y});
    return stretched_to({first.x, first.y}, tile_at({area.right(), area.bottom()}));
  };
  const Rect span{least.x, least.y, most.x - least.x, most.y - least.y};
  const TileRect shown =
      overlap_of(tiles_round(span.grown(kCordMarginTiles)), tiles_round(view.visible()));
  if (shown.width == 0 || shown.height == 0) return;
  const int size = view.pixels_per_tile;
  Image image(shown.width * size, shown.height * size);
  Painter painter(image, view.scale(), {shown.x * size, shown.y * size});
  paint_cord(painter, line);
  canvas.update(picture_, image);
  canvas.draw(picture_, view.to_screen(corner_of({shown.x, shown.y})));
}

}  // namespace hollowrun::render
