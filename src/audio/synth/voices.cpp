#include "hollowrun/audio/voice.hpp"

namespace hollowrun::audio {

Voices::Voices(int capacity) { voices_.reserve(capacity); }

void Voices::strike(const Recipe& recipe, Strike strike) {
  if (voices_.size() + recipe.tones.size() > voices_.capacity()) return;
  strike.gain *= recipe.gain;
  for (const Tone& tone : recipe.tones) {
    voices_.emplace_back(tone, strike, static_cast<std::uint32_t>(noise_seeds_.next()));
  }
}

void Voices::add_to(Bus& bus, std::span<const float> faders) {
  for (Voice& voice : voices_) voice.add_to(bus, faders[voice.channel()]);
  std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
}

}  // namespace hollowrun::audio
