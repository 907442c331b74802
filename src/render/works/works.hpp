#pragma once

#include <string_view>

#include "play/camera.hpp"
#include "play/particles.hpp"
#include "play/reactions.hpp"

// Contraptions and carried things, each drawn from the state alone.
namespace hollowrun::render {

void draw_works(const Scene& scene);
/// The dust of those that have just sprung, and of boulders as they roll.
void throw_debris_of_works(const Scene& scene, const sim::Events& events, Rect nearby,
                           Particles& particles, Camera& camera);

/// Those that lie, fly or are laid.
void draw_loose_things(const Scene& scene);
/// Shut on the legs of whoever they hold.
void draw_sprung_snares(const Scene& scene);
/// Whatever the player holds, in their hand.
void draw_held_thing(const Scene& scene, Point hand, int facing);
std::string_view figure_of(level::ThingKind kind);
/// What a thing leaves where it lands.
Reaction landing_of(level::ThingKind kind);
void draw_smoke(const Scene& scene);

/// A key cap over whatever up would use, and a reticle on whatever a throw with up would hit.
void draw_cues(const Scene& scene);

}  // namespace hollowrun::render
