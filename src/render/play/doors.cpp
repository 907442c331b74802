#include "play/things.hpp"

namespace hollowrun::render {
namespace {

constexpr float kDoorSlideSeconds = 0.42F;
constexpr float kKeyTurnSeconds = 0.75F;
constexpr float kRattleSeconds = 0.35F;

/// A door is two leaves that part along its longer side, between two sills.
class DoorPainter {
 public:
  DoorPainter(const Scene& scene, const level::Door& door)
      : scene_(scene),
        door_(door),
        upright_(door.area.height >= door.area.width),
        along_(upright_ ? Point{0, 1} : Point{1, 0}),
        across_(upright_ ? Point{1, 0} : Point{0, 1}),
        length_(upright_ ? door.area.height : door.area.width),
        breadth_(upright_ ? door.area.width : door.area.height) {}

  Point centre() const { return rect_of(door_.area).centre(); }

  /// `parted` runs from 0, shut, to 1.
  void draw_leaves(float parted) const {
    const DrawingLimit doorway(scene_, door_.area);
    for (int step = 0; step < length_; ++step) {
      const float slide = parted * (step < seam_ ? -seam_ : length_ - seam_);
      for (int lane = 0; lane < breadth_; ++lane) draw_panel(step, lane, place(step + slide, lane));
    }
  }

  void draw_sills() const {
    for (int lane = 0; lane < breadth_; ++lane) {
      put("things/door_sill", "idle", place(-0.5F, lane), 0);
      put("things/door_sill", "idle", place(length_ - 0.39F, lane), 180);
    }
  }

 private:
  void draw_panel(int step, int lane, Point at) const {
    if (!scene_.shows(at)) return;
    put("things/door", "idle", at, 0);
    if (lane == 0) put("things/door", "edge", at, upright_ ? -90 : 90);
    if (lane == breadth_ - 1) put("things/door", "edge", at, upright_ ? 90 : -90);
    if (step == seam_ - 1) put("things/door", "edge", at, 180);
    if (step == seam_) put("things/door", "edge", at, 0);
  }

  Point place(float step, int lane) const {
    const Rect area = rect_of(door_.area);
    return Point{area.x + 0.5F, area.y + 0.5F} + along_ * step + across_ * lane;
  }

  void put(std::string_view figure, std::string_view clip, Point at, int degrees) const {
    scene_.put(
        figure,
        {.clip = clip, .variant = door_.colour, .lean_degrees = degrees - (upright_ ? 0 : 90)}, at);
  }

  const Scene& scene_;
  const level::Door& door_;
  bool upright_;
  Point along_;
  Point across_;
  int length_;
  int breadth_;
  int seam_ = (length_ + 1) / 2;
};

void draw_shut_door(const Scene& scene, const level::Door& door, int index) {
  const DoorPainter painter(scene, door);
  const bool has_key = (scene.state.keys & level::key_bit(door.colour)) != 0;
  scene.glow(painter.centre(), 2, scene.key_colour(door.colour).faded(has_key ? 0.75F : 0.35F));
  painter.draw_leaves(0);
  painter.draw_sills();
  const float rattled = scene.recent.since_with(EventKind::rattled_door, index);
  const float rattle = rattled < kRattleSeconds ? 0.08F * scene.wave(14) : 0;
  const Point lock = painter.centre() + Point{rattle, 0};
  scene.put("things/lock", {}, lock);
  scene.put("things/key", {.clip = "emblem", .variant = door.colour}, lock, kWhite, 1.1F);
}

void draw_open_door(const Scene& scene, const level::Door& door, int index) {
  const DoorPainter painter(scene, door);
  const float since =
      scene.recent.since_with(EventKind::opened_door, index) + scene.blend / kTicksPerSecond;
  if (since < kDoorSlideSeconds) {
    const float left = 1 - since / kDoorSlideSeconds;
    painter.draw_leaves(1 - left * left);
  }
  painter.draw_sills();
  if (since >= kKeyTurnSeconds) return;
  const Point key = painter.centre() - Point{0, since * since * 2};
  scene.glow(key, 2, scene.key_colour(door.colour).faded(0.75F));
  scene.put("things/key",
            {.clip = "turn", .phase = since / kKeyTurnSeconds, .variant = door.colour}, key);
}

}  // namespace

void draw_doors(const Scene& scene) {
  const std::vector<level::Door>& doors = scene.level().doors;
  for (int index = 0; index < std::ssize(doors); ++index) {
    if (!scene.shows(doors[index].area)) continue;
    if ((scene.state.open_doors & level::door_bit(index)) != 0) {
      draw_open_door(scene, doors[index], index);
    } else {
      draw_shut_door(scene, doors[index], index);
    }
  }
}

}  // namespace hollowrun::render
