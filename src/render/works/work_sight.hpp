#pragma once

#include <string_view>

#include "play/reactions.hpp"
#include "play/scene.hpp"

// How each kind of contraption is drawn, from the state alone.
namespace hollowrun::render {

/// One contraption between two ticks, in tiles.
class WorkSight {
 public:
  using Phase = sim::Working::Phase;

  WorkSight(const Scene& in, int its_index);

  bool is(Phase phase) const { return working.phase == phase; }
  /// In its phase. Infinite if it has never been worked.
  float seconds() const { return seconds_; }
  /// From 0 to 1 through a warning, or through the time that it stays sprung.
  float progress() const;
  /// From 0 to 1 over the last `span_seconds` before it is ready again.
  float mending(float span_seconds) const;
  Point middle() const { return area.centre(); }
  Point foot() const { return {middle().x, area.bottom()}; }
  /// Of a rock or a boulder.
  Point moving_foot() const;
  /// In the zone's materials, and dimmed a little by the dark.
  void put(std::string_view figure, Posture posture, Point at) const;

  const Scene& scene;
  int index;
  const level::Contraption& contraption;
  const sim::Working& working;
  Rect area;

 private:
  float seconds_;
  Colour shade_;
};

/// All that differs between the looks of kinds.
struct WorkLook {
  void (*draw)(const WorkSight& sight) = nullptr;
  bool hangs = false;         // Unless it is on the ground.
  float link_drop_tiles = 0;  // From the top of its area to where a control's chain joins it.
  Reaction sprang;            // For each of its tiles.
};
const WorkLook& look_of(level::ContraptionKind kind);

// Those that are part of the terrain.
void draw_trapdoor(const WorkSight& sight);
void draw_rope_bridge(const WorkSight& sight);
void draw_gate(const WorkSight& sight);
void draw_drawbridge(const WorkSight& sight);
void draw_cracked_wall(const WorkSight& sight);

}  // namespace hollowrun::render
