#include "options/options.hpp"

#include "hollowrun/app/game.hpp"
#include "hollowrun/app/menu.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/input/devices.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

using input::Action;
using input::Device;

/// In the order of Action.
constexpr std::array<Message, formats::kActions> kActionLabels{
    marked_in("action", "Left"),
    marked_in("action", "Right"),
    marked_in("action", "Up; use, take"),
    marked_in("action", "Down"),
    marked_in("action", "Jump"),
    marked_in("action", "Throw"),
    marked_in("action", "Sneak"),
    marked_in("action", "Whistle"),
    marked_in("action", "Map"),
    marked_in("action", "Firefly"),
    marked_in("action", "Mind overlay"),
    marked_in("action", "Single step"),
    marked_in("action", "Restart"),
    marked_in("action", "Pause"),
    marked_in("action", "Confirm in menus"),
    marked_in("action", "Back in menus")};

/// Any key or button may be wanted, even Escape, so waiting is the one sure way to cancel.
constexpr int kCaptureTicks = seconds(5);

std::string action_label(Action action) { return tr(kActionLabels[static_cast<int>(action)]); }

std::string bound_labels(const Game& game, Action action, Device device) {
  std::string labels;
  for (const input::Control control : game.settings().bindings.of(action, device)) {
    labels += (labels.empty() ? "" : ", ") + game.devices().label(control);
  }
  return labels;
}

class CaptureScreen final : public MenuScreen {
 public:
  CaptureScreen(Game& game, Action action, Device device)
      : MenuScreen(game, "capture"), action_(action), device_(device) {}

  MenuPage page() override {
    return {.title = action_label(action_),
            .text = {device_ == Device::pad ? tr("Press a button, or push a stick")
                                            : tr("Press a key")}};
  }

  void tick(const input::Intent& intent) override {
    MenuScreen::tick({});
    const bool is_chosen = intent.touched && intent.touched->device == device_;
    if (is_chosen) rebind(*intent.touched);
    if (is_chosen || intent.pressed.has(Action::back) || intent.pointer.clicked ||
        --ticks_left_ == 0) {
      game().pop();
    }
  }

 private:
  render::Hints hints(const MenuPage& /*shown*/) const override {
    const int seconds_left = (ticks_left_ + kTicksPerSecond - 1) / kTicksPerSecond;
    return {{.text = tr("Or wait, to leave it as it is ({})", seconds_left)}};
  }

  void rebind(input::Control control) {
    const formats::Bindings before = game().settings().bindings;
    game().change_settings(
        [&](formats::Settings& settings) { settings.bindings.rebind(action_, control); });
    game().sound().play(audio::Cue::menu_select);
    for (const Action other : formats::kEveryAction) {
      if (formats::compete(action_, other) && before.binds(other, control)) {
        // TRANSLATORS: An action, and the keys or buttons that it has.
        game().tell(tr("{} is now {}", action_label(other), bound_labels(game(), other, device_)));
      }
    }
  }

  Action action_;
  Device device_;
  int ticks_left_ = kCaptureTicks;
};

MenuPage bindings_page(Game& game, Device device) {
  MenuPage page{.title = device == Device::pad ? tr("Pad") : tr("Keyboard")};
  for (const Action action : formats::kEveryAction) {
    const auto capture = [&game, action, device] {
      game.push(std::make_unique<CaptureScreen>(game, action, device));
    };
    page.items.push_back({.label = action_label(action),
                          .choose = capture,
                          .value = bound_labels(game, action, device),
                          .help = device == Device::pad
                                      ? tr("The D-pad, the left stick, A and B always work menus")
                                      : tr("The arrows, Enter and Escape always work menus")});
  }
  page.items.push_back(back_item(game));
  return page;
}

}  // namespace

void open_bindings(Game& game, Device device) {
  open_menu(game, "bindings", [&game, device] { return bindings_page(game, device); });
}

}  // namespace hollowrun::app
