#pragma once

#include <ctype.h>

#define GF_CLASS_(name, test)          \
    inline bool name(int c) {          \
        return test((unsigned char)c); \
    }
GF_CLASS_(isAlpha, isalpha)
GF_CLASS_(isAlphaNumeric, isalnum)
GF_CLASS_(isAscii, isascii)
GF_CLASS_(isControl, iscntrl)
GF_CLASS_(isDigit, isdigit)
GF_CLASS_(isGraph, isgraph)
GF_CLASS_(isHexadecimalDigit, isxdigit)
GF_CLASS_(isLowerCase, islower)
GF_CLASS_(isPrintable, isprint)
GF_CLASS_(isPunct, ispunct)
GF_CLASS_(isSpace, isspace)
GF_CLASS_(isUpperCase, isupper)
GF_CLASS_(isWhitespace, isblank)

inline int toLowerCase(int c) {
    return tolower(c);
}

inline int toUpperCase(int c) {
    return toupper(c);
}
