#include "hollowrun/render/city_view.hpp"

#include <array>

#include "basics/dusk.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/render/scenery.hpp"
#include "play/puppet.hpp"
#include "play/scarf.hpp"

namespace hollowrun::render {
namespace {

using campaign::Premises;

constexpr int kCityZoomPercent = 140;
constexpr float kEyeHeightTiles = 3.3F;
constexpr float kStageEyeHeightTiles = 2;        // Lower, to leave room for a caption.
constexpr float kHighestUnfollowedTiles = 4.5F;  // Above the street.
constexpr Point kCityCameraEase{0.12F, 0.06F};
constexpr float kCityLeadTiles = 1.5F;
constexpr float kWidestHouseTiles = 4;
constexpr int kHousePaints = 6;
constexpr int kStars = 46;
constexpr int kChimneyPuffs = 4;
constexpr double kChimneySeconds = 4;
constexpr float kBeaconFlameTiles = 4.7F;
constexpr float kStreetLampTiles = 2.2F;
constexpr Colour kMoonlitTint = rgb(0x8c8cc8);
constexpr Colour kStreetGlow = rgb(0xffc060, 170);

/// In the order of Premises.
constexpr auto kTownFigures = std::to_array<std::string_view>(
    {"town/gate", "town/inn", "town/shop", "town/beacon", "town/stair", "town/cottage",
     "town/burrow", "town/townhouse", "town/ferry", "town/yard", "town/maps", "town/forge"});
/// In the order of Frontage.
constexpr std::array<std::string_view, 3> kFrontageClips{"idle", "lit", "shut"};

/// The top of the ground that is joined to the bottom of the map.
float street_y(const level::Level& level, float x_tiles) {
  const float x = std::clamp(x_tiles, 0.0F, static_cast<float>(level.tiles.width()) - 0.01F);
  TilePos at{floor_to_int(x), level.tiles.height() - 1};
  while (is_solid(level.tiles[at])) --at.y;
  const int rise = height_at(profile_of(level.tiles[at]), in_units({x - std::floor(x), 0}).x);
  return static_cast<float>(at.y + 1) - in_tiles({0, rise}).y;
}

}  // namespace

struct CityView::Parts {
  Parts(Canvas& on, Art& figures, const std::filesystem::path& assets, const campaign::Stroll& walk)
      : canvas(on),
        art(figures),
        stroll(walk),
        town(walk.town()),
        scenery(on, town.level, formats::text_of(assets)),
        hero(art, "player", physics::player_tuning(town.level)) {}

  Point on_street(float x_tiles) const { return {x_tiles, street_y(town.level, x_tiles)}; }
  bool shows(Point at) const { return view.visible().grown(kWidestHouseTiles).contains(at); }

  Point wanted_centre() const {
    const Point feet = in_tiles(stroll.body().feet);
    const float street = in_tiles(feet_in(town.lots.back().door)).y;
    const float ground = feet.x < town.lots.back().door.x ? on_street(feet.x).y : street;
    return {feet.x + kCityLeadTiles * stroll.body().facing,
            std::min(ground, feet.y + kHighestUnfollowedTiles) - kEyeHeightTiles};
  }

  void aim(const CityScene& scene, float blend) {
    const int tile_px = tile_px_for(canvas.settled_size()) * kCityZoomPercent / 100;
    Point middle = mix(centre_before, centre, blend);
    if (scene.focus_x_tiles)
      middle = on_street(*scene.focus_x_tiles) - Point{0, kStageEyeHeightTiles};
    const float half = static_cast<float>(canvas.width()) / static_cast<float>(2 * tile_px);
    middle.x = std::max(half, std::min(middle.x, town.level.tiles.width() - half));
    view = view_of(canvas.width(), canvas.height(), middle, tile_px);
  }

  void glow(Point at, float radius_tiles, Colour colour) {
    glows.draw(view.to_screen(at), radius_tiles * view.scale(), colour);
  }

  void shine(Point at, float radius_tiles) {
    pools.push_back({view.to_screen(at), radius_tiles * view.scale()});
  }

