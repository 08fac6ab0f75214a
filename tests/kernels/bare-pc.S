/* Starts a PC without a system, so that a test can run in an emulator without booting one. It loads
 * the rest of the disk, turns on 64-bit mode and AVX-512, and calls main. Bochs prints what is
 * written to port 0xE9, and ends at a word on port 0x8900. */
        .section .boot, "ax"
        .code16
        cli
        xor %ax, %ax
        mov %ax, %ds
        mov %ax, %es
        mov %ax, %ss
        mov $0x7C00, %sp
        mov $rest_of_disk, %si
        mov $0x42, %ah
        int $0x13

        /* Three tables from 0x1000 on map the first 2 MB to themselves. */
        xor %ax, %ax
        mov $0x1000, %di
        mov $0x3000, %cx
        rep stosb
        movw $0x2003, 0x1000
        movw $0x3003, 0x2000
        movw $0x83, 0x3000
        mov $0x1000, %eax
        mov %eax, %cr3
        mov $0x40620, %eax /* wide addresses, SSE, XSAVE */
        mov %eax, %cr4
        mov $0xC0000080, %ecx
        rdmsr
        or $0x100, %eax /* long mode */
        wrmsr
        lgdt segments
        mov $0x80000013, %eax /* paging, protection */
        mov %eax, %cr0
        ljmp $8, $start

        .code64
start:  mov $0x80000, %rsp
        xor %ecx, %ecx
        xor %edx, %edx
        mov $0xE7, %eax /* all vector registers */
        xsetbv
        call __cpu_indicator_init
        mov $__init_array_start, %ebx
1:      cmp $__init_array_end, %ebx
        je 2f
        call *(%rbx)
        add $8, %ebx
        jmp 1b
2:      call sb_queens_avx512_kernel
        test %rax, %rax
        jz 3f
        call main
        test %eax, %eax
        jnz 3f
        mov $verdict, %esi
        mov $(shutdown - verdict), %ecx
        mov $0xE9, %dx
        rep outsb
3:      mov $shutdown, %esi
        mov $8, %ecx
        mov $0x8900, %dx
        rep outsb

        .globl printf
printf: ret

verdict: .ascii "\nok avx512\n"
shutdown: .ascii "Shutdown"
        .balign 8
segments: /* The first is never used, so it holds the table's own size and place. */
        .word 15
        .long segments
        .word 0
        .quad 0x00209A0000000000
rest_of_disk:
        .word 16, 127, 0, 0x7E0
        .quad 1
        .org 510
        .word 0xAA55

        .section .note.GNU-stack, "", @progbits
