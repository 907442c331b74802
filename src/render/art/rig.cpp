#include "art/rig.hpp"

namespace hollowrun::render {
namespace {

/// A Catmull-Rom curve through evenly spaced keys.
float curve_through(const std::vector<float>& keys, float phase, bool loops) {
  const int count = static_cast<int>(keys.size());
  const float place = phase * (loops ? count : count - 1);
  const int before = floor_to_int(place);
  const auto key = [&](int offset) {
    return keys[loops ? (before + offset + count) % count
                      : std::clamp(before + offset, 0, count - 1)];
  };
  const float t = place - before;
  const float leaving = (key(1) - key(-1)) / 2;
  const float arriving = (key(2) - key(0)) / 2;
  const float rise = key(1) - key(0);
  // Between equal keys a part holds still, where the curve would bulge.
  if (rise == 0) return key(0);
  return key(0) + t * (leaving + t * (3 * rise - 2 * leaving - arriving +
                                      t * (leaving + arriving - 2 * rise)));
}

}  // namespace

int Clip::frame_at(float phase) const {
  const float within = loops ? phase - std::floor(phase) : std::clamp(phase, 0.0F, 1.0F);
  return std::min(floor_to_int(within * frames), frames - 1);
}

Joint Clip::joint_at(std::string_view part, int frame) const {
  const auto found = parts.find(part);
  if (found == parts.end()) return {};
  const float phase = static_cast<float>(frame) / (loops ? frames : std::max(1, frames - 1));
  Joint joint;
  const std::array values{&joint.turn_degrees, &joint.shift.x, &joint.shift.y,
                          &joint.scale.x,      &joint.scale.y, &joint.opacity};
  for (std::size_t channel = 0; channel < values.size(); ++channel) {
    const std::vector<float>& keys = found->second[channel];
    if (!keys.empty()) *values[channel] = curve_through(keys, phase, loops);
  }
  if (!found->second.back().empty()) joint.opacity = std::clamp(joint.opacity, 0.0F, 1.0F);
  return joint;
}

const Clip& Rig::clip(std::string_view name) const {
  static const Clip still;
  const auto found = clips.find(name);
  return found == clips.end() ? still : found->second;
}

int Rig::variant_index(int wanted) const {
  return std::clamp(wanted, 0, static_cast<int>(variants.size()) - 1);
}

}  // namespace hollowrun::render
