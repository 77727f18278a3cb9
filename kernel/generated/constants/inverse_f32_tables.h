/* Generated from kernel/math/inverse/f32_tables.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_INVERSE_F32_TABLES_H
#define LBI_CONSTANTS_INVERSE_F32_TABLES_H

#include <lastbit/kernel/target/target.h>

/* Results from this size up have smaller errors, LBI_LARGE_*_ERR. */
#define LBI_LARGE_RESULT 0x3e000000U /* 0.125 */

/* -log(1 - j/256), less j steps of log(2) / 128. */
#if LBI_HAS_WIDE
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_log_rests_inside())[128] {
#endif
LBI_TABLE double lbi_log_rests[128] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x0p+0,
    -0x1.898f69686bae7p-10,
    -0x1.878b625c56df8p-9,
    -0x1.24237b5dd6879p-8,
    -0x1.837b2999b86ap-8,
    -0x1.e1caa6482eeaap-8,
    -0x1.1f87eab5d1851p-7,
    -0x1.4da44a44274e2p-7,
    -0x1.7b395d44bd6abp-7,
    -0x1.a8460bd31a3bap-7,
    -0x1.d4c93aa2b9206p-7,
    -0x1.0060e5786a8a1p-6,
    -0x1.16174d3af4747p-6,
    -0x1.2b8741ab71a51p-6,
    -0x1.40b02e0b0652ep-6,
    -0x1.55917bc1ce84ap-6,
    -0x1.6a2a9256fffa3p-6,
    -0x1.7e7ad768e209dp-6,
    -0x1.9281aea49a622p-6,
    -0x1.a63e79bdcd9ap-6,
    -0x1.b9b09866126fbp-6,
    -0x1.ccd76844368fap-6,
    -0x1.dfb244eb53b2p-6,
    -0x1.f24087d1b3d5fp-6,
    -0x1.0240c423c1abcp-5,
    -0x1.0b3a4db6a7c9cp-5,
    -0x1.140c8a1528612p-5,
    -0x1.1cb721913ed41p-5,
    -0x1.2539bb5633d81p-5,
    -0x1.2d93fd636efc4p-5,
    -0x1.35c58c872ae76p-5,
    -0x1.3dce0c590b865p-5,
    -0x1.45ad1f34955cdp-5,
    -0x1.4d62663385253p-5,
    -0x1.54ed812806e32p-5,
    -0x1.5c4e0e96cb88fp-5,
    -0x1.6383abb0fc45cp-5,
    -0x1.6a8df44e0a8c4p-5,
    -0x1.716c82e55bdadp-5,
    -0x1.781ef087d043ap-5,
    -0x1.7ea4d4d922ae4p-5,
    -0x1.84fdc60921c02p-5,
    -0x1.8b2958ccc0539p-5,
    -0x1.91272056fc599p-5,
    -0x1.96f6ae519af9dp-5,
    -0x1.9c9792d5b8bb1p-5,
    -0x1.a2095c642c723p-5,
    -0x1.a74b97ddbbacdp-5,
    -0x1.ac5dd07b1f40ep-5,
    -0x1.b13f8fc4d69e7p-5,
    -0x1.b5f05d8ac8763p-5,
    -0x1.ba6fbfdbaf393p-5,
    -0x1.bebd3afc4fea5p-5,
    -0x1.c2d8515e79adp-5,
    -0x1.c6c08397cc6c6p-5,
    -0x1.ca75505844eb5p-5,
    -0x1.cdf634608c7a4p-5,
    -0x1.d142aa780a841p-5,
    -0x1.d45a2b62b60f3p-5,
    -0x1.d73c2dd6a542cp-5,
    -0x1.d9e8267158ea3p-5,
    -0x1.dc5d87acc1e25p-5,
    -0x1.de9bc1d3fe457p-5,
    -0x1.e0a242f7cc19ap-5,
    -0x1.e27076e2af2e6p-5,
    -0x1.e405c70cc7c1bp-5,
    -0x1.e5619a8f576d8p-5,
    -0x1.e6835617f1c7cp-5,
    -0x1.e76a5bdb56054p-5,
    -0x1.e8160b87eed76p-5,
    -0x1.e885c237f5a15p-5,
    -0x1.e8b8da633604cp-5,
    -0x1.e8aeabd06eaaap-5,
    -0x1.e8668b864c0dp-5,
    -0x1.e7dfcbbbf9e67p-5,
    -0x1.e719bbc947cd9p-5,
    -0x1.e613a8165d5cp-5,
    -0x1.e4ccda0afa20ep-5,
    -0x1.e34497fd3d751p-5,
    -0x1.e17a251ff222ep-5,
    -0x1.df6cc17059a79p-5,
    -0x1.dd1ba9a372ac1p-5,
    -0x1.da861712b622fp-5,
    -0x1.d7ab3fa8464c5p-5,
    -0x1.d48a55ca8aae1p-5,
    -0x1.d122884733db5p-5,
    -0x1.cd73023da1b05p-5,
    -0x1.c97aeb08a66eep-5,
    -0x1.c5396627a0ec4p-5,
    -0x1.c0ad9326e7c3bp-5,
    -0x1.bbd68d877f3ebp-5,
    -0x1.b6b36ca613614p-5,
    -0x1.b14343a12f3f6p-5,
    -0x1.ab85213eaa763p-5,
    -0x1.a5780fd04555fp-5,
    -0x1.9f1b15176bf4bp-5,
    -0x1.986d3228180cap-5,
    -0x1.916d634ac92dap-5,
    -0x1.8a1a9fdd8a68ap-5,
    -0x1.8273da33fc389p-5,
    -0x1.7a77ff765900dp-5,
    -0x1.7225f77f6a0bbp-5,
    -0x1.697ca4b9627dbp-5,
    -0x1.607ae3f995367p-5,
    -0x1.571f8c5afa182p-5,
    -0x1.4d696f1776a4fp-5,
    -0x1.4357575fdd528p-5,
    -0x1.38e80a32965bdp-5,
    -0x1.2e1a4630e43b7p-5,
    -0x1.22ecc372b54e9p-5,
    -0x1.175e3358f370bp-5,
    -0x1.0b6d405e41a59p-5,
    -0x1.fe311bcc2e3dbp-6,
    -0x1.e4bd70144c3cbp-6,
    -0x1.ca7ca6cbf8ac8p-6,
    -0x1.af6bd9c19303ap-6,
    -0x1.938812ea6ff61p-6,
    -0x1.76ce4bee841acp-6,
    -0x1.593b6dafdb66cp-6,
    -0x1.3acc4fcdae929p-6,
    -0x1.1b7db822e516ep-6,
    -0x1.f698b47f9fc36p-7,
    -0x1.b469adbdcc623p-7,
    -0x1.706776a8964a9p-7,
    -0x1.2a8b01efbf222p-7,
    -0x1.c59a32268169dp-8,
    -0x1.324cb640393e9p-8,
    -0x1.363ced82c5b34p-9,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_log_rests; }
