/* Generated from kernel/math/inverse/angle_f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_INVERSE_ANGLE_F32_PAIRS_H
#define LBI_CONSTANTS_INVERSE_ANGLE_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>
#if LBI_HAS_PAIRS
#include <lastbit/kernel/target/lookup.h>
#endif
#define LBI_QUARTER_TURN_HIGH 0x1.921fb4p+0F
#define LBI_QUARTER_TURN_LOW 0x1.4442d2p-24F

/* From here up atan rounds to pi/2. */
#define LBI_ATAN_FLAT 0x4c800000U /* 67108864 */

/* atan2 takes operands between these, whose ratio is above the first too. */
#define LBI_ATAN2_PAIR_LEAST 0x17800000U /* 8.27180613e-25 */
#define LBI_ATAN2_PAIR_LIMIT 0x7e000000U /* 4.25352959e+37 */

/* Row j is the nearest to 32 q times this, so that q = 1 has the last. */
#define LBI_ATAN_PAIR_SQUEEZE 0x1.f7fbe8p-1F

/* atan(j / 32) */
#if defined(LBI_FLOATS_IN_PTX)
LBI_FLOATS_IN_PTX(lbi_atan_pair_rows_in_ptx,
    "0x00000000, 0x00000000, 0x3cffea80, 0x33b7752f, "
    "0x3d7faac0, 0x33edcb3f, 0x3dbf70c0, 0x32180bc4, "
    "0x3dfeade0, 0xb3b2a9e8, 0x3e1eb770, 0x33e8c662, "
    "0x3e3dcbe0, 0xb3b431a5, 0x3e5c86c0, 0xb3ad6d9f, "
    "0x3e7adbb0, 0xb15a6fe4, 0x3e8c5fb0, 0xb3b9e81d, "
    "0x3e9b13b8, 0x335c1faf, 0x3ea98570, 0xb3cd5c65, "
    "0x3eb7b0c8, 0x3383c9be, 0x3ec59268, 0x3365286d, "
    "0x3ed32778, 0xb370cf70, 0x3ee06da8, 0xb35ac4d8, "
    "0x3eed6338, 0x31ac376a, 0x3efa06e8, 0x32354141, "
    "0x3f032bf4, 0x3326d986, 0x3f092aec, 0x335fde95, "
    "0x3f0f005c, 0x33af7bfb, 0x3f14ac74, 0xb39b3dc7, "
    "0x3f1a2f80, 0x336671be, 0x3f1f89fc, 0x33e27a5c, "
    "0x3f24bc7c, 0x338c9a7c, 0x3f29c7ac, 0xb20edf3c, "
    "0x3f2eac4c, 0x3262d363, 0x3f336b30, 0x33e48f82, "
    "0x3f380540, 0xb3ea1ee7, 0x3f3c7b5c, 0x33f574c5, "
    "0x3f40ce84, 0x33dc5629, 0x3f44ffb0, 0xb0a80e08")
#define lbi_atan_pair_rows lbi_atan_pair_rows_in_ptx()
#elif defined(LBI_BY_COLUMNS)
#if LBI_BY_COLUMNS(32)
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_atan_pair_rows_inside())[64] {
#endif
LBI_TABLE float lbi_atan_pair_rows[64] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x0p+0F, 0x1.ffd5p-6F, 0x1.ff558p-5F, 0x1.7ee18p-4F,
    0x1.fd5bcp-4F, 0x1.3d6eep-3F, 0x1.7b97cp-3F, 0x1.b90d8p-3F,
    0x1.f5b76p-3F, 0x1.18bf6p-2F, 0x1.36277p-2F, 0x1.530aep-2F,
    0x1.6f619p-2F, 0x1.8b24dp-2F, 0x1.a64efp-2F, 0x1.c0db5p-2F,
    0x1.dac67p-2F, 0x1.f40ddp-2F, 0x1.0657e8p-1F, 0x1.1255d8p-1F,
    0x1.1e00b8p-1F, 0x1.2958e8p-1F, 0x1.345fp-1F, 0x1.3f13f8p-1F,
    0x1.4978f8p-1F, 0x1.538f58p-1F, 0x1.5d5898p-1F, 0x1.66d66p-1F,
    0x1.700a8p-1F, 0x1.78f6b8p-1F, 0x1.819d08p-1F, 0x1.89ff6p-1F,
    0x0p+0F, 0x1.6eea5ep-24F, 0x1.db967ep-24F, 0x1.301788p-27F,
    -0x1.6553dp-24F, 0x1.d18cc4p-24F, -0x1.68634ap-24F, -0x1.5adb3ep-24F,
    -0x1.b4dfc8p-29F, -0x1.73d03ap-24F, 0x1.b83f5ep-25F, -0x1.9ab8cap-24F,
    0x1.07937cp-24F, 0x1.ca50dap-25F, -0x1.e19eep-25F, -0x1.b589bp-25F,
    0x1.586ed4p-28F, 0x1.6a8282p-27F, 0x1.4db30cp-25F, 0x1.bfbd2ap-25F,
    0x1.5ef7f6p-24F, -0x1.367b8ep-24F, 0x1.cce37cp-25F, 0x1.c4f4b8p-24F,
    0x1.1934f8p-24F, -0x1.1dbe78p-27F, 0x1.c5a6c6p-27F, 0x1.c91f04p-24F,
    -0x1.d43dcep-24F, 0x1.eae98ap-24F, 0x1.b8ac52p-24F, -0x1.501c1p-30F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_atan_pair_rows; }
