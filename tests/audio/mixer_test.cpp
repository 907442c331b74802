#include <gmock/gmock.h>

#include "audio/recorder.hpp"

namespace hollowrun::audio {
namespace {

using sim::Alarm;

/// Only low, pure tones, beside which any click stands out.
class Mixing : public testing::Test {
 protected:
  static constexpr float kClickKink = 0.002F;

  static Recipes pure_tones() {
    Recipes tones;
    read_recipes(R"(
      sound hum level=-12 vary=0 reverb=0
        sine attack=20 sustain=1 release=100
      sound long level=-12 vary=0 reverb=0
        sine pitch=220 attack=20 hold=3000
      sound varied vary=2 reverb=0
        sine pitch=1000 hold=100 decay=1
      sound tuned tuned vary=0 reverb=0
        sine pitch=1000 hold=100 decay=1
      sound fanfare duck=1000
      sound treble level=-12
        sine pitch=4000 hold=300)",
                 "", tones);
    return tones;
  }

  /// Calm is on the left and chase on the right. It repeats after 4 seconds.
  Score layered() const {
    return read_score(R"(
      score tempo=60 key=D
      part left  hum calm search=-6 pan=-1 reverb=0
      part right hum chase pan=1 reverb=0
      section a
        chords C
        left  a3
        right e3
      form a)",
                      "", recipes);
  }

  Shot shot(const char* name) const { return {.recipe = &recipes.at(name)}; }

  Recording hear(float seconds) {
    mixer.direct(direction);
    Recording sound = record_mix(mixer, seconds);
    everything.insert(everything.end(), sound.begin(), sound.end());
    return sound;
  }

  /// By the zero crossings in a twentieth of a second.
  float hz_heard(const Shot& effect) {
    mixer.play(effect);
    hear(0.02F);
    int crossings = 0;
    float last = 0;
    for (const Stereo& block : hear(0.052F)) {
      for (const float sample : block.left) {
        crossings += static_cast<int>(std::exchange(last, sample) * sample < 0);
      }
    }
    hear(0.1F);
    return static_cast<float>(crossings) / 2 / 0.052F;
  }

  Recipes recipes = pure_tones();
  Score score = layered();
  Direction direction{.score = &score};
  Mixer mixer;
  Recording everything;
};

TEST_F(Mixing, TheMeterAgreesWithTheStandardAndNoticesAClick) {
  int frame = 0;
  const Recording full_scale = record(1, [&] {
    Stereo block;
    for (float& sample : block.left) sample = std::sin(2 * kPi * 997 * ++frame / kFramesPerSecond);
    return block;
  });
  EXPECT_NEAR(levels_of(full_scale).loudness, -3.01, 0.05);

  Recording cut = hear(0.5F);
  cut.resize(cut.size() + 1);
  EXPECT_GT(sharpest_kink(cut), kClickKink);
}

TEST_F(Mixing, LayersRiseQuicklyAndFallSlowly) {
  EXPECT_LT(levels_of(hear(0.5F)).balance, -60);
  direction.alarm = Alarm::chase;
  hear(0.8F);
  EXPECT_GT(levels_of(hear(0.4F)).balance, 60);
  direction.alarm = Alarm::calm;
  EXPECT_GT(levels_of(hear(1)).balance, 6);
  hear(2);
  EXPECT_LT(levels_of(hear(0.4F)).balance, -60);
}

TEST_F(Mixing, NoChangeClicks) {
  const Score other = layered();
  Random random(7);
  for (int change = 0; change < 150; ++change) {
    switch (random.below(7)) {
      case 0: direction.score = random.pick(std::array<const Score*, 3>{&score, &other}); break;
      case 1: direction.paused = !direction.paused; break;
      case 2: direction.suspended = random.percent(30); break;
      case 3: direction.volumes.master = random.between(0, 100); break;
      case 4: mixer.play(shot(random.percent(50) ? "long" : "fanfare")); break;
      default: direction.alarm = static_cast<Alarm>(random.below(3));
    }
    hear(static_cast<float>(random.between(2, 600)) / 1000);
  }
  EXPECT_GT(peak_of(everything), 0.1F);
  EXPECT_LT(sharpest_kink(everything), kClickKink);
}

TEST_F(Mixing, AThemeRepeatsOnTimeWithNoClick) {
  hear(3.96F);
  EXPECT_LT(peak_of(hear(0.036F)), 0.01F);
  EXPECT_GT(peak_of(hear(0.036F)), 0.2F);
  EXPECT_LT(sharpest_kink(everything), kClickKink);
}

