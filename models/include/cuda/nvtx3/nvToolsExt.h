/* Profiler annotations. They never touch a buffer, so each does nothing. */
#pragma once
#include <driver_types.h>
#include <stdint.h>

#define NVTX_VERSION 3
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

typedef uint64_t nvtxRangeId_t;
typedef enum nvtxColorType_t { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB } nvtxColorType_t;
typedef enum nvtxMessageType_t { NVTX_MESSAGE_UNKNOWN, NVTX_MESSAGE_TYPE_ASCII } nvtxMessageType_t;
typedef struct nvtxEventAttributes_v2 {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union { uint64_t ullValue; int64_t llValue; double dValue; } payload;
  int32_t messageType;
  union { const char *ascii; const wchar_t *unicode; } message;
} nvtxEventAttributes_t;

static __inline__ int nvtxRangePushA(const char *label) { return 0; }
static __inline__ int nvtxRangePushEx(const nvtxEventAttributes_t *event) { return 0; }
static __inline__ int nvtxRangePop(void) { return 0; }
static __inline__ nvtxRangeId_t nvtxRangeStartA(const char *label) { return 0; }
static __inline__ nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t *event) { return 0; }
static __inline__ void nvtxRangeEnd(nvtxRangeId_t range) {}
static __inline__ void nvtxMarkA(const char *label) {}
static __inline__ void nvtxMarkEx(const nvtxEventAttributes_t *event) {}
static __inline__ void nvtxNameOsThreadA(uint32_t thread, const char *label) {}
static __inline__ void nvtxNameCudaDeviceA(int device, const char *label) {}
static __inline__ void nvtxNameCudaStreamA(cudaStream_t stream, const char *label) {}
static __inline__ void nvtxNameCudaEventA(cudaEvent_t event, const char *label) {}
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxMark nvtxMarkA