#define lbi_log_rests lbi_log_rests_inside()
#endif
LBI_COEFFICIENT double lbi_log_step = 0x1.62e42fefa39efp-8;
#endif

/* log(1 + v) = v P(v), where P's coefficients are 1, -1/2, this and -1/4. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_near_third = 0x1.5555809599d65p-2;
LBI_COEFFICIENT double lbi_three_eighths = 0x1.8p-2;
#endif

/* As in asinh_f32_doubles.sollya. Results beyond the first row exceed 2^-10. */
#define LBI_TABLE_ASINH_ERR 18326
#define LBI_TABLE_ACOSH_ERR 6754
#define LBI_LARGE_AREA_ERR 2172

/* Sixteen cosines; 3/8 of the sines; the angles. */
#if LBI_HAS_WIDE
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_asin_rows_inside())[48] {
#endif
LBI_TABLE double lbi_asin_rows[48] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0,
    0x1.fb646cfbe7653p-1,
    0x1.ef52d53101796p-1,
    0x1.dd743eeaff704p-1,
    0x1.c6ba7be277602p-1,
    0x1.abb74c972a806p-1,
    0x1.8cc21b3df3e27p-1,
    0x1.6a09e667f3bcdp-1,
    0x1.439d88f4cf503p-1,
    0x1.196e2804e15bdp-1,
    0x1.d6998a0e13528p-2,
    0x1.71c3eb8cda4e4p-2,
    0x1.0337f386953bfp-2,
    0x1.1223fd142fdep-3,
    0x0p+0,
    0x0p+0,
    0x0p+0,
    0x1.9b35fb9e47cdp-5,
    0x1.84d3ed49dfd9ep-4,
    0x1.1552f0a9a3babp-3,
    0x1.60f3278a8e7dep-3,
    0x1.a6253c075209cp-3,
    0x1.e56c4d6f36f84p-3,
    0x1.0f876ccdf6cd9p-2,
    0x1.2991946e76e9ep-2,
    0x1.40c979715fe05p-2,
    0x1.550bdce9d9881p-2,
    0x1.66172f303f943p-2,
    0x1.737e1fe4c11b1p-2,
    0x1.7c8b51bced8bfp-2,
    0x1.8p-2,
    0x1.8p-2,
    0x0p+0,
    0x1.12f746b3d9815p-3,
    0x1.0611f1c717198p-2,
    0x1.7a50127fe849fp-2,
    0x1.e8f8a993df7b4p-2,
    0x1.29f7a253548c4p-1,
    0x1.5e50d0ad3ea7ep-1,
    0x1.921fb54442d18p-1,
    0x1.c5ee99db46fb2p-1,
    0x1.fa47c8353116cp-1,
    0x1.17e18adf4af2bp+0,
    0x1.338bb0a448bf1p+0,
    0x1.509b38d27d0b2p+0,
    0x1.6fc0cc6dc7a16p+0,
    0x1.921fb54442d18p+0,
    0x1.921fb54442d18p+0,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_asin_rows; }
