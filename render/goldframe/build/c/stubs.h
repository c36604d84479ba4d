/* Functions that do nothing and return 0, in every register that a result may come back in. */
#define QUOTE_(text) #text
#define QUOTE(text) QUOTE_(text)
#define SYMBOL(name) "\"" QUOTE(__USER_LABEL_PREFIX__) name "\""

#if defined(__x86_64__)
#define RETURN_ZERO "xorl %eax, %eax\nxorl %edx, %edx\nxorps %xmm0, %xmm0\nxorps %xmm1, %xmm1\nret"
/* For a result that goes into the caller's memory, and for a long double. */
#define FILL_WITH_ZERO(size) \
    "movq %rdi, %rdx\nmovl $" #size ", %ecx\nxorl %eax, %eax\nrep stosb\nmovq %rdx, %rax\nret"
#define LOAD_ZERO "fldz\nret"
#elif defined(__aarch64__)
#define RETURN_ZERO \
    "mov x0, #0\nmov x1, #0\nmovi d0, #0\nmovi d1, #0\nmovi d2, #0\nmovi d3, #0\nret"
#elif GF_STUB_COUNT
#error c.stubs works only on x86-64 and 64-bit ARM
#endif

#ifdef __APPLE__
#define TEXT(code) ".text\n.p2align 4\n" code "\n"
#else
#define TEXT(code) ".pushsection .text\n.p2align 4\n" code "\n.popsection\n"
#endif
/* The directives let the unwinder find the caller, when time runs out in a loop that polls it. */
#define FUNCTION(name, code) \
    __asm__(TEXT(            \
        ".globl " SYMBOL(name) "\n" SYMBOL(name) ":\n.cfi_startproc\n" code "\n.cfi_endproc"));

GF_CALLED_STUBS(FUNCTION)

/* build/undefined.py reads this back from the library. */
#define LIST(name) "gf-stub:" name "\0"
const char gf_stub_names[] = GF_STUBS(LIST) "";
