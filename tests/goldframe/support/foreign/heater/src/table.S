#define VALUE 5
    .data
    .globl from_assembly
from_assembly:
    .long VALUE
