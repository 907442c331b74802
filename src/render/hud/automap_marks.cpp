#include <algorithm>
#include <cmath>

#include "hollowrun/sim/goals.hpp"
#include "hollowrun/sim/queries.hpp"
#include "hud/automap.hpp"
#include "play/objectives.hpp"

namespace hollowrun::render {
namespace {

constexpr Colour kCrackedWallMark = rgb(0xc9a578);
constexpr float kGemMarkTiles = 1.7F;
// As shares of a tile's size in play.
constexpr float kSmallestGemMark = 0.27F;
constexpr float kSmallestMapWithGems = 0.05F;

class AutomapMarker {
 public:
  AutomapMarker(const Scene& scene, const AutomapProgress& progress, const AutomapWindow& window,
                float icon_px)
      : scene_(scene), progress_(progress), window_(window), icon_px_(icon_px) {}

  void mark_lanterns() const {
    const std::vector<TilePos>& lanterns = scene_.level().lanterns;
    for (std::size_t index = 0; index < lanterns.size(); ++index) {
      const TilePos at = lanterns[index];
      if (!shows({at.x, at.y})) continue;
      put("things/map_lantern", {.variant = scene_.state.lanterns_lit[index] ? 1 : 0},
          in_tiles(centre_of(at)));
    }
  }

  void mark_doors() const {
    const std::vector<level::Door>& doors = scene_.level().doors;
    for (int index = 0; index < std::ssize(doors); ++index) {
      if (!shows(doors[index].area)) continue;
      const bool open = (progress_.open_doors & level::door_bit(index)) != 0;
      const Point at = rect_of(doors[index].area).centre();
      const float size = open ? 0.7F : 1;
      const Colour tint = kWhite.faded(open ? 0.5F : 1);
      put("things/lock", {}, at, size * 0.95F, tint);
      put("things/key", {.clip = "emblem", .variant = doors[index].colour}, at, size * 1.15F, tint);
    }
  }

  void mark_keys() const {
    for (const level::Key& key : scene_.level().keys) {
      if ((progress_.keys & level::key_bit(key.colour)) != 0) continue;
      Vec at = centre_of(key.at);
      if (progress_.is_now)
        at = sim::key_position(scene_.state, scene_.world, key.colour).value_or(at);
      const Icon icon = icon_of(scene_, key.colour);
      if (scene_.level().is_objective(key.colour) && progress_.is_now) {
        put_or_point(icon.figure, icon.posture, in_tiles(at), 1.15F);
      } else if (shows({tile_of(at).x, tile_of(at).y})) {
        put(icon.figure, icon.posture, in_tiles(at), 1.15F);
      }
    }
  }

  void mark_spilled_gems() const {
    for (const sim::LooseGem& gem : scene_.state.loose_gems) {
      if (!progress_.is_now || !gem.spilled) continue;
      if (gem.count == 1) {
        put("things/gem", {}, in_tiles(gem.at), 0.7F);
      } else {
        put_or_point("things/purse", {}, in_tiles(gem.at), 1.15F);
      }
    }
  }

  void mark_cracked_walls() const {
    const physics::Layout& layout = scene_.world.layout();
    const physics::Terrain terrain =
        progress_.is_now ? sim::terrain_of(scene_.state, scene_.world) : physics::Terrain{&layout};
    const int size = static_cast<int>(std::ceil(window_.scale));
    for (const level::Contraption& wall : layout.contraptions()) {
      if (wall.kind != level::ContraptionKind::cracked_wall) continue;
      for_each_tile(wall.area, [&](TilePos at) {
        if (terrain.tile(at) != level::Tile::solid_cracked || !shows({at.x, at.y}) ||
            scene_.veils(at))
          return;
        const TilePos corner = tile_at(window_.to_screen(corner_of(at)));
        scene_.canvas.fill({corner.x, corner.y, size, size}, kCrackedWallMark);
      });
    }
  }

  void mark_trials() const {
    for (const level::Trial& trial : scene_.level().trials) {
      if (shows({trial.start.x, trial.start.y}))
        put("things/pennant", {.clip = "emblem"}, in_tiles(feet_in(trial.start)), 0.7F);
    }
  }

  void mark_prizes() const {
    const std::vector<level::Secret>& secrets = scene_.level().secrets;
    for (std::size_t index = 0; index < secrets.size(); ++index) {
      const level::Secret& secret = secrets[index];
      if (secret.prize != nullptr && scene_.state.secrets[index] == sim::Discovery::found &&
          shows(secret.area))
        put(secret.prize->figure, {}, middle_of(secret.heart));
    }
  }

  void mark_exit() const {
    const Rect exit = rect_of(scene_.level().exit);
    const Point foot{exit.centre().x, exit.bottom()};
    if (progress_.is_now && is_at_climax(scene_.state, scene_.level())) {
      put_or_point("things/exit", {}, foot, 0.42F);
    } else if (shows(scene_.level().exit)) {
      put("things/exit", {}, foot, 0.42F);
    }
  }

 private:
  bool shows(TileRect area) const {
    return rect_of(window_.area).contains(window_.to_screen(rect_of(area).centre())) &&
           (progress_.explored == nullptr || progress_.explored->has_seen_any(area));
  }

  /// Explored or not. Off the map's window, it waits at the edge, on the way there.
  void put_or_point(std::string_view figure, const Posture& posture, Point place,
                    float size) const {
    const Rect inner =
        rect_of(window_.area)
            .grown(-std::min(icon_px_ * 0.6F,
                             std::min(window_.area.width, window_.area.height) / 2.0F));
    const Point at = window_.to_screen(place);
    scene_.art.draw(
        figure, posture,
        {std::clamp(at.x, inner.x, inner.right()), std::clamp(at.y, inner.y, inner.bottom())},
        icon_px_ * size);
  }

  void put(std::string_view figure, const Posture& posture, Point at, float size = 1,
           Colour tint = kWhite) const {
    scene_.art.draw(figure, posture, window_.to_screen(at), icon_px_ * size, tint);
  }

  const Scene& scene_;
  AutomapProgress progress_;
  const AutomapWindow& window_;
  float icon_px_;
};

}  // namespace

void draw_automap_marks(const Scene& scene, const AutomapProgress& progress,
                        const AutomapWindow& window, float icon_px) {
  const DrawingLimit limit(scene.canvas, window.area);
  const AutomapMarker marker(scene, progress, window, icon_px);
  marker.mark_cracked_walls();
  marker.mark_lanterns();
  marker.mark_trials();
  marker.mark_prizes();
  marker.mark_exit();
  marker.mark_doors();
  marker.mark_keys();
  marker.mark_spilled_gems();
}

void draw_gem_marks(const Scene& scene, const sim::Exploration& explored,
                    const AutomapWindow& window) {
  if (window.scale < scene.view.scale() * kSmallestMapWithGems) return;
  const float size_px =
      std::max(window.scale * kGemMarkTiles, scene.view.scale() * kSmallestGemMark);
  const DrawingLimit limit(scene.canvas, window.area);
  const std::vector<TilePos>& gems = scene.level().gems;
  for (std::size_t index = 0; index < gems.size(); ++index) {
    if (scene.state.gems_taken[index] || !explored.has_seen(gems[index]) ||
        scene.veils(gems[index]))
      continue;
    scene.art.draw("things/gem", {}, window.to_screen(in_tiles(centre_of(gems[index]))), size_px);
  }
}

}  // namespace hollowrun::render
