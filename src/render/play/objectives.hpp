#pragma once

#include "play/scene.hpp"

// A goal's idol, cages, wheel, beacons and prizes.
namespace hollowrun::render {

/// A figure with its origin at its middle.
struct Icon {
  std::string_view figure;
  Posture posture;
};
/// What stands for a key or an objective on a sign, a map or the HUD.
Icon icon_of(const Scene& scene, int colour);
/// What is seen on a collar, or lying loose.
Icon trinket_of(const Scene& scene, int colour);

/// Which of the captive's variants an objective is.
int kerchief_of(const Scene& scene, int colour);

/// Each in its place, with whatever it stands on or in. Says nothing of a trinket that has strayed.
void draw_objectives(const Scene& scene);
/// Whether an objective of this level is seen as a trinket, wherever it is.
bool has_trinkets(const level::Level& level);
/// On the back of whoever has it.
void draw_borne_idol(const Scene& scene, Point crown, int facing);

}  // namespace hollowrun::render
