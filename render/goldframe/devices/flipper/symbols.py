"""The firmware's names: what goldframe needs of it, watches, and replaces. A name may be a glob.

No address or offset is written here or anywhere else. All come from the user's firmware.elf.
"""

from __future__ import annotations

# The types whose members are read or written, each with a function whose source uses it.
MEMBERS = {
    ("Canvas", "canvas_commit"): (
        *("orientation", "fb.tile_buf_ptr", "fb.font", "fb.draw_color", "fb.font_decode.dir"),
        *("fb", "fb.width"),
    ),
    ("InputPin", "input_srv"): ("gpio", "inverted", "name"),
    ("GpioPin", "input_srv"): ("port", "pin"),
    ("GPIO_TypeDef", "input_srv"): ("IDR",),
    ("DateTime", "furi_hal_rtc_get_datetime"): (
        *("year", "month", "day", "weekday", "hour", "minute", "second"),
    ),
    ("FuriHalSdInfo", "furi_hal_sd_info"): (
        *("capacity", "block_size", "logical_block_count", "logical_block_size"),
    ),
    ("ELFDebugInfo", "elf_file_init_debug_info"): ("mmap_entry_count", "mmap_entries"),
    ("ELFMemoryMapEntry", "elf_file_init_debug_info"): ("address", "name"),
    ("ElfApiInterface", "elf_file_init_debug_info"): ("api_version_major", "api_version_minor"),
}

# What the machine does by itself, by the MARK constants of c/machine.h. Later ones override.
WATCHED = {
    "VIEW": ("*_draw_callback", "gui_*_draw", "widget_element_*_draw", "view_draw"),
    "PAINTS": (
        *("canvas_draw_bitmap", "canvas_draw_icon*", "canvas_draw_xbm*", "canvas_draw_dot"),
        *("canvas_draw_*box", "canvas_draw_*frame", "canvas_draw_line", "canvas_draw_circle"),
        "canvas_draw_disc",
    ),
    "WRITES": ("canvas_draw_str", "canvas_draw_str_aligned", "canvas_draw_glyph"),
    "STRING": ("u8g2_DrawUTF8",),
    "GLYPH": ("u8g2_DrawGlyph",),
    "TEXT_BOX": ("elements_text_box",),
    "CLEARS": ("u8g2_ClearBuffer",),
    "SCROLLBAR": ("elements_scrollbar*",),
    "COMMITS": ("canvas_commit",),
    "VIEW_PORT": ("view_port_draw",),
    "INPUT": ("view_port_input",),
    "POLLS": (
        *("furi_message_queue_get*", "furi_event_flag_wait", "furi_event_flag_get"),
        *("furi_thread_flags_get", "furi_thread_yield", "furi_stream_buffer_receive"),
        *("furi_semaphore_acquire", "view_port_update"),
    ),
    "WAITS_FOR_FLAGS": ("furi_thread_flags_wait",),
    "NOTED": ("furi_hal_gpio_init*", "onewire_*"),
}
REPLACED = {
    "SWITCHES": ("furi_hal_mpu_set_stack_protection",),
    "IDLES": ("prvIdleTask",),
    "SLEEPS": ("vPortSuppressTicksAndSleep",),
    "RANDOM": ("furi_hal_random_get",),
    "RANDOM_BYTES": ("furi_hal_random_fill_buf",),
    "LOGS": ("furi_log_tx",),
}

# These return the number, and do nothing else. The battery is full, and is not being charged.
CONSTANTS = {
    **dict.fromkeys(("furi_hal_clock_*", "furi_hal_bus_*", "furi_hal_mpu_*"), 0),
    **dict.fromkeys(("furi_hal_os_init", "furi_hal_flash_init", "furi_hal_memory_init"), 0),
    **dict.fromkeys(("furi_hal_debug_*", "furi_hal_light_*", "u8g2_SendBuffer"), 0),
    **dict.fromkeys(("u8x8_hw_spi_stm32", "u8g2_gpio_and_delay_stm32"), 1),
    **dict.fromkeys(("furi_hal_rtc_init*", "furi_hal_rtc_sync_shadow", "furi_hal_rtc_*alarm*"), 0),
    **dict.fromkeys(("furi_hal_sd_presence_init", "furi_hal_sd_init"), 0),
    **{"furi_hal_sd_get_card_state": 0, "furi_hal_sd_is_present": 1},
    **dict.fromkeys(("furi_hal_power_init", "furi_hal_power_is_shutdown_requested"), 0),
    **{"bq25896_*": 0, "bq27220_*": 0, "furi_hal_power_gauge_is_ok": 1},
    **dict.fromkeys(("bq27220_get_state_of_charge", "bq27220_get_state_of_health"), 100),
    **dict.fromkeys(("bq27220_get_voltage", "bq25896_get_vbat_voltage"), 4100),
    **{"bq25896_get_vreg_voltage": 4208, "bq27220_get_*_capacity": 2100},
    **{"bq27220_get_temperature": 2980, "furi_hal_crypto_enclave_verify": 1},
    # The power service calls these, whatever the app does.
    **dict.fromkeys(("furi_hal_i2c_acquire", "furi_hal_i2c_release", "furi_hal_bt_update_*"), 0),
}

