/* Generated from kernel/math/hyperbolic/softplus_f32_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPERBOLIC_SOFTPLUS_F32_DOUBLES_H
#define LBI_CONSTANTS_HYPERBOLIC_SOFTPLUS_F32_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* 720 (e^t - 1) / t */
#if LBI_HAS_WIDE
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_softplus_growth_inside())[4] {
#endif
LBI_TABLE double lbi_softplus_growth[4] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.68p+9,
    0x1.68p+8,
    0x1.ep+4,
    0x1.800ccp+2,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_softplus_growth; }
#define lbi_softplus_growth lbi_softplus_growth_inside()
#endif
LBI_COEFFICIENT double lbi_softplus_growth_long[] = {
    0x1.dfffffc0b0ea5p+6,
    0x1p+0,
};
#endif

/* log(1 + 3 y) / y */
#if LBI_HAS_WIDE
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_softplus_log_inside())[4] {
#endif
LBI_TABLE double lbi_softplus_log[4] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.8p+1,
    -0x1.2p+2,
    -0x1.44p+4,
    0x1.8534p+5,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_softplus_log; }
#define lbi_softplus_log lbi_softplus_log_inside()
#endif
LBI_COEFFICIENT double lbi_softplus_log_long[] = {
    0x1.1ffffc3732b5p+3,
    -0x1.e6593p+6,
};
#endif