TEST_F(Mixing, EachVolumeTurnsDownItsOwnSounds) {
  const auto peaks_at = [&](Volumes volumes) {
    Mixer fresh;
    fresh.direct({.score = &score, .volumes = volumes});
    const float music = peak_of(record_mix(fresh, 0.1F));
    fresh.direct({.volumes = volumes});
    record_mix(fresh, 0.7F);
    fresh.play(shot("long"));
    return std::pair(music, peak_of(record_mix(fresh, 0.1F)));
  };
  const auto about = [](float peak) { return testing::FloatNear(peak, peak / 50); };
  const auto [music, effect] = peaks_at({});
  EXPECT_THAT(peaks_at({.master = 50}), testing::Pair(about(music / 4), about(effect / 4)));
  EXPECT_THAT(peaks_at({.music = 0}), testing::Pair(testing::Lt(1e-6), about(effect)));
  EXPECT_THAT(peaks_at({.effects = 0}), testing::Pair(about(music), 0));
}

TEST_F(Mixing, MusicMakesWayForAFanfareAndComesBack) {
  const float usual = peak_of(hear(0.2F));
  mixer.play(shot("fanfare"));
  hear(0.7F);
  EXPECT_LT(peak_of(hear(0.2F)), usual / 4);
  hear(1);
  EXPECT_NEAR(peak_of(hear(0.2F)), usual, usual / 10);
}

TEST_F(Mixing, ASuspendedGameFallsSilent) {
  mixer.play(shot("long"));
  hear(0.2F);
  direction.suspended = true;
  hear(0.05F);
  EXPECT_EQ(peak_of(hear(0.2F)), 0);
}

TEST_F(Mixing, APileOfEffectsIsLimitedWithoutClipping) {
  for (int copy = 0; copy < 500; ++copy) mixer.play(shot("long"));
  hear(1);
  EXPECT_NEAR(peak_of(everything), Limiter::kCeiling, 1e-4);
  // Clipped, this tone would have kinks of about 0.3.
  EXPECT_LT(sharpest_kink(everything), 0.02F);
}

TEST_F(Mixing, EffectsVaryInPitchWithinTheirRecipesRange) {
  direction.volumes.music = 0;
  std::vector<float> pitches(30);
  for (float& hz : pitches) hz = hz_heard(shot("varied"));
  std::sort(pitches.begin(), pitches.end());
  EXPECT_THAT(pitches.front(), testing::FloatNear(910, 35));
  EXPECT_THAT(pitches.back(), testing::FloatNear(1100, 35));
}

TEST_F(Mixing, ATunedEffectTakesTheKeyOfTheMusic) {
  direction.volumes.music = 0;
  hear(0.1F);
  EXPECT_NEAR(hz_heard(shot("tuned")), 1000 * ratio_of_semitones(2), 15);
}

TEST_F(Mixing, AShotIsPannedAndMuffled) {
  const auto levels = [&](float pan, float muffle) {
    Mixer fresh;
    fresh.play({.recipe = &recipes.at("treble"), .pan = pan, .muffle = muffle});
    return levels_of(record_mix(fresh, 0.4F));
  };
  EXPECT_GT(levels(0.6F, 0).balance, 6);
  EXPECT_LT(levels(-0.6F, 0).balance, -6);
  EXPECT_NEAR(levels(0.6F, 0).loudness, levels(0, 0).loudness, 1);
  EXPECT_LT(levels(0, 1).loudness, levels(0, 0).loudness - 12);
}

TEST(Reverb, IsAboutAsLoudAsItsInputInAnyRoom) {
  for (const float decay_seconds : {0.5F, 1.5F, 4.0F}) {
    Recipes recipes;
    read_recipes("sound hiss\n noise bandpass=900 q=2 hold=3000", "", recipes);
    const Recording dry = record_recipe(recipes.at("hiss"));
    Reverb reverb(decay_seconds);
    Recording wet(dry.size());
    for (std::size_t block = 0; block < dry.size(); ++block)
      reverb.add_to(wet[block], dry[block].left);
    // One side of a centred sound is 3 dB under the whole.
    EXPECT_NEAR(levels_of(wet).loudest_moment + 3, levels_of(dry).loudest_moment, 2.5)
        << decay_seconds;
  }
}

TEST(Reverb, DiesAwayInAboutItsDecayTime) {
  Reverb reverb(2);
  Block input;
  input.fill(1);
  const Recording tail = record(1.6F, [&] {
    Stereo sound;
    reverb.add_to(sound, std::exchange(input, {}));
    return sound;
  });
  const auto loudness_from = [&](std::size_t block) {
    return levels_of(std::span(tail).subspan(block, 300)).loudest_moment;
  };
  EXPECT_NEAR(loudness_from(150) - loudness_from(900), 30, 4);  // One second apart.
}

}  // namespace
}  // namespace hollowrun::audio
