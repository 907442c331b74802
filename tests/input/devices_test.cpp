#include "hollowrun/input/devices.hpp"

#include <gmock/gmock.h>

#include "support/events.hpp"

namespace hollowrun::input {
namespace {

using support::key_event;

class Keyboard : public testing::Test {
 protected:
  void press(SDL_Scancode key) { devices.handle(key_event(key, true)); }
  void release(SDL_Scancode key) { devices.handle(key_event(key, false)); }
  void tap(SDL_Scancode key) {
    press(key);
    release(key);
  }
  /// A letter a tick: '#' where the action is held.
  std::string held_over(int ticks, Action action) {
    std::string strip;
    while (ticks-- > 0) strip += devices.take(Mode::play).held.has(action) ? '#' : '.';
    return strip;
  }

  formats::Settings settings;
  Devices devices{settings};
};

TEST_F(Keyboard, TapsBetweenTwoTicksEachGetATick) {
  tap(SDL_SCANCODE_SPACE);
  tap(SDL_SCANCODE_SPACE);
  EXPECT_EQ(held_over(5, Action::jump), "#.#..");
}

TEST_F(Keyboard, LettingGoAndPressingAgainBetweenTwoTicksIsANewPress) {
  press(SDL_SCANCODE_SPACE);
  EXPECT_EQ(held_over(2, Action::jump), "##");
  release(SDL_SCANCODE_SPACE);
  press(SDL_SCANCODE_SPACE);
  EXPECT_EQ(held_over(3, Action::jump), ".##");
}

TEST_F(Keyboard, KeysPressedTogetherActOnTheSameTick) {
  press(SDL_SCANCODE_D);
  press(SDL_SCANCODE_SPACE);
  EXPECT_EQ(devices.take(Mode::play).held, (Actions{Action::right, Action::jump}));
}

TEST_F(Keyboard, KeysGoByPositionWhateverLetterTheyType) {
  constexpr SDL_Keycode kCyrillicEf = 0x444;
  for (const SDL_Keycode letter : {SDL_Keycode{SDLK_q}, kCyrillicEf}) {
    devices.handle(key_event(SDL_SCANCODE_A, true, letter));
    devices.handle(key_event(SDL_SCANCODE_A, false, letter));
    EXPECT_EQ(held_over(2, Action::left), "#.");
  }
}

TEST_F(Keyboard, LosingTheFocusInterruptsAndLeavesNoKeyHeld) {
  press(SDL_SCANCODE_RIGHT);
  devices.take(Mode::play);
  devices.handle(support::window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  const Intent intent = devices.take(Mode::play);
  EXPECT_TRUE(intent.interrupted);
  EXPECT_FALSE(intent.held.any());
}

TEST_F(Keyboard, EnterAndEscapeWorkMenusWhateverTheyAreBoundTo) {
  settings.bindings.rebind(Action::down, {Device::keyboard, SDL_SCANCODE_RETURN});
  settings.bindings.rebind(Action::confirm, {Device::keyboard, SDL_SCANCODE_ESCAPE});
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(devices.take(Mode::menu).pressed, Actions{Action::confirm});
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(devices.take(Mode::menu).pressed, (Actions{Action::back, Action::pause}));
  EXPECT_EQ(devices.prompt(Action::confirm, Mode::menu), "Enter");
}

TEST_F(Keyboard, AHeldDirectionRepeatsAfterAPauseButConfirmDoesNot) {
  press(SDL_SCANCODE_DOWN);
  press(SDL_SCANCODE_RETURN);
  int downs = 0;
  int confirms = 0;
  for (int tick = 0; tick < 60; ++tick) {
    const Actions pressed = devices.take(Mode::menu).pressed;
    downs += static_cast<int>(pressed.has(Action::down));
    confirms += static_cast<int>(pressed.has(Action::confirm));
  }
  EXPECT_EQ(downs, 9);
  EXPECT_EQ(confirms, 1);
}

TEST_F(Keyboard, LettersOnlyTypeWhileAScreenTakesText) {
  tap(SDL_SCANCODE_W);
  devices.handle(support::text_event("ц"));
  EXPECT_FALSE(devices.take(Mode::text).pressed.any());
  EXPECT_EQ(devices.take(Mode::text).typed, "ц");
}

TEST_F(Keyboard, WhatAnInputMethodComposesIsShownAndItsKeysAreItsOwn) {
  devices.handle(support::editing_event("привет"));
  tap(SDL_SCANCODE_RETURN);
  for (int tick = 0; tick < 3; ++tick) {
    const Intent intent = devices.take(Mode::text);
    EXPECT_EQ(intent.composing, "привет");
    EXPECT_EQ(intent.typed, "");
    EXPECT_FALSE(intent.pressed.any());
  }
  devices.handle(support::text_event("привет"));
  tap(SDL_SCANCODE_RETURN);
  const Intent done = devices.take(Mode::text);
  EXPECT_EQ(done.composing, "");
  EXPECT_EQ(done.typed, "привет");
  EXPECT_TRUE(done.pressed.has(Action::confirm));
}

TEST_F(Keyboard, ALongCompositionIsWholeAndOneLeftBehindBlocksNoKey) {
  const std::string text(100, 'a');
  SDL_Event event{.type = SDL_TEXTEDITING_EXT};
  event.editExt.text = SDL_strdup(text.c_str());
  devices.handle(event);
  EXPECT_EQ(devices.take(Mode::text).composing, text);
  EXPECT_EQ(devices.take(Mode::play).composing, "");
  tap(SDL_SCANCODE_SPACE);
  EXPECT_EQ(held_over(2, Action::jump), "#.");
}

/// The prompts for jump, sneak, throw, the firefly and pause, once this pad has been used.
std::vector<std::string> prompts_on(const support::PadModel& model) {
  support::VirtualPad pad(model);
  const formats::Settings settings;
  Devices devices(settings);
  support::pump_events(devices);
  pad.set(SDL_CONTROLLER_BUTTON_A, true);
  support::pump_events(devices);
  devices.take(Mode::play);
  std::vector<std::string> prompts;
  for (const Action action :
       {Action::jump, Action::sneak, Action::toss, Action::hint, Action::pause}) {
    prompts.push_back(devices.prompt(action, Mode::play));
  }
  return prompts;
}

TEST(PadPrompts, NameWhatIsPrintedAtEachPositionAndOnlyPartsThatThePadHas) {
  constexpr Uint16 kSony = 0x054c;
  constexpr Uint16 kNintendo = 0x057e;
  if (const support::VirtualPad pad({kSony, 0x0ce6});
      SDL_GameControllerTypeForIndex(SDL_NumJoysticks() - 1) == SDL_CONTROLLER_TYPE_VIRTUAL) {
    GTEST_SKIP() << "under sdl2-compat a virtual pad cannot pose as another maker's";
  }
  using Prompts = std::vector<std::string>;
  EXPECT_EQ(prompts_on({kSony, 0x0ce6}), (Prompts{"Cross", "R2", "Square", "L1", "Options"}));
  EXPECT_EQ(prompts_on({kNintendo, 0x2009}), (Prompts{"B", "ZR", "Y", "L", "Plus"}));
  EXPECT_EQ(prompts_on({kNintendo, 0x2008}), (Prompts{"B", "ZR", "Y", "L", "Plus"}));
  EXPECT_EQ(prompts_on({kNintendo, 0x2007, 2}), (Prompts{"A", "X", "B", "SL", "Plus"}));
  EXPECT_EQ(prompts_on({kNintendo, 0x2006, 2}),
            (Prompts{"Bottom button", "Right button", "Left button", "SL", "Minus"}));
}

TEST(DeviceHints, MakeSdlReadALabelledPadByPosition) {
  constexpr const char* kByLabel =
      "03000000aaaa0000bbbb000000000000,Pad,a:b1,b:b0,"
      "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,";
  constexpr const char* kByPosition =
      "03000000aaaa0000bbbb000000000000,Pad,a:b0,b:b1,"
      "hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,";
  set_device_hints();
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  SDL_GameControllerAddMapping(kByPosition);
  SDL_GameControllerAddMapping(kByLabel);
  char* mapping = SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(kByLabel));
  EXPECT_THAT(mapping, testing::HasSubstr("a:b0"));
  SDL_free(mapping);
  SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

class Pad : public testing::Test {
 protected:
  void SetUp() override { next(); }
  Intent next() {
    support::pump_events(devices);
    return devices.take(Mode::play);
  }
  Actions with_stick_at(Sint16 x, Sint16 y) {
    pad.push(SDL_CONTROLLER_AXIS_LEFTX, x);
    pad.push(SDL_CONTROLLER_AXIS_LEFTY, y);
    next();
    return next().held;
  }

  support::VirtualPad pad;
  formats::Settings settings;
  Devices devices{settings};
};

TEST_F(Pad, ARestingStickDoesNothingAndASaggingOneOnlyRuns) {
  EXPECT_EQ(with_stick_at(8000, -8000), Actions{});
  EXPECT_EQ(with_stick_at(30000, 13000), Actions{Action::right});
  EXPECT_EQ(with_stick_at(-23000, 23000), (Actions{Action::left, Action::down}));
  EXPECT_EQ(with_stick_at(0, 0), Actions{});
}

TEST_F(Pad, TurningRoundWithASaggingThumbNeverSlides) {
  for (int x = 28000; x >= -28000; x -= 4000) {
    EXPECT_FALSE(with_stick_at(static_cast<Sint16>(x), 17000).has(Action::down)) << x;
  }
  EXPECT_EQ(with_stick_at(0, 24000), Actions{Action::down});
}

TEST_F(Pad, PromptsFollowTheDeviceLastUsed) {
  EXPECT_EQ(devices.prompt(Action::jump, Mode::play), "Space");
  pad.set(SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_EQ(next().held, Actions{Action::jump});
  EXPECT_EQ(devices.prompt(Action::jump, Mode::play), "A");
}

TEST_F(Pad, ConfirmAndBackCanChangePlaces) {
  settings.bindings.rebind(Action::confirm, {Device::pad, SDL_CONTROLLER_BUTTON_B});
  pad.set(SDL_CONTROLLER_BUTTON_A, true);
  support::pump_events(devices);
  EXPECT_EQ(devices.take(Mode::menu).pressed, (Actions{Action::back, Action::jump}));
  EXPECT_EQ(devices.prompt(Action::confirm, Mode::menu), "B");
}

TEST_F(Pad, RumblesAsHardAsTheSettingsAllow) {
  pad.set(SDL_CONTROLLER_BUTTON_A, true);
  next();
  settings.rumble = 50;
  devices.rumble(100, 200);
  EXPECT_EQ(pad.rumble(), SDL_MAX_UINT16 / 2);
}

TEST_F(Pad, PullingItOutInterruptsAndLeavesNothingHeld) {
  with_stick_at(30000, 0);
  pad.unplug();
  const Intent intent = next();
  EXPECT_TRUE(intent.interrupted);
  EXPECT_FALSE(intent.held.any());
}

}  // namespace
}  // namespace hollowrun::input
