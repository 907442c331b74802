#include <optional>
#include <utility>

#include "campaign/expedition.hpp"
#include "campaign/street.hpp"
#include "campaign/townsfolk.hpp"
#include "hollowrun/app/city_screen.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/journal.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/text/translate.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

using campaign::Premises;
using input::Action;

constexpr int kStreetStepTicks = 11;
constexpr int kSpeechArrivalTicks = seconds(0.15);
constexpr int kCityFadeTicks = seconds(0.25);
constexpr int kBellRingingTicks = seconds(2);
constexpr float kSpeechHeightTiles = 2.1F;
constexpr float kRelicHeightTiles = 0.7F;

void open_ferry(Expedition& expedition, int from) {
  open_menu(expedition.game(), "ferry", [&expedition, from] {
    MenuPage ferry{.title = tr("Where to?"), .place = render::MenuPlace::left};
    for (int city = 0; city < std::ssize(expedition.campaign().cities); ++city) {
      if (city == from) continue;
      const auto sail = [&expedition, city] {
        expedition.game().pop();
        expedition.game().pop();
        open_city(expedition, city);
      };
      ferry.items.push_back({expedition.campaign().island->cities[city].name, sail});
    }
    ferry.items.push_back(back_item(expedition.game()));
    return ferry;
  });
}

class CityWalk : public CityScreen {
 public:
  CityWalk(Expedition& expedition, int city, campaign::Welcome welcome)
      : expedition_(expedition),
        game_(expedition.game()),
        stroll_(campaign(), city),
        welcome_(welcome) {}

  std::string_view name() const override { return "city"; }
  input::Mode input_mode() const override { return input::Mode::play; }
  const campaign::Stroll& stroll() const override { return stroll_; }

  void idle() override { walk({}); }

  void tick(const input::Intent& intent) override {
    // The chart may have taken them elsewhere.
    if (campaign().feet != square_) return game_.pop();
    if (intent.pressed.has(Action::pause) || stroll_.has_left()) return leave();
    if (intent.pressed.has(Action::map)) return open_chart(expedition_);
    const bool uses = intent.pressed.has(Action::up) && !held_.has(physics::Button::up);
    walk(intent.held.buttons());
    if (uses && at_hand_ != nullptr && !remark().offer.empty()) use(at_hand_->premises);
  }

  void draw(float between) override {
    if (!view_) view_.emplace(game_.canvas(), game_.art(), game_.folders().assets, stroll_);
    render::CityScene scene =
        street_scene(campaign(), stroll_, (ticks_ + double{between}) / kTicksPerSecond);
    scene.is_bell_ringing = ticks_ < bell_until_tick_;
    view_->draw(scene, between);
    if (&game_.top() == this) draw_words(between);
    game_.widgets().veil(1 - (static_cast<float>(ticks_) + between) / kCityFadeTicks);
  }

 private:
  campaign::Campaign& campaign() const { return expedition_.campaign(); }

  Remark remark() const {
    return at_hand_ == nullptr ? Remark{}
                               : remark_at(campaign(), stroll_.city(), *at_hand_, welcome_);
  }

  void walk(physics::Buttons buttons) {
    ++ticks_;
    held_ = buttons;
    const physics::Motion motion = stroll_.step(buttons);
    if (view_) view_->observe(buttons);
    const physics::Body& body = stroll_.body();
    const bool strides = body.stance == physics::Stance::grounded && buttons.across() != 0 &&
                         ticks_ % kStreetStepTicks == 0;
    if (strides || motion.jumped || motion.kicked || motion.landing_speed > 0)
      game_.sound().play(audio::Cue::island_step);
    if (const std::optional<int> lap = stroll_.lap_finished()) ring_bell(*lap);
    if (std::exchange(at_hand_, stroll_.lot_at_hand()) != at_hand_) come_by();
  }

  /// A cave that someone speaks of goes on the map.
  void come_by() {
    spoke_tick_ = ticks_;
    if (at_hand_ == nullptr) return;
    const campaign::Request* request = request_of(campaign(), stroll_.city());
    if (at_hand_->premises == Premises::beacon && request != nullptr && !request->is_heard &&
        !request->is_found) {
      answer_request(campaign(), stroll_.city());
      game_.sound().play(audio::Cue::rumour);
      expedition_.save();
    }
    const std::optional<campaign::Trade> trade = trade_at(at_hand_->premises);
    if (const std::optional<int> cave = trade ? prison_of(campaign(), *trade) : std::nullopt) {
      mark_cave(campaign(), *cave);
      expedition_.save();
    }
  }

  void use(Premises premises) {
    game_.sound().play(audio::Cue::menu_select);
    switch (premises) {
      case Premises::inn: return ask_around();
      case Premises::shop: return open_shop(expedition_);
      case Premises::forge: return open_forge(expedition_);
      case Premises::beacon: return hand_over_relic();
      case Premises::stair: return go_down();
      case Premises::ferry: return open_ferry(expedition_, stroll_.city());
      case Premises::maps: return open_chart(expedition_);
      default: break;
    }
  }

  void leave() {
    game_.sound().play(audio::Cue::menu_back);
    game_.pop();
  }

