#pragma once

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdint>
#include <system_error>

namespace hollowrun::hardware {

inline constexpr const char* kPanelVariable = "FAKE_HARDWARE_PANEL";

/// The switches and meters of the fake hardware, in a file that a test and the game both map.
/// All zero is an ordinary machine.
struct Panel {
  /// Turns of the game's loop, and the frames that it showed.
  std::atomic<int> turns;
  std::atomic<int> frames;

  // A pad. Its parts are numbered like formats::Control's codes.
  std::atomic<bool> has_pad;
  std::atomic<int> stick_percent;  // To the right.
  std::atomic<int> part_to_tap;    // Plus one. It is zero again once the part is let go.
  std::atomic<int> strongest_rumble;
  std::atomic<bool> is_on_bluetooth;  // Like a PS5 pad, it then rumbles only if SDL was told to.

  // The display.
  std::atomic<bool> is_dense;          // Two pixels to a point.
  std::atomic<bool> has_gpu_file;      // /dev/dri exists.
  std::atomic<bool> has_gpu;           // OpenGL does not own up to being emulated.
  std::atomic<int> accelerated_tries;  // At making a renderer.
  std::atomic<int> reset_to_send;      // An SDL event type. A device's reset spoils every texture.
  std::atomic<bool> is_close_clicked;
  std::atomic<int> growth_left_px;  // The window's corner is dragged out by a pixel a frame.
  std::atomic<int> textures_made;
  std::atomic<int> longest_texture_side;

  // With a rate, time passes only while the game sleeps, however busy the machine is.
  std::atomic<int> refresh_hertz;
  struct Frame {
    std::int64_t nanoseconds;
    std::size_t hash;
  };
  std::array<Frame, 4096> timed_frames;

  // The disk.
  std::atomic<bool> is_disk_full;
  std::atomic<int> steps_before_kill;  // Of writing files.
  std::atomic<int> torn_percent;       // What gets written, if the last step is a write.
  std::atomic<int> saves_replaced;
  std::atomic<int> main_thread_syncs;

  /// Every text that was lettered or put in a message box, a line each.
  std::atomic<std::size_t> lettered_bytes;
  std::array<char, 1 << 20> lettered;

  /// Asks for a frame that is drawn over kSpoiled. It is false again once `pixels` holds that.
  std::atomic<bool> wants_picture;
  int width;
  int height;
  std::array<std::uint32_t, 5120 * 2880> pixels;
};

/// A colour that the game never draws.
inline constexpr std::uint32_t kSpoiled = 0xffff00ff;

/// Makes the file if need be. Pages that are never touched cost nothing.
inline Panel* map_panel(const char* file) {
  const int descriptor = open(file, O_RDWR | O_CREAT, 0600);
  void* memory = MAP_FAILED;
  if (descriptor >= 0 && ftruncate(descriptor, sizeof(Panel)) == 0) {
    memory = mmap(nullptr, sizeof(Panel), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
  }
  if (memory == MAP_FAILED) throw std::system_error(errno, std::generic_category(), file);
  close(descriptor);
  return static_cast<Panel*>(memory);
}

}  // namespace hollowrun::hardware
