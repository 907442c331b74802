#pragma once

#include <span>

#include "play/particles.hpp"

// The level's objects, each drawn from the state and the recent events alone.
namespace hollowrun::render {

/// Signposts, lanterns and the exit.
void draw_waymarks(const Scene& scene);
/// The pennant at the start of each, and the bunting and confetti over it.
void draw_trials(const Scene& scene);
/// Springs, mushrooms, bushes, crumbling ledges and movers.
void draw_fittings(const Scene& scene);
void draw_bush(const Scene& scene, Point foot, Posture posture, float opacity = 1);
/// The bushes in front of a hidden player, and the eyes that peep out.
void draw_cover(const Scene& scene, Point middle);
void draw_doors(const Scene& scene);
void draw_traps(const Scene& scene);
/// If its strike landed on the last tick.
void throw_debris(const Scene& scene, const level::Trap& trap, Particles& particles);
/// Gems, keys, items, decoys and footprints.
std::string_view figure_of(const level::Item& item);
void draw_offer(const Scene& scene, const level::Item& offer, bool is_sold);
/// Over the ground and the dark, with a label for the offer at hand.
void draw_price_tags(const Scene& scene);
void draw_pickups(const Scene& scene);
void draw_stones(const Scene& scene);
/// Points from the screen's edge at keys that have been knocked loose nearby.
void draw_key_pointers(const Scene& scene, std::span<const Rect> hud);
/// The flood of an escape, over everything that it has covered.
void draw_tide(const Scene& scene);
/// The dusk and the rings that follow the last key, when it wakes something.
void draw_toll(const Scene& scene);

}  // namespace hollowrun::render
