#include "scenery/terrain/dressing.hpp"

#include "hollowrun/gen/generate.hpp"
#include "hollowrun/render/view.hpp"
#include "scenery/terrain/back_props.hpp"
#include "scenery/terrain/parts.hpp"

namespace hollowrun::render::scenery {
namespace {

using level::Mount;
using level::PropSpot;
using level::Tile;

/// Props taller than this stand behind the small ones, and keep apart only from each other.
constexpr float kLargeTiles = 2.2F;
enum Claim : std::uint8_t { by_small = 1, by_large = 2, by_dark = 4 };
/// No prop comes this near to a contraption or a thing.
constexpr int kClearanceTiles = 2;
constexpr Colour kSecretGlow = rgb(0xffc46a, 150);
constexpr float kSecretGlowTiles = 5.5F;

TilePos toward_surface(Mount mount) {
  constexpr std::array<TilePos, 4> kWays{{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}};
  return kWays[static_cast<int>(mount)];
}

Fixing fixing_of(Mount mount) {
  if (mount == Mount::floor) return Fixing::floor;
  return mount == Mount::ceiling ? Fixing::ceiling : Fixing::wall;
}

/// A rock's area goes down to where it lands.
TileRect with_its_drop(const level::Contraption& contraption, const Landscape& land) {
  TileRect area = contraption.area;
  if (contraption.kind == level::ContraptionKind::rock)
    area.height = land.room(contraption.at(), {0, 1}, kViewHeightTiles);
  return area;
}

class Dresser {
 public:
  explicit Dresser(const Scene& scene)
      : scene_(scene), claims_(scene.level.tiles.width(), scene.level.tiles.height()) {
    for (const level::Landmark& landmark : scene.level.decor.landmarks)
      claims_.fill(landmark.area, by_large);
    const auto keep_clear = [&](TileRect area) {
      claims_.fill(area.grown(kClearanceTiles), by_small | by_large);
    };
    for (const level::Contraption& contraption : scene.level.contraptions)
      keep_clear(with_its_drop(contraption, scene.land));
    for (const level::Thing& thing : scene.level.things) keep_clear({thing.at.x, thing.at.y});
    for_each_tile(claims_.bounds(), [&](TilePos at) {
      if (scene.level.tiles[at] == Tile::solid_cracked) keep_clear({at.x, at.y});
    });
    for (const TileRect dark : scene.level.darks)
      for_each_tile(overlap_of(dark, claims_.bounds()),
                    [&](TilePos at) { claims_[at] |= by_dark; });
  }

  /// Tries a few props, picked by weight, until a small one fits. It may stand before a large one.
  void dress(const PropSpot& spot) {
    constexpr int kTries = 4;
    Dice dice(scene_.luck / spot.variant, spot.at.x, spot.at.y);
    for (int tries = 0; tries < kTries; ++tries) {
      const Prop* prop = pick(spot, dice);
      if (prop == nullptr) return;
      const Stamp stamp = stamp_at(spot, *prop, dice);
      const Claim claim = stamp.bounds().height > kLargeTiles ? by_large : by_small;
      if (!stands(spot, *prop, stamp) || !has_room(spot, stamp, claim)) continue;
      for_each_tile(core_of(stamp), [&](TilePos at) { claims_[at] |= claim; });
      (claim == by_large ? large_ : small_).push_back(stamp);
      if (prop->glow.a > 0) {
        glows_.push_back({stamp.bounds().centre(), prop->glow_radius * stamp.size, prop->glow});
      }
      if (claim == by_small) return;
    }
  }

  void hand_over(Dressing& dressing) const {
    for (const Stamp& stamp : large_) dressing.props.add(stamp);
    for (const Stamp& stamp : small_) dressing.props.add(stamp);
    for (const Glow& glow : glows_) dressing.glows.add(glow);
  }

 private:
  const Prop* pick(const PropSpot& spot, Dice& dice) const {
    // In a dark, whatever shines is a lamp or a torch.
    const bool may_glow = (claims_[spot.at] & by_dark) == 0;
    return pick_by_weight(scene_.look.props, dice, [&](const Prop& prop) {
      return prop.fixing == fixing_of(spot.mount) && (may_glow || prop.glow.a == 0) &&
             belongs_at(scene_, prop, spot.at);
    });
  }

  Stamp stamp_at(const PropSpot& spot, const Prop& prop, Dice& dice) const {
    const TilePos way = toward_surface(spot.mount);
    // Walls and ceilings are uneven, so what grows on them starts inside the rock.
    const float to_surface = spot.mount == Mount::floor ? 0.5F : 0.62F;
    Point at = corner_of(spot.at) + Point{0.5F, 0.5F} + corner_of(way) * to_surface;
    if (way.x == 0) at.x += dice.between(-0.2F, 0.2F);
    const bool mirrored = way.x == 0 ? dice.chance(0.5F) : way.x > 0;
    return {prop.art.get(), at, stepped_size(prop.size, dice.below(kSizeSteps)), mirrored,
            prop.glow.a > 0 ? kWhite : ambient_at(scene_, corner_of(spot.at))};
  }

