#pragma once

#include "scenery/terrain/outline.hpp"
#include "scenery/terrain/scene.hpp"

// The parts of a chunk of terrain, from the back to the front.
namespace hollowrun::render::scenery {

void paint_cave_wall(Painter& painter, const Scene& scene);
void paint_light_shafts(Painter& painter, const Scene& scene);
void paint_falls_and_bridges(Painter& painter, const Scene& scene);
/// Roots, moss or frost that hangs from ceilings.
void paint_strands(Painter& painter, const Scene& scene);
/// Platforms, spikes, vines, and what lies still in pools and updraughts.
void paint_fixtures(Painter& painter, const Scene& scene);
void paint_rock(Painter& painter, const Scene& scene, const Outline& outline);
void paint_trim(Painter& painter, const Scene& scene, const Floor& floor);

}  // namespace hollowrun::render::scenery
