#pragma once

#include "Stream.h"

#define SERIAL_8N1 6

/* Nothing ever arrives. What is sent is shown if the scene crashes. */
class HardwareSerial : public Stream {
  public:
    void begin(unsigned long, int = SERIAL_8N1) {
    }
    void end() {
    }
    int available() override;
    int read() override {
        return available() - 1;
    }
    int peek() override {
        return read();
    }
    int availableForWrite() override {
        return 63;
    }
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
    operator bool() {
        return true;
    }
};

extern HardwareSerial Serial, Serial1;
