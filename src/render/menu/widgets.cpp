#include "hollowrun/render/widgets.hpp"

#include "hollowrun/core/hash.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/render/painter.hpp"

namespace hollowrun::render {
namespace {

constexpr Point kLayoutSize{1280, 720};
constexpr Colour kVeilColour = rgb(0x120c1e);
constexpr std::string_view kLogoName = "logo";

}  // namespace

Widgets::Widgets(Canvas& canvas, Text& text, const std::filesystem::path& assets)
    : text_(&text), textures_(canvas, 10), sprites_(canvas, formats::text_of(assets / "menu")) {
  sprites_.svg(kLogoName);
}

Rect Widgets::screen() const {
  return {0, 0, static_cast<float>(canvas().width()), static_cast<float>(canvas().height())};
}

float Widgets::unit() const {
  const Point size = corner_of(canvas().settled_size());
  return std::min(size.x / kLayoutSize.x, size.y / kLayoutSize.y) *
         static_cast<float>(text_percent_) / 100;
}

void Widgets::veil(float opacity) const {
  if (opacity > 0) {
    canvas().fill({0, 0, canvas().width(), canvas().height()}, kVeilColour.faded(opacity));
  }
}

void Widgets::rounded(Rect area, float radius, Colour colour) {
  const PixelRect box{round_to_int(area.x), round_to_int(area.y), round_to_int(area.width),
                      round_to_int(area.height)};
  const int corner = std::min({round_to_int(radius), box.width / 2, box.height / 2});
  if (corner <= 0) return canvas().fill(box, colour);

  const Texture& disc = textures_.get(hash_of(hash_text("disc"), corner, colour.argb()), [&] {
    Image image(2 * corner, 2 * corner);
    Painter(image, static_cast<float>(corner)).fill(Path().disc({1, 1}, 1), colour);
    return canvas().upload(image);
  });
  for (const int row : {0, 1}) {
    const int top = box.y + row * (box.height - corner);
    canvas().draw_part(disc, {0, row * corner, corner, corner}, box.x, top);
    canvas().draw_part(disc, {corner, row * corner, corner, corner}, box.right() - corner, top);
    canvas().fill({box.x + corner, top, box.width - 2 * corner, corner}, colour);
  }
  canvas().fill({box.x, box.y + corner, box.width, box.height - 2 * corner}, colour);
}

void Widgets::panel(Rect area, float radius, Colour edge) {
  const float rim = std::max(1.0F, std::round(2 * unit()));
  rounded(area.grown(2 * rim), radius + 2 * rim, kInk);
  rounded(area.grown(rim), radius + rim, edge);
  rounded(area, radius, kPanelColour);
}

void Widgets::bar(Rect area, float share, Colour full, Colour empty) {
  rounded(area, area.height / 2, empty);
  if (share <= 0) return;
  area.width = std::max(area.height, area.width * share);
  rounded(area, area.height / 2, full);
}

void Widgets::arrow(Point centre, TilePos way, float size, Colour colour) {
  const int side = std::max(2, round_to_int(size));
  const auto key = hash_of(hash_text("arrow"), side, way.x, way.y, colour.argb());
  const auto make = [&] {
    const Point middle{0.5F, 0.5F};
    const Point along = Point{static_cast<float>(way.x), static_cast<float>(way.y)} * 0.17F;
    const Point across = Point{along.y, along.x} * 2;
    const Point tip = middle + along;
    Path path;
    for (const Point end : {middle - along + across, middle - along - across}) {
      path.line(end, tip, 0.2F).disc(end, 0.1F);
    }
    Image image(side, side);
    Painter(image, static_cast<float>(side)).fill(path.disc(tip, 0.1F), colour);
    return canvas().upload(image, middle * static_cast<float>(side));
  };
  canvas().draw(textures_.get(key, make), centre);
}

float Widgets::line(std::string_view words, Point at, TextStyle style, float room) {
  if (words.empty() || room < 1) return 0;
  style.room_px = round_to_int(room);
  const Point size = text_->measure(words, style);
  text_->draw(words, {at.x, at.y - size.y / 2}, style);
  return size.x;
}

float Widgets::logo(Point at, float width) {
  const float scale = width / sprites_.svg(kLogoName).bounds().width;
  const Texture& picture = sprites_.get(kLogoName, scale);
  canvas().draw(picture, at);
  return static_cast<float>(picture.height);
}

}  // namespace hollowrun::render
