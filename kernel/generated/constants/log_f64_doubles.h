/* Generated from kernel/math/log/f64_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_LOG_F64_DOUBLES_H
#define LBI_CONSTANTS_LOG_F64_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* The high word of the least m. */
#define LBI_LOG_F64_PIVOT 0x3fe6a800U

/* For each row: the high part of -log(c), then c plus its low part over LBI_LOG_F64_PACKING. */
#ifdef LBI_ROWS_IN_PTX
LBI_ROWS_IN_PTX(lbi_log_f64_rows_in_ptx,
    "0xbfd5ff3070a79800, 0x3ff692161bc60efb, 0xbfd5d1bdbf581000, 0x3ff6831ad7b938f8, "
    "0xbfd5a42ab0f4d000, 0x3ff6700f31d796fc, 0xbfd5767717456000, 0x3ff662c9d5b2a49b, "
    "0xbfd548a2c3add800, 0x3ff652ce9819cf7e, 0xbfd51aad872e0000, 0x3ff643e97b1b6150, "
    "0xbfd4ec9732600800, 0x3ff632cb28550fb3, 0xbfd4be5f95778000, 0x3ff623af9259b35b, "
    "0xbfd4a7373ced0000, 0x3ff61b34469d7e6b, 0xbfd478cd5959b800, 0x3ff60a137640f373, "
    "0xbfd44a41b463c800, 0x3ff5f9c23ae19061, 0xbfd41b941cce1000, 0x3ff5ea08d2027c88, "
    "0xbfd3ecc460ef6000, 0x3ff5d8580a189f05, 0xbfd3bdd24eb15000, 0x3ff5ca4af692e1ce, "
    "0xbfd38ebdb38ed800, 0x3ff5ba6fa7d1982b, 0xbfd3772662bfe000, 0x3ff5b3d286d58a76, "
    "0xbfd347dd9a988000, 0x3ff5a15594dd4c58, 0xbfd31871c9544800, 0x3ff5933d82a3598a, "
    "0xbfd2e8e2bae12000, 0x3ff58167b1e99b73, 0xbfd2b9303ab8a000, 0x3ff5716db12d6bfb, "
    "0xbfd2895a13de8800, 0x3ff560ae50a5b67e, 0xbfd27161913f8800, 0x3ff5596161c13d53, "
    "0xbfd241558bfd1800, 0x3ff549fe0019bae0, 0xbfd2112559861800, 0x3ff538fa30e8bad6, "
    "0xbfd1e0d0c3371800, 0x3ff528a0e1aac9e5, 0xbfd1c898c169a000, 0x3ff52302821cb8c5, "
    "0xbfd1980d2dd42800, 0x3ff512484c585c9e, 0xbfd1675cababa800, 0x3ff500f8fe319c15, "
    "0xbfd136870293b000, 0x3ff4f3a7d0933ace, 0xbfd11e0e2dada000, 0x3ff4e9a47f88fcce, "
    "0xbfd0ed005f658000, 0x3ff4d92dc75285ab, 0xbfd0bbccdb0d2800, 0x3ff4c9a19a667446, "
    "0xbfd0a324e2739800, 0x3ff4c38e50460430, 0xbfd071b85fcd6000, 0x3ff4b37971747c03, "
    "0xbfd0402594b4d800, 0x3ff4a3df928ec218, 0xbfd0274dc16c2800, 0x3ff49a686176307d, "
    "0xbfcfeb0233e61000, 0x3ff48a0ce91cd2a1, 0xbfcf871b28956000, 0x3ff47beebfad4a4e, "
    "0xbfcf550a564b8000, 0x3ff471323e3a0920, 0xbfcef0adcbdc6000, 0x3ff461b26b79c86b, "
    "0xbfce8c0252aa6000, 0x3ff4516805b80e8e, 0xbfce598ed5a88000, 0x3ff448744d2f3c7a, "
    "0xbfcdf46c0c723000, 0x3ff438b42fa9e90e, 0xbfcdc1bca0abf000, 0x3ff430e0a7cb3ae6, "
    "0xbfcd5c216b4fc000, 0x3ff4211ba91bbca7, 0xbfccf6354e09d000, 0x3ff41288edc65f83, "
    "0xbfccc320c0177000, 0x3ff40abf6fc659ad, 0xbfcc5cba543af000, 0x3ff3faf6d62134bb, "
    "0xbfcc2968558c2000, 0x3ff3f1cfd73dee39, 0xbfcbc286742d9000, 0x3ff3e0ca75818c5e, "
    "0xbfcb8ef670421000, 0x3ff3d8f15999bd0f, 0xbfcb2797ee464000, 0x3ff3cb7d11520da0, "
    "0xbfcaf3c94e80c000, 0x3ff3c00349cc67fa, 0xbfca8becfc883000, 0x3ff3b039cf461bc9, "
    "0xbfca57df28245000, 0x3ff3a88cc6e6bc4d, 0xbfc9ef83d276a000, 0x3ff399730b7b3f9d, "
    "0xbfc9bb362e7e0000, 0x3ff3911f2a8a1ce1, 0xbfc9525a9cf46000, 0x3ff38252e26fb3e3, "
    "0xbfc91dcc8c341000, 0x3ff3790872a84420, 0xbfc8b46f82237000, 0x3ff36b69306f7e91, "
    "0xbfc87fa06520d000, 0x3ff361bbdbf7fdc0, 0xbfc815c0a1436000, 0x3ff352054a5f2404, "
    "0xbfc7e0afd630d000, 0x3ff34b630c1f1387, 0xbfc7764c128f3000, 0x3ff33bb62dbf2e18, "
    "0xbfc740f8f5404000, 0x3ff33216cd932031, 0xbfc6d60fe719e000, 0x3ff32378dcaae269, "
    "0xbfc6a079d0f7b000, 0x3ff3194b80f76e5d, 0xbfc66acd4272b000, 0x3ff310abc8480727, "
    "0xbfc5ff3070a7a000, 0x3ff3030b0de3077d, 0xbfc5c94007598000, 0x3ff2fb51b2919a46, "
    "0xbfc55d1ad4233000, 0x3ff2e8a44d644b37, 0xbfc526e5e3a1c000, 0x3ff2e2f21746ff8a, "
    "0xbfc4f099f4a24000, 0x3ff2dbd37e5f5fd6, 0xbfc483bccce6f000, 0x3ff2cb08ad6c6e05, "
    "0xbfc44d2b6ccb8000, 0x3ff2c0b8660b09ac, 0xbfc3dfc2b0ecd000, 0x3ff2b2758d59d474, "
    "0xbfc3a8eb2d31b000, 0x3ff2ab2282441515, 0xbfc371fc201e9000, 0x3ff2a022f10c9a4f, "
    "0xbfc303d718e48000, 0x3ff2900b405ae71f, 0xbfc2cca0f5f60000, 0x3ff28b6bde3235fe, "
    "0xbfc29552f8200000, 0x3ff282b72cfe88e4, 0xbfc2266f190a6000, 0x3ff2714d20ab840e, "
    "0xbfc1eed90e2dd000, 0x3ff26b4f54e47b45, 0xbfc1b72ad52f7000, 0x3ff26217f5be7ee6, "
    "0xbfc1478584675000, 0x3ff25354e5d77ec2, 0xbfc10f8e42254000, 0x3ff24993b3843396, "
    "0xbfc0d77e7cd09000, 0x3ff24069a65a23a1, 0xbfc09f561ee72000, 0x3ff2398f3057157d, "
    "0xbfc02ebb42bf4000, 0x3ff228ad47d2e700, 0xbfbfec9131dc0000, 0x3ff222a8aaba35cd, "
    "0xbfbf7b79fec38000, 0x3ff21844261fa260, 0xbfbe98b549672000, 0x3ff20973116ec75e, "
    "0xbfbe27076e2b0000, 0x3ff201a342c2af00, 0xbfbdb5270187e000, 0x3ff1f8db10f52a3d, "
    "0xbfbd4313d66cc000, 0x3ff1f19454379135, 0xbfbc5e548f5be000, 0x3ff1e3179d453d02, "
    "0xbfbbeba818148000, 0x3ff1db136f16dbe4, 0xbfbb78c82bb10000, 0x3ff1d24bdef78731, "
    "0xbfbb05b49bee6000, 0x3ff1cb80374f9c1f, 0xbfba1ef1d8062000, 0x3ff1b8657d1240d1, "
    "0xbfb9ab4246204000, 0x3ff1b18a64826787, 0xbfb9375e55596000, 0x3ff1a82447918fe8, "
    "0xbfb8c345d631a000, 0x3ff1a09be14a697b, 0xbfb84ef898e84000, 0x3ff19afab9a48d2f, "
    "0xbfb765bf23a6c000, 0x3ff1883d97806b88, 0xbfb6f0d28ae58000, 0x3ff182968c836cc9, "
    "0xbfb67bb0726ee000, 0x3ff17be08db49611, 0xbfb60658a9376000, 0x3ff171e789c422c7, "
    "0xbfb590cafdf02000, 0x3ff1687af6151bab, 0xbfb4a50d3aa1c000, 0x3ff159f7fe130897, "
    "0xbfb42edcbea66000, 0x3ff15321f888ac1b, 0xbfb3b87598b1c000, 0x3ff1492241594aca, "
    "0xbfb341d7961be000, 0x3ff141c5edaccf91, 0xbfb2cb0283f5e000, 0x3ff1383c23a6b352, "
    "0xbfb253f62f0a2000, 0x3ff1317d20e092cb, 0xbfb16536eea38000, 0x3ff120a3e2f3b47d, "
    "0xbfb0ed839b554000, 0x3ff11b203e8da915, 0xbfb0759835990000, 0x3ff11371d9fc96b3, "
    "0xbfaffae9119bc000, 0x3ff10acfcc8bd9d4, 0xbfaf0a30c0118000, 0x3ff101d599e83369, "
    "0xbfae19070c278000, 0x3ff0f9fea466462a, 0xbfad276b8adb4000, 0x3ff0f34adee1c3ad, "
    "0xbfac355dd0924000, 0x3ff0ea0d33365408, 0xbfaa4fe9ffa40000, 0x3ff0dadcb0940805, "
    "0xbfa95c830ec90000, 0x3ff0d1c148297c60, 0xbfa868a830840000, 0x3ff0c89311d09a56, "
    "0xbfa77458f6330000, 0x3ff0c2303b9cb0d6, 0xbfa67f94f094c000, 0x3ff0b8267c183036, "
    "0xbfa58a5bafc90000, 0x3ff0b1b2b739570b, 0xbfa494acc34dc000, 0x3ff0aaee3875a903, "
    "0xbfa39e87b9fec000, 0x3ff0a02a056fea4e, 0xbfa2a7ec22150000, 0x3ff09978ce77a916, "
    "0xbfa1b0d989240000, 0x3ff0926803d35d11, 0xbfa0b94f7c198000, 0x3ff089e89896f022, "
    "0xbf9d91a66c548000, 0x3ff07a19e0e9a730, 0xbf9b9fc027b00000, 0x3ff0737340215cd2, "
    "0xbf99ace7551d0000, 0x3ff069d75d97ec7c, 0xbf97b91b07d60000, 0x3ff062772ab6c056, "
    "0xbf95c45a51b90000, 0x3ff05963bb6216d8, 0xbf93cea443470000, 0x3ff052d458865ad5, "
    "0xbf91d7f7eb9f0000, 0x3ff048a0c9d41fe6, 0xbf8fc0a8b0fd0000, 0x3ff043f070c18496, "
    "0xbf8bcf712c750000, 0x3ff03b1ed0fb4213, 0xbf87dc475f820000, 0x3ff033d6248b6bb4, "
    "0xbf83e7295d260000, 0x3ff029609c1ff29a, 0xbf7fe02a6b120000, 0x3ff02330ee07912e, "
    "0xbf77ee11ebda0000, 0x3ff01ba2d8b0f4b7, 0xbf6ff00aa2b40000, 0x3ff012f43fb5f795, "
    "0xbf5ff802a9b00000, 0x3ff00a778cc3ac39, 0x0000000000000000, 0x3ff0000000000000, "
    "0x3f70080559580000, 0x3fefe22cd5f96639, 0x3f80101575880000, 0x3fefc6f38946662d, "
    "0x3f882448a3880000, 0x3fefa5155104b161, 0x3f90205658930000, 0x3fef8584749f23a1, "
    "0x3f9432a925980000, 0x3fef60cc09cc9432, 0x3f98492528c88000, 0x3fef44abe8b9b4be, "
    "0x3f9c63d2ec148000, 0x3fef22af18c7f3d6, 0x3f9f7a9b16780000, 0x3fef0a855b24e37d, "
    "0x3fa149e3e4004000, 0x3feef3519d596fa6, 0x3fa35c8bfaa10000, 0x3feed60d5f57be7b, "
    "0x3fa5715c4c03c000, 0x3feeb1dddc880ee2, 0x3fa788595a354000, 0x3fee96f74f2f7c4c, "
    "0x3fa9a187b573c000, 0x3fee73cf746c4eca, 0x3fab35dd9b588000, 0x3fee5f559d35b3d5, "
    "0x3faccb73cddd8000, 0x3fee465970db827d, 0x3faeea31c0068000, 0x3fee270f760d81b6, "
    "0x3fb08598b59e2000, 0x3fee0681a228ff67, 0x3fb1973bd1464000, 0x3fede559b4553e4c, "
    "0x3fb2207b5c784000, 0x3fedd527633f0432, 0x3fb333d7f8182000, 0x3fedb7d2da92afc9, "
    "0x3fb4485e03dbc000, 0x3fed97eb51ba349b, 0x3fb5188742260000, 0x3fed7cc287658963, "
    "0x3fb5e95a4d978000, 0x3fed6472df38745c, 0x3fb700d30aeac000, 0x3fed40383d1b533c, "
    "0x3fb7d33687c28000, 0x3fed2cf2230f9c1a, 0x3fb8a6477a91c000, 0x3fed170a302be6f6, "
    "0x3fb9c0c32d4d2000, 0x3fecf1520fd85f1e, 0x3fba956d3ecac000, 0x3fecdf98de5300b1, "
    "0x3fbb6ac88dad4000, 0x3fecc6c6f7fd4089, 0x3fbc885801bc4000, 0x3feca2c8da38cb56, "
    "0x3fbd179788218000, 0x3fec94d90ced7bf0, 0x3fbe3707ee304000, 0x3fec721ed09ccecd, "
    "0x3fbf0f70cdd98000, 0x3fec5cb8c7db09cb, 0x3fbfe89139dbc000, 0x3fec455965360bdf, "
    "0x3fc06135354d4000, 0x3fec2d8c118a0d04, 0x3fc0ce7ecdccc000, 0x3fec114652dabff5, "
    "0x3fc160c8024b2000, 0x3febf3d85a552014, 0x3fc1aa2b7e23f000, 0x3febe394f1c88713, "
    "0x3fc23d712a49c000, 0x3febc100d238fd3e, 0x3fc28753bc11a000, 0x3febb5d2538d64c1, "
    "0x3fc31b994d3a4000, 0x3feb97c263b8e942, 0x3fc365fcb0159000, 0x3feb800b17d411a6, "
    "0x3fc3fb45a5992000, 0x3feb6465c4f032b9, 0x3fc4462b9dc9b000, 0x3feb51ede9d63b94, "
    "0x3fc4b6d6fefe2000, 0x3feb39522ecf56e8, 0x3fc527e5e4a1b000, 0x3feb22c67d1cad30, "
    "0x3fc59958ff1d5000, 0x3feb0978be9a258d, 0x3fc60b3100b09000, 0x3feaf23aea4d9dc2, "
    "0x3fc6574ebe8c1000, 0x3feae19cf8b2c3c3, 0x3fc6f0128b756000, 0x3feac55dce434c7c, "
    "0x3fc73cb9074fd000, 0x3feab0a655bcbfff, 0x3fc7b00916515000, 0x3fea9946280d3e60, "
    "0x3fc823c16551a000, 0x3fea81e0ddb9a632, 0x3fc871213750e000, 0x3fea74ca3ad0be6c, "
    "0x3fc8e588ebac2000, 0x3fea5edf572acb44, 0x3fc95a5adcf70000, 0x3fea40bf9142c508, "
    "0x3fc9a8778deba000, 0x3fea351c3e8fbfb1, 0x3fca1dfc40f1b000, 0x3fea1bf87c3fec32, "
    "0x3fca93ed3c8ad000, 0x3fea04f1b795f53c, 0x3fcae2ca6f672000, 0x3fe9f5ea356b953d, "
    "0x3fcb5971a213a000, 0x3fe9de6d43a0eaa4, 0x3fcbd087383bd000, 0x3fe9c4568774d57e, "
    "0x3fcc2028ab17f000, 0x3fe9b4da3e235471, 0x3fcc97f8079d4000, 0x3fe99a762c3518dd, "
    "0x3fcd1037f2655000, 0x3fe9873dac0c5248, 0x3fcd60a17f903000, 0x3fe9728a47e40f7d, "
    "0x3fcdb13db0d48000, 0x3fe964a01aa11d4a, 0x3fce2a877a6b2000, 0x3fe94e08e05de1c2, "
    "0x3fcea4449f04a000, 0x3fe9357a4598dccb, 0x3fcef5ade4dcf000, 0x3fe927f2ef754d22, "
    "0x3fcf474b134df000, 0x3fe911146d838821, 0x3fcfc218be620000, 0x3fe8fd2ee91bc73e, "
    "0x3fd00a1c6adda000, 0x3fe8ec73635a22e8, 0x3fd047e60cde8000, 0x3fe8d3b7be21a730, "
    "0x3fd07138604d5800, 0x3fe8c062736c5bb5, 0x3fd09aa572e6c000, 0x3fe8b6d428785cd1, "
    "0x3fd0d8fb813eb000, 0x3fe899ee8c887540, 0x3fd102ac0a35c800, 0x3fe88c1c08440405, "
    "0x3fd14167ef367000, 0x3fe8778301e0936b, 0x3fd16b5ccbacf800, 0x3fe8637359bef4a3, "
    "0x3fd1956d3b9bc000, 0x3fe852fa5ee75a35, 0x3fd1bf99635a6800, 0x3fe84394ddaa28f8, "
    "0x3fd1ff0fe7cf4000, 0x3fe82fa756d44ffc, 0x3fd22981fbef7800, 0x3fe8197af7a7daa0, "
    "0x3fd25410494e5000, 0x3fe80ec75eb03bde, 0x3fd2941afb186800, 0x3fe7f37bcf5233c7, "
    "0x3fd2bef07cdc9000, 0x3fe7e3539f494a01, 0x3fd2e9e2bce12000, 0x3fe7d286018251a4, "
    "0x3fd314f1e1d35800, 0x3fe7c4e3b0a59bd8, 0x3fd3401e12aec800, 0x3fe7b3a0e32aa476, "
    "0x3fd36b6776be1000, 0x3fe7a116ecdb0f17, 0x3fd3ac8ca38e5800, 0x3fe78c5e82087fa8, "
    "0x3fd3d81fb5946800, 0x3fe77dba707aac59, 0x3fd403d086cea000, 0x3fe76f9bbd5d121d, "
    "0x3fd42f9f3ff62000, 0x3fe75e419103df4d, 0x3fd45b8c0a17d800, 0x3fe74f1376f8c17b, "
    "0x3fd487970e958000, 0x3fe73f706e11973d, 0x3fd4c9e09e172800, 0x3fe7243beedc9ea5, "
    "0x3fd4f637ebba9800, 0x3fe7100fa9cd33b7, 0x3fd522ae0738a000, 0x3fe703d7ce102c99, "
    "0x3fd54f431b7be000, 0x3fe6f1a8954c0911, 0x3fd57bf753c8d000, 0x3fe6e1fadedee5d4, "
    "0x3fd5a8cadbbed800, 0x3fe6d7a0e193d420, 0x3fd5d5bddf595800, 0x3fe6c72fa6afbadd, "
    "0x3fd602d08af09000, 0x3fe6b1ebe9176df4, 0x3fd630030b3aa800, 0x3fe6a4493b8319ca")
