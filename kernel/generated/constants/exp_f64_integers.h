/* Generated from kernel/math/exp/f64_integers.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_EXP_F64_INTEGERS_H
#define LBI_CONSTANTS_EXP_F64_INTEGERS_H

#include <lastbit/kernel/target/target.h>

/* 2^(j/64) in Q63, rounded down. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_exp2_words_inside())[64] {
#endif
LBI_TABLE lbi_u64 lbi_exp2_words[64] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x8000000000000000),
    LBI_U64(0x8164d1f3bc030773),
    LBI_U64(0x82cd8698ac2ba1d7),
    LBI_U64(0x843a28c3acde4046),
    LBI_U64(0x85aac367cc487b14),
    LBI_U64(0x871f61969e8d1010),
    LBI_U64(0x88980e8092da8527),
    LBI_U64(0x8a14d575496efd9a),
    LBI_U64(0x8b95c1e3ea8bd6e6),
    LBI_U64(0x8d1adf5b7e5ba9e5),
    LBI_U64(0x8ea4398b45cd53c0),
    LBI_U64(0x9031dc431466b1dc),
    LBI_U64(0x91c3d373ab11c336),
    LBI_U64(0x935a2b2f13e6e92b),
    LBI_U64(0x94f4efa8fef70961),
    LBI_U64(0x96942d3720185a00),
    LBI_U64(0x9837f0518db8a96f),
    LBI_U64(0x99e0459320b7fa64),
    LBI_U64(0x9b8d39b9d54e5538),
    LBI_U64(0x9d3ed9a72cffb750),
    LBI_U64(0x9ef5326091a111ad),
    LBI_U64(0xa0b0510fb9714fc2),
    LBI_U64(0xa27043030c496818),
    LBI_U64(0xa43515ae09e6809e),
    LBI_U64(0xa5fed6a9b15138ea),
    LBI_U64(0xa7cd93b4e9653569),
    LBI_U64(0xa9a15ab4ea7c0ef8),
    LBI_U64(0xab7a39b5a93ed337),
    LBI_U64(0xad583eea42a14ac6),
    LBI_U64(0xaf3b78ad690a4374),
    LBI_U64(0xb123f581d2ac258f),
    LBI_U64(0xb311c412a9112489),
    LBI_U64(0xb504f333f9de6484),
    LBI_U64(0xb6fd91e328d17791),
    LBI_U64(0xb8fbaf4762fb9ee9),
    LBI_U64(0xbaff5ab2133e45fb),
    LBI_U64(0xbd08a39f580c36be),
    LBI_U64(0xbf1799b67a731082),
    LBI_U64(0xc12c4cca66709456),
    LBI_U64(0xc346ccda24976407),
    LBI_U64(0xc5672a115506dadd),
    LBI_U64(0xc78d74c8abb9b15c),
    LBI_U64(0xc9b9bd866e2f27a2),
    LBI_U64(0xcbec14fef2727c5c),
    LBI_U64(0xce248c151f8480e3),
    LBI_U64(0xd06333daef2b2594),
    LBI_U64(0xd2a81d91f12ae45a),
    LBI_U64(0xd4f35aabcfedfa1f),
    LBI_U64(0xd744fccad69d6af4),
    LBI_U64(0xd99d15c278afd7b5),
    LBI_U64(0xdbfbb797daf23755),
    LBI_U64(0xde60f4825e0e9123),
    LBI_U64(0xe0ccdeec2a94e111),
    LBI_U64(0xe33f8972be8a5a51),
    LBI_U64(0xe5b906e77c8348a8),
    LBI_U64(0xe8396a503c4bdc68),
    LBI_U64(0xeac0c6e7dd24392e),
    LBI_U64(0xed4f301ed9942b84),
    LBI_U64(0xefe4b99bdcdaf5cb),
    LBI_U64(0xf281773c59ffb139),
    LBI_U64(0xf5257d152486cc2c),
    LBI_U64(0xf7d0df730ad13bb8),
    LBI_U64(0xfa83b2db722a033a),
    LBI_U64(0xfd3e0c0cf486c174),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_exp2_words; }
#define lbi_exp2_words lbi_exp2_words_inside()
#endif

/* In Q126. */
#define LBI_Q126_ONE LBI_U64(0x4000000000000000), LBI_U64(0x0000000000000000)
#define LBI_Q126_LOG2_E LBI_U64(0x5c551d94ae0bf85d), LBI_U64(0xdf43ff68348e9f44)
#define LBI_Q126_LOG2_10 LBI_U64(0xd49a784bcd1b8afe), LBI_U64(0x492bf6ff4dafdb4c)
#define LBI_WORD_LN_2 LBI_U64(0xb17217f7d1cf79ab)

/* Terms of (e^z - 1) / z - 1, and the error of 2^f in Q63 for an exact f. */
#define LBI_GUESS_EXP_TERMS 6
#define LBI_GUESS_EXP_ERR 5

/* The same series for |z| < 1/4, cut to Q64, and its error. */
#define LBI_GUESS_EXPM1_TERMS 13
#define LBI_GUESS_EXPM1_ERR 3

#endif
