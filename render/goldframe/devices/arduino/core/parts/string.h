/* String, and numbers as text. */

static char* write_digits(unsigned long long value, char* text, int base) {
    int length = 1;
    if(base < 2) base = 10;
    for(unsigned long long rest = value; rest /= base;)
        length++;
    for(text[length] = 0; length--; value /= base)
        text[length] = (char)(value % base + (value % base < 10 ? '0' : 'a' - 10));
    return text;
}

/* Only a decimal has a sign. In any other base, a device's long has 32 bits. */
char* ltoa(long value, char* text, int base) {
    if(value >= 0) return write_digits(value, text, base);
    if(base != 10) return write_digits((uint32_t)value, text, base);
    *text = '-';
    return write_digits(0ULL - value, text + 1, base) - 1;
}

char* itoa(int value, char* text, int base) {
    return ltoa(value, text, base);
}

char* utoa(unsigned value, char* text, int base) {
    return write_digits(value, text, base);
}

char* ultoa(unsigned long value, char* text, int base) {
    return write_digits(value, text, base);
}

/* A half is rounded away from zero, where printf() would go to the even digit. */
char* dtostrf(double value, signed char width, unsigned char decimals, char* text) {
    sprintf(
        text, "%*.*f", width, decimals,
        isfinite(value) && value ? nextafter(value, 2 * value) : value);
    return text;
}

char* strupr(char* text) {
    for(char* c = text; *c; c++)
        *c = (char)toupper((unsigned char)*c);
    return text;
}

char* strlwr(char* text) {
    for(char* c = text; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return text;
}

enum { MOST_DIGITS = 600 }; /* of a double, with all the decimals that can be asked for */

String::String(long long value, unsigned char base) {
    char text[MOST_DIGITS];
    concat((const char*)ltoa(value, text, base));
}

String::String(unsigned long long value, unsigned char base) {
    char text[MOST_DIGITS];
    concat((const char*)write_digits(value, text, base));
}

String::String(double value, unsigned char decimals) {
    char text[MOST_DIGITS];
    concat((const char*)dtostrf(value, 0, decimals, text));
}

String& String::operator=(const String& other) {
    if(this == &other) return *this;
    size = 0;
    concat(other.c_str(), other.size);
    return *this;
}

/* The text may be a part of this string. */
bool String::concat(const char* text, unsigned length) {
    char* longer = (char*)malloc(size + length + 1);
    if(!longer) return false;
    memcpy(longer, c_str(), size);
    memcpy(longer + size, text, length);
    free(bytes);
    bytes = longer;
    bytes[size += length] = 0;
    return true;
}

bool String::startsWith(const String& part, unsigned at) const {
    return at <= size && part.size <= size - at && !memcmp(c_str() + at, part.c_str(), part.size);
}

char& String::operator[](unsigned at) {
    static char outside;
    return at < size ? bytes[at] : (outside = 0);
}

void String::toCharArray(char* to, unsigned room, unsigned from) const {
    snprintf(to, room, "%s", c_str() + min(from, size));
}

int String::indexOf(const String& part, unsigned from) const {
    for(unsigned at = from; at < size; at++)
        if(startsWith(part, at)) return at;
    return -1;
}

int String::lastIndexOf(const String& part, unsigned from) const {
    int at = min(from, size);
    while(at >= 0 && !startsWith(part, at))
        at--;
    return at;
}

String String::substring(unsigned from, unsigned to) const {
    unsigned first = min(min(from, to), size), end = min(max(from, to), size);
    return String(c_str() + first, end - first);
}

void String::replace(const String& old, const String& with) {
    String result;
    unsigned done = 0;
    for(int at; old.size && (at = indexOf(old, done)) >= 0; done = at + old.size)
        result += substring(done, at) + with;
    *this = result + substring(done);
}

void String::remove(unsigned from, unsigned count) {
    if(from < size) *this = substring(0, from) + substring(from + min(count, size - from));
}

void String::toLowerCase() {
    if(bytes) strlwr(bytes);
}

void String::toUpperCase() {
    if(bytes) strupr(bytes);
}

void String::trim() {
    unsigned first = 0, end = size;
    while(first < end && isSpace(bytes[first]))
        first++;
    while(first < end && isSpace(bytes[end - 1]))
        end--;
    *this = substring(first, end);
}
