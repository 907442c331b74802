#include "hollowrun/render/play_view.hpp"

#include "hollowrun/formats/files.hpp"
#include "hud/hud.hpp"
#include "hud/maps.hpp"
#include "play/atmosphere.hpp"
#include "play/darkness.hpp"
#include "play/effects.hpp"
#include "play/firefly.hpp"
#include "play/ghost.hpp"
#include "play/hero.hpp"
#include "play/minds.hpp"
#include "play/objectives.hpp"
#include "play/pack.hpp"
#include "play/retinue.hpp"
#include "play/ripples.hpp"
#include "play/ropes.hpp"
#include "play/secrets.hpp"
#include "play/things.hpp"
#include "works/rigging.hpp"
#include "works/works.hpp"

namespace hollowrun::render {
namespace {

constexpr float kNearbyMarginTiles = 3;
constexpr float kAccustomedSight = 2;  // Enough to see the far side of a jump in the dark.

}  // namespace

struct PlayView::Parts {
  Parts(Canvas& on, Text& letters, Art& figures, const std::filesystem::path& assets,
        const sim::World& played, const sim::Run& run, int of_seat)
      : canvas(on),
        text(letters),
        world(played),
        state(run.state),
        seat(of_seat),
        art(figures),
        glows(on),
        scenery(on, played.level(), formats::text_of(assets)),
        recent(state),
        camera({rect_of(bounds()).width, rect_of(bounds()).height}, player().body),
        hero(art, world.player_tuning()),
        pack(on),
        ropes(played.level()),
        rigging(played.layout()),
        atmosphere(on),
        boss_banner(on),
        maps(on, run.explored) {
    aim(1);
    follow();
  }

  const sim::Player& player() const { return state.players[seat]; }
  TileRect bounds() const { return world.level().tiles.bounds(); }

  View view_at(Point centre) const {
    return view_of(canvas.width(), canvas.height(), centre, tile_px_for(canvas.settled_size()));
  }

  Point view_size() const {
    const Rect visible = view_at({}).visible();
    return {visible.width, visible.height};
  }

  /// Points the view at this moment between ticks, and gives its exact middle.
  Point aim(float blend) {
    const Point centre = camera.centre(blend, view_size(), options.shake_percent / 100.0F);
    view = view_at(centre);
    return centre;
  }

  Scene scene(float blend) {
    return {canvas, art, glows, text, world, state, player(), recent, options, view, blend};
  }

  void follow() {
    hero.observe(scene(1));
    pack.observe(scene(1));
    retinue.observe(scene(1));
    if (ghost) ghost->observe(scene(1));
    ropes.observe(scene(1), ghost ? &ghost->body() : nullptr);
    boss_banner.observe(scene(1));
    maps.observe(shows_anyone_in(scene(1), Maps::minimap_area(view)));
  }

  void draw_level(const Scene& frame) {
    const Light lamp = hero.lamp_light(frame);
    for (int index = 0; index < std::ssize(state.secrets); ++index)
      scenery.show_secret(index, state.secrets[index] != sim::Discovery::hidden);
    scenery.raise_sea(sea_rise_tiles(frame));
    scenery.draw_behind(view, frame.seconds(), std::array{lamp});
    draw_trials(frame);
    rigging.draw(frame);
    darkness.draw(frame, lamp.at, lamp.radius_tiles * kAccustomedSight);
    draw_waymarks(frame);
    draw_tells(frame);
    pack.draw_gazes(frame);
    draw_fittings(frame);
    draw_doors(frame);
    rigging.draw_pulls(frame);
    draw_works(frame);
    ropes.draw(frame);
    draw_loose_things(frame);
    draw_objectives(frame);
    draw_pickups(frame);
    draw_prizes(frame);
    draw_toll(frame);
    if (ghost) ghost->draw(frame);
    retinue.draw(frame);
    pack.draw_bodies(frame);
    hero.draw(frame, drawn_nudge);
    draw_cover(frame, hero.middle(frame.blend));
    draw_sprung_snares(frame);
    draw_stones(frame);
    draw_traps(frame);
    scenery.draw_in_front(view, frame.seconds());
    draw_smoke(frame);
    atmosphere.draw(frame, lamp.at);
    draw_tide(frame);
    effects.draw_particles(frame);
    hero.draw_breath(frame);
    ripples.draw(frame);
    firefly.draw(frame);
    if (options.show_minds) draw_minds(frame);
    pack.draw_marks(frame);
    draw_price_tags(frame);
    draw_cues(frame);
  }

