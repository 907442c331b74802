#include "play/particles.hpp"

#include <numbers>

namespace hollowrun::render {
namespace {

constexpr std::size_t kMostParticles = 320;

}  // namespace

void Particles::emit(const Spray& spray, Point at) {
  const float first_turn = signed_share();
  for (int index = 0; index < spray.count && particles_.size() < kMostParticles; ++index) {
    // Spread evenly round a circle: a few thrown at random would clump.
    const float angle =
        (first_turn + static_cast<float>(index) / spray.count) * 2 * std::numbers::pi_v<float>;
    const float force = 0.75F + 0.25F * signed_share();
    const Point out{std::cos(angle) * spray.scatter.x, std::sin(angle) * spray.scatter.y};
    const int life = spray.speck->life_ticks * random_.between(80, 120) / 100;
    particles_.push_back({spray.speck, spray.colour, spray.size, at, out * force + spray.drift,
                          life, spray.lean_degrees});
  }
}

void Particles::advance(const physics::Layout& layout) {
  for (Particle& particle : particles_) {
    particle.at = particle.at + particle.velocity;
    particle.velocity =
        particle.velocity * particle.speck->kept_speed + Point{0, particle.speck->gravity};
    ++particle.age_ticks;
  }
  std::erase_if(particles_, [&](const Particle& one) {
    return one.age_ticks >= one.life_ticks ||
           (one.speck->is_bubble && !layout.square(tile_at(one.at - Point{0, 0.2F})).wet);
  });
}

void Particles::draw(const Scene& scene) const {
  for (const Particle& particle : particles_) {
    const Point at = particle.at + particle.velocity * scene.blend;
    if (!scene.shows(at) || (particle.speck->is_flash && !scene.options.flashes)) continue;
    scene.put("effects/particle",
              {.clip = particle.speck->clip,
               .phase = (particle.age_ticks + scene.blend) / particle.life_ticks,
               .lean_degrees = particle.lean_degrees},
              at, particle.colour, particle.size);
  }
}

}  // namespace hollowrun::render