#define lbi_atan_pair_rows lbi_atan_pair_rows_inside()
#endif
#else
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_atan_pair_rows_inside())[64] {
#endif
LBI_TABLE float lbi_atan_pair_rows[64] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x0p+0F, 0x0p+0F, 0x1.ffd5p-6F, 0x1.6eea5ep-24F,
    0x1.ff558p-5F, 0x1.db967ep-24F, 0x1.7ee18p-4F, 0x1.301788p-27F,
    0x1.fd5bcp-4F, -0x1.6553dp-24F, 0x1.3d6eep-3F, 0x1.d18cc4p-24F,
    0x1.7b97cp-3F, -0x1.68634ap-24F, 0x1.b90d8p-3F, -0x1.5adb3ep-24F,
    0x1.f5b76p-3F, -0x1.b4dfc8p-29F, 0x1.18bf6p-2F, -0x1.73d03ap-24F,
    0x1.36277p-2F, 0x1.b83f5ep-25F, 0x1.530aep-2F, -0x1.9ab8cap-24F,
    0x1.6f619p-2F, 0x1.07937cp-24F, 0x1.8b24dp-2F, 0x1.ca50dap-25F,
    0x1.a64efp-2F, -0x1.e19eep-25F, 0x1.c0db5p-2F, -0x1.b589bp-25F,
    0x1.dac67p-2F, 0x1.586ed4p-28F, 0x1.f40ddp-2F, 0x1.6a8282p-27F,
    0x1.0657e8p-1F, 0x1.4db30cp-25F, 0x1.1255d8p-1F, 0x1.bfbd2ap-25F,
    0x1.1e00b8p-1F, 0x1.5ef7f6p-24F, 0x1.2958e8p-1F, -0x1.367b8ep-24F,
    0x1.345fp-1F, 0x1.cce37cp-25F, 0x1.3f13f8p-1F, 0x1.c4f4b8p-24F,
    0x1.4978f8p-1F, 0x1.1934f8p-24F, 0x1.538f58p-1F, -0x1.1dbe78p-27F,
    0x1.5d5898p-1F, 0x1.c5a6c6p-27F, 0x1.66d66p-1F, 0x1.c91f04p-24F,
    0x1.700a8p-1F, -0x1.d43dcep-24F, 0x1.78f6b8p-1F, 0x1.eae98ap-24F,
    0x1.819d08p-1F, 0x1.b8ac52p-24F, 0x1.89ff6p-1F, -0x1.501c1p-30F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_atan_pair_rows; }
#define lbi_atan_pair_rows lbi_atan_pair_rows_inside()
#endif
#endif
#endif
#define LBI_ATAN_PAIR_ROWS lbi_atan_pair_rows, 32

/* (atan(s) - s) / s^3, in s^2. */
#define LBI_ATAN_PAIR_ODD -0x1.555554p-2F, 0x1.99605ap-3F
#define LBI_ATAN_PAIR_ERR 0x1.12p-35F

/* A point's row is the low bits of the line at sine - TILT cosine. */
#define LBI_ASIN_PAIR_TILT 0x1.642c86p-2F
#define LBI_ASIN_PAIR_PLACES 0x1.80001p+23F, 0x1.7p+4F

