#pragma once

#include <map>

#include "play/puppet.hpp"

namespace hollowrun::render {

/// The captives that follow the player.
class Retinue {
 public:
  /// Call once a tick.
  void observe(const Scene& scene);
  void draw(const Scene& scene) const;

 private:
  std::map<int, Puppet> puppets_;  // By colour.
};

}  // namespace hollowrun::render