/* log(1 + e^-n), and s / 2160. */
#if LBI_HAS_WIDE
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_softplus_rows_inside())[161][2] {
#endif
LBI_TABLE double lbi_softplus_rows[161][2] __attribute__((aligned(16))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    {0x1.62e42fefa39efp-1, 0x1.e573ac901e574p-13},
    {0x1.43e4055056374p-1, 0x1.c7268ad0b5dd1p-13},
    {0x1.26e18819b6b47p-1, 0x1.a9159ef6f5277p-13},
    {0x1.0bd6cffe83c7ap-1, 0x1.8b7b4406b260ep-13},
    {0x1.e5746fdb5c064p-2, 0x1.6e8e3e01826cp-13},
    {0x1.b6fd4f83e1f61p-2, 0x1.528037e9e2753p-13},
    {0x1.8c27e9bc22ee1p-2, 0x1.377c911c127f8p-13},
    {0x1.64cea7ff8a616p-2, 0x1.1da787297775dp-13},
    {0x1.40c7abfbec124p-2, 0x1.051dc0bb10bep-13},
    {0x1.1fe5d241cf50ap-2, 0x1.dbe86bbcd1ee2p-14},
    {0x1.01f9b27528a73p-2, 0x1.b070d6e7dfcffp-14},
    {0x1.cda525f5dea88p-3, 0x1.87e1e59d7568ep-14},
    {0x1.9c7e908f5420fp-3, 0x1.623c3842056efp-14},
    {0x1.701df494e71dep-3, 0x1.3f7593c957fd2p-14},
    {0x1.4823997149a9fp-3, 0x1.1f7aa94c4fa28p-14},
    {0x1.2432d212f7c19p-3, 0x1.0230e1df494e3p-14},
    {0x1.03f2d54301d49p-3, 0x1.cef030195fdcdp-15},
    {0x1.ce1ebbd958699p-4, 0x1.9e585d2498c8ap-15},
    {0x1.9a72315646266p-4, 0x1.724cf3c24c773p-15},
    {0x1.6c4bc9f89e092p-4, 0x1.4a7dedf0771dcp-15},
    {0x1.4321e1cc6d13fp-4, 0x1.269a9c950dc3cp-15},
    {0x1.1e756ba481cabp-4, 0x1.065348da6b32dp-15},
    {0x1.fba37405c85acp-5, 0x1.d2b4f178f09bap-16},
    {0x1.c1984593bfc32p-5, 0x1.9ecbc1c6bd466p-16},
    {0x1.8e070fc045701p-5, 0x1.705e1e2319da6p-16},
    {0x1.603f9ae18164ap-5, 0x1.46e7b12e35b7ap-16},
    {0x1.37a289e968854p-5, 0x1.21ed2f7491cacp-16},
    {0x1.13a025a280713p-5, 0x1.00fc842a0aa38p-16},
    {0x1.e76e4c617c898p-6, 0x1.c75982f37a2aep-17},
    {0x1.aee7038d2fdb9p-6, 0x1.933bc72bed0c6p-17},
    {0x1.7cda8b50a22ep-6, 0x1.64f0e6794fc8ap-17},
    {0x1.508efa245836cp-6, 0x1.3bda242f7ab6ep-17},
    {0x1.295e50b53b654p-6, 0x1.1767f29f83021p-17},
    {0x1.06b48b5ec3195p-6, 0x1.ee31c369c415ep-18},
    {0x1.d01bb028d8dfp-7, 0x1.b4f1121dbff07p-18},
    {0x1.99e9e19c9117ep-7, 0x1.823cea1f10d2ap-18},
    {0x1.6a033368dd9b7p-7, 0x1.555a388c58e71p-18},
    {0x1.3fae83582545bp-7, 0x1.2da1c1e341d5p-18},
    {0x1.1a478703e6584p-7, 0x1.0a7e420df6ca4p-18},
    {0x1.f27916b786f6ep-8, 0x1.d6d5589827f54p-19},
    {0x1.b818da245a728p-8, 0x1.9fe1187f434adp-19},
    {0x1.84898b1611fd6p-8, 0x1.6f4d1084c39bfp-19},
    {0x1.57008fe54624fp-8, 0x1.445e08a9435cep-19},
    {0x1.2eca948929bb8p-8, 0x1.1e6dc8c763f9dp-19},
    {0x1.0b48ec7737a01p-8, 0x1.f9d1b1137d34p-20},
    {0x1.d7de797b8c899p-9, 0x1.be98ee1a50bb3p-20},
    {0x1.a082ce8a69e37p-9, 0x1.8a498c6b40205p-20},
    {0x1.6fa361566008dp-9, 0x1.5c164b533fc3p-20},
    {0x1.447e35674b30ep-9, 0x1.334972e705b14p-20},
    {0x1.1e67dba01afadp-9, 0x1.0f4230d3ff0d9p-20},
    {0x1.f991b2f527eb2p-10, 0x1.dee47ac14caaap-21},
    {0x1.be36b6c47edb7p-10, 0x1.a6b7835ce3b37p-21},
    {0x1.89d25404b4136p-10, 0x1.751ef194a4f53p-21},
    {0x1.5b93b657d026fp-10, 0x1.49560b2e9c25bp-21},
    {0x1.32c26f737461cp-10, 0x1.22aef039c4bcdp-21},
    {0x1.0ebba110c6b3ap-10, 0x1.008ffa7b1ea41p-21},
    {0x1.dddef4e20532bp-11, 0x1.c4e2d13ca053fp-22},
    {0x1.a5be000c4a797p-11, 0x1.8fb699f448db4p-22},
    {0x1.743429ab643fap-11, 0x1.60c7710ec99d4p-22},
    {0x1.487b7c2fd5f63p-11, 0x1.375a36ce6d82ap-22},
    {0x1.21e534d42e269p-11, 0x1.12c9aa0a7ecfdp-22},
    {0x1.ffae1aa2932a2p-12, 0x1.e507ba06b6495p-23},
    {0x1.c391acc00d5e5p-12, 0x1.ac0fea82475c9p-23},
    {0x1.8e84b36ba6fc4p-12, 0x1.79c85bfda4152p-23},
    {0x1.5fb2f6707713p-12, 0x1.4d682b215c6c7p-23},
    {0x1.36612429519aep-12, 0x1.263dfe14f1e96p-23},
    {0x1.11e9e67fdfe4dp-12, 0x1.03ad44520ba09p-23},
    {0x1.e3769e7f0229fp-13, 0x1.ca5790b97134cp-24},
    {0x1.aaa92324cf1c1p-13, 0x1.947f13e26b34ap-24},
    {0x1.7887ff5702705p-13, 0x1.64f9b091df3f8p-24},
    {0x1.4c4a895394428p-13, 0x1.3b094a17f1119p-24},
    {0x1.253fa75ada4a2p-13, 0x1.160612b9a7c92p-24},
    {0x1.02cb0bcfccbe5p-13, 0x1.eab7dcb49c00cp-25},
    {0x1.c8c588a4de48cp-14, 0x1.b11046d3d02bfp-25},
    {0x1.931a243f5bc3cp-14, 0x1.7e2ea1f798f9dp-25},
    {0x1.63bd0646eb132p-14, 0x1.514743eb9a71p-25},
    {0x1.39f088538f3eap-14, 0x1.29a66c6e52f79p-25},
    {0x1.150d4afbd247ap-14, 0x1.06ad76d410bdfp-25},
    {0x1.e8ff303b747fbp-15, 0x1.cfa0bfb63c5e1p-26},
    {0x1.af8a2784ce55bp-15, 0x1.99272bb1cb196p-26},
    {0x1.7cd564c9e0d19p-15, 0x1.6914151a6bb24p-26},
    {0x1.5015d8f26d897p-15, 0x1.3ea6fdd8ba2bbp-26},
    {0x1.28985006982cp-15, 0x1.1936042c9d4c4p-26},
    {0x1.05bea3cf0a7cdp-15, 0x1.f05675efd43b1p-27},
    {0x1.cdfa8566527e8p-16, 0x1.b604a39c9fb39p-27},
    {0x1.97b201e459b7fp-16, 0x1.828d06e0f9833p-27},
    {0x1.67ca56f970021p-16, 0x1.552184e108145p-27},
    {0x1.3d83a97525d9ap-16, 0x1.2d0c396a00889p-27},
    {0x1.1834a8df20647p-16, 0x1.09ac9ed605e66p-27},
    {0x1.ee8fd2fb90d85p-17, 0x1.d4ea16dfc80bep-28},
    {0x1.b4731c0236f1fp-17, 0x1.9dd0f49bd372ep-28},
    {0x1.812a6eee7f2b6p-17, 0x1.6d312d90915fdp-28},
    {0x1.53e86693130f7p-17, 0x1.4248057293501p-28},
    {0x1.2bf7bff17c89dp-17, 0x1.1c69a140d763p-28},
    {0x1.08b88454ae341p-17, 0x1.f5fcae433bc39p-29},
    {0x1.d33b116773aabp-18, 0x1.bb009e29314aep-29},
    {0x1.9c5470b033d21p-18, 0x1.86f2d5f8a8e7bp-29},
    {0x1.6be143e044a41p-18, 0x1.5902db3bf180bp-29},
    {0x1.411f7e80024a3p-18, 0x1.3078b2648837p-29},
    {0x1.1b63e11cb0135p-18, 0x1.0cb1fe01da69ep-29},
    {0x1.f42e96e229123p-19, 0x1.da3ee90efbe6ap-30},
    {0x1.b968be4679c5ep-19, 0x1.a28544efc009ap-30},
    {0x1.858ad33f7ec33p-19, 0x1.7157dff4333adp-30},
    {0x1.57c5196f15d33p-19, 0x1.45f1c3decc27dp-30},
    {0x1.2f603d41316a9p-19, 0x1.1fa51f15b3644p-30},
    {0x1.0bba75af304ddp-19, 0x1.fbb119008b59cp-31},
    {0x1.d889f8918eb08p-20, 0x1.c0095a5e7c76bp-31},
    {0x1.a103a2bf1d13bp-20, 0x1.8b64146713f2ep-31},
    {0x1.700386c642c2fp-20, 0x1.5cee6c517d4b6p-31},
    {0x1.44c56311a21fep-20, 0x1.33ee4dee76291p-31},
    {0x1.1e9c058eb3f8ep-20, 0x1.0fbf826617159p-31},
    {0x1.f9dd2c026f331p-21, 0x1.dfa23d0d4c026p-32},
    {0x1.be6c63b109c39p-21, 0x1.a7467cb52a473p-32},
    {0x1.89f79fe60f94cp-21, 0x1.758a09e283a6ap-32},
    {0x1.5bacc7b87b492p-21, 0x1.49a5b0ae3caa5p-32},
    {0x1.32d2721f8a3bep-21, 0x1.22e9a555e87ffp-32},
    {0x1.0ec4ff58d8d91p-21, 0x1.00bac4253eebep-32},
    {0x1.dde813209d49dp-22, 0x1.c52048355cf29p-33},
    {0x1.a5c04512469aap-22, 0x1.8fe1e51d0c163p-33},
    {0x1.7431aa7759afap-22, 0x1.60e51e9128bb7p-33},
    {0x1.4875c6d7a2b67p-22, 0x1.376dc2e44a9fep-33},
    {0x1.21dd70584d303p-22, 0x1.12d5bd6bfa186p-33},
    {0x1.ff9c245703fcbp-23, 0x1.e514faa3a0829p-34},
    {0x1.c37e82df0c8bcp-23, 0x1.ac15551b47a4cp-34},
    {0x1.8e71359b4d318p-23, 0x1.79c83fb35a125p-34},
    {0x1.5f9fc0993036dp-23, 0x1.4d64430b96875p-34},
    {0x1.364e9f9636a39p-23, 0x1.26379405c371ep-34},
    {0x1.11d856f52f545p-23, 0x1.03a54bacccfeep-34},
    {0x1.e355b9e6a20f7p-24, 0x1.ca45e59075599p-35},
    {0x1.aa8aa17d396cp-24, 0x1.946cae8e1b1b1p-35},
    {0x1.786bec8db2cf4p-24, 0x1.64e745a9acc2fp-35},
    {0x1.4c30dd6b7ff04p-24, 0x1.3af755e1a1b4ep-35},
    {0x1.25284cdbb4556p-24, 0x1.15f4e78a49ab2p-35},
    {0x1.02b5e48bf446bp-24, 0x1.ea977f1ec69p-36},
    {0x1.c89f59d1814e8p-25, 0x1.b0f21b84a2684p-36},
    {0x1.92f7c90e6faf6p-25, 0x1.7e12c1d625d51p-36},
    {0x1.639e30fa26825p-25, 0x1.512db0d31b00fp-36},
    {0x1.39d4ec0b70a68p-25, 0x1.298f185686b24p-36},
    {0x1.14f49d7168616p-25, 0x1.0698492666acbp-36},
    {0x1.e8d3258208a6cp-26, 0x1.cf7a72c680e4bp-37},
    {0x1.af62e8cce69ffp-26, 0x1.9904a74be2773p-37},
    {0x1.7cb27731f0c6ep-26, 0x1.68f5100a982adp-37},
    {0x1.4ff6cb4cbda92p-26, 0x1.3e8b2e8a139bep-37},
    {0x1.287cbac19bee6p-26, 0x1.191d22b101c05p-37},
    {0x1.05a628a52c72bp-26, 0x1.f02a04c4bb94ap-38},
    {0x1.cdcf186ba165p-27, 0x1.b5dd021a224c8p-38},
    {0x1.978b83fd0e101p-27, 0x1.8269bb927e58ap-38},
    {0x1.67a83d49ae294p-27, 0x1.55021f71df5d8p-38},
    {0x1.3d657754e8e4ap-27, 0x1.2cf052b657d03p-38},
    {0x1.1819eea6b3bc1p-27, 0x1.0993d8b96879ap-38},
    {0x1.ee6086b7d45bp-28, 0x1.d4be20ceb0e8ep-39},
    {0x1.b44945bf006c1p-28, 0x1.9da9f9fbfc524p-39},
    {0x1.81056fe0acec4p-28, 0x1.6d0ea2e6005c6p-39},
    {0x1.53c7b1620e5cep-28, 0x1.42296d5917436p-39},
    {0x1.2bdad6eefbbbep-28, 0x1.1c4e8b462b927p-39},
    {0x1.089ef7dae6eadp-28, 0x1.f5ccbd4aa08ap-40},
    {0x1.d30deb51b4521p-29, 0x1.bad63466c51b7p-40},
    {0x1.9c2c8daa88aa5p-29, 0x1.86cd531503f53p-40},
    {0x1.6bbe08139286ap-29, 0x1.58e1b065ec48cp-40},
    {0x1.41005fda982d2p-29, 0x1.305b608c9d87fp-40},
    {0x1.1b48655a5141ep-29, 0x1.0c98143a3c143p-40},
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_softplus_rows; }
#define lbi_softplus_rows lbi_softplus_rows_inside()
#endif
#endif

/* Adding this rounds to a node. */
#define LBI_SOFTPLUS_NODES 0x1p+20F

/* The last node. From here up softplus rounds to x. */
#define LBI_SOFTPLUS_LAST 0x41a00000U /* 20 */
#define LBI_TABLE_SOFTPLUS_ERR 4584

#endif
