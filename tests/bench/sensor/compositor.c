// The loops of src/sensor/compositor.ts, as the benchmark's peer.
#include <stdint.h>
#include <string.h>

enum {
  WIDTH = 160,
  HEIGHT = 120,
  CELL = 9,
  LEFT = 240,
  COLOUR_WIDTH = 1920,
  DEPTH_PIXELS = 512 * 424
};
enum { INSET = 2, GAP = 4, SOLID_HITS = 6, ROOM_BRIGHTNESS = 88, BRIGHTNESS_PER_HIT = 28 };
enum { RED_BLUE = 0x00ff00ff, GREEN = 0x0000ff00 };

static uint32_t room[WIDTH * HEIGHT];
static uint8_t hits[WIDTH * HEIGHT];

static void take_colour(const uint32_t *colour) {
  for (int row = 0; row < HEIGHT; row++) {
    const uint32_t *from = colour + (row * CELL + INSET) * COLOUR_WIDTH + LEFT + INSET;
    for (int column = 0; column < WIDTH; column++, from += CELL) {
      uint32_t a = from[0], b = from[GAP], c = from[GAP * COLOUR_WIDTH],
               d = from[GAP * COLOUR_WIDTH + GAP];
      uint32_t red_blue = (a & RED_BLUE) + (b & RED_BLUE) + (c & RED_BLUE) + (d & RED_BLUE);
      uint32_t green = (a & GREEN) + (b & GREEN) + (c & GREEN) + (d & GREEN);
      room[row * WIDTH + column] = (red_blue >> 2 & RED_BLUE) | (green >> 2 & GREEN);
    }
  }
}

static void take_bodies(const uint8_t *body_index, const float *points, int slots) {
  memset(hits, 0, sizeof hits);
  for (int first = 0; first < DEPTH_PIXELS; first += 16) {
    int32_t quads[4];
    memcpy(quads, body_index + first, sizeof quads);
    if ((quads[0] & quads[1] & quads[2] & quads[3]) == -1) continue;
    for (int pixel = first; pixel < first + 16; pixel++) {
      int slot = body_index[pixel];
      if (slot > 7 || !(slots >> slot & 1)) continue;
      double x = ((double)points[2 * pixel] - LEFT) * (1.0 / CELL),
             y = points[2 * pixel + 1] * (1.0 / CELL);
      if (!(x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT)) continue;
      uint8_t *cell = hits + (int)y * WIDTH + (int)x;
      if (*cell < SOLID_HITS) ++*cell;
    }
  }
}

void composite(const uint32_t *colour, const uint8_t *body_index, const float *points, int slots,
               uint32_t *pixels) {
  take_colour(colour);
  take_bodies(body_index, points, slots);
  for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    uint32_t brightness = ROOM_BRIGHTNESS + hits[pixel] * BRIGHTNESS_PER_HIT;
    uint32_t red_blue = (room[pixel] & RED_BLUE) * brightness >> 8 & RED_BLUE;
    pixels[pixel] = 0xff000000 | red_blue | ((room[pixel] & GREEN) * brightness >> 8 & GREEN);
  }
}
