target_sources(lastbit-tools-objects PRIVATE advice.c blocks.c callee.c code.c disassemble.c
    files.c foreign.c format.c graph.c ir.c ir_assembly.c ir_instruction.c ir_lanes.c ir_module.c ir_operands.c
    ir_tokens.c judge.c marks.c names.c narrowing.c number.c opcode.c ptx.c ptx_instruction.c ptx_lines.c
    ptx_tokens.c reduction.c refined.c report.c scan.c schemes.c stages.c store.c stream.c truncation.c
    walk.c)