# Hardware that is not modelled, as messages call it. Its functions return 0, but for those below.
UNMODELLED = {
    "the sub-GHz radio": ("furi_hal_subghz_*",),
    "NFC": ("furi_hal_nfc_*",),
    "the 125 kHz RFID reader": ("furi_hal_rfid_*",),
    "infrared": ("furi_hal_infrared_*",),
    "iButton": ("furi_hal_ibutton_*",),
    "Bluetooth": ("furi_hal_bt_*",),
    "USB": ("furi_hal_usb_*", "furi_hal_cdc_*", "furi_hal_hid_*"),
    "a serial port": ("furi_hal_serial_*",),
    "I2C": ("furi_hal_i2c_*",),
    "SPI": ("furi_hal_spi_*",),
    "the ADC": ("furi_hal_adc_*",),
    "the AES engine": ("furi_hal_crypto_*",),
    "the GPIO pins": ("furi_hal_pwm_*",),
}
NOTED = {"the GPIO pins": ("furi_hal_gpio_*",), "1-Wire": ("onewire_*",)}
SUCCEED = ("furi_hal_usb_set_config", "furi_hal_subghz_start_async_tx", "furi_hal_spi_bus_*x*")
# These need no hardware after all.
LEFT_ALONE = (
    "furi_hal_subghz_is_frequency_valid",
    "furi_hal_subghz_get_data_gpio",
    "furi_hal_serial_control_*",
    "furi_hal_serial_get_gpio_pin",
    "furi_hal_serial_is_baud_rate_supported",
)

# An app hands these a string, which the firmware draws later. They are listed by its argument.
TAKE_STRINGS = {
    (1,): (
        *("submenu_add_*", "submenu_set_header", "menu_add_item", "text_box_set_text"),
        *("dialog_*_set_header", "dialog_*_text", "popup_set_header", "popup_set_text"),
        *("variable_item_list_add", "variable_item_set_*_text", "variable_item_set_item_label"),
        *("*_input_set_header_text", "button_menu_add_item", "button_menu_set_header"),
    ),
    (1, 2, 3): ("dialog_message_set_buttons",),
    (2,): ("widget_add_button_element", "submenu_change_item_label"),
    (4,): ("button_panel_add_label",),
    (5,): ("widget_add_text_scroll_element",),
    (6,): ("widget_add_string_*",),
    (7,): ("widget_add_text_box_element",),
}
# The firmware's views whose rows scroll past the top and the bottom of the screen.
SCROLLING_VIEWS = (
    *("text_box_view_draw_callback", "widget_element_text_scroll_draw", "menu_draw_callback"),
    *("submenu_view_draw_callback", "variable_item_list_draw_callback"),
    *("button_menu_view_draw_callback", "file_browser_view_draw_callback"),
)
BUTTONS = ("elements_button_*",)
# The app's code should come back from these soon. In any other it may wait for ever.
BRIEF_WAITS = (
    *("furi_mutex_acquire", "furi_record_open", "furi_message_queue_put", "furi_thread_join"),
    *("view_get_model", "view_port_*", "gui_*", "storage_*", "furi_timer_free"),
)
STOP_THE_DEVICE = ("furi_hal_power_reset", "furi_hal_power_off", "furi_hal_power_shutdown")

# Without any other, some app may go wrong or some check be missed, but then it is not there to use.
NEEDED = (
    *dict.fromkeys(user for _, user in MEMBERS),
    *(name for names in REPLACED.values() for name in names),
    *(name for kind in ("WRITES", "GLYPH", "CLEARS", "VIEW_PORT") for name in WATCHED[kind]),
    *("view_port_input", "furi_thread_flags_wait", "vTaskStepTick", "SystemCoreClock"),
    *("flipper_init", "furi_record_open", "furi_delay_ms", "gui_add_view_port"),
    *("input_pins", "input_pins_count", "furi_hal_gpio_add_int_callback"),
    *("furi_hal_sd_read_blocks", "furi_hal_sd_write_blocks", "storage_sd_format"),
    *("storage_common_mkdir", "storage_common_remove"),
    *("storage_file_alloc", "storage_file_open", "storage_file_write"),
    *("storage_file_close", "storage_file_free", "loader_start", "firmware_api_interface"),
    *("flipper_application_alloc_thread", "elf_file_free"),
    "__furi_crash_implementation",
)
