#include <array>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/render/city_view.hpp"
#include "island/stage.hpp"

namespace hollowrun::render {
namespace {

constexpr float kDeepestIslandDusk = 0.56F;
constexpr float kLanternReachTiles = 8;
constexpr float kLitCityReachTiles = 15;
constexpr float kClearedCaveReachTiles = 13;
constexpr float kGlimmerReachTiles = 4.5F;
constexpr float kCurioSize = 1.4F;
constexpr Point kTowerWindowTiles{0, -2.6F};

/// In the order of campaign::Curio::Kind.
constexpr std::array<std::string_view, 4> kCurioFigures{"wayside/wreck", "wayside/nest",
                                                        "wayside/stones", "wayside/camp"};
struct Bystander {
  std::string_view look;
  Point offset_tiles;
};
constexpr std::array<Bystander, campaign::kHouseholds> kBystanders{
    {{"farmer", {-1.2F, 0.6F}}, {"child", {1.3F, 0.9F}}, {"gardener", {-0.5F, 1.7F}}}};

}  // namespace

void draw_curios(const IslandStage& stage, const campaign::Campaign& campaign, double seconds) {
  for (const campaign::Curio& curio : campaign.curios) {
    const Point at = stage.on_canvas(middle_of(curio.at));
    if (!stage.shows(at, 4 * stage.fixture_px)) continue;
    const std::string_view figure = kCurioFigures.at(static_cast<std::size_t>(curio.kind));
    stage.art.draw(figure, stage.art.timed(figure, curio.is_found ? "found" : "idle", seconds), at,
                   kCurioSize * stage.fixture_px);
  }
}

void draw_islanders(const IslandStage& stage, const campaign::Campaign& campaign,
                    const IslandScene& scene) {
  const auto put = [&](std::string_view look, std::string_view clip, Point at, int facing) {
    const int variant = stage.art.variant_named(kMoleFigure, look);
    Posture posture = stage.art.timed(kMoleFigure, clip, scene.seconds + 0.2 * variant);
    posture.variant = variant;
    posture.facing = facing;
    stage.art.draw(kMoleFigure, posture, at, std::min(stage.fixture_px * 1.3F, stage.px(48)));
  };
  for (int city = 0; city < std::ssize(campaign.cities); ++city) {
    const Point square = middle_of(campaign.island->cities[city].at);
    if (!stage.shows(stage.on_canvas(square), 6 * stage.fixture_px) || !is_lit(campaign, city))
      continue;
    stage.glows.draw(stage.on_canvas(square) + kTowerWindowTiles * stage.fixture_px,
                     1.6F * stage.fixture_px, rgb(0xffd35a, 200));
    const bool is_greeting = length(scene.feet - square) < kLanternReachTiles;
    for (int home = 0; home < households_home(campaign, city); ++home) {
      const auto& [look, offset] = kBystanders.at(home);
      put(look, is_greeting ? "cheer" : "idle", stage.on_canvas(square) + offset * stage.fixture_px,
          scene.feet.x < square.x + offset.x ? -1 : 1);
    }
  }
}

void draw_captive_signs(const IslandStage& stage, const campaign::Campaign& campaign,
                        double seconds) {
  for (const campaign::Captive& captive : campaign.captives) {
    if (is_home(campaign, captive.trade) ||
        campaign.caves[captive.cave] == campaign::Standing::unknown)
      continue;
    const Point beside = stage.on_canvas(middle_of(campaign.island->caves[captive.cave].at)) +
                         Point{2.3F, -1.2F} * stage.fixture_px;
    if (!stage.shows(beside, 3 * stage.fixture_px)) continue;
    const Point bob{0, 0.1F * static_cast<float>(std::sin(seconds * 3)) * stage.fixture_px};
    stage.art.draw("goals/emblem", {.variant = static_cast<int>(level::Goal::rescue)}, beside + bob,
                   2 * stage.fixture_px);
  }
}

void draw_island_dusk(const IslandStage& stage, Dusk& dusk, const campaign::Campaign& campaign,
                      const IslandScene& scene) {
  std::vector<LightPool> pools;
  const auto shine = [&](Point at, float reach_tiles) {
    const LightPool pool{stage.on_canvas(at), reach_tiles * stage.fixture_px};
    if (stage.shows(pool.centre, pool.radius)) pools.push_back(pool);
  };
  shine(scene.feet - Point{0, 0.6F}, kLanternReachTiles);
  for (int city = 0; city < std::ssize(campaign.cities); ++city) {
    if (is_lit(campaign, city))
      shine(middle_of(campaign.island->cities[city].at), kLitCityReachTiles);
  }
  for (int cave = 0; cave < std::ssize(campaign.caves); ++cave) {
    const Point mouth = middle_of(campaign.island->caves[cave].at);
    if (campaign.caves[cave] == campaign::Standing::cleared) shine(mouth, kClearedCaveReachTiles);
    if (is_open(campaign, cave)) shine(mouth, kGlimmerReachTiles);
  }
  for (const campaign::Curio& curio : campaign.curios) {
    if (!curio.is_found) shine(middle_of(curio.at) - Point{0, 1}, kGlimmerReachTiles);
  }
  const float night = static_cast<float>(100 - daylight_percent(campaign)) / 100;
  dusk.draw(stage.canvas, dusk_colour(0.5F + night / 2).faded(kDeepestIslandDusk * night), pools);
}

}  // namespace hollowrun::render
