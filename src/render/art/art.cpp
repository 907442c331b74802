#include "hollowrun/render/art.hpp"

#include "art/figure.hpp"
#include "hollowrun/core/hash.hpp"
#include "hollowrun/render/texture_cache.hpp"

namespace hollowrun::render {
namespace {

constexpr int kArtBudgetPercent = 180;  // Of the screen's pixels: the strides of a whole pack.

}  // namespace

struct Art::Cache {
  const Figure& figure(std::string_view name) {
    const auto known = figures.find(name);
    if (known != figures.end()) return known->second;
    return figures.emplace(name, Figure(folder, name)).first->second;
  }

  std::filesystem::path folder;
  TextureCache frames;
  std::map<std::string, Figure, std::less<>> figures;
};

Art::Art(Canvas& canvas, const std::filesystem::path& assets)
    : cache_(
          std::make_unique<Cache>(Cache{assets / "art", TextureCache(canvas, kArtBudgetPercent)})) {
}

Art::~Art() = default;

void Art::load(std::string_view figure) { cache_->figure(figure); }

void Art::draw(std::string_view figure, const Posture& posture, Point at, float tile_px,
               Colour tint) {
  cache_->frames.canvas().draw(texture(figure, posture, tile_px), at, Pose{.tint = tint});
}

const Texture& Art::texture(std::string_view figure, const Posture& posture, float tile_px) {
  const Figure& drawing = cache_->figure(figure);
  const Clip& clip = drawing.rig().clip(posture.clip);
  const std::hash<std::string_view> named;
  const auto key =
      hash_of(reinterpret_cast<std::uintptr_t>(&drawing), reinterpret_cast<std::uintptr_t>(&clip),
              clip.frame_at(posture.phase), posture.facing < 0,
              drawing.rig().variant_index(posture.variant), posture.lean_degrees,
              round_to_int(tile_px * 2), named(posture.worn), named(posture.alone), posture.rimmed);
  return cache_->frames.get(key, [&] {
    Sprite sprite = drawing.rasterise(posture, tile_px);
    return cache_->frames.canvas().upload(std::move(sprite.image), sprite.pivot);
  });
}

Posture Art::timed(std::string_view figure, std::string_view clip, double seconds) {
  const Clip& motion = cache_->figure(figure).rig().clip(clip);
  const double phase = seconds / motion.seconds;
  return {clip, static_cast<float>(motion.loops ? phase - std::floor(phase) : phase)};
}

Point Art::pivot_of(std::string_view figure, const Posture& posture, std::string_view part) {
  return cache_->figure(figure).pivot_of(posture, part);
}

int Art::variant_named(std::string_view figure, std::string_view name) {
  const std::vector<Variant>& variants = cache_->figure(figure).rig().variants;
  const auto found = std::find_if(variants.begin(), variants.end(),
                                  [&](const Variant& variant) { return variant.name == name; });
  return found == variants.end() ? 0 : static_cast<int>(found - variants.begin());
}

Colour Art::colour_of(std::string_view figure, int variant) {
  const Rig& rig = cache_->figure(figure).rig();
  const std::vector<Colour>& colours = rig.variants[rig.variant_index(variant)].colours;
  return colours.empty() ? kWhite : colours.front();
}

const Build& Art::build_of(std::string_view figure) { return cache_->figure(figure).rig().build; }

}  // namespace hollowrun::render
