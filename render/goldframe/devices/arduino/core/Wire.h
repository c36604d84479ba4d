#pragma once

#include "Arduino.h"

#define BUFFER_LENGTH 32
#define WIRE_HAS_END 1

/* Every address answers, and all that is read from it is zero. */
class TwoWire : public Stream {
  public:
    bool begin(int = 0, int = 0, uint32_t = 0) {
        return true;
    }
    void end() {
    }
    void setClock(uint32_t) {
    }
    void setWireTimeout(uint32_t = 0, bool = false) {
    }
    void onReceive(void (*)(int)) {
    }
    void onRequest(void (*)()) {
    }

    void beginTransmission(int address);
    uint8_t endTransmission(bool stops = true);
    size_t write(uint8_t byte) override;
    size_t write(int byte) {
        return write((uint8_t)byte);
    }
    size_t write(unsigned byte) {
        return write((uint8_t)byte);
    }
    size_t write(long byte) {
        return write((uint8_t)byte);
    }
    size_t write(unsigned long byte) {
        return write((uint8_t)byte);
    }
    using Print::write;

    size_t requestFrom(int address, size_t count, bool stops = true);
    int available() override {
        return unread;
    }
    int peek() override {
        return unread ? 0 : -1;
    }
    int read() override {
        return unread ? (unread--, 0) : -1;
    }

  private:
    int unread = 0, address = 0;
};

extern TwoWire Wire, Wire1;