  bool stands(const PropSpot& spot, const Prop& prop, const Stamp& stamp) const {
    const TilePos way = toward_surface(spot.mount);
    const float foot = way.x == 0 ? prop.foot * stamp.size : 0;
    for (int x = floor_to_int(stamp.at.x - foot); x <= floor_to_int(stamp.at.x + foot); ++x) {
      const TilePos open{way.x == 0 ? x : spot.at.x, spot.at.y};
      if (scene_.land.tile(open) != Tile::air || scene_.land.tile(open + way) != Tile::solid)
        return false;
    }
    return true;
  }

  /// The tiles that a prop mostly fills.
  TileRect core_of(const Stamp& stamp) const {
    const Rect box = stamp.bounds();
    const Point inset{std::min(box.width * 0.22F, 1.0F), std::min(box.height * 0.3F, 0.45F)};
    return overlap_of(cells_under({box.x + inset.x, box.y + inset.y, box.width - 2 * inset.x,
                                   box.height - 2 * inset.y}),
                      claims_.bounds());
  }

  bool has_room(const PropSpot& spot, const Stamp& stamp, Claim claim) const {
    const TileRect core = core_of(stamp);
    bool clear = true;
    for_each_tile(core, [&](TilePos at) {
      // A tree's crown needs the air, but its trunk may have a bank beside it.
      const bool by_trunk =
          claim == by_large && at.y >= spot.at.y - 1 && spot.mount == Mount::floor;
      const bool other_side =
          !scene_.land.is_rock(at) && scene_.land.is_cave(at) != scene_.land.is_cave(spot.at);
      if ((claims_[at] & claim) != 0 || other_side || (scene_.land.is_solid(at) && !by_trunk))
        clear = false;
    });
    return clear;
  }

  const Scene& scene_;
  Grid<std::uint8_t> claims_;
  std::vector<Stamp> large_;
  std::vector<Stamp> small_;
  std::vector<Glow> glows_;
};

void add_fixed_glows(const Scene& scene, Pigeonholes<Glow>& glows) {
  for_each_tile(scene.level.tiles.bounds(), [&](TilePos at) {
    if (scene.level.tiles[at] != Tile::lava || scene.land.tile(at - TilePos{0, 1}) == Tile::lava)
      return;
    glows.add({corner_of(at) + Point{0.5F, 0}, 5, mix(kLava.body, kLava.shade, 0.45F).faded(0.3F)});
  });
  for (const level::Landmark& landmark : scene.level.decor.landmarks) {
    if (landmark.name == kBridge) continue;
    const Rect area = rect_of(landmark.area);
    const Palette& palette = scene.look.palette;
    const Colour colour = landmark.name == kWaterfall ? palette.fall.body : palette.glow.body;
    const float strength = 0.3F * scene.land.around(area.centre()).gloom;
    glows.add({area.centre(), std::min(std::max(area.width, area.height) * 0.6F + 2, 10.0F),
               colour.faded(strength)});
  }
}

}  // namespace

Dressing dress(const Scene& scene) {
  const TileRect bounds = scene.level.tiles.bounds();
  Dressing dressing{Pigeonholes<Stamp>(bounds), Pigeonholes<Glow>(bounds)};
  add_back_props(scene, dressing);
  for (const level::Landmark& landmark : scene.level.decor.landmarks) {
    for (const Stamp& stamp : stamps_of(landmark, scene)) dressing.props.add(stamp);
  }
  Dresser dresser(scene);
  // A hand-made level marks no spots of its own.
  const std::vector<PropSpot>& marked = scene.level.decor.props;
  for (const PropSpot& spot : marked.empty() ? gen::prop_spots(scene.level) : marked) {
    if (bounds.contains(spot.at)) dresser.dress(spot);
  }
  dresser.hand_over(dressing);
  add_fixed_glows(scene, dressing.glows);
  return dressing;
}

void furnish(const Scene& scene, const level::Secret& secret, Dressing& dressing) {
  Dresser dresser(scene);
  for (const PropSpot& spot : scene.level.decor.props) {
    if (secret.area.contains(spot.at)) dresser.dress(spot);
  }
  dresser.hand_over(dressing);
  if (secret.prize != nullptr)
    dressing.glows.add({middle_of(secret.heart), kSecretGlowTiles, kSecretGlow});
}

}  // namespace hollowrun::render::scenery
