#pragma once

struct SDL_Renderer;

// OpenGL that is emulated on the processor is several times dearer than SDL's software renderer.
namespace hollowrun::app {

/// False if there is surely none. Asking OpenGL would cost a tenth of a second and 100 MiB.
bool may_have_gpu();

/// Call it just after making the renderer.
bool is_emulated(SDL_Renderer& renderer);

}  // namespace hollowrun::app
