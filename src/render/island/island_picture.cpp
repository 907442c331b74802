#include "hollowrun/render/pictures.hpp"

#include <algorithm>

#include "hollowrun/render/canvas.hpp"
#include "hollowrun/render/text.hpp"
#include "island/atlas.hpp"

namespace hollowrun::render {
namespace {

constexpr int kPictureSidePx = 1600;
constexpr int kLargestTilePx = 32;
constexpr int kSmallestNamedTilePx = 4;
constexpr int kPicturePatchPx = 400;

void paint_whole(Canvas& canvas, const Atlas& atlas) {
  std::vector<PixelRect> areas;
  for (int y = 0; y < canvas.height(); y += kPicturePatchPx) {
    for (int x = 0; x < canvas.width(); x += kPicturePatchPx) {
      areas.push_back({x, y, kPicturePatchPx, kPicturePatchPx});
    }
  }
  for (Patch& patch : atlas.paint(areas)) {
    patch.stir(0);
    canvas.draw(canvas.upload(std::move(patch.image)), corner_of(patch.corner), Blend::copy);
  }
}

void name_places(Text& text, const island::Map& map, float tile_px) {
  const auto name = [&](const std::string& words, TilePos at, int size_px, Colour colour) {
    const TextStyle style{.size_px = size_px, .colour = colour, .align = Align::centre};
    const float half = text.measure(words, style).x / 2;
    Point below = (middle_of(at) + Point{0, 1.2F}) * tile_px;
    below.x = std::max(half, std::min(below.x, map.biomes.width() * tile_px - half));
    text.draw(words, below, style);
  };
  const int size_px = round_to_int(8 + tile_px * 0.6F);
  for (const island::Cave& cave : map.caves) name(cave.name, cave.at, size_px, rgb(0xffe9b0));
  for (const island::City& city : map.cities) {
    name(city.name, city.at + TilePos{0, 2}, size_px * 3 / 2, kWhite);
  }
}

}  // namespace

std::string island_png(const island::Map& map, const std::filesystem::path& assets_dir,
                       const std::filesystem::path& font) {
  const int side = std::max(map.biomes.width(), map.biomes.height());
  const int tile_px = std::clamp(kPictureSidePx / side, 1, kLargestTilePx);
  Canvas canvas(map.biomes.width() * tile_px, map.biomes.height() * tile_px);
  const Survey survey(map);
  const Atlas atlas(survey, assets_dir, static_cast<float>(tile_px));
  paint_whole(canvas, atlas);

  Text text(canvas, font);
  if (tile_px >= kSmallestNamedTilePx) name_places(text, map, atlas.tile_px());
  const int size_px = std::clamp(canvas.width() / 26, 8, 60);
  text.draw(map.name, Point{0.5F, 0.35F} * static_cast<float>(size_px), {.size_px = size_px});
  return canvas.snapshot().png();
}

}  // namespace hollowrun::render
