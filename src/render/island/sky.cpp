#include <array>
#include <numbers>

#include "hollowrun/core/random.hpp"
#include "island/stage.hpp"

namespace hollowrun::render {
namespace {

constexpr int kPuffs = 7;
constexpr double kPuffSeconds = 7;
constexpr int kRockets = 4;
constexpr int kSparks = 18;
constexpr double kRocketSeconds = 2.1;
constexpr std::array kRocketColours{rgb(0xffe27a), rgb(0xff7ac8), rgb(0xffffff), rgb(0xff8a4a)};

}  // namespace

void draw_smoke(const IslandStage& stage, Point crater, double seconds) {
  const float tile = stage.fixture_px;
  if (!stage.shows(crater, 12 * tile)) return;
  for (int puff = 0; puff < kPuffs; ++puff) {
    const auto age = static_cast<float>(std::fmod(seconds / kPuffSeconds + 1.0 * puff / kPuffs, 1));
    const Point drift{age * age * 5 + std::sin(age * 6 + puff * 2.0F) * 0.5F, -age * 8};
    stage.glows.draw(crater + drift * tile, (1.6F + age * 2.4F) * tile,
                     rgb(0xe6dce0).faded(std::min(age * 6, 1 - age) * 0.9F));
  }
}

void draw_fireworks(const IslandStage& stage, Point over, double seconds) {
  for (int rocket = 0; rocket < kRockets; ++rocket) {
    const double round = seconds / kRocketSeconds + 1.0 * rocket / kRockets;
    const auto age = static_cast<float>(round - std::floor(round));
    Random random(hash_of(rocket, static_cast<int>(round)));
    const auto across = static_cast<float>(random.between(-230, 260));
    const Point burst =
        over + Point{across, -static_cast<float>(random.between(120, 340))} * stage.px(1);
    const float radius = stage.px(105) * (1 - (1 - age) * (1 - age) * (1 - age));
    for (int spark = 0; spark < kSparks; ++spark) {
      const float angle = 2 * std::numbers::pi_v<float> * spark / kSparks;
      for (const float share : {1.0F, 0.8F, 0.55F}) {
        const Point at = burst + Point{std::cos(angle), std::sin(angle)} * (radius * share);
        stage.glows.draw(at + Point{0, stage.px(40) * age * age}, stage.px(13) * share,
                         kRocketColours[rocket].faded(2.5F * (1 - age)));
      }
    }
  }
}

}  // namespace hollowrun::render
