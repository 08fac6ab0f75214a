/* A flat image, for where the BIOS puts a boot sector. */
OUTPUT_FORMAT(binary)
SECTIONS {
  . = 0x7C00;
  .image : {
    *(.boot) *(.text* .rodata* .data* .bss*)
    . = ALIGN(8);
    __init_array_start = .;
    *(.init_array*)
    __init_array_end = .;
  }
  /DISCARD/ : { *(.eh_frame .comment .note*) }
}
