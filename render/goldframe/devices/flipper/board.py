"""The hardware round the processor: the keys, the SD card, the clock and the spare memory."""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import NamedTuple

from goldframe.devices.flipper.machine import Machine

SECTOR_BYTES, SECTORS = 512, 512 * 1024
_BLANK = bytes(SECTOR_BYTES)
_EPOCH = datetime(2000, 1, 1)  # where the clocks of other devices stand too
_DATE_FIELDS = ("year", "month", "day", "hour", "minute", "second")
_CYCLES_A_SECOND = 64_000_000
_POOL_BYTES = 16 * 1024  # about what the radio's core leaves of the second RAM
_OK, _ERROR = 0, 0xFFFFFFFF


class _Key(NamedTuple):
    gpio: int
    register: int
    mask: int
    is_inverted: bool


class BoardState(NamedTuple):
    sectors: dict[int, bytes]
    clock_at_zero: datetime


class Board:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._sectors: dict[int, bytes] = {}
        self._clock_at_zero = _EPOCH
        self._handlers: dict[int, tuple[int, int]] = {}
        self._pool_used = 0
        self.keys = dict(self._read_keys())
        for index, (name, key) in enumerate(self.keys.items()):
            machine.c.key_registers[index] = key.register
            self.set_key(name, False)
        machine.trap("furi_hal_gpio_add_int_callback", self._note_handler)
        machine.trap("furi_hal_sd_read_blocks", self._read_sectors)
        machine.trap("furi_hal_sd_write_blocks", self._write_sectors)
        machine.trap("furi_hal_sd_info", self._describe_card)
        machine.trap("furi_hal_rtc_get_datetime", self._read_clock)
        machine.trap("furi_hal_rtc_set_datetime", self._set_clock)
        machine.trap("furi_hal_clock_init*", self._set_speed)
        if "__sram2b_start__" in machine.firmware.addresses:
            machine.trap("furi_hal_memory_alloc", self._take_from_pool)

    def save(self) -> BoardState:
        return BoardState(self._sectors.copy(), self._clock_at_zero)

    def restore(self, state: BoardState) -> None:
        self._sectors, self._clock_at_zero = state.sectors.copy(), state.clock_at_zero

    def _read_keys(self) -> list[tuple[str, _Key]]:
        machine, firmware = self._machine, self._machine.firmware
        first, step = firmware.addresses["input_pins"], firmware.members["InputPin"].size
        count = min(machine.number(firmware.addresses["input_pins_count"]), 8)
        keys = []
        for pin in range(first, first + count * step, step):
            name = machine.string(machine.member(pin, "InputPin.name")).decode(errors="replace")
            gpio, levels = (
                machine.member(pin, "InputPin.gpio"),
                firmware.members["GPIO_TypeDef.IDR"],
            )
            register = machine.member(gpio, "GpioPin.port") + levels.offset
            wiring = machine.member(gpio, "GpioPin.pin"), machine.member(pin, "InputPin.inverted")
            keys.append((name.lower(), _Key(gpio, register, wiring[0], bool(wiring[1]))))
        return keys

    def set_key(self, name: str, is_down: bool) -> None:
        """Its pin changes, and interrupts. The rest is the firmware's own input service."""
        machine, key = self._machine, self.keys[name]
        levels = machine.lib.machine_register(machine.c, key.register)
        levels[0] = levels[0] & ~key.mask | key.mask * (is_down != key.is_inverted)
        if handler := self._handlers.get(key.gpio):
            machine.lib.machine_interrupt(machine.c, *handler)

    def _note_handler(self) -> None:
        gpio, handler, argument = map(self._machine.get, range(3))
        if not self._machine.state.has_launched:
            self._handlers[gpio] = handler, argument

    def _read_sectors(self) -> int:
        address, first, count = map(self._machine.get, range(3))
        if first + count > SECTORS:
            return _ERROR
        sectors = (self._sectors.get(number, _BLANK) for number in range(first, first + count))
        self._machine.write(address, b"".join(sectors))
        return _OK

    def _write_sectors(self) -> int:
        address, first, count = map(self._machine.get, range(3))
        if first + count > SECTORS:
            return _ERROR
        for index in range(count):
            data = self._machine.read(address + index * SECTOR_BYTES, SECTOR_BYTES)
            self._sectors[first + index] = _BLANK if data == _BLANK else data.ljust(SECTOR_BYTES)
        return _OK

    def _describe_card(self) -> int:
        self._machine.set_members(
            self._machine.get(0),
            "FuriHalSdInfo",
            capacity=SECTORS * SECTOR_BYTES,
            block_size=SECTOR_BYTES,
            logical_block_count=SECTORS,
            logical_block_size=SECTOR_BYTES,
        )
        return _OK

    def start_clock(self) -> None:
        self._clock_at_zero = _EPOCH - self._uptime

    @property
    def _uptime(self) -> timedelta:
        return timedelta(milliseconds=self._machine.state.ms)

    def _read_clock(self) -> int:
        now = self._clock_at_zero + self._uptime
        fields = {name: getattr(now, name) for name in _DATE_FIELDS}
        self._machine.set_members(
            self._machine.get(0), "DateTime", **fields, weekday=now.isoweekday()
        )
        return _OK

    def _set_clock(self) -> int:
        """As on the device, a day or an hour that does not exist is not refused."""
        address = self._machine.get(0)
        year, month, day, hour, minute, second = (
            self._machine.member(address, f"DateTime.{name}") for name in _DATE_FIELDS
        )
        first = datetime(_EPOCH.year + year % 100, (month - 1) % 12 + 1, 1)
        rest = timedelta(days=day - 1, hours=hour, minutes=minute, seconds=second)
        self._clock_at_zero = first + rest - self._uptime
        return _OK

    def _set_speed(self) -> int:
        address = self._machine.firmware.addresses["SystemCoreClock"]
        self._machine.write(address, _CYCLES_A_SECOND.to_bytes(4, "little"))
        return _OK

    def _take_from_pool(self) -> int:
        """The services keep their stacks there, so they take none of the app's heap."""
        size, machine = self._machine.get(0), self._machine
        if machine.state.has_launched or self._pool_used + size > _POOL_BYTES:
            return 0
        self._pool_used += size
        return machine.firmware.addresses["__sram2b_start__"] + self._pool_used - size