#define lbi_log_f64_rows lbi_log_f64_rows_in_ptx()
#else
#if LBI_HAS_WIDE
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_log_f64_rows_inside())[256][2] {
#endif
LBI_TABLE double lbi_log_f64_rows[256][2] __attribute__((aligned(16))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    {-0x1.5ff3070a798p-2, 0x1.692161bc60efbp+0},
    {-0x1.5d1bdbf581p-2, 0x1.6831ad7b938f8p+0},
    {-0x1.5a42ab0f4dp-2, 0x1.6700f31d796fcp+0},
    {-0x1.5767717456p-2, 0x1.662c9d5b2a49bp+0},
    {-0x1.548a2c3add8p-2, 0x1.652ce9819cf7ep+0},
    {-0x1.51aad872ep-2, 0x1.643e97b1b615p+0},
    {-0x1.4ec97326008p-2, 0x1.632cb28550fb3p+0},
    {-0x1.4be5f95778p-2, 0x1.623af9259b35bp+0},
    {-0x1.4a7373cedp-2, 0x1.61b34469d7e6bp+0},
    {-0x1.478cd5959b8p-2, 0x1.60a137640f373p+0},
    {-0x1.44a41b463c8p-2, 0x1.5f9c23ae19061p+0},
    {-0x1.41b941cce1p-2, 0x1.5ea08d2027c88p+0},
    {-0x1.3ecc460ef6p-2, 0x1.5d8580a189f05p+0},
    {-0x1.3bdd24eb15p-2, 0x1.5ca4af692e1cep+0},
    {-0x1.38ebdb38ed8p-2, 0x1.5ba6fa7d1982bp+0},
    {-0x1.3772662bfep-2, 0x1.5b3d286d58a76p+0},
    {-0x1.347dd9a988p-2, 0x1.5a15594dd4c58p+0},
    {-0x1.31871c95448p-2, 0x1.5933d82a3598ap+0},
    {-0x1.2e8e2bae12p-2, 0x1.58167b1e99b73p+0},
    {-0x1.2b9303ab8ap-2, 0x1.5716db12d6bfbp+0},
    {-0x1.2895a13de88p-2, 0x1.560ae50a5b67ep+0},
    {-0x1.27161913f88p-2, 0x1.5596161c13d53p+0},
    {-0x1.241558bfd18p-2, 0x1.549fe0019baep+0},
    {-0x1.21125598618p-2, 0x1.538fa30e8bad6p+0},
    {-0x1.1e0d0c33718p-2, 0x1.528a0e1aac9e5p+0},
    {-0x1.1c898c169ap-2, 0x1.52302821cb8c5p+0},
    {-0x1.1980d2dd428p-2, 0x1.512484c585c9ep+0},
    {-0x1.1675cababa8p-2, 0x1.500f8fe319c15p+0},
    {-0x1.136870293bp-2, 0x1.4f3a7d0933acep+0},
    {-0x1.11e0e2dadap-2, 0x1.4e9a47f88fccep+0},
    {-0x1.0ed005f658p-2, 0x1.4d92dc75285abp+0},
    {-0x1.0bbccdb0d28p-2, 0x1.4c9a19a667446p+0},
    {-0x1.0a324e27398p-2, 0x1.4c38e5046043p+0},
    {-0x1.071b85fcd6p-2, 0x1.4b37971747c03p+0},
    {-0x1.0402594b4d8p-2, 0x1.4a3df928ec218p+0},
    {-0x1.0274dc16c28p-2, 0x1.49a686176307dp+0},
    {-0x1.feb0233e61p-3, 0x1.48a0ce91cd2a1p+0},
    {-0x1.f871b28956p-3, 0x1.47beebfad4a4ep+0},
    {-0x1.f550a564b8p-3, 0x1.471323e3a092p+0},
    {-0x1.ef0adcbdc6p-3, 0x1.461b26b79c86bp+0},
    {-0x1.e8c0252aa6p-3, 0x1.4516805b80e8ep+0},
    {-0x1.e598ed5a88p-3, 0x1.448744d2f3c7ap+0},
    {-0x1.df46c0c723p-3, 0x1.438b42fa9e90ep+0},
    {-0x1.dc1bca0abfp-3, 0x1.430e0a7cb3ae6p+0},
    {-0x1.d5c216b4fcp-3, 0x1.4211ba91bbca7p+0},
    {-0x1.cf6354e09dp-3, 0x1.41288edc65f83p+0},
    {-0x1.cc320c0177p-3, 0x1.40abf6fc659adp+0},
    {-0x1.c5cba543afp-3, 0x1.3faf6d62134bbp+0},
    {-0x1.c2968558c2p-3, 0x1.3f1cfd73dee39p+0},
    {-0x1.bc286742d9p-3, 0x1.3e0ca75818c5ep+0},
    {-0x1.b8ef670421p-3, 0x1.3d8f15999bd0fp+0},
    {-0x1.b2797ee464p-3, 0x1.3cb7d11520dap+0},
    {-0x1.af3c94e80cp-3, 0x1.3c00349cc67fap+0},
    {-0x1.a8becfc883p-3, 0x1.3b039cf461bc9p+0},
    {-0x1.a57df28245p-3, 0x1.3a88cc6e6bc4dp+0},
    {-0x1.9ef83d276ap-3, 0x1.399730b7b3f9dp+0},
    {-0x1.9bb362e7ep-3, 0x1.3911f2a8a1ce1p+0},
    {-0x1.9525a9cf46p-3, 0x1.38252e26fb3e3p+0},
    {-0x1.91dcc8c341p-3, 0x1.3790872a8442p+0},
    {-0x1.8b46f82237p-3, 0x1.36b69306f7e91p+0},
    {-0x1.87fa06520dp-3, 0x1.361bbdbf7fdcp+0},
    {-0x1.815c0a1436p-3, 0x1.352054a5f2404p+0},
    {-0x1.7e0afd630dp-3, 0x1.34b630c1f1387p+0},
    {-0x1.7764c128f3p-3, 0x1.33bb62dbf2e18p+0},
    {-0x1.740f8f5404p-3, 0x1.33216cd932031p+0},
    {-0x1.6d60fe719ep-3, 0x1.32378dcaae269p+0},
    {-0x1.6a079d0f7bp-3, 0x1.3194b80f76e5dp+0},
    {-0x1.66acd4272bp-3, 0x1.310abc8480727p+0},
    {-0x1.5ff3070a7ap-3, 0x1.3030b0de3077dp+0},
    {-0x1.5c94007598p-3, 0x1.2fb51b2919a46p+0},
    {-0x1.55d1ad4233p-3, 0x1.2e8a44d644b37p+0},
    {-0x1.526e5e3a1cp-3, 0x1.2e2f21746ff8ap+0},
    {-0x1.4f099f4a24p-3, 0x1.2dbd37e5f5fd6p+0},
    {-0x1.483bccce6fp-3, 0x1.2cb08ad6c6e05p+0},
    {-0x1.44d2b6ccb8p-3, 0x1.2c0b8660b09acp+0},
    {-0x1.3dfc2b0ecdp-3, 0x1.2b2758d59d474p+0},
    {-0x1.3a8eb2d31bp-3, 0x1.2ab2282441515p+0},
    {-0x1.371fc201e9p-3, 0x1.2a022f10c9a4fp+0},
    {-0x1.303d718e48p-3, 0x1.2900b405ae71fp+0},
    {-0x1.2cca0f5f6p-3, 0x1.28b6bde3235fep+0},
    {-0x1.29552f82p-3, 0x1.282b72cfe88e4p+0},
    {-0x1.2266f190a6p-3, 0x1.2714d20ab840ep+0},
    {-0x1.1eed90e2ddp-3, 0x1.26b4f54e47b45p+0},
    {-0x1.1b72ad52f7p-3, 0x1.26217f5be7ee6p+0},
    {-0x1.1478584675p-3, 0x1.25354e5d77ec2p+0},
    {-0x1.10f8e42254p-3, 0x1.24993b3843396p+0},
    {-0x1.0d77e7cd09p-3, 0x1.24069a65a23a1p+0},
    {-0x1.09f561ee72p-3, 0x1.2398f3057157dp+0},
    {-0x1.02ebb42bf4p-3, 0x1.228ad47d2e7p+0},
    {-0x1.fec9131dcp-4, 0x1.222a8aaba35cdp+0},
    {-0x1.f7b79fec38p-4, 0x1.21844261fa26p+0},
    {-0x1.e98b549672p-4, 0x1.20973116ec75ep+0},
    {-0x1.e27076e2bp-4, 0x1.201a342c2afp+0},
    {-0x1.db5270187ep-4, 0x1.1f8db10f52a3dp+0},
    {-0x1.d4313d66ccp-4, 0x1.1f19454379135p+0},
    {-0x1.c5e548f5bep-4, 0x1.1e3179d453d02p+0},
    {-0x1.beba818148p-4, 0x1.1db136f16dbe4p+0},
    {-0x1.b78c82bb1p-4, 0x1.1d24bdef78731p+0},
    {-0x1.b05b49bee6p-4, 0x1.1cb80374f9c1fp+0},
    {-0x1.a1ef1d8062p-4, 0x1.1b8657d1240d1p+0},
    {-0x1.9ab4246204p-4, 0x1.1b18a64826787p+0},
    {-0x1.9375e55596p-4, 0x1.1a82447918fe8p+0},
    {-0x1.8c345d631ap-4, 0x1.1a09be14a697bp+0},
    {-0x1.84ef898e84p-4, 0x1.19afab9a48d2fp+0},
    {-0x1.765bf23a6cp-4, 0x1.1883d97806b88p+0},
    {-0x1.6f0d28ae58p-4, 0x1.182968c836cc9p+0},
    {-0x1.67bb0726eep-4, 0x1.17be08db49611p+0},
    {-0x1.60658a9376p-4, 0x1.171e789c422c7p+0},
    {-0x1.590cafdf02p-4, 0x1.1687af6151babp+0},
    {-0x1.4a50d3aa1cp-4, 0x1.159f7fe130897p+0},
    {-0x1.42edcbea66p-4, 0x1.15321f888ac1bp+0},
    {-0x1.3b87598b1cp-4, 0x1.1492241594acap+0},
    {-0x1.341d7961bep-4, 0x1.141c5edaccf91p+0},
    {-0x1.2cb0283f5ep-4, 0x1.1383c23a6b352p+0},
    {-0x1.253f62f0a2p-4, 0x1.1317d20e092cbp+0},
    {-0x1.16536eea38p-4, 0x1.120a3e2f3b47dp+0},
    {-0x1.0ed839b554p-4, 0x1.11b203e8da915p+0},
    {-0x1.075983599p-4, 0x1.11371d9fc96b3p+0},
    {-0x1.ffae9119bcp-5, 0x1.10acfcc8bd9d4p+0},
    {-0x1.f0a30c0118p-5, 0x1.101d599e83369p+0},
    {-0x1.e19070c278p-5, 0x1.0f9fea466462ap+0},
    {-0x1.d276b8adb4p-5, 0x1.0f34adee1c3adp+0},
    {-0x1.c355dd0924p-5, 0x1.0ea0d33365408p+0},
    {-0x1.a4fe9ffa4p-5, 0x1.0dadcb0940805p+0},
    {-0x1.95c830ec9p-5, 0x1.0d1c148297c6p+0},
    {-0x1.868a83084p-5, 0x1.0c89311d09a56p+0},
    {-0x1.77458f633p-5, 0x1.0c2303b9cb0d6p+0},
    {-0x1.67f94f094cp-5, 0x1.0b8267c183036p+0},
    {-0x1.58a5bafc9p-5, 0x1.0b1b2b739570bp+0},
    {-0x1.494acc34dcp-5, 0x1.0aaee3875a903p+0},
    {-0x1.39e87b9fecp-5, 0x1.0a02a056fea4ep+0},
    {-0x1.2a7ec2215p-5, 0x1.09978ce77a916p+0},
    {-0x1.1b0d98924p-5, 0x1.0926803d35d11p+0},
    {-0x1.0b94f7c198p-5, 0x1.089e89896f022p+0},
    {-0x1.d91a66c548p-6, 0x1.07a19e0e9a73p+0},
    {-0x1.b9fc027bp-6, 0x1.0737340215cd2p+0},
    {-0x1.9ace7551dp-6, 0x1.069d75d97ec7cp+0},
    {-0x1.7b91b07d6p-6, 0x1.062772ab6c056p+0},
    {-0x1.5c45a51b9p-6, 0x1.05963bb6216d8p+0},
    {-0x1.3cea44347p-6, 0x1.052d458865ad5p+0},
    {-0x1.1d7f7eb9fp-6, 0x1.048a0c9d41fe6p+0},
    {-0x1.fc0a8b0fdp-7, 0x1.043f070c18496p+0},
    {-0x1.bcf712c75p-7, 0x1.03b1ed0fb4213p+0},
    {-0x1.7dc475f82p-7, 0x1.033d6248b6bb4p+0},
    {-0x1.3e7295d26p-7, 0x1.029609c1ff29ap+0},
    {-0x1.fe02a6b12p-8, 0x1.02330ee07912ep+0},
    {-0x1.7ee11ebdap-8, 0x1.01ba2d8b0f4b7p+0},
    {-0x1.ff00aa2b4p-9, 0x1.012f43fb5f795p+0},
    {-0x1.ff802a9bp-10, 0x1.00a778cc3ac39p+0},
    {0x0p+0, 0x1p+0},
    {0x1.008055958p-8, 0x1.fe22cd5f96639p-1},
    {0x1.010157588p-7, 0x1.fc6f38946662dp-1},
    {0x1.82448a388p-7, 0x1.fa5155104b161p-1},
    {0x1.020565893p-6, 0x1.f8584749f23a1p-1},
    {0x1.432a92598p-6, 0x1.f60cc09cc9432p-1},
    {0x1.8492528c88p-6, 0x1.f44abe8b9b4bep-1},
    {0x1.c63d2ec148p-6, 0x1.f22af18c7f3d6p-1},
    {0x1.f7a9b1678p-6, 0x1.f0a855b24e37dp-1},
    {0x1.149e3e4004p-5, 0x1.ef3519d596fa6p-1},
    {0x1.35c8bfaa1p-5, 0x1.ed60d5f57be7bp-1},
    {0x1.5715c4c03cp-5, 0x1.eb1dddc880ee2p-1},
    {0x1.788595a354p-5, 0x1.e96f74f2f7c4cp-1},
    {0x1.9a187b573cp-5, 0x1.e73cf746c4ecap-1},
    {0x1.b35dd9b588p-5, 0x1.e5f559d35b3d5p-1},
    {0x1.ccb73cddd8p-5, 0x1.e465970db827dp-1},
    {0x1.eea31c0068p-5, 0x1.e270f760d81b6p-1},
    {0x1.08598b59e2p-4, 0x1.e0681a228ff67p-1},
    {0x1.1973bd1464p-4, 0x1.de559b4553e4cp-1},
    {0x1.2207b5c784p-4, 0x1.dd527633f0432p-1},
    {0x1.333d7f8182p-4, 0x1.db7d2da92afc9p-1},
    {0x1.4485e03dbcp-4, 0x1.d97eb51ba349bp-1},
    {0x1.518874226p-4, 0x1.d7cc287658963p-1},
    {0x1.5e95a4d978p-4, 0x1.d6472df38745cp-1},
    {0x1.700d30aeacp-4, 0x1.d40383d1b533cp-1},
    {0x1.7d33687c28p-4, 0x1.d2cf2230f9c1ap-1},
    {0x1.8a6477a91cp-4, 0x1.d170a302be6f6p-1},
    {0x1.9c0c32d4d2p-4, 0x1.cf1520fd85f1ep-1},
    {0x1.a956d3ecacp-4, 0x1.cdf98de5300b1p-1},
    {0x1.b6ac88dad4p-4, 0x1.cc6c6f7fd4089p-1},
    {0x1.c885801bc4p-4, 0x1.ca2c8da38cb56p-1},
    {0x1.d179788218p-4, 0x1.c94d90ced7bfp-1},
    {0x1.e3707ee304p-4, 0x1.c721ed09ccecdp-1},
    {0x1.f0f70cdd98p-4, 0x1.c5cb8c7db09cbp-1},
    {0x1.fe89139dbcp-4, 0x1.c455965360bdfp-1},
    {0x1.06135354d4p-3, 0x1.c2d8c118a0d04p-1},
    {0x1.0ce7ecdcccp-3, 0x1.c114652dabff5p-1},
    {0x1.160c8024b2p-3, 0x1.bf3d85a552014p-1},
    {0x1.1aa2b7e23fp-3, 0x1.be394f1c88713p-1},
    {0x1.23d712a49cp-3, 0x1.bc100d238fd3ep-1},
    {0x1.28753bc11ap-3, 0x1.bb5d2538d64c1p-1},
    {0x1.31b994d3a4p-3, 0x1.b97c263b8e942p-1},
    {0x1.365fcb0159p-3, 0x1.b800b17d411a6p-1},
    {0x1.3fb45a5992p-3, 0x1.b6465c4f032b9p-1},
    {0x1.4462b9dc9bp-3, 0x1.b51ede9d63b94p-1},
    {0x1.4b6d6fefe2p-3, 0x1.b39522ecf56e8p-1},
    {0x1.527e5e4a1bp-3, 0x1.b22c67d1cad3p-1},
    {0x1.59958ff1d5p-3, 0x1.b0978be9a258dp-1},
    {0x1.60b3100b09p-3, 0x1.af23aea4d9dc2p-1},
    {0x1.6574ebe8c1p-3, 0x1.ae19cf8b2c3c3p-1},
    {0x1.6f0128b756p-3, 0x1.ac55dce434c7cp-1},
    {0x1.73cb9074fdp-3, 0x1.ab0a655bcbfffp-1},
    {0x1.7b00916515p-3, 0x1.a9946280d3e6p-1},
    {0x1.823c16551ap-3, 0x1.a81e0ddb9a632p-1},
    {0x1.871213750ep-3, 0x1.a74ca3ad0be6cp-1},
    {0x1.8e588ebac2p-3, 0x1.a5edf572acb44p-1},
    {0x1.95a5adcf7p-3, 0x1.a40bf9142c508p-1},
    {0x1.9a8778debap-3, 0x1.a351c3e8fbfb1p-1},
    {0x1.a1dfc40f1bp-3, 0x1.a1bf87c3fec32p-1},
    {0x1.a93ed3c8adp-3, 0x1.a04f1b795f53cp-1},
    {0x1.ae2ca6f672p-3, 0x1.9f5ea356b953dp-1},
    {0x1.b5971a213ap-3, 0x1.9de6d43a0eaa4p-1},
    {0x1.bd087383bdp-3, 0x1.9c4568774d57ep-1},
    {0x1.c2028ab17fp-3, 0x1.9b4da3e235471p-1},
    {0x1.c97f8079d4p-3, 0x1.99a762c3518ddp-1},
    {0x1.d1037f2655p-3, 0x1.9873dac0c5248p-1},
    {0x1.d60a17f903p-3, 0x1.9728a47e40f7dp-1},
    {0x1.db13db0d48p-3, 0x1.964a01aa11d4ap-1},
    {0x1.e2a877a6b2p-3, 0x1.94e08e05de1c2p-1},
    {0x1.ea4449f04ap-3, 0x1.9357a4598dccbp-1},
    {0x1.ef5ade4dcfp-3, 0x1.927f2ef754d22p-1},
    {0x1.f474b134dfp-3, 0x1.911146d838821p-1},
    {0x1.fc218be62p-3, 0x1.8fd2ee91bc73ep-1},
    {0x1.00a1c6addap-2, 0x1.8ec73635a22e8p-1},
    {0x1.047e60cde8p-2, 0x1.8d3b7be21a73p-1},
    {0x1.07138604d58p-2, 0x1.8c062736c5bb5p-1},
    {0x1.09aa572e6cp-2, 0x1.8b6d428785cd1p-1},
    {0x1.0d8fb813ebp-2, 0x1.899ee8c88754p-1},
    {0x1.102ac0a35c8p-2, 0x1.88c1c08440405p-1},
    {0x1.14167ef367p-2, 0x1.8778301e0936bp-1},
    {0x1.16b5ccbacf8p-2, 0x1.8637359bef4a3p-1},
    {0x1.1956d3b9bcp-2, 0x1.852fa5ee75a35p-1},
    {0x1.1bf99635a68p-2, 0x1.84394ddaa28f8p-1},
    {0x1.1ff0fe7cf4p-2, 0x1.82fa756d44ffcp-1},
    {0x1.22981fbef78p-2, 0x1.8197af7a7daap-1},
    {0x1.25410494e5p-2, 0x1.80ec75eb03bdep-1},
    {0x1.2941afb1868p-2, 0x1.7f37bcf5233c7p-1},
    {0x1.2bef07cdc9p-2, 0x1.7e3539f494a01p-1},
    {0x1.2e9e2bce12p-2, 0x1.7d286018251a4p-1},
    {0x1.314f1e1d358p-2, 0x1.7c4e3b0a59bd8p-1},
    {0x1.3401e12aec8p-2, 0x1.7b3a0e32aa476p-1},
    {0x1.36b6776be1p-2, 0x1.7a116ecdb0f17p-1},
    {0x1.3ac8ca38e58p-2, 0x1.78c5e82087fa8p-1},
    {0x1.3d81fb59468p-2, 0x1.77dba707aac59p-1},
    {0x1.403d086ceap-2, 0x1.76f9bbd5d121dp-1},
    {0x1.42f9f3ff62p-2, 0x1.75e419103df4dp-1},
    {0x1.45b8c0a17d8p-2, 0x1.74f1376f8c17bp-1},
    {0x1.487970e958p-2, 0x1.73f706e11973dp-1},
    {0x1.4c9e09e1728p-2, 0x1.7243beedc9ea5p-1},
    {0x1.4f637ebba98p-2, 0x1.7100fa9cd33b7p-1},
    {0x1.522ae0738ap-2, 0x1.703d7ce102c99p-1},
    {0x1.54f431b7bep-2, 0x1.6f1a8954c0911p-1},
    {0x1.57bf753c8dp-2, 0x1.6e1fadedee5d4p-1},
    {0x1.5a8cadbbed8p-2, 0x1.6d7a0e193d42p-1},
    {0x1.5d5bddf5958p-2, 0x1.6c72fa6afbaddp-1},
    {0x1.602d08af09p-2, 0x1.6b1ebe9176df4p-1},
    {0x1.630030b3aa8p-2, 0x1.6a4493b8319cap-1},
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_log_f64_rows; }
#define lbi_log_f64_rows lbi_log_f64_rows_inside()
#endif
#endif
#endif
#define LBI_LOG_F64_PACKING 0x1p-33
#define LBI_LOG_F64_C_MASK LBI_U64(0xfffff80000000000)

/* log(2) 2^-20: a high part, and a low part over LBI_LOG_F64_PACKING. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_log_f64_octave[] = {
    0x1.62e42fefa38p-21,
    0x1.ef35793c7673p-32,
};
#endif

/* P, where log(1 + r) = r - r^2/2 + r^3 P(r). */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_log_f64_poly[] = {
    0x1.5555555555555p-2,
    -0x1p-2,
    0x1.99999999dec78p-3,
    -0x1.5555555537fd5p-3,
    0x1.24924305bea9ap-3,
    -0x1.00009df0a2b74p-3,
};
#endif
#define LBI_LOG_F64_ERR 0x1.cep-71

/* 1 / log(2) and 1 / log(10) as pairs, and the error of a logarithm in either base. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_log2_f64_factor[] = {
    0x1.71547652b82fep+0,
    0x1.777d0ffda0d24p-56,
};
LBI_COEFFICIENT double lbi_log10_f64_factor[] = {
    0x1.bcb7b1526e50ep-2,
    0x1.95355baaafad3p-57,
};
#endif
#define LBI_LOG_BASE_F64_ERR 0x1.3ep-70

/* The error of log1p. */
#define LBI_LOG1P_F64_ERR 0x1.6ap-70

/* z = y log(x) is within (PER_CUBE |y r^3| + PER_Z |z|) LBI_EXP_F64_PAIR_ERR. */
#define LBI_POW_F64_PER_CUBE 0x1.c4p+17
#define LBI_POW_F64_PER_Z 0x1.c6p-8

/* Fast mode's Q, where log(1 + r) = r + r^2 Q(r). */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_log_f64_fast_poly[] = {
    -0x1p-1,
    0x1.5555555555555p-2,
    -0x1.ffffffffe766fp-3,
    0x1.99999999c4ddap-3,
    -0x1.5555fd4b5ff2ap-3,
    0x1.24928237a2844p-3,
};
#endif

#endif
