"""Translates the PTX of a probe into C, so that a CPU can run what a GPU would be given.

It knows only the instructions that lastbit's elementwise functions use, and raises on any other.
Threads run one after another. Every register is a word of bits; probes/ptx_machine.h has the rest.
"""

import re

PIECE = re.compile(
    r"""\s*(?: \.(?:version|target|address_size)\b.*
      | (?P<brace>[{}])
      | (?P<label>[\w$]+):
      | (?:\.\w+\s+)?\.(?:func|entry)\s*(?P<head>[^{;]*?\))[^{;()]*(?P<end>;|(?=\{))
      | (?P<statement>[^;]+); )""",
    re.VERBOSE,
)
DECLARATION = re.compile(
    r"(?:\.align (\d+) )?\.[bsuf](\d+) (?:\.ptr [^_]*)?([\w$]+)(?:\[(\d*)\])?(?: ?= ?(.*))?"
)
TYPE = re.compile(r"pred|(?:[bsuf]|bf)\d+(?:x2)?")
RELATIONS = {"eq": "==", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "ne": "!="}
FLOATS = {
    "add": "{0} + {1}",
    "sub": "{0} - {1}",
    "mul": "{0} * {1}",
    "div": "{0} / {1}",
    "fma": "fma({0}, {1}, {2})",
    "rcp": "1 / {0}",
    "sqrt": "sqrt({0})",
    "rsqrt": "1 / sqrt({0})",
    "ex2": "exp2({0})",
    "lg2": "log2({0})",
    "sin": "sin({0})",
    "cos": "cos({0})",
    "tanh": "tanh({0})",
}
# The operands are 64 bits wide here, and extended by their type.
INTEGERS = {
    "add": "(word){0} + {1}",
    "sub": "(word){0} - {1}",
    "mul.lo": "(word){0} * {1}",
    "mul.wide": "(word){0} * {1}",
    "mul.hi": "(__int128)((unsigned __int128){0} * {1}) >> {width}",
    "mad.lo": "(word){0} * {1} + {raw[2]}",
    "mad.wide": "(word){0} * {1} + {raw[2]}",
    "div": "{0} / {1}",
    "rem": "{0} % {1}",
    "neg": "-(word){0}",
    "abs": "{0} < 0 ? -(word){0} : (word){0}",
    "min": "{0} < {1} ? {0} : {1}",
    "max": "{0} > {1} ? {0} : {1}",
    "and": "{0} & {1}",
    "or": "{0} | {1}",
    "xor": "{0} ^ {1}",
    "not": "~{0}",
    "shl": "(uint32_t){raw[1]} < 64 ? {0} << (uint32_t){raw[1]} : 0",
    "shr": "(uint32_t){raw[1]} < 64 ? {0} >> (uint32_t){raw[1]} : {0} >> 63 >> 1",
    "clz": "{0} ? __builtin_clzll({0}) + {width} - 64 : {width}",
    "bfi": "insert({0}, {1}, {2}, {3})",
    "prmt": "permute({0}, {1}, {2})",
    "shf.l.wrap": "({1} << 32 | {0}) << ({2} & 31) >> 32",
    "shf.r.wrap": "({1} << 32 | {0}) >> ({2} & 31)",
}


def name_of(text):
    return "_" + text.replace("%", "r_").replace("$", "S").replace(".", "_")


def raw(operand):
    """A register, a number or an address, as a word."""
    if re.fullmatch(r"0[fFdD]\w+", operand):
        return f"0x{operand[2:]}UL"
    if re.fullmatch(r"-?\d\w*", operand):
        return f"((word){operand.rstrip('U')}UL)"
    if operand.startswith("!"):
        return f"(!{raw(operand[1:])})"
    base, _, offset = operand.strip("[]").partition("+")
    return f"((word){name_of(base.strip())} + {offset or 0})"


def width_of(kind):
    return 1 if kind == "pred" else 32 if "x2" in kind else int(re.search(r"\d+", kind)[0])


def value(operand, kind, flush=False):
    if "f" in kind:
        number = f"from_{kind}({raw(operand)})"
        return f"flushed({number})" if flush else number
    if kind == "pred":
        return f"({raw(operand)} & 1)"
    narrow = f"int{width_of(kind)}_t){raw(operand)})"
    return f"((int64_t)({narrow}" if kind[0] == "s" else f"((word)(u{narrow}"


