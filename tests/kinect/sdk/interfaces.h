// The SDK's interfaces with every method in its order, so that the compiler lays out the vtables.
#pragma once
#include "scene.h"

using HRESULT = int32_t;
using UINT = uint32_t;
using BOOLEAN = uint8_t;

constexpr HRESULT S_OK = 0, E_PENDING = 0x8000000A, E_NOTIMPL = 0x80004001, E_ABORT = 0x80004004,
                  E_FAIL = 0x80004005, E_INVALIDARG = 0x80070057;

inline HRESULT misuse(HRESULT result) {
  board().misuses = board().misuses + 1;
  return result;
}

// A slot that the binding has no reason to call. Landing on one means that a slot number is wrong.
#define UNUSED(name) \
  virtual HRESULT name() { return misuse(E_NOTIMPL); }

struct IUnknown {
  UNUSED(QueryInterface)
  virtual UINT AddRef() = 0;
  virtual UINT Release() = 0;
};

struct IBody : IUnknown {
  virtual HRESULT GetJoints(UINT capacity, Joint* joints) = 0;
  UNUSED(GetJointOrientations)
  UNUSED(get_Engaged)
  UNUSED(GetExpressionDetectionResults)
  UNUSED(GetActivityDetectionResults)
  UNUSED(GetAppearanceDetectionResults)
  UNUSED(get_HandLeftState)
  UNUSED(get_HandLeftConfidence)
  UNUSED(get_HandRightState)
  UNUSED(get_HandRightConfidence)
  UNUSED(get_ClippedEdges)
  virtual HRESULT get_TrackingId(uint64_t* id) = 0;
  virtual HRESULT get_IsTracked(BOOLEAN* tracked) = 0;
  UNUSED(get_IsRestricted)
  UNUSED(get_Lean)
  UNUSED(get_LeanTrackingState)
};

struct IBodyFrame : IUnknown {
  virtual HRESULT GetAndRefreshBodyData(UINT capacity, IBody** bodies) = 0;
  virtual HRESULT get_FloorClipPlane(Vector4* floor) = 0;
  virtual HRESULT get_RelativeTime(int64_t* ticks) = 0;
  UNUSED(get_BodyFrameSource)
};

// IDepthFrame and IBodyIndexFrame; the first has two more methods at its end.
template <class Pixel>
struct IPixelFrame : IUnknown {
  virtual HRESULT CopyFrameDataToArray(UINT capacity, Pixel* data) = 0;
  virtual HRESULT AccessUnderlyingBuffer(UINT* capacity, Pixel** buffer) = 0;
  UNUSED(get_FrameDescription)
  UNUSED(get_RelativeTime)
  UNUSED(get_FrameSource)
  UNUSED(get_DepthMinReliableDistance)
  UNUSED(get_DepthMaxReliableDistance)
};

struct IColorFrame : IUnknown {
  UNUSED(get_RawColorImageFormat)
  UNUSED(get_FrameDescription)
  UNUSED(CopyRawFrameDataToArray)
  UNUSED(AccessRawUnderlyingBuffer)
  virtual HRESULT CopyConvertedFrameDataToArray(UINT capacity, uint8_t* data, int32_t format) = 0;
  UNUSED(CreateFrameDescription)
  UNUSED(get_ColorCameraSettings)
  UNUSED(get_RelativeTime)
  UNUSED(get_ColorFrameSource)
};

// All four readers.
struct IFrameReader : IUnknown {
  UNUSED(SubscribeFrameArrived)
  UNUSED(UnsubscribeFrameArrived)
  UNUSED(GetFrameArrivedEventData)
  virtual HRESULT AcquireLatestFrame(IUnknown** frame) = 0;
  UNUSED(get_IsPaused)
  UNUSED(put_IsPaused)
  UNUSED(get_FrameSource)
};

// How all four sources begin.
struct IFrameSource : IUnknown {
  UNUSED(SubscribeFrameCaptured)
  UNUSED(UnsubscribeFrameCaptured)
  UNUSED(GetFrameCapturedEventData)
  UNUSED(get_IsActive)
};

struct IBodyFrameSource : IFrameSource {
  UNUSED(get_BodyCount)
  virtual HRESULT OpenReader(IFrameReader** reader) = 0;
  UNUSED(get_KinectSensor)
  UNUSED(OverrideHandTracking)
  UNUSED(OverrideAndReplaceHandTracking)
};

// The depth, colour and body-index sources, which differ only after OpenReader.
struct IPictureFrameSource : IFrameSource {
  virtual HRESULT OpenReader(IFrameReader** reader) = 0;
  UNUSED(slot8)
  UNUSED(slot9)
  UNUSED(slot10)
  UNUSED(slot11)
};

struct CameraIntrinsics {
  float focalX, focalY, centreX, centreY, radial[3];
};

struct ICoordinateMapper : IUnknown {
  UNUSED(SubscribeCoordinateMappingChanged)
  UNUSED(UnsubscribeCoordinateMappingChanged)
  UNUSED(GetCoordinateMappingChangedEventData)
  UNUSED(MapCameraPointToDepthSpace)
  UNUSED(MapCameraPointToColorSpace)
  UNUSED(MapDepthPointToCameraSpace)
  UNUSED(MapDepthPointToColorSpace)
  UNUSED(MapCameraPointsToDepthSpace)
  virtual HRESULT MapCameraPointsToColorSpace(UINT count, const Point3* points, UINT outCount,
                                              Point2* out) = 0;
  UNUSED(MapDepthPointsToCameraSpace)
  UNUSED(MapDepthPointsToColorSpace)
  UNUSED(MapDepthFrameToCameraSpace)
  virtual HRESULT MapDepthFrameToColorSpace(UINT count, const uint16_t* depth, UINT outCount,
                                            Point2* out) = 0;
  UNUSED(MapColorFrameToDepthSpace)
  UNUSED(MapColorFrameToCameraSpace)
  UNUSED(GetDepthFrameToCameraSpaceTable)
  virtual HRESULT GetDepthCameraIntrinsics(CameraIntrinsics* intrinsics) = 0;
};

struct IKinectSensor : IUnknown {
  UNUSED(SubscribeIsAvailableChanged)
  UNUSED(UnsubscribeIsAvailableChanged)
  UNUSED(GetIsAvailableChangedEventData)
  virtual HRESULT Open() = 0;
  virtual HRESULT Close() = 0;
  virtual HRESULT get_IsOpen(BOOLEAN* isOpen) = 0;
  virtual HRESULT get_IsAvailable(BOOLEAN* isAvailable) = 0;
  virtual HRESULT get_ColorFrameSource(IPictureFrameSource** source) = 0;
  virtual HRESULT get_DepthFrameSource(IPictureFrameSource** source) = 0;
  virtual HRESULT get_BodyFrameSource(IBodyFrameSource** source) = 0;
  virtual HRESULT get_BodyIndexFrameSource(IPictureFrameSource** source) = 0;
  UNUSED(get_InfraredFrameSource)
  UNUSED(get_LongExposureInfraredFrameSource)
  UNUSED(get_AudioSource)
  UNUSED(OpenMultiSourceFrameReader)
  virtual HRESULT get_CoordinateMapper(ICoordinateMapper** mapper) = 0;
  UNUSED(get_UniqueKinectId)
  UNUSED(get_KinectCapabilities)
};
