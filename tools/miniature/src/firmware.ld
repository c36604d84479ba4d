/* The STM32WB55's flash and its two RAMs. */
MEMORY {
    flash (rx) : ORIGIN = 0x08000000, LENGTH = 1M
    ram (rw) : ORIGIN = 0x20000000, LENGTH = 192K
}
ENTRY(Reset_Handler)
SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) . = ALIGN(8); } > flash
    .data : { data_start = .; *(.data .data.*) data_end = .; } > ram AT > flash
    .bss : { *(.bss .bss.*) . = ALIGN(8); heap_start = .; end = .; } > ram
    /DISCARD/ : { *(.ARM.exidx*) }
}
data_in_flash = LOADADDR(.data);
main_stack_top = ORIGIN(ram) + LENGTH(ram);
heap_end = main_stack_top - 1K;
__sram2b_start__ = 0x20038000;
