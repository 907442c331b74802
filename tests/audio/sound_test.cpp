#include "hollowrun/audio/sound.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include <cstring>
#include <thread>

#include "hollowrun/formats/files.hpp"
#include "hollowrun/level/sketch.hpp"
#include "hollowrun/sim/play.hpp"
#include "support/events.hpp"
#include "support/refuses.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::audio {
namespace {

/// SDL's `disk` driver is a device that writes what it is given to a file.
class Loudspeaker : public testing::Test {
 protected:
  Loudspeaker() {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    plug_in();
  }

  void plug_in() const { SDL_setenv("SDL_DISKAUDIOFILE", formats::text_of(file).c_str(), 1); }
  void unplug() const {
    SDL_setenv("SDL_DISKAUDIOFILE", formats::text_of(folder / "not/there").c_str(), 1);
    std::filesystem::remove(file);
  }

  /// The highest samples so far, left and right.
  std::array<float, 2> peaks() const {
    std::array<float, 2> highest{};
    if (!std::filesystem::exists(file)) return highest;
    const std::string bytes = formats::read_file(file, 64 * formats::kMebibyte);
    for (std::size_t index = 0; index < bytes.size() / sizeof(float); ++index) {
      float sample = 0;
      std::memcpy(&sample, &bytes[index * sizeof sample], sizeof sample);
      highest[index % 2] = std::max(highest[index % 2], sample);
    }
    return highest;
  }

  template <typename Act>
  bool repeat_until_heard(Act act) const {
    for (int attempt = 0; attempt < 1000; ++attempt) {
      act();
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      if (peaks()[1] > 0.03F) return true;
    }
    return false;
  }

  support::ScratchFolder folder;
  std::filesystem::path file = folder / "heard.raw";
  sim::World world{level::read_sketch("S..............X\n################")};
  sim::State state = sim::begin(world);
};

TEST_F(Loudspeaker, PlaysAThemeThatWasAskedForBeforeTheStart) {
  Sound sound(support::assets_dir());
  sound.play(Theme::title);
  sound.start();
  EXPECT_TRUE(repeat_until_heard([] {}));
}

TEST_F(Loudspeaker, PlaysAnEventOnItsOwnSide) {
  Sound sound(support::assets_dir());
  sound.set_volumes({.music = 0});
  sound.start();
  const sim::Events events{{sim::Event::Kind::stone_hit, feet_in({10, 0})}};
  ASSERT_TRUE(repeat_until_heard([&] { sound.follow(state, world, events); }));
  const std::array<float, 2> heard = peaks();
  EXPECT_GT(heard[1], 2 * heard[0]);
}

TEST_F(Loudspeaker, WithNoDeviceTheGameGoesOnInSilence) {
  for (const char* missing : {"SDL_DISKAUDIOFILE", "SDL_AUDIODRIVER"}) {
    SDL_setenv(missing, formats::text_of(folder / "not/there").c_str(), 1);
    Sound sound(support::assets_dir());
    sound.start();
    sound.play(Theme::island);
    for (int tick = 0; tick < 1000; ++tick) sound.play(Cue::buy);
    sound.follow(state, world, {});
  }
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

TEST_F(Loudspeaker, SoundBeginsWhenADeviceIsAddedOrThePlayerComesBack) {
  for (const SDL_Event& news : {SDL_Event{.type = SDL_AUDIODEVICEADDED},
                                support::window_event(SDL_WINDOWEVENT_FOCUS_GAINED)}) {
    unplug();
    Sound sound(support::assets_dir());
    sound.play(Theme::title);
    sound.start();
    plug_in();
    sound.handle(news);
    EXPECT_TRUE(repeat_until_heard([] {}));
  }
}

TEST_F(Loudspeaker, SoundMovesToAnotherDeviceWhenItsOwnIsLostOrWaitsForOne) {
  Sound sound(support::assets_dir());
  sound.play(Theme::title);
  sound.start();
  const SDL_Event loss{.type = SDL_AUDIODEVICEREMOVED};
  unplug();
  plug_in();
  sound.handle(loss);
  EXPECT_TRUE(repeat_until_heard([] {}));

  unplug();
  sound.handle(loss);
  plug_in();
  for (int tick = 0; tick < seconds(2); ++tick) sound.tick();
  EXPECT_TRUE(repeat_until_heard([] {}));
}

TEST_F(Loudspeaker, NothingIsReadOrOpenedBeforeTheStart) {
  Sound sound(folder / "no assets");
  sound.play(Cue::menu_move);
  sound.follow(state, world, {});
  EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0);
  EXPECT_THAT([&] { sound.start(); }, support::Refuses("instruments.sounds"));
}

}  // namespace
}  // namespace hollowrun::audio
