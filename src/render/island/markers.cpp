#include <algorithm>
#include <numbers>

#include "hollowrun/campaign/caves.hpp"
#include "island/stage.hpp"
#include "island/survey.hpp"

namespace hollowrun::render {
namespace {

using campaign::Place;
using campaign::Standing;

constexpr Colour kOpenCaveColour = rgb(0xffd35a);
constexpr Colour kShutCaveColour = rgb(0xd5d0de);
constexpr float kPointerOrbitTiles = 2.8F;
constexpr float kPointerHeightTiles = 0.4F;
constexpr int kTrailSteps = 26;
constexpr float kTrailFadeSteps = 10;
constexpr int kLongestNameEms = 16;
constexpr int kArrowStepDegrees = 5;

/// The ground before a place's door, on the canvas.
Point threshold_of(const IslandStage& stage, const campaign::Campaign& campaign, Place place) {
  const Point entrance = middle_of(entrance_of(campaign, place));
  return stage.on_canvas(place.kind == Place::Kind::cave ? entrance - Point{0, 0.6F} : entrance);
}

Point above(const IslandStage& stage, const campaign::Campaign& campaign, Place place) {
  const float height_tiles = place.kind == Place::Kind::cave ? 2.9F : 5.2F;
  return threshold_of(stage, campaign, place) - Point{0, height_tiles * stage.fixture_px};
}

float name_px(const IslandStage& stage, Place place, const IslandScene& scene) {
  const float size = place.kind == Place::Kind::city ? 22 : 17;
  return stage.px(scene.framing == IslandScene::Framing::whole ? size * 0.8F : size);
}

Colour name_colour(const campaign::Campaign& campaign, Place place) {
  if (place.kind == Place::Kind::city) return kWhite;
  return is_open(campaign, place.index) ? kOpenCaveColour : kShutCaveColour;
}

/// The one pointed at comes first, so that no other name takes its room.
std::vector<Place> places_to_name(const campaign::Campaign& campaign, const IslandScene& scene) {
  std::vector<Place> places = places_of(campaign);
  std::erase_if(places, [&](Place place) {
    const bool minor = place.kind == Place::Kind::cave && !is_open(campaign, place.index) &&
                       place != scene.pointed_at;
    return standing_of(campaign, place) == Standing::unknown ||
           (minor && scene.framing == IslandScene::Framing::whole);
  });
  std::stable_partition(places.begin(), places.end(),
                        [&](Place place) { return place == scene.pointed_at; });
  return places;
}

}  // namespace

void draw_cave_states(const IslandStage& stage, const campaign::Campaign& campaign,
                      double seconds) {
  const float tile = stage.fixture_px;
  for (int cave = 0; cave < static_cast<int>(campaign.caves.size()); ++cave) {
    const Point door = threshold_of(stage, campaign, {Place::Kind::cave, cave});
    if (!stage.shows(door, 6 * tile)) continue;
    if (campaign.caves[cave] == Standing::cleared) {
      stage.canvas.draw(stage.sprites.get("flag", tile), door - Point{0.1F, 2.7F} * tile);
    } else if (!is_open(campaign, cave)) {
      stage.canvas.draw(stage.sprites.get("boulder", tile), door);
    } else {
      const auto flicker = static_cast<float>(0.8 + 0.2 * std::sin(seconds * 3 + cave));
      const Colour light = cave == campaign::kWardenCave ? rgb(0xff4a3c) : rgb(0xffb43c);
      stage.glows.draw(door - Point{0, 0.35F * tile}, 1.9F * tile, light.faded(flicker));
    }
  }
}

void draw_place_names(const IslandStage& stage, const campaign::Campaign& campaign,
                      const IslandScene& scene) {
  const bool whole = scene.framing == IslandScene::Framing::whole;
  std::vector<Rect> taken;
  for (const Place place : places_to_name(campaign, scene)) {
    TextStyle style{round_to_int(name_px(stage, place, scene)), name_colour(campaign, place)};
    style.room_px = kLongestNameEms * style.size_px;
    const bool flagged = standing_of(campaign, place) == Standing::cleared;
    const Point top = above(stage, campaign, place) -
                      Point{0, style.size_px * 1.25F + (flagged ? 1.7F * stage.fixture_px : 0)};
    if (!stage.shows(top, 8.0F * style.size_px)) continue;
    const Point size = stage.text.measure(name_of(campaign, place), style);
    Rect area{top.x - size.x / 2, top.y, size.x, size.y};
    if (whole) {
      area.x = std::min(area.x, stage.canvas.width() - size.x - stage.px(4));
      area.y = std::max(area.y, 0.0F);
      if (std::ranges::any_of(taken, [&](Rect other) { return other.overlaps(area); })) continue;
      taken.push_back(area);
    }
    stage.text.draw(name_of(campaign, place), {area.x, area.y}, style);
  }
}

void draw_pointer(const IslandStage& stage, const campaign::Campaign& campaign,
                  const IslandScene& scene) {
  const Place place = *scene.pointed_at;
  const auto bob = static_cast<float>(std::sin(scene.seconds * 5)) * stage.px(4);
  const Texture& pointer = stage.sprites.get("pointer", stage.px(32));
  const Point door = threshold_of(stage, campaign, place);
  if (scene.framing == IslandScene::Framing::whole) {
    return stage.canvas.draw(pointer, door + Point{0, stage.px(28) + bob}, {.degrees = -90});
  }
  const Point over = above(stage, campaign, place) - Point{0, name_px(stage, place, scene) * 2.7F};
  // Over a place that is in sight but across a river, the pointer would not show the way.
  const campaign::Directions* directions = scene.directions;
  if (directions == nullptr || directions->is_close) {
    return stage.canvas.draw(pointer, over + Point{0, bob}, {.degrees = 90});
  }
  const Point ahead = in_tiles(directions->heading);
  const Point way = ahead * (1 / length(ahead));
  const float degrees = std::atan2(way.y, way.x) * 180 / std::numbers::pi_v<float>;
  const Point player = stage.on_canvas(scene.feet - Point{0, kPointerHeightTiles});
  stage.canvas.draw(pointer, player + way * (kPointerOrbitTiles * stage.tile_px + bob),
                    {.degrees = std::round(degrees / kArrowStepDegrees) * kArrowStepDegrees});
}

void draw_trail(const IslandStage& stage, const IslandScene& scene) {
  const std::vector<TilePos>& route = scene.directions->route;
  const Texture& dot = stage.sprites.get("waymark", stage.tile_px);
  const int steps = static_cast<int>(route.size()) - 1;
  for (int step = 1; step < std::min(steps, kTrailSteps); ++step) {
    // Counted from the goal, so that the marks lie still as the player walks.
    if ((steps - step) % 2 != 0) continue;
    const Point at = mix(middle_of(route[step]),
                         mix(middle_of(route[step - 1]), middle_of(route[step + 1]), 0.5F), 0.5F);
    const float fade = std::min(length(at - scene.feet) - kPointerOrbitTiles,
                                static_cast<float>(kTrailSteps - step) / kTrailFadeSteps);
    stage.canvas.draw(dot, stage.on_canvas(at), {.tint = kWhite.faded(fade)});
  }
}

}  // namespace hollowrun::render
