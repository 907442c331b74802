#pragma once

#include <span>
#include <vector>

#include "play/collar.hpp"
#include "play/gaze.hpp"
#include "play/puppet.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

/// The enemies, and the signs by which the player reads them.
class Pack {
 public:
  explicit Pack(Canvas& canvas) : ground_glows_(canvas, 1) {}

  void observe(const Scene& scene);

  /// Whether any of them is drawn in this area of the canvas.
  bool shows_in(const Scene& scene, Rect area) const;

  void draw_gazes(const Scene& scene);
  void draw_bodies(const Scene& scene) const;
  /// Over each head: its mode, its suspicion or stars, and its lessons.
  void draw_marks(const Scene& scene) const;
  /// At the screen's edge, for each hunter that is closing in from beyond it. They keep below
  /// the areas of the canvas that the HUD takes.
  void draw_approaches(const Scene& scene, std::span<const Rect> hud) const;

 private:
  struct Member {
    Puppet puppet;
    ai::Mode mode = ai::Mode::patrol;
    int mode_ticks = kTicksPerSecond;
    int closing_ticks = 0;  // Counts down once it stops coming nearer.
    bool snared = false;
    Collar collar{};
    int finished_ticks = 0;
    int thrown_way = 1;  // By whatever finished it.
  };

  static void follow(const Scene& scene, Member& member, int index);
  static void draw_body(const Scene& scene, const Member& member, int index);
  static void draw_remains(const Scene& scene, const Member& member, int index);
  static void draw_mark(const Scene& scene, const Member& member, int index);

  std::vector<Member> members_;
  Beams beams_;
  TextureCache ground_glows_;
};

}  // namespace hollowrun::render
