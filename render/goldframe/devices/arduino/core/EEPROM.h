#pragma once

#include "Arduino.h"
#include "avr/eeprom.h"

struct EEPROMClass {
    uint8_t& operator[](int address) {
        return *gf_eeprom_at(address, 1);
    }
    uint8_t read(int address) {
        return (*this)[address];
    }
    void write(int address, uint8_t value) {
        (*this)[address] = value;
    }
    void update(int address, uint8_t value) {
        write(address, value);
    }
    template <class Value> Value& get(int address, Value& value) {
        return eeprom_read_block((void*)&value, address, sizeof value), value;
    }
    template <class Value> const Value& put(int address, const Value& value) {
        return eeprom_write_block((const void*)&value, address, sizeof value), value;
    }
    uint16_t length() {
        return GF_BOARD == GF_BOARD_PLAIN ? E2END + 1 : 1024;
    }

    /* For boards that keep it in flash. */
    bool begin(size_t = 0) {
        return true;
    }
    bool commit() {
        return true;
    }
    void end() {
    }
};

static EEPROMClass EEPROM;