/* S and C, floats so near the unit circle that its radius counts as 1; their angle. */
#if defined(LBI_FLOATS_IN_PTX)
LBI_FLOATS_IN_PTX(lbi_asin_pair_rows_in_ptx,
    "0x00000000, 0x3f800000, 0x00000000, 0x00000000, "
    "0x3d3093c2, 0x3f7fc313, 0x3d30a1c0, 0x32abc8ae, "
    "0x3daf1854, 0x3f7f100b, 0x3daf4f20, 0xb29722a9, "
    "0x3e029b43, 0x3f7de8c0, 0x3e02f690, 0x33b89b23, "
    "0x3e2d4e91, 0x3f7c4e94, 0x3e2e2520, 0x33c53077, "
    "0x3e5719e7, 0x3f7a49cc, 0x3e58b720, 0x316f7230, "
    "0x3e80263d, 0x3f77da05, 0x3e8186d0, 0xb3c8725c, "
    "0x3e943098, 0x3f750af1, 0x3e965748, 0x32fd1361, "
    "0x3ea81c03, 0x3f71ceb0, 0x3eab4960, 0x337f20f8, "
    "0x3ebbc511, 0x3f6e29bc, 0x3ec04190, 0xb373e055, "
    "0x3ecf5c6f, 0x3f6a1099, 0x3ed57e90, 0xb3e50af6, "
    "0x3ee266cb, 0x3f659ca0, 0x3eea8428, 0xb39d792e, "
    "0x3ef55ba5, 0x3f60b0cb, 0x3effe088, 0xb2551f1f, "
    "0x3f03ffcc, 0x3f5b584f, 0x3f0aaf08, 0x336442ce, "
    "0x3f0d0c13, 0x3f55a3a1, 0x3f15619c, 0x339c151b, "
    "0x3f161601, 0x3f4f6397, 0x3f205f14, 0x33b8294d, "
    "0x3f1edcf9, 0x3f48beae, 0x3f2b6174, 0xb35065de, "
    "0x3f278b10, 0x3f418f3a, 0x3f36a658, 0x31f15dd2, "
    "0x3f2ff875, 0x3f39ee5c, 0x3f420494, 0xb39f91e6, "
    "0x3f3839d9, 0x3f31c13f, 0x3f4da350, 0xb2f6cb69, "
    "0x3f405aa3, 0x3f28ed00, 0x3f59a3cc, 0xb3fc608c, "
    "0x3f4834d0, 0x3f1f8a95, 0x3f65e090, 0x33444a1c, "
    "0x3f4fd3ca, 0x3f157a7d, 0x3f728064, 0xb2af0f79, "
    "0x3f572f19, 0x3f0aadd1, 0x3f7f91f0, 0xb0a43cd3, "
    "0x3f5e400c, 0x3efe17e5, 0x3f86974c, 0x339a28fe, "
    "0x3f6502a0, 0x3ee4d363, 0x3f8dc19c, 0x33ab17a1, "
    "0x3f6b5e23, 0x3ec96029, 0x3f955204, 0x30c87851, "
    "0x3f714a5c, 0x3eab0df4, 0x3f9d75c0, 0xb3bb060c, "
    "0x3f768733, 0x3e89fbdd, 0x3fa62256, 0x328eb00e, "
    "0x3f7b1e27, 0x3e470833, 0x3fb00608, 0xb366a6b4, "
    "0x3f7e828a, 0x3ddca584, 0x3fbb3ea4, 0x33ca2b72, "
    "0x3f800000, 0x00000000, 0x3fc90fda, 0x33a22169")