#define lbi_asin_rows lbi_asin_rows_inside()
#endif
LBI_COEFFICIENT double lbi_shift_plus_7 = 0x1.8000000000007p+52;
#endif

/* 1 + e/2 + 3 e^2/8 = 3/8 ((5/3 - (1 - e))^2 + 20/9). */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_five_thirds = 0x1.aaaaaaaaaaaabp+0;
LBI_COEFFICIENT double lbi_twenty_ninths = 0x1.1c71c71c71c72p+1;
#endif

/* P, where asin(r) = r P(r^2). */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_short_asin_poly[] = {
    0x1.ffffffffffb9fp-1,
    0x1.55555571f7bf9p-3,
    0x1.3332492e4115ap-4,
    0x1.701a6793a0531p-5,
};
#endif

/* P and r; the angle, which is under 3 times the result, and the sum. */
#define LBI_TABLE_ASIN_ERR 1328
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_half_pi = 0x1.921fb54442d18p+0;
#endif

/* Likewise, but the sum's rounding is absolute. In the last row the two pi/2 cancel. */
#define LBI_TABLE_ACOS_ERR 4224
#define LBI_LARGE_ACOS_ERR 1349

/* The angle of the point (63 - j, j). */
#if LBI_HAS_WIDE
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_atan_rows_inside())[64] {
#endif
LBI_TABLE double lbi_atan_rows[64] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x0p+0,
    0x1.083c32fae5dfdp-6,
    0x1.0c7e75aaca33bp-5,
    0x1.9942597929f26p-5,
    0x1.1545476a352bcp-4,
    0x1.603b8cc526c48p-4,
    0x1.ad9370df3717bp-4,
    0x1.fd5ba9aac2f6ep-4,
    0x1.27d0fc7a69ea7p-3,
    0x1.52397843c9addp-3,
    0x1.7decd83e5831ep-3,
    0x1.aaefcffa5d46ep-3,
    0x1.d94610502338bp-3,
    0x1.04790f72887d4p-2,
    0x1.1cfa95f7a8dcep-2,
    0x1.362773707ebccp-2,
    0x1.4ffea96907dfep-2,
    0x1.6a7e4dd83e478p-2,
    0x1.85a376b677dcp-2,
    0x1.a16a274309fcbp-2,
    0x1.bdcd3fbbf1488p-2,
    0x1.dac670561bb4fp-2,
    0x1.f84e3048a966bp-2,
    0x1.0b2ddcdb781e4p-1,
    0x1.1a72859945682p-1,
    0x1.29ef77b79257ap-1,
    0x1.399e85ca6d0e9p-1,
    0x1.4978fa3269ee1p-1,
    0x1.5977a5103ea92p-1,
    0x1.6992ed6ce2e1ap-1,
    0x1.79c2e5436d664p-1,
    0x1.89ff5ff57f1f8p-1,
    0x1.9a400a9306839p-1,
    0x1.aa7c8545183cdp-1,
    0x1.baac7d1ba2c17p-1,
    0x1.cac7c57846f9ep-1,
    0x1.dac670561bb4fp-1,
    0x1.eaa0e4be18948p-1,
    0x1.fa4ff2d0f34b7p-1,
    0x1.04e67277a01d7p+0,
    0x1.0c88c6d686c26p+0,
    0x1.140c29321877ep+0,
    0x1.1b6e192ebbe44p+0,
    0x1.22ac6555467f6p+0,
    0x1.29c52b7380525p+0,
    0x1.30b6d796a4da8p+0,
    0x1.378021ce333fap+0,
    0x1.3e200aea00d99p+0,
    0x1.4495d86823225p+0,
    0x1.4ae10fc6589a5p+0,
    0x1.51017167a0b23p+0,
    0x1.56f6f33a3e6a7p+0,
    0x1.5cc1bb44f728ap+0,
    0x1.62621a3c77cb4p+0,
    0x1.67d8863bc99bdp+0,
    0x1.6d2595b4f5943p+0,
    0x1.7249faa996a21p+0,
    0x1.77467e364f601p+0,
    0x1.7c1bfc77f0654p+0,
    0x1.80cb60cd9f7edp+0,
    0x1.8555a2787981fp+0,
    0x1.89bbc196ec7fep+0,
    0x1.8dfec478573ap+0,
    0x1.921fb54442d18p+0,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_atan_rows; }
#define lbi_atan_rows lbi_atan_rows_inside()
#endif
LBI_COEFFICIENT double lbi_shift_plus_63 = 0x1.800000000003fp+52;
#endif

/* P, where atan(s) = s P(s^2). */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_short_atan_poly[] = {
    0x1.ffffffffffd78p-1,
    -0x1.555554fd3dbfcp-2,
    0x1.997d38bf7f20ap-3,
};
#endif

/* The quotient, its terms, P and their product; the angle; the sum. */
#define LBI_TABLE_ATAN_ERR 673

#endif
