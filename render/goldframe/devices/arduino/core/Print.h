#pragma once

#include "Printable.h"
#include "WString.h"

#define BIN 2
#define OCT 8
#define DEC 10
#define HEX 16

class Print {
  public:
    virtual size_t write(uint8_t byte) = 0;
    virtual size_t write(const uint8_t* bytes, size_t count);
    size_t write(const char* text, size_t count) {
        return write((const uint8_t*)text, count);
    }
    size_t write(const char* text) {
        return text ? write(text, strlen(text)) : 0;
    }
    virtual int availableForWrite() {
        return 0;
    }
    virtual void flush() {
    }

    size_t print(const char* text) {
        return write(text);
    }
    size_t print(const __FlashStringHelper* text) {
        return write((const char*)text);
    }
    size_t print(const String& text) {
        return write(text.c_str(), text.length());
    }
    size_t print(const Printable& value) {
        return value.printTo(*this);
    }
    size_t print(char c) {
        return write((uint8_t)c);
    }
    size_t print(unsigned char value, int base = DEC) {
        return print(value + 0ULL, base);
    }
    size_t print(int value, int base = DEC) {
        return print(value + 0LL, base);
    }
    size_t print(unsigned value, int base = DEC) {
        return print(value + 0ULL, base);
    }
    size_t print(long value, int base = DEC) {
        return print(value + 0LL, base);
    }
    size_t print(unsigned long value, int base = DEC) {
        return print(value + 0ULL, base);
    }
    size_t print(long long value, int base = DEC);
    size_t print(unsigned long long value, int base = DEC);
    size_t print(double value, int decimals = 2);
    size_t printf(const char* format, ...);

    size_t println() {
        return write("\r\n");
    }
    template <class Value> size_t println(const Value& value) {
        size_t count = print(value);
        return count + println();
    }
    template <class Value> size_t println(Value value, int format) {
        size_t count = print(value, format);
        return count + println();
    }

    int getWriteError() {
        return write_error;
    }
    void clearWriteError() {
        write_error = 0;
    }

  protected:
    void setWriteError(int error = 1) {
        write_error = error;
    }

  private:
    int write_error = 0;
};
