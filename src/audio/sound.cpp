#include "hollowrun/audio/sound.hpp"

#include "device.hpp"
#include "hollowrun/audio/listener.hpp"

namespace hollowrun::audio {

struct Sound::Parts {
  explicit Parts(const std::filesystem::path& assets_dir) : library(assets_dir) {}

  void play(const Score& score, sim::Alarm alarm) {
    direction.score = &score;
    direction.alarm = alarm;
    direction.paused = false;
    device.direct(direction);
  }

  Library library;
  Listener listener{library};
  Direction direction;
  Device device;  // Last, so that it stops before what it plays is gone.
};

Sound::Sound(const std::filesystem::path& assets_dir)
    : parts_(std::make_unique<Parts>(assets_dir)) {}

Sound::~Sound() = default;

void Sound::play(Theme theme) { parts_->play(parts_->library.theme(theme), sim::Alarm::calm); }

void Sound::play(Cue cue) { parts_->device.play({.recipe = &parts_->library.effect(cue)}); }

void Sound::follow(const sim::State& state, const sim::World& world, const sim::Events& events) {
  const Library& library = parts_->library;
  parts_->play(sim::exit_sealed(state, world) ? library.theme(Theme::warden)
                                              : library.zone_theme(world.level().zone),
               state.outcome == sim::Outcome::playing ? sim::alarm_of(state) : sim::Alarm::calm);
  for (const Shot& shot : parts_->listener.hear(state, world, events)) parts_->device.play(shot);
}

void Sound::set_volumes(Volumes volumes) {
  parts_->direction.volumes = volumes;
  parts_->device.direct(parts_->direction);
}

void Sound::set_paused(bool paused) {
  parts_->direction.paused = paused;
  parts_->device.direct(parts_->direction);
}

void Sound::set_suspended(bool suspended) {
  parts_->direction.suspended = suspended;
  parts_->device.direct(parts_->direction);
}

}  // namespace hollowrun::audio
