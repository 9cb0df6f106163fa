# Read after runners/Makefile, with CLANG=<its command> and LIBFUZZER=<its archive>. Only the code that reads bytes is
# instrumented. These objects come before the libraries when linked, and so replace theirs.
READERS := harness/codec algebra/encoding algebra/subgroup algebra/nist
READERS_broadcast := broadcast/parties broadcast/recipients
READERS_identity := identity/parties identity/ciphers
READERS_threshold := threshold/group threshold/ciphertexts threshold/protocol

FUZZ_CXX := $(CLANG) --driver-mode=g++ --no-default-config -std=c++20 -O1 -g1 -D_GLIBCXX_ASSERTIONS
FUZZ_CXX += -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

$(BUILD)/fuzz/%.o: %.cpp
	@mkdir -p $(@D)
	$(FUZZ_CXX) $(CPPFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/fuzz/%.o: ../%.cpp
	@mkdir -p $(@D)
	$(FUZZ_CXX) $(CPPFLAGS) -MMD -MP -c $< -o $@

# The stem is FAMILY/SCHEME.
fuzz_objects = $(patsubst %,$(BUILD)/fuzz/%.o,tests/fuzz/fuzz tests/fuzz/$(1) $(READERS) $(READERS_$(1)))
$(BUILD)/fuzzers/%: $(BUILD)/fuzz/schemes/%/scheme.o $$(call fuzz_objects,$$(*D)) $(BUILD)/lib$$(*D).a $(BUILD)/libthreshold.a $(SHARED)
	@mkdir -p $(@D)
	$(FUZZ_CXX) $^ $(LIBFUZZER) $(LDLIBS) -Wl,-rpath,$(PREFIX)/lib -o $@
