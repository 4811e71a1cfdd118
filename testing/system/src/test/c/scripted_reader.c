/* A reader driver for pcscd that leaves every decision to ScriptedReader, behind a Unix socket.
 * Unlike vpcd it notices a card at once, passes control codes on, and can fail in any way.
 *
 * A request is an operation, a number and a length, and then the data. An answer is the driver's
 * result and a length, and then the data. Those fields have four bytes, big-endian. */
#define _POSIX_C_SOURCE 200809L
#include <arpa/inet.h>
#include <ifdhandler.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>

enum { PRESENCE, POWER, TRANSMIT, CONTROL };
enum { POLL_NANOSECONDS = 2000000 };

/* Each reader has its own copy of this library, and pcscd serializes the calls to one. */
static int script = -1;

static RESPONSECODE ask(uint32_t operation, DWORD number, const UCHAR *data, DWORD length,
                        UCHAR *answer, DWORD *capacity) {
  uint32_t request[] = {htonl(operation), htonl((uint32_t)number), htonl((uint32_t)length)};
  uint32_t head[2];
  if (write(script, request, sizeof request) != sizeof request ||
      (length > 0 && write(script, data, length) != (ssize_t)length) ||
      recv(script, head, sizeof head, MSG_WAITALL) != sizeof head) {
    return IFD_NO_SUCH_DEVICE;
  }
  DWORD size = ntohl(head[1]);
  if (size > 0 && (capacity == NULL || size > *capacity ||
                   recv(script, answer, size, MSG_WAITALL) != (ssize_t)size)) {
    return IFD_NO_SUCH_DEVICE;
  }
  if (capacity != NULL) {
    *capacity = size;
  }
  return (RESPONSECODE)ntohl(head[0]);
}

/* NOLINTBEGIN(*-unused-parameter*): pcscd sets these signatures. */
static RESPONSECODE pause_briefly(DWORD lun, int timeout) {
  nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
  return IFD_SUCCESS;
}

RESPONSECODE IFDHCreateChannelByName(DWORD Lun, LPSTR DeviceName) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  (void)snprintf(address.sun_path, sizeof address.sun_path, "%s", DeviceName);
  script = socket(AF_UNIX, SOCK_STREAM, 0);
  int connected = connect(script, (struct sockaddr *)&address, sizeof address) == 0;
  return connected ? IFD_SUCCESS : IFD_NO_SUCH_DEVICE;
}

RESPONSECODE IFDHCreateChannel(DWORD Lun, DWORD Channel) { return IFD_NO_SUCH_DEVICE; }

RESPONSECODE IFDHCloseChannel(DWORD Lun) { return IFD_SUCCESS; }

RESPONSECODE IFDHGetCapabilities(DWORD Lun, DWORD Tag, PDWORD Length, PUCHAR Value) {
  RESPONSECODE (*wait_for_event)(DWORD, int) = pause_briefly;
  if (Tag != TAG_IFD_POLLING_THREAD_WITH_TIMEOUT) {
    return IFD_ERROR_TAG;
  }
  *Length = sizeof wait_for_event;
  memcpy(Value, &wait_for_event, sizeof wait_for_event);
  return IFD_SUCCESS;
}

RESPONSECODE IFDHSetCapabilities(DWORD Lun, DWORD Tag, DWORD Length, PUCHAR Value) {
  return IFD_ERROR_TAG;
}

RESPONSECODE IFDHICCPresence(DWORD Lun) { return ask(PRESENCE, 0, NULL, 0, NULL, NULL); }

RESPONSECODE IFDHPowerICC(DWORD Lun, DWORD Action, PUCHAR Atr, PDWORD AtrLength) {
  return ask(POWER, Action, NULL, 0, Atr, AtrLength);
}

RESPONSECODE IFDHSetProtocolParameters(DWORD Lun, DWORD Protocol, UCHAR Flags, UCHAR PTS1,
                                       UCHAR PTS2, UCHAR PTS3) {
  return IFD_SUCCESS;
}

RESPONSECODE IFDHTransmitToICC(DWORD Lun, SCARD_IO_HEADER SendPci, PUCHAR TxBuffer, DWORD TxLength,
                               PUCHAR RxBuffer, PDWORD RxLength, PSCARD_IO_HEADER RecvPci) {
  return ask(TRANSMIT, 0, TxBuffer, TxLength, RxBuffer, RxLength);
}

RESPONSECODE IFDHControl(DWORD Lun, DWORD dwControlCode, PUCHAR TxBuffer, DWORD TxLength,
                         PUCHAR RxBuffer, DWORD RxLength, LPDWORD pdwBytesReturned) {
  *pdwBytesReturned = RxLength;
  return ask(CONTROL, dwControlCode, TxBuffer, TxLength, RxBuffer, pdwBytesReturned);
}
/* NOLINTEND(*-unused-parameter*) */
