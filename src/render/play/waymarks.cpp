#include "hollowrun/sim/queries.hpp"
#include "play/objectives.hpp"
#include "play/things.hpp"

namespace hollowrun::render {
namespace {

constexpr Colour kFlameGlow = rgb(0xffc266);
constexpr float kKindleSeconds = 0.7F;
constexpr float kUnsealSeconds = 0.9F;
constexpr int kExitHeightTiles = 3;
constexpr float kTopSignTiles = 1.7F;
constexpr float kSignGapTiles = 0.62F;

void draw_sign(const Scene& scene, const level::Pointer& pointer, Point at) {
  Posture board{.facing = pointer.heading.x < 0 ? -1 : 1};
  if (pointer.heading.y != 0) board.clip = pointer.heading.y < 0 ? "up" : "down";
  scene.put("things/sign", board, at);
  switch (pointer.to) {
    case level::Pointer::To::key:
      if (scene.level().is_objective(pointer.colour)) {
        const Icon icon = icon_of(scene, pointer.colour);
        scene.put(icon.figure, icon.posture, at, kWhite, 0.6F);
        break;
      }
      scene.put("things/key",
                {.clip = "still",
                 .variant = pointer.colour,
                 .lean_degrees = -90 * std::abs(pointer.heading.x)},
                at, kWhite, 0.55F);
      break;
    case level::Pointer::To::door:
      scene.put("things/lock", {}, at, kWhite, 0.42F);
      scene.put("things/key", {.clip = "emblem", .variant = pointer.colour}, at, kWhite, 0.5F);
      break;
    case level::Pointer::To::exit:
      scene.put("things/exit", {}, at + Point{0, 0.2F}, kWhite, 0.15F);
      break;
  }
}

void draw_signpost(const Scene& scene, const level::Signpost& post) {
  const Point foot = in_tiles(feet_in(post.at));
  if (!scene.shows(foot, 3)) return;
  scene.put("things/signpost", {}, foot);
  Point at = foot - Point{0, kTopSignTiles};
  for (const level::Pointer& pointer : post.pointers) {
    // Boards that point up or down hang beside the post, one on each side.
    const int side = pointer.heading.x != 0 ? pointer.heading.x : pointer.heading.y;
    draw_sign(scene, pointer, at + Point{0.36F * side, 0});
    at.y += kSignGapTiles;
  }
}

void draw_lantern(const Scene& scene, TilePos tile, bool lit) {
  const Point foot = in_tiles(feet_in(tile));
  if (!scene.shows(foot, 4)) return;
  Posture posture;
  if (lit) {
    const float since = scene.recent.since_near(EventKind::lit_lantern, centre_of(tile), tiles(3));
    posture = since < kKindleSeconds ? scene.art.timed("things/lantern", "kindle", since)
                                     : scene.looping("things/lantern", "lit");
    scene.glow(foot + Point{0.26F, -1.28F}, 1.9F, kFlameGlow.faded(0.65F));
  }
  scene.put("things/lantern", posture, foot);
}

void draw_exit(const Scene& scene) {
  const TileRect area = scene.level().exit;
  if (!scene.shows(area.grown(2))) return;
  int headroom = 1;
  while (headroom < kExitHeightTiles &&
         !is_rock(scene.level().tile({area.x + area.width / 2, area.bottom() - 1 - headroom}))) {
    ++headroom;
  }
  const float size = static_cast<float>(std::max(headroom, 2)) / kExitHeightTiles;
  const Point foot{rect_of(area).centre().x, rect_of(area).bottom()};
  Posture posture{"sealed"};
  if (!sim::exit_sealed(scene.state, scene.world)) {
    const float since = scene.recent.since(EventKind::exit_unsealed);
    posture = since < kUnsealSeconds ? scene.art.timed("things/exit", "unseal", since)
                                     : scene.looping("things/exit", "idle");
    scene.glow(foot - Point{0, 1.4F * size}, 3 * size, kFlameGlow.faded(0.7F));
  }
  scene.put("things/exit", posture, foot, kWhite, size);
}

}  // namespace

void draw_waymarks(const Scene& scene) {
  const level::Level& level = scene.level();
  draw_exit(scene);
  for (const level::Signpost& post : level.decor.signposts) draw_signpost(scene, post);
  for (std::size_t index = 0; index < level.lanterns.size(); ++index) {
    draw_lantern(scene, level.lanterns[index], scene.state.lanterns_lit[index]);
  }
}

}  // namespace hollowrun::render