#define lbi_asin_pair_rows lbi_asin_pair_rows_in_ptx()
#elif defined(LBI_BY_COLUMNS)
#if LBI_BY_COLUMNS(32)
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_asin_pair_rows_inside())[128] {
#endif
LBI_TABLE float lbi_asin_pair_rows[128] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x0p+0F, 0x1.612784p-5F, 0x1.5e30a8p-4F, 0x1.053686p-3F,
    0x1.5a9d22p-3F, 0x1.ae33cep-3F, 0x1.004c7ap-2F, 0x1.28613p-2F,
    0x1.503806p-2F, 0x1.778a22p-2F, 0x1.9eb8dep-2F, 0x1.c4cd96p-2F,
    0x1.eab74ap-2F, 0x1.07ff98p-1F, 0x1.1a1826p-1F, 0x1.2c2c02p-1F,
    0x1.3db9f2p-1F, 0x1.4f162p-1F, 0x1.5ff0eap-1F, 0x1.7073b2p-1F,
    0x1.80b546p-1F, 0x1.9069ap-1F, 0x1.9fa794p-1F, 0x1.ae5e32p-1F,
    0x1.bc8018p-1F, 0x1.ca054p-1F, 0x1.d6bc46p-1F, 0x1.e294b8p-1F,
    0x1.ed0e66p-1F, 0x1.f63c4ep-1F, 0x1.fd0514p-1F, 0x1p+0F,
    0x1p+0F, 0x1.ff8626p-1F, 0x1.fe2016p-1F, 0x1.fbd18p-1F,
    0x1.f89d28p-1F, 0x1.f49398p-1F, 0x1.efb40ap-1F, 0x1.ea15e2p-1F,
    0x1.e39d6p-1F, 0x1.dc5378p-1F, 0x1.d42132p-1F, 0x1.cb394p-1F,
    0x1.c16196p-1F, 0x1.b6b09ep-1F, 0x1.ab4742p-1F, 0x1.9ec72ep-1F,
    0x1.917d5cp-1F, 0x1.831e74p-1F, 0x1.73dcb8p-1F, 0x1.63827ep-1F,
    0x1.51dap-1F, 0x1.3f152ap-1F, 0x1.2af4fap-1F, 0x1.155ba2p-1F,
    0x1.fc2fcap-2F, 0x1.c9a6c6p-2F, 0x1.92c052p-2F, 0x1.561be8p-2F,
    0x1.13f7bap-2F, 0x1.8e1066p-3F, 0x1.b94b08p-4F, 0x0p+0F,
    0x0p+0F, 0x1.61438p-5F, 0x1.5e9e4p-4F, 0x1.05ed2p-3F,
    0x1.5c4a4p-3F, 0x1.b16e4p-3F, 0x1.030dap-2F, 0x1.2cae9p-2F,
    0x1.5692cp-2F, 0x1.80832p-2F, 0x1.aafd2p-2F, 0x1.d5085p-2F,
    0x1.ffc11p-2F, 0x1.155e1p-1F, 0x1.2ac338p-1F, 0x1.40be28p-1F,
    0x1.56c2e8p-1F, 0x1.6d4cbp-1F, 0x1.840928p-1F, 0x1.9b46ap-1F,
    0x1.b34798p-1F, 0x1.cbc12p-1F, 0x1.e500c8p-1F, 0x1.ff23ep-1F,
    0x1.0d2e98p+0F, 0x1.1b8338p+0F, 0x1.2aa408p+0F, 0x1.3aeb8p+0F,
    0x1.4c44acp+0F, 0x1.600c1p+0F, 0x1.767d48p+0F, 0x1.921fb4p+0F,
    0x0p+0F, 0x1.57915cp-26F, -0x1.2e4552p-26F, 0x1.713646p-24F,
    0x1.8a60eep-24F, 0x1.dee46p-29F, -0x1.90e4b8p-24F, 0x1.fa26c2p-26F,
    0x1.fe41fp-25F, -0x1.e7c0aap-25F, -0x1.ca15ecp-24F, -0x1.3af25cp-24F,
    -0x1.aa3e3ep-27F, 0x1.c8859cp-25F, 0x1.382a36p-24F, 0x1.70529ap-24F,
    -0x1.a0cbbcp-25F, 0x1.e2bba4p-28F, -0x1.3f23ccp-24F, -0x1.ed96d2p-26F,
    -0x1.f8c118p-24F, 0x1.889438p-25F, -0x1.5e1ef2p-26F, -0x1.4879a6p-30F,
    0x1.3451fcp-24F, 0x1.562f42p-24F, 0x1.90f0a2p-30F, -0x1.760c18p-24F,
    0x1.1d601cp-26F, -0x1.cd4d68p-25F, 0x1.9456e4p-24F, 0x1.4442d2p-24F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_asin_pair_rows; }
