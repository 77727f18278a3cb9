# libFuzzer targets for the parsers, under AddressSanitizer and UndefinedBehaviorSanitizer.
# A target is NAME.c, the folder seeds/NAME and a line below with what it needs of tools/.
OUT ?= ../../build/fuzz
FUZZ_SECONDS ?= 5
FUZZ_CC ?= clang

base = base/catalog.c base/error.c base/error_text.c
tensors = $(base) base/scratch.c inputs/tensors.c $(addprefix tensor/,archive.c box.c checkpoint.c \
    listing.c stored.c npz.c shards.c digest.c dtype.c json_walk.c npy.c \
    npy_header.c pickle.c plan.c safetensors.c safetensors_find.c shape.c tile.c transfer.c)
scan = $(base) base/sized.c compile/directive.c \
    $(filter-out $(addprefix scan/,disassemble.c files.c format.c scan.c), \
    $(subst ../../tools/,,$(wildcard ../../tools/scan/*.c)))

sources.list = $(base) base/defaults.c eval/number.c \
    $(subst ../../tools/,,$(wildcard ../../tools/inputs/list/*.c))
sources.checkpoint = $(tensors)
sources.npy = $(tensors)
sources.safetensors = $(tensors)
sources.ptx = $(scan)
sources.ir = $(scan)

FUZZ_TARGETS ?= $(basename $(wildcard *.c))
FLAGS = -std=c11 -O1 -gline-tables-only -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -I../../include \
    -I../../tools -I../../lib $(shell pkg-config --cflags jansson libzip) -fsanitize=fuzzer,address,undefined \
    -fno-sanitize-recover=all -ffunction-sections -DLBI_RUN_BYTES=200 -DLBI_ZIP_PART=1

.PHONY: all
.SECONDARY:
.SECONDEXPANSION:

all: $(FUZZ_TARGETS:%=run-%)

# What a run finds goes to the corpus, so the next one starts from there.
run-%: $(OUT)/fuzz_%
	@mkdir -p $(OUT)/corpus/$*
	@$< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=4096 -artifact_prefix=$(OUT)/$*- \
	    $(OUT)/corpus/$* seeds/$* 2>$(OUT)/$*.log || { tail -n 60 $(OUT)/$*.log; exit 1; }
	@echo "$*: $$(tail -n 1 $(OUT)/$*.log)"

$(OUT)/fuzz_%: $(OUT)/objects/%.o $$(addprefix $(OUT)/objects/,$$(subst .c,.o,$$(sources.$$*)))
	@$(FUZZ_CC) $(FLAGS) -Wl,--gc-sections $^ $(shell pkg-config --libs jansson libzip) -lm -o $@

vpath %.c ../../tools ../../lib
$(OUT)/objects/%.o: %.c
	@mkdir -p $(@D)
	@$(FUZZ_CC) $(FLAGS) -MMD -MP -c $< -o $@

-include $(wildcard $(OUT)/objects/*.d $(OUT)/objects/*/*.d)
