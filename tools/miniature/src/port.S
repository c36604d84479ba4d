// The table of exceptions, and the switch from one thread's registers to another's.
    .syntax unified
    .thumb

    .section .vectors, "a"
    .word main_stack_top, Reset_Handler
    .org 11 * 4
    .word SVC_Handler
    .org 14 * 4
    .word PendSV_Handler, SysTick_Handler

// The processor has stacked r0-r3, r12, lr, pc and the flags. Bit 4 of lr is clear if the thread
// has used the floating-point unit, and then s0-s15 and FPSCR are stacked too.
    .text
    .thumb_func
PendSV_Handler:
    mrs r0, psp
    lsls r1, lr, #27
    bmi 1f
    vstmdb r0!, {s16-s31}
1:  stmdb r0!, {r4-r11, lr}

// The first thread starts here, with none to save.
    .thumb_func
SVC_Handler:
    bl scheduler_choose
    ldmia r0!, {r4-r11, lr}
    lsls r1, lr, #27
    bmi 2f
    vldmia r0!, {s16-s31}
2:  msr psp, r0
    bx lr
