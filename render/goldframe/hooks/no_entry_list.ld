/* gcc 12 lists every function that has room for a hook, even the copies of inline functions that
 * the linker drops, and then the link fails. Nothing reads the list. */
SECTIONS { /DISCARD/ : { *(__patchable_function_entries) } } INSERT AFTER .text;
