#include "hollowrun/render/island_view.hpp"

#include <string>
#include <utility>

#include "island/ground_view.hpp"
#include "island/stage.hpp"

namespace hollowrun::render {
namespace {

using Framing = IslandScene::Framing;

constexpr float kWalkingTilesHigh = 32;
constexpr float kCloseTilesHigh = 17;
constexpr float kWholeTilesHigh = 206;
/// Where the subject stands when a menu takes the left, as a share of the width.
constexpr float kBesideMenu = 0.725F;
constexpr float kPlayerSize = 1.5F;
constexpr float kCraterTiles = 6.9F;  // Above the volcano's foot, in its drawing.
constexpr int kFurthestMooringTiles = 8;
constexpr float kBoatClearanceTiles = 2.4F;
constexpr float kGroundingCostPerTile = 10;

/// Where the port's boat lies.
Point mooring_of(const Survey& survey) {
  const TilePos port = survey.map().cities.front().at;
  TilePos best = port;
  const auto awkwardness = [&](TilePos at) {
    // The mast stands north of the hull, and should be over water too.
    const float clearance = std::max(survey.inland(at), survey.inland(at - TilePos{0, 2}));
    return std::max(0.0F, clearance + kBoatClearanceTiles) * kGroundingCostPerTile +
           length(middle_of(at) - middle_of(port));
  };
  for_each_tile(TileRect{port.x, port.y}.grown(kFurthestMooringTiles), [&](TilePos at) {
    if (awkwardness(at) < awkwardness(best)) best = at;
  });
  return middle_of(best);
}

float tile_px_for(Framing framing, const Canvas& canvas) {
  const auto height = static_cast<float>(canvas.settled_size().y);
  const auto room = static_cast<float>(canvas.settled_size().x) * 2 * (1 - kBesideMenu);
  switch (framing) {
    case Framing::walking: return std::ceil(height / kWalkingTilesHigh);
    case Framing::close: return std::ceil(height / kCloseTilesHigh);
    case Framing::whole: break;
  }
  return std::min(height, room) / kWholeTilesHigh;
}

}  // namespace

struct IslandView::Parts {
  Canvas& canvas;
  Text& text;
  Art& art;
  std::filesystem::path assets;
  std::shared_ptr<const island::Map> island;
  Survey survey{*island};
  Point mooring = mooring_of(survey);
  Sprites sprites{canvas, island_art_folder(assets)};
  Glows glows{canvas};
  std::optional<GroundView> ground;
  Dusk dusk;

  Point boat_at(const IslandScene& scene) const {
    const Point out = mooring - middle_of(island->cities.front().at);
    return mooring + out * (scene.sailed.value_or(0) / std::max(1.0F, length(out)));
  }

  Point subject_of(const IslandScene& scene) const {
    if (scene.framing == Framing::whole) {
      return in_tiles(box_of(island->biomes.bounds()).centre());
    }
    return (scene.sailed ? boat_at(scene) : scene.feet) - Point{0, 1};
  }

