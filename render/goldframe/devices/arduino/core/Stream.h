#pragma once

#include "Print.h"

class Stream : public Print {
  public:
    virtual int available() = 0;
    virtual int read() = 0;
    virtual int peek() = 0;

    void setTimeout(unsigned long ms) {
        _timeout = ms;
    }
    unsigned long getTimeout() {
        return _timeout;
    }
    bool find(const char* target) {
        return findUntil(target, "");
    }
    bool find(char target) {
        return find(String(target).c_str());
    }
    bool findUntil(const char* target, const char* end);
    long parseInt() {
        return readNumber("-0123456789").toInt();
    }
    float parseFloat() {
        return readNumber("-.0123456789").toFloat();
    }
    size_t readBytes(void* to, size_t room) {
        return readUpTo(-1, to, room);
    }
    size_t readBytesUntil(char end, void* to, size_t room) {
        return readUpTo((uint8_t)end, to, room);
    }
    String readString() {
        return readUpTo(-1);
    }
    String readStringUntil(char end) {
        return readUpTo((uint8_t)end);
    }

  protected:
    unsigned long _timeout = 1000;
    int timedPeek();
    int timedRead() {
        return timedPeek() < 0 ? -1 : read();
    }

  private:
    size_t readUpTo(int end, void* to, size_t room);
    String readUpTo(int end);
    String readNumber(const char* characters);
};
