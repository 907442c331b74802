#pragma once

#include "hollowrun/core/random.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

/// How one kind of particle looks and moves. Speeds are in tiles a tick.
struct Speck {
  std::string_view clip;  // Of effects/particle.
  int life_ticks = 24;
  float gravity = 0;
  float kept_speed = 0.9F;
  bool is_flash = false;   // Left out when flashes are off.
  bool is_bubble = false;  // It ends where the water does.
};

/// Particles thrown out together from one place.
struct Spray {
  const Speck* speck = nullptr;
  int count = 0;
  Colour colour = kWhite;
  Point scatter;  // The greatest speed each way.
  Point drift;    // Added to each.
  float size = 1;
  int lean_degrees = 0;
};

class Particles {
 public:
  void emit(const Spray& spray, Point at);
  void advance(const physics::Layout& layout);
  void draw(const Scene& scene) const;

 private:
  struct Particle {
    const Speck* speck = nullptr;
    Colour colour;
    float size = 1;
    Point at;
    Point velocity;
    int life_ticks = 1;
    int lean_degrees = 0;
    int age_ticks = 0;
  };

  float signed_share() { return random_.between(-100, 100) / 100.0F; }

  std::vector<Particle> particles_;
  Random random_;
};

}  // namespace hollowrun::render
