// The four kinds of frame. Each holds its reader up until it is released.
#pragma once
#include <cstring>

#include "counted.h"
#include "pictures.h"

struct Capture {
  Crowd crowd;
  int64_t ticks;
  bool* held;
};

template <class Interface>
struct Frame : Counted<Interface> {
  Capture capture;
  explicit Frame(const Capture& taken) : capture(taken) { *capture.held = true; }
  ~Frame() override { *capture.held = false; }
};

struct Body : Counted<IBody> {
  Sighting sighting;
  explicit Body(const Sighting& seen) : sighting(seen) {}

  HRESULT GetJoints(UINT capacity, Joint* joints) override {
    MAY_FAIL;
    if (capacity != JOINT_COUNT) return misuse(E_INVALIDARG);
    std::copy(sighting.pose.joints.begin(), sighting.pose.joints.end(), joints);
    return S_OK;
  }
  HRESULT get_TrackingId(uint64_t* id) override {
    MAY_FAIL;
    return answer(id, sighting.id);
  }
  HRESULT get_IsTracked(BOOLEAN* tracked) override {
    MAY_FAIL;
    return answer(tracked, sighting.id != 0);
  }
};

struct BodyFrame : Frame<IBodyFrame> {
  using Frame::Frame;

  HRESULT GetAndRefreshBodyData(UINT capacity, IBody** bodies) override {
    if (capacity != BODY_COUNT) return misuse(E_INVALIDARG);
    for (int slot = 0; slot < BODY_COUNT; slot++) {
      // Half way, so that a failure leaves the caller with bodies to release.
      if (slot == BODY_COUNT / 2) MAY_FAIL;
      if (bodies[slot])
        static_cast<Body*>(bodies[slot])->sighting = capture.crowd[slot];
      else
        bodies[slot] = new Body(capture.crowd[slot]);
    }
    return S_OK;
  }

  HRESULT get_FloorClipPlane(Vector4* floor) override {
    MAY_FAIL;
    for (const Sighting& sighting : capture.crowd) {
      if (sighting.id != 0) return answer(floor, sighting.pose.floor);
    }
    return answer(floor, Vector4{});
  }

  HRESULT get_RelativeTime(int64_t* ticks) override {
    MAY_FAIL;
    return answer(ticks, capture.ticks);
  }
};

// A stream's one buffer, which is the frame's only until the frame is released.
template <class Interface, class Pixel>
struct PictureFrame : Frame<Interface> {
  static inline std::vector<Pixel> pixels;

  explicit PictureFrame(const Capture& taken) : Frame<Interface>(taken) {
    draw(taken.crowd, pixels);
  }
  ~PictureFrame() override {
    if (scene.has("scribble")) std::memset(pixels.data(), 0x55, bytes());
  }

  static size_t bytes() { return pixels.size() * sizeof(Pixel); }

  static HRESULT copyTo(void* data, size_t capacityBytes) {
    if (capacityBytes != bytes()) return misuse(E_INVALIDARG);
    std::memcpy(data, pixels.data(), bytes());
    return S_OK;
  }
};

template <class Pixel>
struct PixelFrame : PictureFrame<IPixelFrame<Pixel>, Pixel> {
  using PictureFrame<IPixelFrame<Pixel>, Pixel>::PictureFrame;

  HRESULT CopyFrameDataToArray(UINT capacity, Pixel* data) override {
    MAY_FAIL;
    return this->copyTo(data, capacity * sizeof(Pixel));
  }

  HRESULT AccessUnderlyingBuffer(UINT* capacity, Pixel** buffer) override {
    *capacity = this->pixels.size();
    return answer(buffer, this->pixels.data());
  }
};

struct ColorFrame : PictureFrame<IColorFrame, uint32_t> {
  using PictureFrame::PictureFrame;

  HRESULT CopyConvertedFrameDataToArray(UINT capacity, uint8_t* data, int32_t format) override {
    MAY_FAIL;
    constexpr int32_t RGBA = 1;
    return format == RGBA ? copyTo(data, capacity) : misuse(E_INVALIDARG);
  }
};
