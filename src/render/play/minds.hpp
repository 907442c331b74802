#pragma once

#include <span>
#include <string_view>

#include "play/scene.hpp"

// What hunters think, told in pictures.
namespace hollowrun::render {

inline constexpr std::string_view kThoughtFigure = "effects/thought";

/// Whatever only paces notices nothing.
inline bool has_a_mind(const ai::Kind& kind) { return kind.roaming != ai::Roaming::paces; }

/// These name variants of kThoughtFigure.
std::string_view picture_of(const ai::Lesson& lesson);
std::string_view picture_of(const sim::Enemy& enemy, bool carries_key);

/// Where each hunter means to go, where it thinks the player is, and where else they may be.
void draw_minds(const Scene& scene);

/// A bubble that rises from the foot of its mark.
void draw_thought(const Scene& scene, const sim::Enemy& enemy, Point mark);

/// The player in chalk. This and the next take places on the canvas, so that a map can use them.
void draw_phantom(const Scene& scene, Point feet, float tile_px);

/// Prints along a way. They are spaced from its end, so they lie still as it is walked.
void draw_trail_of(const Scene& scene, const ai::Kind& kind, std::span<const Point> way,
                   float tile_px, Colour colour);

}  // namespace hollowrun::render
