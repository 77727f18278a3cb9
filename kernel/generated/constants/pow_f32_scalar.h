/* Generated from kernel/math/pow/f32_scalar.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_POW_F32_SCALAR_H
#define LBI_CONSTANTS_POW_F32_SCALAR_H

#include <lastbit/kernel/target/target.h>

/* The bits of 2^(j/64), less j << 46. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_scalar_powers_inside())[64] {
#endif
LBI_TABLE lbi_u64 lbi_scalar_powers[] = {
    LBI_U64(0x3ff0000000000000),
    LBI_U64(0x3fefec9a3e778061),
    LBI_U64(0x3fefd9b0d3158574),
    LBI_U64(0x3fefc74518759bc8),
    LBI_U64(0x3fefb5586cf9890f),
    LBI_U64(0x3fefa3ec32d3d1a2),
    LBI_U64(0x3fef9301d0125b51),
    LBI_U64(0x3fef829aaea92de0),
    LBI_U64(0x3fef72b83c7d517b),
    LBI_U64(0x3fef635beb6fcb75),
    LBI_U64(0x3fef54873168b9aa),
    LBI_U64(0x3fef463b88628cd6),
    LBI_U64(0x3fef387a6e756238),
    LBI_U64(0x3fef2b4565e27cdd),
    LBI_U64(0x3fef1e9df51fdee1),
    LBI_U64(0x3fef1285a6e4030b),
    LBI_U64(0x3fef06fe0a31b715),
    LBI_U64(0x3feefc08b26416ff),
    LBI_U64(0x3feef1a7373aa9cb),
    LBI_U64(0x3feee7db34e59ff7),
    LBI_U64(0x3feedea64c123422),
    LBI_U64(0x3feed60a21f72e2a),
    LBI_U64(0x3feece086061892d),
    LBI_U64(0x3feec6a2b5c13cd0),
    LBI_U64(0x3feebfdad5362a27),
    LBI_U64(0x3feeb9b2769d2ca7),
    LBI_U64(0x3feeb42b569d4f82),
    LBI_U64(0x3feeaf4736b527da),
    LBI_U64(0x3feeab07dd485429),
    LBI_U64(0x3feea76f15ad2148),
    LBI_U64(0x3feea47eb03a5585),
    LBI_U64(0x3feea23882552225),
    LBI_U64(0x3feea09e667f3bcd),
    LBI_U64(0x3fee9fb23c651a2f),
    LBI_U64(0x3fee9f75e8ec5f74),
    LBI_U64(0x3fee9feb564267c9),
    LBI_U64(0x3feea11473eb0187),
    LBI_U64(0x3feea2f336cf4e62),
    LBI_U64(0x3feea589994cce13),
    LBI_U64(0x3feea8d99b4492ed),
    LBI_U64(0x3feeace5422aa0db),
    LBI_U64(0x3feeb1ae99157736),
    LBI_U64(0x3feeb737b0cdc5e5),
    LBI_U64(0x3feebd829fde4e50),
    LBI_U64(0x3feec49182a3f090),
    LBI_U64(0x3feecc667b5de565),
    LBI_U64(0x3feed503b23e255d),
    LBI_U64(0x3feede6b5579fdbf),
    LBI_U64(0x3feee89f995ad3ad),
    LBI_U64(0x3feef3a2b84f15fb),
    LBI_U64(0x3feeff76f2fb5e47),
    LBI_U64(0x3fef0c1e904bc1d2),
    LBI_U64(0x3fef199bdd85529c),
    LBI_U64(0x3fef27f12e57d14b),
    LBI_U64(0x3fef3720dcef9069),
    LBI_U64(0x3fef472d4a07897c),
    LBI_U64(0x3fef5818dcfba487),
    LBI_U64(0x3fef69e603db3285),
    LBI_U64(0x3fef7c97337b9b5f),
    LBI_U64(0x3fef902ee78b3ff6),
    LBI_U64(0x3fefa4afa2a490da),
    LBI_U64(0x3fefba1bee615a27),
    LBI_U64(0x3fefd0765b6e4540),
    LBI_U64(0x3fefe7c1819e90d8),
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_scalar_powers; }
#define lbi_scalar_powers lbi_scalar_powers_inside()
#endif

/* 2^r = 1 + r P(r) for |r| <= 1/128. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_scalar_exp2_poly[] = {
    0x1.62e42fef9f16fp-1,
    0x1.ebfc213e20eeap-3,
    0x1.c6b0cb4151a88p-5,
};
#endif
#define LBI_SCALAR_LOG2_E 0x1.71547652b82fep+0
#define LBI_SCALAR_LOG2_10 0x1.a934f0979a371p+1

/* The polynomial, the row, four roundings, and two in the exponent. */
#define LBI_SCALAR_EXP_ERR 55997
#define LBI_SCALAR_LOG_PIVOT 0x3f348000U /* 0.705078125 */