#define lbi_asin_pair_rows lbi_asin_pair_rows_inside()
#endif
#else
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_asin_pair_rows_inside())[128] {
#endif
LBI_TABLE float lbi_asin_pair_rows[128] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x0p+0F, 0x1p+0F, 0x0p+0F, 0x0p+0F,
    0x1.612784p-5F, 0x1.ff8626p-1F, 0x1.61438p-5F, 0x1.57915cp-26F,
    0x1.5e30a8p-4F, 0x1.fe2016p-1F, 0x1.5e9e4p-4F, -0x1.2e4552p-26F,
    0x1.053686p-3F, 0x1.fbd18p-1F, 0x1.05ed2p-3F, 0x1.713646p-24F,
    0x1.5a9d22p-3F, 0x1.f89d28p-1F, 0x1.5c4a4p-3F, 0x1.8a60eep-24F,
    0x1.ae33cep-3F, 0x1.f49398p-1F, 0x1.b16e4p-3F, 0x1.dee46p-29F,
    0x1.004c7ap-2F, 0x1.efb40ap-1F, 0x1.030dap-2F, -0x1.90e4b8p-24F,
    0x1.28613p-2F, 0x1.ea15e2p-1F, 0x1.2cae9p-2F, 0x1.fa26c2p-26F,
    0x1.503806p-2F, 0x1.e39d6p-1F, 0x1.5692cp-2F, 0x1.fe41fp-25F,
    0x1.778a22p-2F, 0x1.dc5378p-1F, 0x1.80832p-2F, -0x1.e7c0aap-25F,
    0x1.9eb8dep-2F, 0x1.d42132p-1F, 0x1.aafd2p-2F, -0x1.ca15ecp-24F,
    0x1.c4cd96p-2F, 0x1.cb394p-1F, 0x1.d5085p-2F, -0x1.3af25cp-24F,
    0x1.eab74ap-2F, 0x1.c16196p-1F, 0x1.ffc11p-2F, -0x1.aa3e3ep-27F,
    0x1.07ff98p-1F, 0x1.b6b09ep-1F, 0x1.155e1p-1F, 0x1.c8859cp-25F,
    0x1.1a1826p-1F, 0x1.ab4742p-1F, 0x1.2ac338p-1F, 0x1.382a36p-24F,
    0x1.2c2c02p-1F, 0x1.9ec72ep-1F, 0x1.40be28p-1F, 0x1.70529ap-24F,
    0x1.3db9f2p-1F, 0x1.917d5cp-1F, 0x1.56c2e8p-1F, -0x1.a0cbbcp-25F,
    0x1.4f162p-1F, 0x1.831e74p-1F, 0x1.6d4cbp-1F, 0x1.e2bba4p-28F,
    0x1.5ff0eap-1F, 0x1.73dcb8p-1F, 0x1.840928p-1F, -0x1.3f23ccp-24F,
    0x1.7073b2p-1F, 0x1.63827ep-1F, 0x1.9b46ap-1F, -0x1.ed96d2p-26F,
    0x1.80b546p-1F, 0x1.51dap-1F, 0x1.b34798p-1F, -0x1.f8c118p-24F,
    0x1.9069ap-1F, 0x1.3f152ap-1F, 0x1.cbc12p-1F, 0x1.889438p-25F,
    0x1.9fa794p-1F, 0x1.2af4fap-1F, 0x1.e500c8p-1F, -0x1.5e1ef2p-26F,
    0x1.ae5e32p-1F, 0x1.155ba2p-1F, 0x1.ff23ep-1F, -0x1.4879a6p-30F,
    0x1.bc8018p-1F, 0x1.fc2fcap-2F, 0x1.0d2e98p+0F, 0x1.3451fcp-24F,
    0x1.ca054p-1F, 0x1.c9a6c6p-2F, 0x1.1b8338p+0F, 0x1.562f42p-24F,
    0x1.d6bc46p-1F, 0x1.92c052p-2F, 0x1.2aa408p+0F, 0x1.90f0a2p-30F,
    0x1.e294b8p-1F, 0x1.561be8p-2F, 0x1.3aeb8p+0F, -0x1.760c18p-24F,
    0x1.ed0e66p-1F, 0x1.13f7bap-2F, 0x1.4c44acp+0F, 0x1.1d601cp-26F,
    0x1.f63c4ep-1F, 0x1.8e1066p-3F, 0x1.600c1p+0F, -0x1.cd4d68p-25F,
    0x1.fd0514p-1F, 0x1.b94b08p-4F, 0x1.767d48p+0F, 0x1.9456e4p-24F,
    0x1p+0F, 0x0p+0F, 0x1.921fb4p+0F, 0x1.4442d2p-24F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_asin_pair_rows; }
#define lbi_asin_pair_rows lbi_asin_pair_rows_inside()
#endif
#endif
#endif
#define LBI_ASIN_PAIR_ROWS lbi_asin_pair_rows, 32

/* (asin(s) - s) / s^3 is CUBE + s^2 ODD(s^2). */
#define LBI_ASIN_PAIR_CUBE 0x1.555556p-3F
#define LBI_ASIN_PAIR_ODD 0x1.332ebp-4F, 0x1.758308p-5F

/* Above the errors of both. Exhaustive: scripts/sweep-pairs. Other seeds are sampled. */
#define LBI_ASIN_PAIR_ERR 0x1.cp-36F

#endif
