#pragma once

#include "avr/pgmspace.h"

#include <stdlib.h>

class __FlashStringHelper;
#define FPSTR(text) (reinterpret_cast<const __FlashStringHelper*>(text))
#define F(text) FPSTR(PSTR(text))

class String {
  public:
    String(const char* text = "") {
        concat(text);
    }
    String(const char* text, unsigned length) {
        concat(text, length);
    }
    String(const __FlashStringHelper* text) : String((const char*)text) {
    }
    String(const String& other) : String(other.c_str(), other.size) {
    }
    explicit String(char c) : String(&c, 1) {
    }
    explicit String(unsigned char value, unsigned char base = 10) : String((unsigned)value, base) {
    }
    explicit String(int value, unsigned char base = 10) : String((long long)value, base) {
    }
    explicit String(unsigned value, unsigned char base = 10) : String(value + 0ULL, base) {
    }
    explicit String(long value, unsigned char base = 10) : String((long long)value, base) {
    }
    explicit String(unsigned long value, unsigned char base = 10) : String(value + 0ULL, base) {
    }
    explicit String(long long value, unsigned char base = 10);
    explicit String(unsigned long long value, unsigned char base = 10);
    explicit String(double value, unsigned char decimals = 2);
    ~String() {
        free(bytes);
    }

    String& operator=(const String& other);
    /* Sketches assign numbers and characters too. */
    template <class Value, class = decltype(String(Value()))> String& operator=(Value value) {
        return *this = static_cast<const String&>(String(value));
    }
    explicit operator bool() const {
        return true;
    }

    unsigned length() const {
        return size;
    }
    bool isEmpty() const {
        return !size;
    }
    bool reserve(unsigned) {
        return true;
    }
    const char* c_str() const {
        return bytes ? bytes : "";
    }
    char* begin() {
        return bytes;
    }
    char* end() {
        return bytes + size;
    }
    const char* begin() const {
        return bytes;
    }
    const char* end() const {
        return bytes + size;
    }

    bool concat(const char* text, unsigned length);
    bool concat(const char* text) {
        return text && concat(text, strlen(text));
    }
    template <class Value> bool concat(const Value& value) {
        const String more(value);
        return concat(more.c_str(), more.size);
    }
    template <class Value> String& operator+=(const Value& value) {
        return concat(value), *this;
    }
    friend String operator+(String a, const String& b) {
        return a += b;
    }
#define GF_PLUS_(Type)                                 \
    friend String operator+(String a, Type b) {        \
        return a += b;                                 \
    }                                                  \
    friend String operator+(Type a, const String& b) { \
        return String(a) += b;                         \
    }
    /* clang-format off */
    GF_PLUS_(char) GF_PLUS_(unsigned char) GF_PLUS_(int) GF_PLUS_(unsigned) GF_PLUS_(long)
    GF_PLUS_(unsigned long) GF_PLUS_(long long) GF_PLUS_(unsigned long long) GF_PLUS_(double)

    int compareTo(const String& other) const { return strcmp(c_str(), other.c_str()); }
#define GF_COMPARE_(sign) \
    friend bool operator sign(const String& a, const String& b) { return a.compareTo(b) sign 0; }
    GF_COMPARE_(==) GF_COMPARE_(!=) GF_COMPARE_(<) GF_COMPARE_(>) GF_COMPARE_(<=) GF_COMPARE_(>=)

    bool equals(const String& other) const { return *this == other; }
    /* clang-format on */
    bool equalsIgnoreCase(const String& other) const {
        return !strcasecmp(c_str(), other.c_str());
    }
    bool startsWith(const String& part, unsigned at = 0) const;
    bool endsWith(const String& part) const {
        return startsWith(part, size - part.size);
    }

    char charAt(unsigned at) const {
        return at < size ? bytes[at] : 0;
    }
    char operator[](unsigned at) const {
        return charAt(at);
    }
    char& operator[](unsigned at);
    void setCharAt(unsigned at, char c) {
        (*this)[at] = c;
    }
    void toCharArray(char* to, unsigned room, unsigned from = 0) const;
    void getBytes(unsigned char* to, unsigned room, unsigned from = 0) const {
        toCharArray((char*)to, room, from);
    }

    int indexOf(const String& part, unsigned from = 0) const;
    int indexOf(char c, unsigned from = 0) const {
        return indexOf(String(c), from);
    }
    int lastIndexOf(const String& part, unsigned from = ~0u) const;
    int lastIndexOf(char c, unsigned from = ~0u) const {
        return lastIndexOf(String(c), from);
    }
    String substring(unsigned from, unsigned to = ~0u) const;

    void replace(const String& old, const String& with);
    void replace(char old, char with) {
        replace(String(old), String(with));
    }
    void remove(unsigned from, unsigned count = ~0u);
    void toLowerCase();
    void toUpperCase();
    void trim();

    long toInt() const {
        return atol(c_str());
    }
    float toFloat() const {
        return (float)toDouble();
    }
    double toDouble() const {
        return atof(c_str());
    }

  private:
    char* bytes = nullptr;
    unsigned size = 0;
};
