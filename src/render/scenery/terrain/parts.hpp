#pragma once

#include <string_view>

#include "scenery/terrain/outline.hpp"
#include "scenery/terrain/scene.hpp"

// The parts of a chunk of terrain, from the back to the front.
namespace hollowrun::render::scenery {

void paint_cave_wall(Painter& painter, const Scene& scene);
void paint_light_shafts(Painter& painter, const Scene& scene);
void paint_falls_and_bridges(Painter& painter, const Scene& scene);
/// Roots, moss or frost that hangs from ceilings.
void paint_strands(Painter& painter, const Scene& scene);
/// The body of deep water, with its light and its weed.
void paint_depths(Painter& painter, const Scene& scene);
/// The trees and stays that hold ropes which have no rock to hang from.
void paint_rope_supports(Painter& painter, const Scene& scene);
/// Platforms, spikes, vines, and what lies still in pools and updraughts.
void paint_fixtures(Painter& painter, const Scene& scene);
void paint_rock(Painter& painter, const Scene& scene, const Outline& outline);
void paint_trim(Painter& painter, const Scene& scene, const Floor& floor);

// These two stretch to any area, so they are painted in code. Every other landmark is a drawing.
inline constexpr std::string_view kWaterfall = "waterfall";
inline constexpr std::string_view kBridge = "bridge";

/// A fall is dimmer in a cave.
Tones fall_tones(const Scene& scene, Rect area);
/// The falling part of a waterfall's area.
Rect stream_of(Rect area);

/// Its drawing, if it has one: as large as fits, and repeated along a much wider area.
std::vector<Stamp> stamps_of(const level::Landmark& landmark, const Scene& scene);

}  // namespace hollowrun::render::scenery
