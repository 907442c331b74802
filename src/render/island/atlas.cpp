#include "island/atlas.hpp"

#include <algorithm>

#include "hollowrun/core/parallel.hpp"
#include "hollowrun/formats/files.hpp"
#include "island/patch.hpp"

namespace hollowrun::render {
namespace {

/// Things are drawn larger than life when a tile is smaller than this.
constexpr float kLifeSizePx = 10;
constexpr float kLargestFixtureSize = 3;
constexpr float kWidestFixtureTiles = 4;  // From its foot, at size 1; the volcano apart.
constexpr float kTallestFixtureTiles = 10;
constexpr int kPatchesWorthAThread = 4;

std::vector<Recolour> recolours_of(Coat coat) {
  const auto swap = [](std::uint32_t from, std::uint32_t to) {
    return Recolour{rgb(from), rgb(to)};
  };
  switch (coat) {
    case Coat::plain: break;
    case Coat::bright:
      return {swap(0x23654f, 0x35804c), swap(0x3f9655, 0x62b04e), swap(0x79bf5c, 0xa2d662)};
    case Coat::autumn:
      return {swap(0x23654f, 0xa5522f), swap(0x3f9655, 0xdd8a38), swap(0x79bf5c, 0xf6c456),
              swap(0x194438, 0x5e3328), swap(0xfff6e8, 0xf79ac8), swap(0xd8543e, 0xc9943f),
              swap(0xf08058, 0xeec266)};
    case Coat::snowy:
      return {swap(0x4fa168, 0xf4f9ff), swap(0x2f8060, 0x3c7c78), swap(0xc6b4aa, 0xfdfeff),
              swap(0x685b75, 0xb5c6e6), swap(0x79bf5c, 0xf4f9ff)};
    case Coat::scorched:
      return {swap(0xab9796, 0x86696d), swap(0x675a74, 0x463752), swap(0x8b7a86, 0x624c5d),
              swap(0xc6b4aa, 0xa5817a), swap(0x685b75, 0x473853), swap(0x3d3248, 0x2b2038),
              swap(0x79bf5c, 0xf0702e), swap(0xab9fa4, 0x86696d), swap(0x6f6478, 0x463752)};
    case Coat::boggy: return {swap(0x79bf5c, 0x55805e), swap(0xab9796, 0x8f9488)};
    case Coat::slate: return {swap(0xd8543e, 0x3f6fb5), swap(0xf08058, 0x68a0dc)};
  }
  return {};
}

}  // namespace

std::string island_art_folder(const std::filesystem::path& assets) {
  return formats::text_of(assets / "island");
}

Atlas::Atlas(const Survey& survey, const std::filesystem::path& assets, float tile_px)
    : survey_(&survey),
      tile_px_(tile_px),
      fixture_size_(std::clamp(std::sqrt(kLifeSizePx / tile_px), 1.0F, kLargestFixtureSize)),
      ways_(survey.map()),
      fixtures_(scatter_fixtures(survey, fixture_size_)) {
  for (const Fixture& fixture : fixtures_) {
    std::shared_future<Sprite>& sprite = sprites_[{fixture.drawing, fixture.coat, fixture.size}];
    if (sprite.valid()) continue;
    sprite =
        std::async(std::launch::deferred, [folder = island_art_folder(assets), fixture, tile_px] {
          return Svg(folder + "/" + std::string(fixture.drawing) + ".svg")
              .rasterise(tile_px * fixture.size, recolours_of(fixture.coat));
        });
  }
}

void Atlas::paint_fixtures(Patch& patch) const {
  const Rect area = patch.painter().area();
  const float tallest = kTallestFixtureTiles * fixture_size_;
  auto next = std::partition_point(fixtures_.begin(), fixtures_.end(), [&](const Fixture& fixture) {
    return fixture.foot.y < area.y - tallest / 2;
  });
  for (; next != fixtures_.end() && next->foot.y < area.bottom() + tallest; ++next) {
    const float reach =
        next->size * (next->drawing == "volcano" ? kTallestFixtureTiles : kWidestFixtureTiles);
    if (!area.grown(reach).contains(next->foot)) continue;
    // Each thread waits on a copy of its own.
    const std::shared_future<Sprite> promised =
        sprites_.at({next->drawing, next->coat, next->size});
    const Sprite& sprite = promised.get();
    const Point at = next->foot * tile_px_ - sprite.pivot;
    patch.image.draw(sprite.image, round_to_int(at.x) - patch.corner.x,
                     round_to_int(at.y) - patch.corner.y);
  }
}

std::vector<Patch> Atlas::paint(std::span<const PixelRect> areas) const {
  const auto count = static_cast<int>(areas.size());
  std::vector<Patch> patches(count);
  parallel_for(count, std::min(core_count(), count / kPatchesWorthAThread),
               [&](int index) { patches[index] = paint(areas[index]); });
  return patches;
}

Patch Atlas::paint(PixelRect area) const {
  Patch patch{.image = {area.width, area.height}, .tile_px = tile_px_, .corner = {area.x, area.y}};
  paint_island_ground(patch, *survey_);
  ways_.paint(patch);
  paint_fixtures(patch);
  patch.dry = {};
  std::erase_if(patch.ripples, [&](const Ripple& ripple) {
    return patch.image.pixels()[ripple.index] != ripple.calm;  // Something stands before it.
  });
  patch.ripples.shrink_to_fit();
  return patch;
}

}  // namespace hollowrun::render