def assign(register, bits, width=64):
    return "" if register == "_" else f"{name_of(register)} = (word)({bits}) & {2**width - 1}UL;"


def parts(operand):
    return [each.strip() for each in operand.strip("{}()").split(",") if each.strip()]


def move(out, given, width):
    if given.startswith("{"):
        step = width // len(parts(given))
        shifted = (
            f"{value(each, f'u{step}')} << {i * step}" for i, each in enumerate(parts(given))
        )
        return assign(out, " | ".join(shifted))
    step = width // len(parts(out))
    return "".join(
        assign(each, f"{raw(given)} >> {i * step}", step) for i, each in enumerate(parts(out))
    )


def access(op, kind, registers, address):
    size, lanes = width_of(kind) // 8, parts(registers)
    c_type = f"{'u' * (kind[0] != 's')}int{size * 8}_t"
    memory = f"(({c_type} *)checked({raw(address)}, {size * len(lanes)}))"
    if op == "st":
        return "".join(f"{memory}[{i}] = {raw(each)};" for i, each in enumerate(lanes))
    loads = "".join(assign(each, f"at[{i}]") for i, each in enumerate(lanes))
    return f"{{ {c_type} *at = {memory}; {loads} }}"


def compare(relation, a, b):
    unordered = f"({a} != {a} || {b} != {b})"
    if relation in ("nan", "num"):
        return f"{'!' * (relation == 'num')}{unordered}"
    plain = f"{a} {RELATIONS[relation[:2]]} {b}"
    return f"{unordered} || {plain}" if relation[2:] == "u" else f"!{unordered} && {plain}"


def convert(words, kinds, given):
    to, source = kinds
    numbers = [value(each, source, "ftz" in words) for each in given]
    if "x2" in to:
        return f"to_{to[:-2]}({numbers[0]}) << 16 | to_{to[:-2]}({numbers[1]})"
    if set(words) - {"rn", "ftz"} or ("f" in source and "f" not in to):
        raise NotImplementedError
    return f"to_{to}({numbers[0]})" if "f" in to else numbers[0]


def arithmetic(op, words, kind, given):
    """In a floating-point type."""
    sign, flush = f"{1 << width_of(kind) - 1}UL", "ftz" in words
    numbers = [value(each, kind, flush) for each in given]
    if op in ("abs", "neg"):
        bits = f"to_{kind}({numbers[0]})" if flush else raw(given[0])
        return f"{bits} & ~{sign}" if op == "abs" else f"{bits} ^ {sign}"
    if op == "copysign":
        return f"({raw(given[0])} & {sign}) | ({raw(given[1])} & ~{sign})"
    if op in ("min", "max"):
        flags = ", ".join(str(int(each)) for each in (op == "max", "NaN" in words, "abs" in words))
        return f"to_{kind}(extreme({numbers[0]}, {numbers[1]}, {flags}))"
    if "approx" in words:
        high_words = [f"leading_{kind}({each})" for each in numbers]
        return f"approximate_{kind}({FLOATS[op].format(*high_words)})"
    if set(words) - {"rn", "ftz"}:
        raise NotImplementedError
    result = FLOATS[op].format(*numbers)
    return f"to_{kind}(flushed({result}))" if flush else f"to_{kind}({result})"


