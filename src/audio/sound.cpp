#include "hollowrun/audio/sound.hpp"

#include "device.hpp"
#include "hollowrun/audio/listener.hpp"

namespace hollowrun::audio {

struct Sound::Output {
  explicit Output(const std::filesystem::path& assets_dir) : library(assets_dir) {}

  Library library;
  Listener listener{library};
  Device device;  // Last, so that it stops before what it plays is gone.
};

Sound::Sound(std::filesystem::path assets_dir) : assets_dir_(std::move(assets_dir)) {}

Sound::~Sound() = default;

void Sound::start() {
  if (output_) return;
  output_ = std::make_unique<Output>(assets_dir_);
  if (theme_) direction_.score = &output_->library.theme(*theme_);
  direct();
}

void Sound::handle(const SDL_Event& event) {
  if (output_) output_->device.handle(event);
}

void Sound::tick() {
  if (output_) output_->device.tick();
}

void Sound::play(Theme theme) {
  theme_ = theme;
  if (output_) direction_.score = &output_->library.theme(theme);
  direction_.alarm = sim::Alarm::calm;
  set_paused(false);
}

void Sound::play(Cue cue) {
  if (output_) output_->device.play({.recipe = &output_->library.effect(cue)});
}

void Sound::follow(const sim::State& state, const sim::World& world, const sim::Events& events) {
  theme_.reset();
  if (!output_) return;
  direction_.score = &output_->listener.score_for(state, world);
  direction_.alarm =
      state.outcome == sim::Outcome::playing ? sim::alarm_of(state) : sim::Alarm::calm;
  set_paused(false);
  for (const Shot& shot : output_->listener.hear(state, world, events)) output_->device.play(shot);
}

void Sound::set_volumes(Volumes volumes) {
  direction_.volumes = volumes;
  direct();
}

void Sound::set_paused(bool paused) {
  direction_.paused = paused;
  direct();
}

void Sound::set_suspended(bool suspended) {
  direction_.suspended = suspended;
  direct();
}

void Sound::direct() {
  if (output_) output_->device.direct(direction_);
}

}  // namespace hollowrun::audio