  void draw_hud(const Scene& frame) {
    Effects::draw_pain(frame);
    finds.draw(frame);
    const Rect minimap = Maps::minimap_area(view);
    maps.draw_minimap(frame, hero.middle(frame.blend));
    const std::array pieces{minimap, draw_belongings(frame), draw_task(frame),
                            boss_banner.draw(frame, minimap)};
    for (const Rect piece : pieces) uncover(piece);
    if (ghost) ghost->draw_pointer(frame, pieces);
    draw_key_pointers(frame, pieces);
    pack.draw_approaches(frame, pieces);
  }

  bool shows_anyone_in(const Scene& frame, Rect area) const {
    return hero.area_on(frame).overlaps(area) || pack.shows_in(frame, area);
  }

  void uncover(Rect area) {
    const Scene frame = scene(drawn_blend);
    if (area.width <= 0 || !shows_anyone_in(frame, area)) return;
    const DrawingLimit limit(canvas, {floor_to_int(area.x), floor_to_int(area.y),
                                      round_to_int(area.width) + 1, round_to_int(area.height) + 1});
    pack.draw_bodies(frame);
    hero.draw(frame, drawn_nudge);
    pack.draw_marks(frame);
  }

  Canvas& canvas;
  Text& text;
  const sim::World& world;
  const sim::State& state;
  int seat;
  PlayOptions options;
  Art& art;
  Glows glows;
  Scenery scenery;
  Recent recent;
  Camera camera;
  View view;
  Hero hero;
  Pack pack;
  Retinue retinue;
  Ropes ropes;
  Rigging rigging;
  Atmosphere atmosphere;
  Darkness darkness;
  std::optional<Ghost> ghost;
  Effects effects;
  Ripples ripples;
  Firefly firefly;
  Finds finds;
  BossBanner boss_banner;
  Maps maps;
  // Of the frame last drawn.
  float drawn_blend = 1;
  Point drawn_nudge;
};

PlayView::PlayView(Canvas& canvas, Text& text, Art& art, const std::filesystem::path& assets,
                   const sim::World& world, const sim::Run& run, int seat)
    : parts_(std::make_unique<Parts>(canvas, text, art, assets, world, run, seat)) {}

PlayView::~PlayView() = default;

void PlayView::set_options(const PlayOptions& options) { parts_->options = options; }

void PlayView::observe(const sim::Events& events) {
  Parts& parts = *parts_;
  parts.recent.note(parts.state, events);
  physics::Body body = parts.player().body;
  if (parts.state.outcome != sim::Outcome::playing) body.velocity = {};
  parts.camera.follow(body, parts.player().held, parts.view_size(),
                      prospect_of(parts.player(), parts.state, parts.world));
  parts.aim(1);
  parts.follow();
  const Scene scene = parts.scene(1);
  parts.firefly.observe(scene);
  Atmosphere::observe(scene, parts.camera);
  parts.finds.observe(scene, events);
  const Rect nearby = parts.view.visible().grown(kNearbyMarginTiles);
  parts.ripples.observe(scene, events, nearby);
  parts.effects.observe(scene, events, nearby, parts.camera);
}

void PlayView::draw(float blend) {
  Parts& parts = *parts_;
  blend = std::clamp(blend, 0.0F, 1.0F);
  const float middle = parts.aim(blend).x * parts.view.scale();
  // The view sits on a whole pixel. Rounded apart from it, a running player would flicker by one.
  const bool runs = parts.player().body.velocity.x != 0;
  parts.drawn_blend = blend;
  parts.drawn_nudge = {runs ? (std::round(middle) - middle) / parts.view.scale() : 0, 0};
  const Scene scene = parts.scene(blend);
  parts.draw_level(scene);
  if (parts.options.show_hud) parts.draw_hud(scene);
}

void PlayView::uncover(Rect area) { parts_->uncover(area); }

Point PlayView::on_canvas(Vec place) const { return parts_->view.to_screen(in_tiles(place)); }

void PlayView::show_ghost(const replay::Track& track, int lead_ticks) {
  parts_->ghost.emplace(parts_->scene(1), track, lead_ticks);
}

void PlayView::show_way() { parts_->firefly.call(); }

void PlayView::draw_map(PixelRect area, MapLens& lens) {
  parts_->aim(1);
  parts_->maps.draw_full_map(parts_->scene(1), parts_->hero.middle(1), area, lens);
}

void PlayView::draw_review(PixelRect area, const ReviewReel& reel, float seconds) {
  parts_->aim(1);
  draw_hunt_review(parts_->scene(1), reel, parts_->maps.large_automap(), area, seconds);
}

}  // namespace hollowrun::render