def instruction(opcode, operands):
    op, *rest = opcode.split(".")
    kinds = [each for each in rest if TYPE.fullmatch(each)]
    words = [each for each in rest if each not in kinds]
    if op in ("ret", "bra"):
        return f"goto {name_of(operands[0])};" if operands else "return;"
    if op == "call":
        (callee,) = (each for each in operands if each[0] != "(")
        arguments = [name for each in operands if each != callee for name in parts(each)]
        return f"{name_of(callee)}({', '.join(map(name_of, arguments))});"
    (out, *given), kind = operands, kinds[-1]
    if op in ("ld", "st"):
        return access(op, kind, *(operands if op == "ld" else operands[::-1]))
    if op in ("mov", "cvta"):
        return move(out, given[0], width_of(kind))
    if op == "selp":
        return assign(out, "{2} ? {0} : {1}".format(*map(raw, given)), width_of(kind))
    if op == "setp":
        (relation,) = set(words) - {"ftz"}
        return assign(out, compare(relation, *(value(v, kind, "ftz" in words) for v in given)))
    if op == "cvt":
        return assign(out, convert(words, kinds, given), width_of(kinds[0]))
    if "x2" in kind:
        half = instruction(opcode.removesuffix("x2"), ["half", *"abc"[: len(given)]])
        taken = ", ".join(f"_{name} = {raw(each)} >> at" for name, each in zip("abc", given))
        loop = f"for (int at = 0; at < 32; at += 16) {{ word _half, {taken}; {half}"
        return f"{{ word both = 0; {loop} both |= _half << at; }} {assign(out, 'both')} }}"
    if "f" in kind:
        return assign(out, arithmetic(op, words, kind, given), width_of(kind))
    form, width = INTEGERS[".".join([op, *words])], width_of(kind)
    bits = form.format(*(value(v, kind) for v in given), raw=list(map(raw, given)), width=width)
    return assign(out, bits, width * 2 if "wide" in words else width)


def variable(space, text):
    align, width, name, count, values = DECLARATION.fullmatch(text).groups()
    align = min(int(align or int(width) // 8), 16)
    if space == ".local":  # its address must fit 32 bits, and no function calls itself
        return f"static _Alignas(16) uint{width}_t {name_of(name)}[{count or 1}];"
    if space == ".param":
        return f"_Alignas(16) uint{width}_t {name_of(name)}[{count or 1}];"
    # A driver was seen to ignore a large alignment, so a table gets only what a load can need.
    values = parts(values or "0")
    return (
        f"static struct {{ _Alignas(1024) char gap[1024 - {align}];"
        f" uint{width}_t data[{count or len(values)}]; }} held{name_of(name)} ="
        f" {{{{0}}, {{{', '.join(map(raw, values))}}}}};"
        f" static void *const {name_of(name)} = held{name_of(name)}.data;"
    )


def statement(text):
    guard, opcode, rest = re.fullmatch(
        r"(?:@(\S+) )?(?:\.weak |\.visible )?(\.?\w[\w.]*?|\.reg(?=\.))(?: |$|(?<=\.reg))(.*)", text
    ).groups()
    if opcode == ".pragma":
        return ""
    if opcode == ".reg":
        names = []
        for each in parts(rest.split(maxsplit=1)[1]):
            stem, _, count = each.rstrip(">").partition("<")
            names += [f"{stem}{i}" for i in range(int(count))] if count else [stem]
        return f"word {', '.join(map(name_of, names))};"
    if opcode[0] == ".":
        return variable(opcode, rest)
    operands = re.findall(r"\{.*?\}|\(.*?\)|\[.*?\]|[^,\s]+", rest)
    try:
        code = instruction(opcode, operands)
    except (LookupError, ValueError, NotImplementedError) as error:
        raise NotImplementedError(f"no translation of: {text}") from error
    return f"if ({value(guard, 'pred')}) {{ {code} }}" if guard else code


def function(head):
    """The result, if any, and the arguments are passed by address."""
    name = re.search(r"([\w$]+)\s*\([^()]*\)$", head)[1]
    parameters = re.findall(r"\.param [^,()]*?([\w$]+)(?:\[\d+\])?\s*[,)]", head)
    listed = ", ".join(f"void *{name_of(each)}" for each in parameters)
    return f"static void {name_of(name)}({listed or 'void'})"


def translate(ptx):
    lines = ['#include "ptx_machine.h"']
    for piece in PIECE.finditer(re.sub(r"//.*", "", ptx)):
        if piece["head"]:
            lines.append(function(piece["head"]) + piece["end"])
        elif piece["statement"]:
            lines.append(statement(" ".join(piece["statement"].split())))
        elif piece["label"]:
            lines.append(f"{name_of(piece['label'])}:;")
        elif piece["brace"]:
            lines.append(piece["brace"])
    lines.append("static void answer(const request *asked, row *rows) {")
    for kernel, name in re.findall(r"\.entry (_Z\d+loop_(\w+)P3rowm)", ptx):
        lines.append(f'if (!strcmp(asked->name, "{name}")) return launch(_{kernel}, rows, asked);')
    return "\n".join(
        [*lines, 'give_up("no such entry"); }', "int main(void) { return serve(); }\n"]
    )
