# Linked into a program whose work is counted. It takes the place of the C library's loops over memory, for the
# C++ library too, so that they are counted as well. At the end it writes all counts to standard error.

        .text

.macro function name
        .globl \name
        .type \name, @function
\name:
.endm

# These count each 64 bytes, so that many small copies cannot hide a few growing ones.
.macro by_size name, count, real
        function \name
        mov %rdx, %rax
        shr $6, %rax
        add %rax, mazegrade_counts+8*\count(%rip)
        mov %rdx, %rcx
        jmp \real@PLT
.endm

        by_size memcpy, 0, __memmove_chk
        by_size memmove, 1, __memmove_chk
        by_size memset, 2, __memset_chk
        by_size memcmp, 3, bcmp

# The jumps of these two are counted as the program's own are.
        function strlen
        mov $-1, %rax
1:      inc %rax
        cmpb $0, (%rdi,%rax)
        jne 1b
        ret

        function memchr
        lea -1(%rdi), %rax
1:      inc %rax
        sub $1, %rdx
        jc 2f
        cmp %sil, (%rax)
        jne 1b
        ret
2:      xor %eax, %eax
        ret

# As floats, which take half the room.
write_counts:
        lea mazegrade_counts(%rip), %rsi
        xor %edx, %edx
1:      cvtsi2ssq (%rsi,%rdx,2), %xmm0
        movss %xmm0, (%rsi,%rdx)
        add $4, %edx
        cmp $4*sites, %edx
        jne 1b
        lea mark(%rip), %rsi
        add $mazegrade_counts-mark, %edx
        mov $2, %edi
        mov $1, %eax                    # write
        syscall
        ret

        .section .fini_array, "aw"
        .quad write_counts

        .data
        .globl mazegrade_counts, mazegrade_spare
        .p2align 3
mazegrade_spare:
        .quad 0
mark:   .ascii "mazegrade-counts"
        .quad sites
mazegrade_counts:
        .zero 8*sites

        .section .note.GNU-stack, "", @progbits
