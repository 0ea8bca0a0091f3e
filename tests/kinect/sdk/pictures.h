// The two cameras, and the pictures that they take of a crowd.
#pragma once
#include "scene.h"

struct Camera {
  int width, height;
  float focal, centreX, centreY, baselineM;

  Point2 project(Point3 p) const {
    if (p.z <= 0) return {-INFINITY, -INFINITY};
    return {centreX + focal * (p.x + baselineM) / p.z, centreY - focal * p.y / p.z};
  }
};

// Another unit than the one in nominal_camera.ts, so that only this device's mapper fits them.
constexpr Camera DEPTH{512, 424, 365.1f, 254.9f, 205.6f, 0};
constexpr Camera COLOUR{1920, 1080, 1065, 946, 534, 0.052f};
constexpr uint16_t WALL_MM = 4400;
constexpr uint8_t NO_BODY = 255;

// 0xAABBGGRR. The tests tell a person from the room by red against blue.
constexpr uint32_t WALL = 0xffc8b090, SKIRTING = 0xffa08868, CARPET = 0xff906850;
constexpr uint32_t SKIN = 0xff80a8e8, SHIRT = 0xff3040e0, TROUSERS = 0xff3078d0;

struct Limb {
  int from, to;
  float radiusM;
  uint32_t colour;
};

constexpr Limb LIMBS[] = {
    {12, 13, .08f, TROUSERS}, {13, 14, .06f, TROUSERS}, {14, 15, .05f, SKIN},
    {16, 17, .08f, TROUSERS}, {17, 18, .06f, TROUSERS}, {18, 19, .05f, SKIN},
    {0, 1, .15f, SHIRT},      {1, 20, .13f, SHIRT},     {4, 8, .07f, SHIRT},
    {2, 3, .05f, SKIN},       {3, 3, .11f, SKIN},       {4, 5, .05f, SHIRT},
    {5, 7, .05f, SKIN},       {8, 9, .05f, SHIRT},      {9, 11, .05f, SKIN},
};

// Calls plot(pixel, slot, metres, colour) over every limb of everyone, the farthest person first.
template <class Plot>
void drawCrowd(const Crowd& crowd, const Camera& camera, Plot plot) {
  std::array<int, BODY_COUNT> slots{0, 1, 2, 3, 4, 5};
  auto distance = [&](int slot) { return crowd[slot].pose.joints[0].position.z; };
  std::sort(slots.begin(), slots.end(), [&](int a, int b) { return distance(a) > distance(b); });
  for (int slot : slots) {
    for (const Limb& limb : LIMBS) {
      const Joint &from = crowd[slot].pose.joints[limb.from],
                  &to = crowd[slot].pose.joints[limb.to];
      if (from.state == 0 || to.state == 0 || std::min(from.position.z, to.position.z) < .1f)
        continue;
      Point2 a = camera.project(from.position), b = camera.project(to.position);
      float z = (from.position.z + to.position.z) / 2, radius = limb.radiusM * camera.focal / z;
      float dx = b.x - a.x, dy = b.y - a.y, inverse = 1 / std::max(dx * dx + dy * dy, 1e-6f);
      int left = std::max(std::min(a.x, b.x) - radius, 0.f);
      int top = std::max(std::min(a.y, b.y) - radius, 0.f);
      int right = std::min(std::max(a.x, b.x) + radius, camera.width - 1.f);
      int bottom = std::min(std::max(a.y, b.y) + radius, camera.height - 1.f);
      for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
          float along = std::clamp(((x - a.x) * dx + (y - a.y) * dy) * inverse, 0.f, 1.f);
          float offX = x - a.x - along * dx, offY = y - a.y - along * dy;
          if (offX * offX + offY * offY <= radius * radius)
            plot(y * camera.width + x, slot, z, limb.colour);
        }
      }
    }
  }
}

inline void draw(const Crowd& crowd, std::vector<uint16_t>& depth) {
  bool blind = scene.has("no_depth");
  depth.assign(DEPTH.width * DEPTH.height, blind ? 0 : WALL_MM);
  if (!blind)
    drawCrowd(crowd, DEPTH, [&](int at, int, float z, uint32_t) { depth[at] = z * 1000; });
}

inline void draw(const Crowd& crowd, std::vector<uint8_t>& index) {
  index.assign(DEPTH.width * DEPTH.height, NO_BODY);
  drawCrowd(crowd, DEPTH, [&](int at, int slot, float, uint32_t) { index[at] = slot; });
}

inline void draw(const Crowd& crowd, std::vector<uint32_t>& colour) {
  colour.resize(COLOUR.width * COLOUR.height);
  for (int y = 0; y < COLOUR.height; y++) {
    std::fill_n(&colour[y * COLOUR.width], COLOUR.width,
                y < 740   ? WALL
                : y < 776 ? SKIRTING
                          : CARPET);
  }
  drawCrowd(crowd, COLOUR, [&](int at, int, float, uint32_t paint) { colour[at] = paint; });
}
