
#include <SDL_messagebox.h>

#include <csignal>

#include "cli/console.hpp"
#include "cli/content.hpp"
#include "cli/requests.hpp"
#include "hollowrun/app/launch.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"

namespace hollowrun::app {
namespace cli {
namespace {

Status open_game(Opening opening) {
  const Resources resources = find_resources();
  leave_own_console();
  run_in_window({resources.assets, resources.font, user_folder()}, std::move(opening));
  return Status::fine;
}

Status obey(int count, const char* const* arguments) {
  const auto complain = [in_a_box = is_started_from_icon(count)](const char* fault) {
    say(fault);
    if (in_a_box) SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Hollowrun", fault, nullptr);
  };
  try {
    const Status status = std::visit([](const auto& request) { return carry_out(request); },
                                     read_arguments(count, arguments));
    flush_output();
    return status;
  } catch (const InputError& error) {
    complain(error.what());
  } catch (const std::bad_alloc&) {
    complain("there is not enough memory for that");
  } catch (const std::exception& error) {
    complain(error.what());
    return Status::own_fault;
  }
  return Status::bad_input;
}

}  // namespace

Status carry_out(const Answer& request) {
  print(request.text);
  return Status::fine;
}

Status carry_out(const OpenTitle& /*request*/) { return open_game(AtTitle{}); }

Status carry_out(const PlayLevel& request) {
  const Content content;
  if (formats::names_a_run(request.map)) {
    return open_game(
        InRace{content.load_run(request.map), formats::text_of(request.map.filename())});
  }
  if (!request.map.empty()) return open_game(InMap{content.load_map(request.map)});
  gen::check_recipe(request.recipe, content.zones, content.bestiary);
  return open_game(request.recipe);
}

}  // namespace cli

int run_command_line(int count, const char* const* arguments) {
#ifdef SIGXFSZ
  // Passing a limit on file sizes is then an error to report, like a full disk, and not the end.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  return static_cast<int>(cli::obey(count, arguments));
}

}  // namespace hollowrun::app