  void ask_around() {
    const std::optional<campaign::Rumour> rumour = hear_rumour(campaign());
    if (!rumour || !rumour->is_news) return game_.tell(tr("Nobody knows of another open cave."));
    welcome_ = {.rumour = rumour};
    spoke_tick_ = ticks_;
    game_.sound().play(audio::Cue::rumour);
    expedition_.save();
  }

  void hand_over_relic() {
    const int gems = answer_request(campaign(), stroll_.city());
    spoke_tick_ = ticks_;
    game_.sound().play(audio::Cue::all_medals);
    game_.tell(tr_plural("The city gives you {} gem.", "The city gives you {} gems.", gems));
    expedition_.save();
  }

  void go_down() {
    const campaign::Place cave{campaign::Place::Kind::cave,
                               cave_under(campaign(), stroll_.city()).value_or(0)};
    campaign().feet = centre_of(entrance_of(campaign(), cave));
    look_around(campaign());
    game_.pop();
    enter_cave(expedition_, CaveOrder(game_, campaign(), cave.index));
  }

  void ring_bell(int lap_ticks) {
    bell_until_tick_ = ticks_ + kBellRingingTicks;
    const int gems = record_lap(campaign(), lap_ticks);
    const bool is_best = campaign().journal.best_lap_ticks == lap_ticks;
    const std::string time = clock_text(lap_ticks);
    game_.sound().play(is_best ? audio::Cue::record : audio::Cue::medal_reached);
    if (gems > 0) {
      game_.tell(tr_plural("{1}! The teacher gives you {0} gem.",
                           "{1}! The teacher gives you {0} gems.", gems, time));
    } else {
      game_.tell(is_best ? tr("{}: your best yet!", time)
                         : tr("{}. Your best is {}.", time,
                              clock_text(campaign().journal.best_lap_ticks)));
    }
    expedition_.save();
  }

  std::string caption() const {
    if (const std::optional<int> lap = stroll_.lap_ticks())
      return tr("Ring the bell: {}", clock_text(*lap));
    const int home = households_home(campaign(), stroll_.city());
    if (home == 0) return tr("Its lamps are out");
    return tr_plural("{} of {} families is home", "{} of {} families are home", home,
                     campaign::kHouseholds);
  }

  render::Hint hint_on(std::string_view move) const {
    if (move == "slide") return {{game_.prompt(Action::down)}, tr("Slide, at a run")};
    return {
        {game_.prompt(Action::jump)},
        move == "kick" ? tr("Kick from wall to wall") : tr("Jump, then again and hold, to glide")};
  }

  render::Hints hints(const Remark& heard) const {
    render::Hints hints{{{game_.prompt(Action::pause)}, tr("Leave")}};
    if (!stroll_.drill().empty()) {
      hints.insert(hints.begin(), hint_on(stroll_.drill()));
    } else if (!heard.offer.empty()) {
      hints.insert(hints.begin(), {{game_.prompt(Action::up)}, heard.offer});
    } else if (at_hand_ != nullptr && at_hand_->premises == Premises::stair) {
      hints.insert(
          hints.begin(),
          {{}, blockage_of(campaign(), cave_under(campaign(), stroll_.city()).value_or(0))});
    } else if (at_hand_ != nullptr && at_hand_->household && heard.speaker.empty()) {
      hints.insert(hints.begin(), {{}, tr("Nobody is home yet")});
    }
    return hints;
  }

  void draw_words(float between) {
    expedition_.view().draw_hud(campaign(), campaign().island->cities[stroll_.city()].name,
                                caption(), game_.settings().text_size);
    const Remark heard = remark();
    game_.widgets().prompt(hints(heard));
    if (heard.speaker.empty() || !view_) return;
    const campaign::Request* request = request_of(campaign(), stroll_.city());
    const bool holds_relic =
        at_hand_->premises == Premises::beacon && request != nullptr && request->is_thanked;
    draw_speech(game_.widgets(),
                view_->over_street(keepers_x_tiles(*at_hand_),
                                   kSpeechHeightTiles + (holds_relic ? kRelicHeightTiles : 0)),
                heard.speaker, heard.words,
                (static_cast<float>(ticks_ - spoke_tick_) + between) / kSpeechArrivalTicks);
  }

  Expedition& expedition_;
  Game& game_;
  campaign::Stroll stroll_;
  campaign::Welcome welcome_;
  Vec square_ = campaign().feet;  // On the island.
  std::optional<render::CityView> view_;
  const campaign::Lot* at_hand_ = nullptr;
  physics::Buttons held_;
  int ticks_ = 0;
  int spoke_tick_ = 0;
  int bell_until_tick_ = 0;
};

}  // namespace

void open_city(Expedition& expedition, int city) {
  const campaign::Welcome welcome = enter_city(expedition.campaign(), city);
  Game& game = expedition.game();
  game.sound().play(is_lit(expedition.campaign(), city) ? audio::Theme::city : audio::Theme::dusk);
  game.sound().play(welcome.healed ? audio::Cue::heal : audio::Cue::enter_city);
  game.push(std::make_unique<CityWalk>(expedition, city, welcome));
  expedition.save();
}

}  // namespace hollowrun::app
