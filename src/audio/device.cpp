#include "device.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <array>
#include <cstring>
#include <utility>

namespace hollowrun::audio {
namespace {

constexpr int kChannels = 2;
constexpr int kBufferFrames = 16 * kBlockFrames;  // 21 ms.
/// More than this between two buffers means that the device has stalled.
constexpr std::size_t kMostWaitingShots = 64;
/// A sound server that restarts comes back unannounced, so a lost device is looked for a while.
constexpr int kRetryingTicks = seconds(60);
constexpr int kTicksBetweenRetries = seconds(2);

}  // namespace

Device::Device() { open(); }

Device::~Device() {
  close();
  if (has_subsystem_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Device::handle(const SDL_Event& event) {
  if (event.type == SDL_AUDIODEVICEREMOVED && event.adevice.iscapture == 0) {
    close();
    open();
    retrying_ticks_ = kRetryingTicks;
  }
  // Not every system announces a new device, but a player who set one up comes back to the window.
  if (event.type == SDL_AUDIODEVICEADDED ||
      (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED)) {
    open();
  }
}

void Device::tick() {
  if (retrying_ticks_ > 0 && --retrying_ticks_ % kTicksBetweenRetries == 0) open();
}

void Device::direct(const Direction& direction) {
  const std::lock_guard lock(mutex_);
  direction_ = direction;
}

void Device::play(const Shot& shot) {
  const std::lock_guard lock(mutex_);
  if (is_open_ && shots_.size() < kMostWaitingShots) shots_.push_back(shot);
}

void Device::open() {
  has_subsystem_ = has_subsystem_ || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
  if (is_open_ || !has_subsystem_) return;
  // No changes are allowed, so SDL converts for a device that wants another format.
  is_open_ = Mix_OpenAudioDevice(kFramesPerSecond, AUDIO_F32SYS, kChannels, kBufferFrames, nullptr,
                                 0) == 0;
  if (!is_open_) return;
  Mix_HookMusic(
      [](void* device, Uint8* stream, int bytes) {
        static_cast<Device*>(device)->fill({stream, static_cast<std::size_t>(bytes)});
      },
      this);
}

void Device::close() {
  if (!std::exchange(is_open_, false)) return;
  Mix_HookMusic(nullptr, nullptr);
  Mix_CloseAudio();
  shots_.clear();
}

void Device::fill(std::span<std::uint8_t> stream) {
  // Never wait for the game's thread: its news can as well be taken with the next buffer.
  if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) {
    mixer_.direct(direction_);
    for (const Shot& shot : shots_) mixer_.play(shot);
    shots_.clear();
  }
  std::array<float, kBlockFrames * kChannels> frames{};
  for (; stream.size() >= sizeof frames; stream = stream.subspan(sizeof frames)) {
    const Stereo sound = mixer_.mix();
    for (int frame = 0; frame < kBlockFrames; ++frame) {
      frames[frame * kChannels] = sound.left[frame];
      frames[frame * kChannels + 1] = sound.right[frame];
    }
    std::memcpy(stream.data(), frames.data(), sizeof frames);
  }
}

}  // namespace hollowrun::audio
