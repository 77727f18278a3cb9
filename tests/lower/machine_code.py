"""Reading cubins for sm_90, which needs no disassembler."""

import struct
from collections import Counter

from compiling import run

OPCODES = {0x20: "FMUL", 0x21: "FADD", 0x23: "FFMA", 0x28: "DMUL", 0x29: "DADD", 0x2B: "DFMA"}
OPCODES[0x108] = "MUFU"
WITH_IMMEDIATE = (2, 4)


def build(source, text, *flags):
    """The 128-bit instructions of each function of some CUDA."""
    source.write_text(text)
    run("nvcc", "-arch=sm_90", "-cubin", *flags, source, "-o", source.with_suffix(".cubin"))
    image = source.with_suffix(".cubin").read_bytes()
    table, size, count, names = struct.unpack_from("<Q10x3H", image, 0x28)
    sections = [struct.unpack_from("<I20x2Q", image, table + i * size) for i in range(count)]
    functions = {}
    for name_at, start, length in sections:
        name = image[sections[names][1] + name_at :].partition(b"\0")[0].decode()
        if name.startswith(".text."):
            places = range(start, start + length, 16)
            functions[name[6:]] = [int.from_bytes(image[i : i + 16], "little") for i in places]
    return functions


def only_sets_a_sign(word):
    """-x and |x| are sums with the zero register, where no other instruction can take them in."""
    registers = (word >> 24 & 0xFF, word >> 32 & 0xFF)
    return word & 0xFFF == 0x221 and 0xFF in registers


def arithmetic(instructions):
    """Counts the floating-point instructions by opcode, rounding, flushing and immediate's size."""
    return Counter(
        (
            OPCODES[word & 0x1FF],
            word >> 78 & 7,
            hex(word >> 32 & 0x7FFFFFFF) if word >> 9 & 7 in WITH_IMMEDIATE else None,
        )
        for word in instructions
        if word & 0x1FF in OPCODES and not only_sets_a_sign(word)
    )