  void draw_travellers(const IslandStage& stage, const IslandScene& scene) {
    const auto swell = static_cast<float>(std::sin(scene.seconds * 2)) * 0.07F;
    const Point boat = stage.on_canvas(boat_at(scene) + Point{0, 0.6F + swell});
    const bool westward = mooring.x < middle_of(island->cities.front().at).x;
    const float size = std::clamp(stage.tile_px * kPlayerSize, stage.px(24), stage.px(54));
    canvas.draw(sprites.get("boat", stage.fixture_px, westward), boat);

    Posture posture = art.timed("player", scene.clip, scene.seconds);
    posture.facing = scene.facing;
    if (scene.sailed) {
      posture.facing = westward ? -1 : 1;
      const Point bow{0.75F * static_cast<float>(posture.facing), -0.3F};
      return art.draw("player", posture, boat + bow * stage.tile_px, stage.tile_px);
    }
    const Point feet = stage.on_canvas(scene.feet + Point{0, 0.2F});
    canvas.draw(sprites.get("shadow", size), feet);
    art.draw("player", posture, feet, size);
  }
};

IslandView::IslandView(Canvas& canvas, Text& text, Art& art, const std::filesystem::path& assets,
                       std::shared_ptr<const island::Map> island)
    : parts_(new Parts{canvas, text, art, assets, std::move(island)}) {}

IslandView::~IslandView() = default;

void IslandView::draw(const campaign::Campaign& campaign, const IslandScene& scene) {
  Parts& parts = *parts_;
  Canvas& canvas = parts.canvas;
  const float tile_px = tile_px_for(scene.framing, canvas);
  if (!parts.ground || !parts.ground->suits(tile_px)) {
    parts.ground.emplace(canvas, Atlas(parts.survey, parts.assets, tile_px));
  }
  const float across = scene.framing == Framing::walking || scene.sailed ? 0.5F : kBesideMenu;
  const Point exact =
      parts.subject_of(scene) * tile_px - Point{canvas.width() * across, canvas.height() / 2.0F};
  parts.ground->draw({round_to_int(exact.x), round_to_int(exact.y)}, scene.seconds);

  const float fixture_size = parts.ground->atlas().fixture_size();
  const IslandStage stage{canvas,      parts.text,
                          parts.art,   parts.sprites,
                          parts.glows, {std::round(exact.x), std::round(exact.y)},
                          tile_px,     tile_px * fixture_size};
  const Point crater = middle_of(parts.island->summits.front()) -
                       Point{0, kCraterTiles * volcano_size(fixture_size)};
  draw_cave_states(stage, campaign, scene.seconds);
  draw_curios(stage, campaign, scene.seconds);
  draw_islanders(stage, campaign, scene);
  parts.draw_travellers(stage, scene);
  draw_smoke(stage, stage.on_canvas(crater), scene.seconds);
  draw_island_dusk(stage, parts.dusk, campaign, scene);
  draw_captive_signs(stage, campaign, scene.seconds);
  if (scene.directions != nullptr) draw_trail(stage, scene);
  if (scene.fireworks) draw_fireworks(stage, stage.on_canvas(scene.feet), scene.seconds);
  if (scene.framing != Framing::close) draw_place_names(stage, campaign, scene);
  if (scene.pointed_at) draw_pointer(stage, campaign, scene);
}

void IslandView::draw_hud(const campaign::Campaign& campaign, std::string_view place,
                          std::string_view goal, int text_percent) {
  Text& text = parts_->text;
  Art& art = parts_->art;
  const auto width = static_cast<float>(parts_->canvas.width());
  const auto height = static_cast<float>(parts_->canvas.settled_size().y);
  const float unit = height / 800 * static_cast<float>(text_percent) / 100;
  const auto style = [&](float size, Align align) {
    return TextStyle{.size_px = round_to_int(size * unit), .align = align};
  };

  const int room_px =
      round_to_int(static_cast<float>(parts_->canvas.settled_size().x) - 320 * unit);
  TextStyle heading = style(44, Align::left);
  TextStyle caption = style(19, Align::left);
  heading.room_px = caption.room_px = room_px;
  text.draw(place, Point{24, 16} * unit, heading);
  caption.colour = rgb(0xffe9b0);
  text.draw(goal, Point{26, 72} * unit, caption);

  for (int heart = 0; heart < campaign.gear.heart_capacity; ++heart) {
    const auto from_right = static_cast<float>(campaign.gear.heart_capacity - heart);
    const int variant = heart < campaign.hearts ? 0 : art.variant_named("things/heart", "empty");
    art.draw("things/heart", {.variant = variant},
             {width - from_right * 36 * unit - 6 * unit, 38 * unit}, 42 * unit);
  }
  art.draw("things/gem", {}, {width - 42 * unit, 80 * unit}, 42 * unit);
  text.draw(std::to_string(campaign.gems), {width - 64 * unit, 66 * unit}, style(24, Align::right));
}

}  // namespace hollowrun::render
