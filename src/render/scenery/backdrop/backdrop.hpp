#pragma once

#include "scenery/dice.hpp"
#include "scenery/stamps.hpp"

// The sky and its parallax layers. Their origin is the middle of the screen when they are at rest.
namespace hollowrun::render::scenery {

void paint_sky(Painter& painter, const Sky& sky, Stamps& stamps);
void paint_layer(Painter& painter, const Layer& layer, Luck luck, Stamps& stamps);

/// Every drawing that the sky and its layers may use, at each of its sizes.
std::vector<Stamp> stamps_in_backdrop(const Look& look);

/// The distance underground. It is opaque.
void paint_caverns(Painter& painter, const Cave& cave, Luck luck, Stamps& stamps);
/// Every drawing that a cave's wall and distance may use, at each of its sizes.
std::vector<Stamp> stamps_in_cave(const Cave& cave);

// A layer's parts. They stand on `level`.
void paint_peaks(Painter& painter, const Peaks& peaks, float level, Luck luck);
void paint_trunks(Painter& painter, const Trunks& trunks, float level, Luck luck, Stamps& stamps);

}  // namespace hollowrun::render::scenery