  void draw_night_sky(const CityScene& scene) {
    canvas.fill({0, 0, view.width, view.height},
                dusk_colour(scene.night).faded(0.64F * scene.night));
    Random random(hash_text(town.level.seed));
    for (int star = 0; star < kStars; ++star) {
      const auto x = static_cast<float>(random.below(view.width));
      const auto y = static_cast<float>(random.below(view.height / 4 + 1));
      const auto twinkle = static_cast<float>(0.7 + 0.3 * std::sin(scene.seconds * 2 + star));
      glows.draw({x, y}, view.scale() * (star % 4 == 0 ? 0.14F : 0.09F),
                 kWhite.faded(twinkle * (2 * scene.night - 0.8F)));
    }
  }

  void put_up(std::string_view figure, Frontage frontage, int paint, Point foot,
              const CityScene& scene) {
    Posture posture =
        art.timed(figure, kFrontageClips.at(static_cast<std::size_t>(frontage)), scene.seconds);
    posture.variant = paint % kHousePaints;
    if (town.level.zone == "snow") posture.worn = "snow";
    const float dimming = scene.night * (frontage == Frontage::lit ? 0.25F : 1);
    art.draw(figure, posture, view.to_screen(foot), view.scale(),
             mix(kWhite, kMoonlitTint, dimming));
  }

  void draw_smoke(Point chimney, double seconds) {
    for (int puff = 0; puff < kChimneyPuffs; ++puff) {
      const auto age = static_cast<float>(
          std::fmod(seconds / kChimneySeconds + 1.0 * puff / kChimneyPuffs + chimney.x, 1));
      glow(chimney + Point{age * age * 1.2F, -age * 2.2F}, 0.45F + age * 0.6F,
           rgb(0xe6dce0).faded(std::min(age * 6, 1 - age) * 0.8F));
    }
  }

  void draw_lots(const CityScene& scene) {
    for (int index = 0; index < std::ssize(town.lots); ++index) {
      const campaign::Lot& lot = town.lots[index];
      const Point foot = in_tiles(feet_in(lot.door));
      if (!shows(foot)) continue;
      const std::string_view figure = kTownFigures.at(static_cast<std::size_t>(lot.premises));
      // Three neighbouring paints to a city.
      put_up(figure, scene.frontages[index], town.paint + index % 3, foot, scene);
      if (scene.frontages[index] != Frontage::lit) continue;
      if (const Point chimney = art.pivot_of(figure, {}, "chimney"); chimney != Point{})
        draw_smoke(foot + chimney, scene.seconds);
      if (lot.premises == Premises::beacon) {
        glow(foot - Point{0, kBeaconFlameTiles}, 3, kStreetGlow);
        shine(foot - Point{0, kBeaconFlameTiles - 1}, 8);
      } else {
        shine(foot - Point{0, 1.5F}, 4.5F);
      }
    }
  }

  void draw_lamps(const CityScene& scene) {
    for (const TilePos lamp : town.lamps) {
      const Point foot = in_tiles(feet_in(lamp));
      if (!shows(foot)) continue;
      put_up("town/lamp", scene.are_lamps_lit ? Frontage::lit : Frontage::dark, 0, foot, scene);
      if (!scene.are_lamps_lit) continue;
      glow(foot - Point{0, kStreetLampTiles}, 1.2F, kStreetGlow.faded(scene.night + 0.3F));
      shine(foot - Point{0, kStreetLampTiles - 0.6F}, 3);
    }
  }

  /// From the beacon to the lamp on each side of it.
  void draw_bunting(const CityScene& scene) {
    const Point foot = in_tiles(feet_in(lot_of(town, Premises::beacon)->door));
    if (!scene.has_bunting || !shows(foot)) return;
    for (const int facing : {-1, 1}) {
      Posture posture = art.timed("town/bunting", "idle", scene.seconds);
      posture.facing = facing;
      art.draw("town/bunting", posture, view.to_screen(foot), view.scale());
    }
  }

