#include "device.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cstring>

namespace hollowrun::audio {
namespace {

constexpr int kChannels = 2;
constexpr int kBufferFrames = 16 * kBlockFrames;  // 21 ms.
/// More than this between two buffers means that the device has stalled.
constexpr std::size_t kMostWaitingShots = 64;

}  // namespace

Device::Device()
    : keeper_([this] {
        keep_open();
        SDL_TLSCleanup();  // SDL frees its data for a thread only if it started that thread.
      }) {}

Device::~Device() {
  closing_.set_value();
  keeper_.join();
}

void Device::direct(const Direction& direction) {
  const std::lock_guard lock(mutex_);
  direction_ = direction;
}

void Device::play(const Shot& shot) {
  const std::lock_guard lock(mutex_);
  if (is_open_ && shots_.size() < kMostWaitingShots) shots_.push_back(shot);
}

void Device::keep_open() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  // No changes are allowed, so SDL converts for a device that wants another format.
  if (Mix_OpenAudioDevice(kFramesPerSecond, AUDIO_F32SYS, kChannels, kBufferFrames, nullptr, 0) ==
      0) {
    mixer_.emplace();
    is_open_ = true;
    Mix_HookMusic(
        [](void* device, Uint8* stream, int bytes) {
          static_cast<Device*>(device)->fill({stream, static_cast<std::size_t>(bytes)});
        },
        this);
  }
  closed_.wait();
  if (is_open_) {
    Mix_HookMusic(nullptr, nullptr);
    Mix_CloseAudio();
  }
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Device::fill(std::span<std::uint8_t> stream) {
  // Never wait for the game's thread: its news can as well be taken with the next buffer.
  if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) {
    mixer_->direct(direction_);
    for (const Shot& shot : shots_) mixer_->play(shot);
    shots_.clear();
  }
  std::array<float, kBlockFrames * kChannels> frames{};
  for (; stream.size() >= sizeof frames; stream = stream.subspan(sizeof frames)) {
    const Stereo sound = mixer_->mix();
    for (int frame = 0; frame < kBlockFrames; ++frame) {
      frames[frame * kChannels] = sound.left[frame];
      frames[frame * kChannels + 1] = sound.right[frame];
    }
    std::memcpy(stream.data(), frames.data(), sizeof frames);
  }
}

}  // namespace hollowrun::audio