/* For each row: c near 1/m, and -log2(c). */
#if LBI_HAS_WIDE
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_scalar_log_rows_inside())[128][2] {
#endif
LBI_TABLE double lbi_scalar_log_rows[][2] __attribute__((aligned(16))) = {
    {0x1.6a13cd153729p+0, -0x1.0014332be0032p-1},
    {0x1.6816816816817p+0, -0x1.f804ae8d0cd04p-2},
    {0x1.661ec6a5122f9p+0, -0x1.efec61b011f85p-2},
    {0x1.642c8590b2164p+0, -0x1.e7df5fe538ab3p-2},
    {0x1.623fa7701624p+0, -0x1.dfdd89d586e2cp-2},
    {0x1.6058160581606p+0, -0x1.d7e6c0abc357bp-2},
    {0x1.5e75bb8d015e7p+0, -0x1.cffae611ad12ap-2},
    {0x1.5c9882b931057p+0, -0x1.c819dc2d45fe4p-2},
    {0x1.5ac056b015acp+0, -0x1.c043859e2fdb2p-2},
    {0x1.58ed2308158edp+0, -0x1.b877c57b1b06fp-2},
    {0x1.571ed3c506b3ap+0, -0x1.b0b67f4f46812p-2},
    {0x1.5555555555555p+0, -0x1.a8ff971810a5dp-2},
    {0x1.5390948f40febp+0, -0x1.a152f142981b5p-2},
    {0x1.51d07eae2f815p+0, -0x1.99b072a96c6b2p-2},
    {0x1.5015015015015p+0, -0x1.921800924dd3bp-2},
    {0x1.4e5e0a72f0539p+0, -0x1.8a8980abfbd3p-2},
    {0x1.4cab88725af6ep+0, -0x1.8304d90c11fd1p-2},
    {0x1.4afd6a052bf5bp+0, -0x1.7b89f02cf2aafp-2},
    {0x1.49539e3b2d067p+0, -0x1.7418acebbf18fp-2},
    {0x1.47ae147ae147bp+0, -0x1.6cb0f6865c8ebp-2},
    {0x1.460cbc7f5cf9ap+0, -0x1.6552b49986277p-2},
    {0x1.446f86562d9fbp+0, -0x1.5dfdcf1eeae0fp-2},
    {0x1.42d6625d51f87p+0, -0x1.56b22e6b578e5p-2},
    {0x1.4141414141414p+0, -0x1.4f6fbb2cec598p-2},
    {0x1.3fb013fb013fbp+0, -0x1.48365e695d797p-2},
    {0x1.3e22cbce4a902p+0, -0x1.4106017c3ecap-2},
    {0x1.3c995a47babe7p+0, -0x1.39de8e1559f6ep-2},
    {0x1.3b13b13b13b14p+0, -0x1.32bfee370ee6ap-2},
    {0x1.3991c2c187f63p+0, -0x1.2baa0c34be1ebp-2},
    {0x1.3813813813814p+0, -0x1.249cd2b13cd6fp-2},
    {0x1.3698df3de0748p+0, -0x1.1d982c9d5270ap-2},
    {0x1.3521cfb2b78c1p+0, -0x1.169c05363f157p-2},
    {0x1.33ae45b57bcb2p+0, -0x1.0fa848044b352p-2},
    {0x1.323e34a2b10bfp+0, -0x1.08bce0d95fa36p-2},
    {0x1.30d190130d19p+0, -0x1.01d9bbcfa61d4p-2},
    {0x1.2f684bda12f68p+0, -0x1.f5fd8a9063e32p-3},
    {0x1.2e025c04b8097p+0, -0x1.e857d3d361368p-3},
    {0x1.2c9fb4d812cap+0, -0x1.dac22d3e441d6p-3},
    {0x1.2b404ad012b4p+0, -0x1.cd3c712d31106p-3},
    {0x1.29e4129e4129ep+0, -0x1.bfc67a7fff4cap-3},
    {0x1.288b01288b013p+0, -0x1.b2602497d534ap-3},
    {0x1.27350b8812735p+0, -0x1.a5094b54d2828p-3},
    {0x1.25e22708092f1p+0, -0x1.97c1cb13c7ecp-3},
    {0x1.2492492492492p+0, -0x1.8a8980abfbd3p-3},
    {0x1.23456789abcdfp+0, -0x1.7d60496cfbb4cp-3},
    {0x1.21fb78121fb78p+0, -0x1.7046031c79f84p-3},
    {0x1.20b470c67c0d9p+0, -0x1.633a8bf437ce6p-3},
    {0x1.1f7047dc11f7p+0, -0x1.563dc29ffacafp-3},
    {0x1.1e2ef3b3fb874p+0, -0x1.494f863b8df32p-3},
    {0x1.1cf06ada2811dp+0, -0x1.3c6fb650cde51p-3},
    {0x1.1bb4a4046ed29p+0, -0x1.2f9e32d5bfdd1p-3},
    {0x1.1a7b9611a7b96p+0, -0x1.22dadc2ab3496p-3},
    {0x1.19453808ca29cp+0, -0x1.162593186da7p-3},
    {0x1.1811811811812p+0, -0x1.097e38ce6064ep-3},
    {0x1.16e0689427379p+0, -0x1.f9c95dc1d1167p-4},
    {0x1.15b1e5f75270dp+0, -0x1.e0b1ae8f2fd56p-4},
    {0x1.1485f0e0acd3bp+0, -0x1.c7b528b70f1bcp-4},
    {0x1.135c81135c811p+0, -0x1.aed391ab6674ap-4},
    {0x1.12358e75d3033p+0, -0x1.960caf9abb7c1p-4},
    {0x1.1111111111111p+0, -0x1.7d60496cfbb4bp-4},
    {0x1.0fef010fef011p+0, -0x1.64ce26c067157p-4},
    {0x1.0ecf56be69c9p+0, -0x1.4c560fe68af8bp-4},
    {0x1.0db20a88f4696p+0, -0x1.33f7cde14cf63p-4},
    {0x1.0c9714fbcda3bp+0, -0x1.1bb32a60054a2p-4},
    {0x1.0b7e6ec259dc8p+0, -0x1.0387efbca86a7p-4},
    {0x1.0a6810a6810a7p+0, -0x1.d6ebd1f1fec14p-5},
    {0x1.0953f39010954p+0, -0x1.a6f9c377dd31dp-5},
    {0x1.0842108421084p+0, -0x1.77394c9d958dp-5},
    {0x1.073260a47f7c6p+0, -0x1.47aa07357703cp-5},
    {0x1.0624dd2f1a9fcp+0, -0x1.184b8e4c56afcp-5},
    {0x1.05197f7d73404p+0, -0x1.d23afc49139f1p-6},
    {0x1.041041041041p+0, -0x1.743ee861f353fp-6},
    {0x1.03091b51f5e1ap+0, -0x1.16a21e20a0a29p-6},
    {0x1.0204081020408p+0, -0x1.72c7ba20f731cp-7},
    {0x1.010101010101p+0, -0x1.720d9c06a8348p-8},
    {0x1p+0, 0x0p+0},
    {0x1.fc07f01fc07fp-1, 0x1.6fe50b6ef085dp-7},
    {0x1.f81f81f81f82p-1, 0x1.6e79685c2d212p-6},
    {0x1.f44659e4a4271p-1, 0x1.11cd1d513341bp-5},
    {0x1.f07c1f07c1f08p-1, 0x1.6bad3758efd81p-5},
    {0x1.ecc07b301eccp-1, 0x1.c4dfab90aab6ap-5},
    {0x1.e9131abf0b767p-1, 0x1.0eb389fa29f9dp-4},
    {0x1.e573ac901e574p-1, 0x1.3aa2fdd27f1bfp-4},
    {0x1.e1e1e1e1e1e1ep-1, 0x1.663f6fac91318p-4},
    {0x1.de5d6e3f8868ap-1, 0x1.918a16e46335ep-4},
    {0x1.dae6076b981dbp-1, 0x1.bc84240adabb9p-4},
    {0x1.d77b654b82c34p-1, 0x1.e72ec117fa5adp-4},
    {0x1.d41d41d41d41dp-1, 0x1.08c588cda79e5p-3},
    {0x1.d0cb58f6ec074p-1, 0x1.1dcd197552b7dp-3},
    {0x1.cd85689039b0bp-1, 0x1.32ae9e278ae19p-3},
    {0x1.ca4b3055ee191p-1, 0x1.476a9f983f74dp-3},
    {0x1.c71c71c71c71cp-1, 0x1.5c01a39fbd68bp-3},
    {0x1.c3f8f01c3f8fp-1, 0x1.70742d4ef028p-3},
    {0x1.c0e070381c0ep-1, 0x1.84c2bd02f03b6p-3},
    {0x1.bdd2b899406f7p-1, 0x1.98edd077e70e1p-3},
    {0x1.bacf914c1badp-1, 0x1.acf5e2db4ec91p-3},
    {0x1.b7d6c3dda338bp-1, 0x1.c0db6cdd94defp-3},
    {0x1.b4e81b4e81b4fp-1, 0x1.d49ee4c32596cp-3},
    {0x1.b2036406c80d9p-1, 0x1.e840be74e6a4dp-3},
    {0x1.af286bca1af28p-1, 0x1.fbc16b902680dp-3},
    {0x1.ac5701ac5701bp-1, 0x1.0790adbb03009p-2},
    {0x1.a98ef606a63bep-1, 0x1.11307dad30b74p-2},
    {0x1.a6d01a6d01a6dp-1, 0x1.1ac05b291f07p-2},
    {0x1.a41a41a41a41ap-1, 0x1.24407ab0e073ap-2},
    {0x1.a16d3f97a4b02p-1, 0x1.2db10fc4d9aaep-2},
    {0x1.9ec8e951033d9p-1, 0x1.37124cea4cdedp-2},
    {0x1.9c2d14ee4a102p-1, 0x1.406463b1b0448p-2},
    {0x1.999999999999ap-1, 0x1.49a784bcd1b8ap-2},
    {0x1.970e4f80cb872p-1, 0x1.52dbdfc4c96b5p-2},
    {0x1.948b0fcd6e9ep-1, 0x1.5c01a39fbd689p-2},
    {0x1.920fb49d0e229p-1, 0x1.6518fe4677ba6p-2},
    {0x1.8f9c18f9c18fap-1, 0x1.6e221cd9d0cddp-2},
    {0x1.8d3018d3018d3p-1, 0x1.771d2ba7efb3cp-2},
    {0x1.8acb90f6bf3aap-1, 0x1.800a563161c53p-2},
    {0x1.886e5f0abb04ap-1, 0x1.88e9c72e0b224p-2},
    {0x1.8618618618618p-1, 0x1.91bba891f170ap-2},
    {0x1.83c977ab2beddp-1, 0x1.9a802391e233p-2},
    {0x1.8181818181818p-1, 0x1.a33760a7f6051p-2},
    {0x1.7f405fd017f4p-1, 0x1.abe18797f1f4ap-2},
    {0x1.7d05f417d05f4p-1, 0x1.b47ebf73882a1p-2},
    {0x1.7ad2208e0ecc3p-1, 0x1.bd0f2e9e79032p-2},
    {0x1.78a4c8178a4c8p-1, 0x1.c592fad295b57p-2},
    {0x1.767dce434a9b1p-1, 0x1.ce0a4923a587dp-2},
    {0x1.745d1745d1746p-1, 0x1.d6753e032ea0ep-2},
    {0x1.724287f46debcp-1, 0x1.ded3fd442364cp-2},
    {0x1.702e05c0b817p-1, 0x1.e726aa1e754d3p-2},
    {0x1.6e1f76b4337c7p-1, 0x1.ef6d67328e22p-2},
    {0x1.6c16c16c16c17p-1, 0x1.f7a8568cb06cep-2},
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_scalar_log_rows; }
#define lbi_scalar_log_rows lbi_scalar_log_rows_inside()
#endif
#endif

/* log2(1 + r) = r P(r) for |r| <= 2^-8: for the logarithms, and for pow. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_scalar_log_poly[] = {
    0x1.71547652aef42p+0,
    -0x1.7154765296571p-1,
    0x1.ec71c53b3e30dp-2,
    -0x1.71559dc145fbbp-2,
};
#endif
#define LBI_SCALAR_LOG_ERR 53021
#define LBI_SCALAR_LN_2 0x1.62e42fefa39efp-1
#define LBI_SCALAR_LOG10_2 0x1.34413509f79ffp-2
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_scalar_pow_poly[] = {
    0x1.71547652b82fep+0,
    -0x1.7154765291b6fp-1,
    0x1.ec709dc35fccap-2,
    -0x1.7155aa1a07363p-2,
    0x1.2777d471fd26fp-2,
};
#endif
#define LBI_SCALAR_POW_ERR 64952

#endif
