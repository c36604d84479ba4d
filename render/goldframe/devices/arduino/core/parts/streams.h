/* Print, Stream and Serial. */

size_t Print::write(const uint8_t* bytes, size_t count) {
    size_t done = 0;
    while(done < count && write(bytes[done]))
        done++;
    return done;
}

size_t Print::print(long long value, int base) {
    char text[MOST_DIGITS];
    return base ? write(strupr(ltoa(value, text, base))) : write((uint8_t)value);
}

size_t Print::print(unsigned long long value, int base) {
    char text[MOST_DIGITS];
    return base ? write(strupr(write_digits(value, text, base))) : write((uint8_t)value);
}

size_t Print::print(double value, int decimals) {
    if(isnan(value)) return write("nan");
    if(isinf(value)) return write("inf");
    return fabs(value) > UINT32_MAX ? write("ovf") : print(String(value, decimals));
}

size_t Print::printf(const char* format, ...) {
    char* text;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&text, format, values);
    va_end(values);
    if(length < 0) return 0;
    size_t count = write(text, length);
    free(text);
    return count;
}

int Stream::timedPeek() {
    for(unsigned long waited = 0; peek() < 0 && waited < _timeout; waited++)
        delay(1);
    return peek();
}

bool Stream::findUntil(const char* target, const char* end) {
    for(String seen; !seen.endsWith(target); seen += (char)read())
        if((*end && seen.endsWith(end)) || timedPeek() < 0) return false;
    return true;
}

size_t Stream::readUpTo(int end, void* to, size_t room) {
    size_t count = 0;
    for(int c; count < room && (c = timedRead()) >= 0 && c != end;)
        ((uint8_t*)to)[count++] = (uint8_t)c;
    return count;
}

String Stream::readUpTo(int end) {
    String text;
    for(char c; readUpTo(end, &c, 1);)
        text += c;
    return text;
}

String Stream::readNumber(const char* characters) {
    String text;
    int c;
    while((c = timedPeek()) >= 0 && !(c && strchr(characters, c)))
        read();
    for(; c > 0 && strchr(characters + !text.isEmpty(), c); c = timedPeek())
        text += (char)read();
    return text;
}

int HardwareSerial::available() {
    yield();
    return 0;
}

size_t HardwareSerial::write(uint8_t byte) {
    static char line[128];
    static size_t length;
    if(byte != '\r') line[length++] = (char)byte;
    if(byte == '\n' || length == sizeof line) {
        fwrite(line, 1, length, stderr);
        length = 0;
    }
    return 1;
}

BEFORE_THE_SKETCH HardwareSerial Serial, Serial1;
