#pragma once

#include <optional>
#include <string>

#include "play/scene.hpp"

namespace hollowrun::render {

/// The signs that give away each secret until it is found.
void draw_tells(const Scene& scene);
/// Those that lie in found secrets.
void draw_prizes(const Scene& scene);
/// What a prize is worth or does, as a sentence.
std::string worth_of(const level::Prize& prize);

/// Words over a secret that has just been found, and over its prize as that is held up.
class Finds {
 public:
  /// Call once a tick.
  void observe(const Scene& scene, const sim::Events& events);
  void draw(const Scene& scene) const;

 private:
  struct Find {
    int secret = 0;
    int clock = 0;
    bool is_prize = false;
    std::string heading;
    std::string remark;
  };

  std::optional<Find> latest_;
};

}  // namespace hollowrun::render