  void draw_bell(const CityScene& scene) {
    if (lot_of(town, Premises::yard) == nullptr) return;
    const Rect exit = rect_of(town.level.exit);
    art.draw("town/bell",
             art.timed("town/bell", scene.is_bell_ringing ? "ring" : "idle", scene.seconds),
             view.to_screen({exit.centre().x, exit.bottom()}), view.scale());
  }

  void draw_extra(const Extra& extra, double seconds) {
    const Point feet = on_street(extra.x_tiles);
    if (!shows(feet)) return;
    const int variant = art.variant_named(extra.figure, extra.look);
    Posture posture = art.timed(extra.figure, extra.clip, seconds + 0.37 * variant);
    posture.variant = variant;
    posture.facing = extra.facing;
    art.draw(extra.figure, posture, view.to_screen(feet), view.scale() * extra.size);
    if (extra.holds.empty()) return;
    const Point aloft = feet - Point{-0.6F * extra.facing * extra.size,
                                     1.9F + 0.06F * static_cast<float>(std::sin(seconds * 3))};
    glow(aloft, 1.2F, kStreetGlow);
    shine(aloft, 3);
    art.draw(extra.holds, {}, view.to_screen(aloft), view.scale());
  }

  void draw_hero(float blend) {
    const Posture posture = hero.posture(art);
    const Point soles = hero.origin(blend);
    const Point lamp = soles + art.pivot_of("player", posture, "lamp") + Point{0, 0.22F};
    glow(lamp, 1, kStreetGlow);
    shine(mix(lamp, soles, 0.4F), 4);
    if (hero.clip() != "glide")
      scarf.draw(canvas, view, blend, soles + art.pivot_of("player", posture, "knot"),
                 art.colour_of("player", 0));
    art.draw("player", posture, view.to_screen(soles), view.scale());
  }

  Canvas& canvas;
  Art& art;
  const campaign::Stroll& stroll;
  const campaign::Town& town;
  Scenery scenery;
  Puppet hero;
  Scarf scarf;
  Glows glows{canvas};
  Dusk dusk;
  std::vector<LightPool> pools;  // Of the frame being drawn.
  Point centre = wanted_centre();
  Point centre_before = centre;
  View view;
};

CityView::CityView(Canvas& canvas, Art& art, const std::filesystem::path& assets,
                   const campaign::Stroll& stroll)
    : parts_(std::make_unique<Parts>(canvas, art, assets, stroll)) {
  observe({});
}

CityView::~CityView() = default;

void CityView::observe(physics::Buttons held, bool cheers) {
  Parts& parts = *parts_;
  sim::Player player;
  player.body = parts.stroll.body();
  player.held = held;
  const Gait gait = gait_of(player, physics::player_tuning(parts.town.level),
                            cheers ? sim::Outcome::won : sim::Outcome::playing, {});
  parts.hero.follow(player.body, gait, parts.stroll.terrain());
  const Posture posture = parts.hero.posture(parts.art);
  parts.scarf.trail(parts.hero.origin(1) + parts.art.pivot_of("player", posture, "knot"),
                    posture.facing);
  parts.centre_before = parts.centre;
  const Point gap = parts.wanted_centre() - parts.centre;
  parts.centre = parts.centre + Point{gap.x * kCityCameraEase.x, gap.y * kCityCameraEase.y};
}

void CityView::draw(const CityScene& scene, float blend) {
  Parts& parts = *parts_;
  parts.aim(scene, blend);
  parts.pools.clear();
  parts.scenery.draw_behind(parts.view, scene.seconds);
  parts.draw_night_sky(scene);
  parts.draw_bunting(scene);
  parts.draw_lots(scene);
  parts.draw_lamps(scene);
  parts.draw_bell(scene);
  for (const Extra& extra : scene.extras) parts.draw_extra(extra, scene.seconds);
  parts.draw_hero(blend);
  parts.scenery.draw_in_front(parts.view, scene.seconds);
  parts.dusk.draw(parts.canvas, dusk_colour(1).faded(0.34F * scene.night * scene.night),
                  parts.pools);
}

Point CityView::over_street(float x_tiles, float height_tiles) const {
  return parts_->view.to_screen(parts_->on_street(x_tiles) - Point{0, height_tiles});
}

}  // namespace hollowrun::render
