/* Generated from kernel/math/exp/f64_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_EXP_F64_DOUBLES_H
#define LBI_CONSTANTS_EXP_F64_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* 2^(j/256) = a e^b for each row {a, b}. */
#ifdef LBI_ROWS_IN_PTX
LBI_ROWS_IN_PTX(lbi_exp_f64_rows_in_ptx,
    "0x3ff0000000000000, 0x0000000000000000, 0x3ff00b1afa5abcbf, 0xbc84e82fc61851ac, "
    "0x3ff0163da9fb3335, 0x3c9b3b4f1a88bf6e, 0x3ff02168143b0281, 0xbc82985dd8521d32, "
    "0x3ff02c9a3e778061, 0xbc7160139cd8dc5d, 0x3ff037d42e11bbcc, 0x3c651e617061bfbd, "
    "0x3ff04315e86e7f85, 0xbc905e7a108766d1, 0x3ff04e5f72f654b1, 0x3c845fad437fa426, "
    "0x3ff059b0d3158574, 0x3c8cd2523567f613, 0x3ff0650a0e3c1f89, 0xbc954529642b232f, "
    "0x3ff0706b29ddf6de, 0xbc8bce8023f98efa, 0x3ff07bd42b72a836, 0x3c8293708ef5c32e, "
    "0x3ff0874518759bc8, 0x3c60f74e61e6c861, 0x3ff092bdf66607e0, 0xbc95b9280905b2a5, "
    "0x3ff09e3ecac6f383, 0x3c90a3e45b33d399, 0x3ff0a9c79b1f3919, 0x3c84f31f32c4b7e7, "
    "0x3ff0b5586cf9890f, 0x3c979aa65d837b6c, 0x3ff0c0f145e46c85, 0x3c9407fb30d06420, "
    "0x3ff0cc922b7247f7, 0x3c8eb51a92fdeffc, 0x3ff0d83b23395dec, 0xbc9a5d04b3b9911c, "
    "0x3ff0e3ec32d3d1a2, 0x3c3ebe3d702f9cd1, 0x3ff0efa55fdfa9c5, 0xbc937a01f0739547, "
    "0x3ff0fb66affed31b, 0xbc6a033489906e0b, 0x3ff1073028d7233e, 0x3c8b8268b04ef0a5, "
    "0x3ff11301d0125b51, 0xbc9556522a2fbd0e, 0x3ff11edbab5e2ab6, 0xbc9ac46e44a2ebcc, "
    "0x3ff12abdc06c31cc, 0xbc5080ef8c4eea55, 0x3ff136a814f204ab, 0xbc65704e90c9f860, "
    "0x3ff1429aaea92de0, 0xbc91c923b9d5f416, 0x3ff14e95934f312e, 0xbc897cea57e46280, "
    "0x3ff15a98c8a58e51, 0x3c80d3e3e95c55af, 0x3ff166a45471c3c2, 0x3c56f01429e2b9d2, "
    "0x3ff172b83c7d517b, 0xbc801b15eaa59348, 0x3ff17ed48695bbc0, 0x3c6e653b2459034b, "
    "0x3ff18af9388c8dea, 0xbc8f1ff055de323d, 0x3ff1972658375d2f, 0x3c92cc7ea345b7dc, "
    "0x3ff1a35beb6fcb75, 0x3c8b898c3f1353bf, 0x3ff1af99f8138a1c, 0x3c957bfb2876ea9e, "
    "0x3ff1bbe084045cd4, 0xbc96d99c7611eb27, 0x3ff1c82f95281c6b, 0x3c8cdc1873af2155, "
    "0x3ff1d4873168b9aa, 0x3c9aecf73e3a2f5f, 0x3ff1e0e75eb44027, 0xbc9493684653a131, "
    "0x3ff1ed5022fcd91d, 0xbc8fe782cb86389e, 0x3ff1f9c18438ce4d, 0xbc98e2899077520a, "
    "0x3ff2063b88628cd6, 0x3c8a6f4144a6c38d, 0x3ff212be3578a819, 0x3c9120fcd4f59273, "
    "0x3ff21f49917ddc96, 0x3c807a05b0e4047d, 0x3ff22bdda27912d1, 0x3c89b788c188c9b8, "
    "0x3ff2387a6e756238, 0x3c968efde3a8a894, 0x3ff2451ffb82140a, 0x3c877afbca90ef84, "
    "0x3ff251ce4fb2a63f, 0x3c875e18f274487d, 0x3ff25e85711ece75, 0x3c91512f082876ee, "
    "0x3ff26b4565e27cdd, 0x3c80472b981fe7f2, 0x3ff2780e341ddf29, 0x3c9a02f0c7d75ec6, "
    "0x3ff284dfe1f56381, 0xbc96b87b3f71085e, 0x3ff291ba7591bb70, 0xbc803297e78260bf, "
    "0x3ff29e9df51fdee1, 0x3c82f7e16d09ab31, 0x3ff2ab8a66d10f13, 0xbc95b77e5ccd9fbf, "
    "0x3ff2b87fd0dad990, 0xbc3d219b1a6fbffa, 0x3ff2c57e39771b2f, 0xbc91e75c40b4251e, "
    "0x3ff2d285a6e4030b, 0x3c8b3782720c0ab3, 0x3ff2df961f641589, 0x3c98a911f1f77859, "
    "0x3ff2ecafa93e2f56, 0x3c6e149289cecb8f, 0x3ff2f9d24abd886b, 0xbc61e7c998db7dbb, "
    "0x3ff306fe0a31b715, 0x3c834d754db0abb6, 0x3ff31432edeeb2fd, 0x3c85425c11faadf4, "
    "0x3ff32170fc4cd831, 0x3c864201e2ac744c, 0x3ff32eb83ba8ea32, 0xbc979517a03e2848, "
    "0x3ff33c08b26416ff, 0x3c8fdd395dd3f84a, 0x3ff3496266e3fa2d, 0xbc800e2a46da4bee, "
    "0x3ff356c55f929ff1, 0xbc86a3803b8e5b04, 0x3ff36431a2de883b, 0xbc87430803972b34, "
    "0x3ff371a7373aa9cb, 0xbc924aedcc4b5068, 0x3ff37f26231e754a, 0xbc954de30ae02d95, "
    "0x3ff38cae6d05d866, 0xbc9907f81b512d8e, 0x3ff39a401b7140ef, 0xbc94f2487e1c03ec, "
    "0x3ff3a7db34e59ff7, 0xbc71d1e83e9436d2, 0x3ff3b57fbfec6cf4, 0x3c914a5432fcb2f4, "
    "0x3ff3c32dc313a8e5, 0xbc991919b3ce1b15, 0x3ff3d0e544ede173, 0x3c79c3bba5562a2f, "
    "0x3ff3dea64c123422, 0x3c859f48a72a4c6d, 0x3ff3ec70df1c5175, 0xbc85a71612e21658, "
    "0x3ff3fa4504ac801c, 0xbc9312607a28698a, 0x3ff40822c367a024, 0x3c86421f6f1d24d6, "
    "0x3ff4160a21f72e2a, 0xbc58a78f4817895b, 0x3ff423fb2709468a, 0xbc9348a6815fce65, "
    "0x3ff431f5d950a897, 0xbc7c2c9b67499a1b, 0x3ff43ffa3f84b9d4, 0x3c835c43984d9871, "
    "0x3ff44e086061892d, 0x3c4363ed60c2ac11, 0x3ff45c2042a7d232, 0xbc632afc8d9473a0, "
    "0x3ff46a41ed1d0057, 0x3c9666093b0664ef, 0x3ff4786d668b3237, 0xbc95fc5e44de020e, "
    "0x3ff486a2b5c13cd0, 0x3c6ecce1daa10379, 0x3ff494e1e192aed2, 0xbc7ea0148327c42f, "
    "0x3ff4a32af0d7d3de, 0x3c93ff8e3f0f1230, 0x3ff4b17dea6db7d7, 0xbc7a843ad1a88022, "
    "0x3ff4bfdad5362a27, 0x3c7690cebb7aafb0, 0x3ff4ce41b817c114, 0x3c892ca3bf144e62, "
    "0x3ff4dcb299fddd0d, 0x3c931dbdeb54e077, 0x3ff4eb2d81d8abff, 0xbc902c99b04aa8b0, "
    "0x3ff4f9b2769d2ca7, 0xbc8f94340071a38e, 0x3ff508417f4531ee, 0x3c73e34f67e67118, "
    "0x3ff516daa2cf6642, 0xbc87deccdc93a34a, 0x3ff5257de83f4eef, 0xbc75a3b1197ba0f0, "
    "0x3ff5342b569d4f82, 0xbc78dec6bd0f3860, 0x3ff542e2f4f6ad27, 0x3c81bd2888075068, "
    "0x3ff551a4ca5d920f, 0xbc861246ec7b5cf6, 0x3ff56070dde910d2, 0xbc896be8ae89ef8f, "
    "0x3ff56f4736b527da, 0x3c93350518fdd78e, 0x3ff57e27dbe2c4cf, 0xbc88e6ac90348602, "
    "0x3ff58d12d497c7fd, 0x3c7b98b72f8a9b05, 0x3ff59c0827ff07cc, 0xbc91af7f1365c3ac, "
    "0x3ff5ab07dd485429, 0x3c9063e1e21c5409, 0x3ff5ba11fba87a03, 0xbc943a3540d1898a, "
    "0x3ff5c9268a5946b7, 0x3c34c7855019c6ea, 0x3ff5d84590998b93, 0xbc951f58ddaa8090, "
    "0x3ff5e76f15ad2148, 0x3c9432e62b64c035, 0x3ff5f6a320dceb71, 0xbc82e1648e50a17c, "
    "0x3ff605e1b976dc09, 0xbc8ce44a6199769f, 0x3ff6152ae6cdf6f4, 0x3c95f30eda98a575, "
    "0x3ff6247eb03a5585, 0xbc8c33c53bef4da8, 0x3ff633dd1d1929fd, 0x3c917ecda8a72159, "
    "0x3ff6434634ccc320, 0xbc845378892be9ae, 0x3ff652b9febc8fb7, 0xbc9345f3cee1ae6e, "
    "0x3ff6623882552225, 0xbc93cedd78565858, 0x3ff671c1c70833f6, 0xbc85c33fdf910406, "
    "0x3ff68155d44ca973, 0x3c5710aa807e1964, 0x3ff690f4b19e9538, 0x3c81079ab5789604, "
    "0x3ff6a09e667f3bcd, 0xbc93b3efbf5e2229, 0x3ff6b052fa75173e, 0x3c727df161cd7778, "
    "0x3ff6c012750bdabf, 0xbc6a12ad8734b982, 0x3ff6cfdcddd47645, 0x3c93f9924a05b767, "
    "0x3ff6dfb23c651a2f, 0xbc6367efb86da9ee, 0x3ff6ef9298593ae5, 0xbc87557939a8b5f0, "
    "0x3ff6ff7df9519484, 0xbc80dc3d54e08851, 0x3ff70f7466f42e87, 0x3c51ed2f56fa9d1a, "
    "0x3ff71f75e8ec5f74, 0xbc781f647e5a3ecf, 0x3ff72f8286ead08a, 0xbc88e67a9006c909, "
    "0x3ff73f9a48a58174, 0xbc86ee4ac08b7db0, 0x3ff74fbd35d7cbfd, 0x3c86597566977ac8, "
    "0x3ff75feb564267c9, 0xbc8619321e55e68a, 0x3ff77024b1ab6e09, 0x3c92c0b7028a5c3a, "
    "0x3ff780694fde5d3f, 0x3c909ccb5e09d4d2, 0x3ff790b938ac1cf6, 0x3c8a30faf49cc78c, "
    "0x3ff7a11473eb0187, 0xbc7b32dcb94da51d, 0x3ff7b17b0976cfdb, 0xbc92dad3519d7b5c, "
    "0x3ff7c1ed0130c132, 0x3c94ecfd5467c06b, 0x3ff7d26a62ff86f0, 0x3c87d51410fd15c2, "
    "0x3ff7e2f336cf4e62, 0x3c65ebe1abd66c55, 0x3ff7f3878491c491, 0xbc760a3629969871, "
    "0x3ff80427543e1a12, 0xbc88a1c52fb3cf42, 0x3ff814d2add106d9, 0x3c8b18c6e3fdef5c, "
    "0x3ff82589994cce13, 0xbc9369b6f13b3734, 0x3ff8364c1eb941f7, 0x3c90ec1ddcb1390a, "
    "0x3ff8471a4623c7ad, 0xbc805e843a19ff1e, 0x3ff857f4179f5b21, 0xbc522cea4f3afa1e, "
    "0x3ff868d99b4492ed, 0xbc94d450d872576e, 0x3ff879cad931a436, 0x3c7c88549b958471, "
    "0x3ff88ac7d98a6699, 0x3c90ad675b0e8a00, 0x3ff89bd0a478580f, 0x3c931143962f7877, "
    "0x3ff8ace5422aa0db, 0x3c8db72fc1f0eab4, 0x3ff8be05bad61778, 0x3c93e9e96f112479, "
    "0x3ff8cf3216b5448c, 0xbc65b6609cc5e7ff, 0x3ff8e06a5e0866d9, 0xbc8dac42a4a38df0, "
    "0x3ff8f1ae99157736, 0x3c7bf68359f35f44, 0x3ff902fed0282c8a, 0x3c8b99dd98b1ed84, "
    "0x3ff9145b0b91ffc6, 0xbc93091fa71e3d83, 0x3ff925c353aa2fe2, 0xbc7885ad50cbb750, "
    "0x3ff93737b0cdc5e5, 0xbc5da9b88b6c1e29, 0x3ff948b82b5f98e5, 0xbc82d5e85f3e0301, "
    "0x3ff95a44cbc8520f, 0xbc6c23f97c90b959, 0x3ff96bdd9a7670b3, 0xbc51669428996971, "
    "0x3ff97d829fde4e50, 0xbc92434322f4f9aa, 0x3ff98f33e47a22a2, 0x3c71f2b2c1c4c014, "
    "0x3ff9a0f170ca07ba, 0xbc85ca6cd7668e4b, 0x3ff9b2bb4d53fe0d, 0xbc9294f304f166b6, "
    "0x3ff9c49182a3f090, 0x3c71affc2b91ce27, 0x3ff9d674194bb8d5, 0xbc8a1e58414c07d3, "
    "0x3ff9e86319e32323, 0x3c6dd235e10a73bb, 0x3ff9fa5e8d07f29e, 0xbc79740b58a20091, "
    "0x3ffa0c667b5de565, 0xbc87c50422622263, 0x3ffa1e7aed8eb8bb, 0x3c9165830a2b96c2, "
    "0x3ffa309bec4a2d33, 0x3c8b1c86e3e231d5, 0x3ffa42c980460ad8, 0xbc903d5cbe27874b, "
    "0x3ffa5503b23e255d, 0xbc91bbd1d3bcbb15, 0x3ffa674a8af46052, 0x3c5986178980fce0, "
    "0x3ffa799e1330b358, 0x3c90cc319cee31d2, 0x3ffa8bfe53c12e59, 0xbc89472975b1f2a6, "
    "0x3ffa9e6b5579fdbf, 0x3c8469846e735ab3, 0x3ffab0e521356eba, 0x3c7d8157a34b7e7f, "
    "0x3ffac36bbfd3f37a, 0xbc82dfcd978e9db4, 0x3ffad5ff3a3c2774, 0x3c8c8a4e231ebb7d, "
    "0x3ffae89f995ad3ad, 0x3c8c1a7792cb3387, 0x3ffafb4ce622f2ff, 0xbc888c8d11a142e5, "
    "0x3ffb0e07298db666, 0xbc907b8f4ad1d9fa, 0x3ffb20ce6c9a8952, 0x3c889c2ea41433c7, "
    "0x3ffb33a2b84f15fb, 0xbc55c3d956dcaeba, 0x3ffb468415b749b1, 0xbc7274aedac8ff80, "
    "0x3ffb59728de5593a, 0xbc90a40e3da6f640, 0x3ffb6c6e29f1c52a, 0x3c85c620ce76df06, "
    "0x3ffb7f76f2fb5e47, 0xbc68d6f438ad9334, 0x3ffb928cf22749e4, 0xbc8fda52e1b51e41, "
    "0x3ffba5b030a1064a, 0xbc91eee26b588a35, 0x3ffbb8e0b79a6f1f, 0xbc32141a7b3e2cd8, "
    "0x3ffbcc1e904bc1d2, 0x3c74ffd70a5fddcd, 0x3ffbdf69c3f3a207, 0xbc302899507554e5, "
    "0x3ffbf2c25bd71e09, 0xbc91bdfbfa9298ad, 0x3ffc06286141b33d, 0xbc80dda2d4c0010c, "
    "0x3ffc199bdd85529c, 0x3c736eae30af0cb3, 0x3ffc2d1cd9fa652c, 0xbc8a007daadf8d68, "
    "0x3ffc40ab5fffd07a, 0x3c8ee3325c9ffd93, 0x3ffc544778fafb22, 0x3c836909391181d3, "
    "0x3ffc67f12e57d14b, 0x3c84e08fd10959ac, 0x3ffc7ba88988c933, 0xbc811cd7dbdf9547, "
    "0x3ffc8f6d9406e7b5, 0x3c63cdaf384e1a67, 0x3ffca3405751c4db, 0xbc7ac28b7bef6621, "
    "0x3ffcb720dcef9069, 0x3c676b2c6c921968, 0x3ffccb0f2e6d1675, 0xbc7030587207b9e1, "
    "0x3ffcdf0b555dc3fa, 0xbc808a1883ccb5d2, 0x3ffcf3155b5bab74, 0xbc8cc734592af7fc, "
    "0x3ffd072d4a07897c, 0xbc8fad5d3ffffa6f, 0x3ffd1b532b08c968, 0x3c87752a44f587e8, "
    "0x3ffd2f87080d89f2, 0xbc900dae3875a949, 0x3ffd43c8eacaa1d6, 0x3c85b66fefeef52d, "
    "0x3ffd5818dcfba487, 0x3c74a385a63d07a7, 0x3ffd6c76e862e6d3, 0x3c5159d9d908a96e, "
    "0x3ffd80e316c98398, 0xbc82919e2040220f, 0x3ffd955d71ff6075, 0x3c8c254d16117a68, "
    "0x3ffda9e603db3285, 0x3c8e5a50d5c192ac, 0x3ffdbe7cd63a8315, 0xbc8d8c329fbd0e04, "
    "0x3ffdd321f301b460, 0x3c843a59ac016b4b, 0x3ffde7d5641c0658, 0xbc8ea6e6fbd5f2a6, "
    "0x3ffdfc97337b9b5f, 0xbc82d52107b43e1f, 0x3ffe11676b197d17, 0xbc63e8e3eab2cbb4, "
    "0x3ffe264614f5a129, 0xbc892ab93b470dc9, 0x3ffe3b333b16ee12, 0xbc8b7966cd0d2cda, "
    "0x3ffe502ee78b3ff6, 0x3c74b604603a88d3, 0x3ffe653924676d76, 0xbc776caa4c2ff1cf, "
    "0x3ffe7a51fbc74c83, 0x3c83c5ec519d7271, 0x3ffe8f7977cdb740, 0xbc81d5fc525d9940, "
    "0x3ffea4afa2a490da, 0xbc8ff7128fd391f1, 0x3ffeb9f4867cca6e, 0x3c855cd8aaea3d21, "
    "0x3ffecf482d8e67f1, 0xbc8dae98e223747d, 0x3ffee4aaa2188510, 0x3c8269947c2bed4a, "
    "0x3ffefa1bee615a27, 0x3c8ec3bc41aa2008, 0x3fff0f9c1cb6412a, 0xbc83b6137e9afe9e, "
    "0x3fff252b376bba97, 0x3c842b94c3a9eb32, 0x3fff3ac948dd7274, 0xbc69fa74878ba7c7, "
    "0x3fff50765b6e4540, 0x3c8a64a931d185ee, 0x3fff6632798844f8, 0x3c901f3a75ee0efd, "
    "0x3fff7bfdad9cbe14, 0xbc8e37bae43be3ed, 0x3fff91d802243c89, 0xbc516a9ce6ed84fa, "
    "0x3fffa7c1819e90d8, 0x3c77893b4d91cd9d, 0x3fffbdba3692d514, 0xbc699c7db2effc76, "
    "0x3fffd3c22b8f71f1, 0x3c5305c14160cc89, 0x3fffe9d96b2a23d9, 0x3c64b458677f9840")
#define lbi_exp_f64_rows lbi_exp_f64_rows_in_ptx()
#else
#if LBI_HAS_WIDE
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_exp_f64_rows_inside())[256][2] {
#endif
LBI_TABLE double lbi_exp_f64_rows[256][2] __attribute__((aligned(16))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    {0x1p+0, 0x0p+0},
    {0x1.00b1afa5abcbfp+0, -0x1.4e82fc61851acp-55},
    {0x1.0163da9fb3335p+0, 0x1.b3b4f1a88bf6ep-54},
    {0x1.02168143b0281p+0, -0x1.2985dd8521d32p-55},
    {0x1.02c9a3e778061p+0, -0x1.160139cd8dc5dp-56},
    {0x1.037d42e11bbccp+0, 0x1.51e617061bfbdp-57},
    {0x1.04315e86e7f85p+0, -0x1.05e7a108766d1p-54},
    {0x1.04e5f72f654b1p+0, 0x1.45fad437fa426p-55},
    {0x1.059b0d3158574p+0, 0x1.cd2523567f613p-55},
    {0x1.0650a0e3c1f89p+0, -0x1.54529642b232fp-54},
    {0x1.0706b29ddf6dep+0, -0x1.bce8023f98efap-55},
    {0x1.07bd42b72a836p+0, 0x1.293708ef5c32ep-55},
    {0x1.0874518759bc8p+0, 0x1.0f74e61e6c861p-57},
    {0x1.092bdf66607ep+0, -0x1.5b9280905b2a5p-54},
    {0x1.09e3ecac6f383p+0, 0x1.0a3e45b33d399p-54},
    {0x1.0a9c79b1f3919p+0, 0x1.4f31f32c4b7e7p-55},
    {0x1.0b5586cf9890fp+0, 0x1.79aa65d837b6cp-54},
    {0x1.0c0f145e46c85p+0, 0x1.407fb30d0642p-54},
    {0x1.0cc922b7247f7p+0, 0x1.eb51a92fdeffcp-55},
    {0x1.0d83b23395decp+0, -0x1.a5d04b3b9911cp-54},
    {0x1.0e3ec32d3d1a2p+0, 0x1.ebe3d702f9cd1p-60},
    {0x1.0efa55fdfa9c5p+0, -0x1.37a01f0739547p-54},
    {0x1.0fb66affed31bp+0, -0x1.a033489906e0bp-57},
    {0x1.1073028d7233ep+0, 0x1.b8268b04ef0a5p-55},
    {0x1.11301d0125b51p+0, -0x1.556522a2fbd0ep-54},
    {0x1.11edbab5e2ab6p+0, -0x1.ac46e44a2ebccp-54},
    {0x1.12abdc06c31ccp+0, -0x1.080ef8c4eea55p-58},
    {0x1.136a814f204abp+0, -0x1.5704e90c9f86p-57},
    {0x1.1429aaea92dep+0, -0x1.1c923b9d5f416p-54},
    {0x1.14e95934f312ep+0, -0x1.97cea57e4628p-55},
    {0x1.15a98c8a58e51p+0, 0x1.0d3e3e95c55afp-55},
    {0x1.166a45471c3c2p+0, 0x1.6f01429e2b9d2p-58},
    {0x1.172b83c7d517bp+0, -0x1.01b15eaa59348p-55},
    {0x1.17ed48695bbcp+0, 0x1.e653b2459034bp-57},
    {0x1.18af9388c8deap+0, -0x1.f1ff055de323dp-55},
    {0x1.1972658375d2fp+0, 0x1.2cc7ea345b7dcp-54},
    {0x1.1a35beb6fcb75p+0, 0x1.b898c3f1353bfp-55},
    {0x1.1af99f8138a1cp+0, 0x1.57bfb2876ea9ep-54},
    {0x1.1bbe084045cd4p+0, -0x1.6d99c7611eb27p-54},
    {0x1.1c82f95281c6bp+0, 0x1.cdc1873af2155p-55},
    {0x1.1d4873168b9aap+0, 0x1.aecf73e3a2f5fp-54},
    {0x1.1e0e75eb44027p+0, -0x1.493684653a131p-54},
    {0x1.1ed5022fcd91dp+0, -0x1.fe782cb86389ep-55},
    {0x1.1f9c18438ce4dp+0, -0x1.8e2899077520ap-54},
    {0x1.2063b88628cd6p+0, 0x1.a6f4144a6c38dp-55},
    {0x1.212be3578a819p+0, 0x1.120fcd4f59273p-54},
    {0x1.21f49917ddc96p+0, 0x1.07a05b0e4047dp-55},
    {0x1.22bdda27912d1p+0, 0x1.9b788c188c9b8p-55},
    {0x1.2387a6e756238p+0, 0x1.68efde3a8a894p-54},
    {0x1.2451ffb82140ap+0, 0x1.77afbca90ef84p-55},
    {0x1.251ce4fb2a63fp+0, 0x1.75e18f274487dp-55},
    {0x1.25e85711ece75p+0, 0x1.1512f082876eep-54},
    {0x1.26b4565e27cddp+0, 0x1.0472b981fe7f2p-55},
    {0x1.2780e341ddf29p+0, 0x1.a02f0c7d75ec6p-54},
    {0x1.284dfe1f56381p+0, -0x1.6b87b3f71085ep-54},
    {0x1.291ba7591bb7p+0, -0x1.03297e78260bfp-55},
    {0x1.29e9df51fdee1p+0, 0x1.2f7e16d09ab31p-55},
    {0x1.2ab8a66d10f13p+0, -0x1.5b77e5ccd9fbfp-54},
    {0x1.2b87fd0dad99p+0, -0x1.d219b1a6fbffap-60},
    {0x1.2c57e39771b2fp+0, -0x1.1e75c40b4251ep-54},
    {0x1.2d285a6e4030bp+0, 0x1.b3782720c0ab3p-55},
    {0x1.2df961f641589p+0, 0x1.8a911f1f77859p-54},
    {0x1.2ecafa93e2f56p+0, 0x1.e149289cecb8fp-57},
    {0x1.2f9d24abd886bp+0, -0x1.1e7c998db7dbbp-57},
    {0x1.306fe0a31b715p+0, 0x1.34d754db0abb6p-55},
    {0x1.31432edeeb2fdp+0, 0x1.5425c11faadf4p-55},
    {0x1.32170fc4cd831p+0, 0x1.64201e2ac744cp-55},
    {0x1.32eb83ba8ea32p+0, -0x1.79517a03e2848p-54},
    {0x1.33c08b26416ffp+0, 0x1.fdd395dd3f84ap-55},
    {0x1.3496266e3fa2dp+0, -0x1.00e2a46da4beep-55},
    {0x1.356c55f929ff1p+0, -0x1.6a3803b8e5b04p-55},
    {0x1.36431a2de883bp+0, -0x1.7430803972b34p-55},
    {0x1.371a7373aa9cbp+0, -0x1.24aedcc4b5068p-54},
    {0x1.37f26231e754ap+0, -0x1.54de30ae02d95p-54},
    {0x1.38cae6d05d866p+0, -0x1.907f81b512d8ep-54},
    {0x1.39a401b7140efp+0, -0x1.4f2487e1c03ecp-54},
    {0x1.3a7db34e59ff7p+0, -0x1.1d1e83e9436d2p-56},
    {0x1.3b57fbfec6cf4p+0, 0x1.14a5432fcb2f4p-54},
    {0x1.3c32dc313a8e5p+0, -0x1.91919b3ce1b15p-54},
    {0x1.3d0e544ede173p+0, 0x1.9c3bba5562a2fp-56},
    {0x1.3dea64c123422p+0, 0x1.59f48a72a4c6dp-55},
    {0x1.3ec70df1c5175p+0, -0x1.5a71612e21658p-55},
    {0x1.3fa4504ac801cp+0, -0x1.312607a28698ap-54},
    {0x1.40822c367a024p+0, 0x1.6421f6f1d24d6p-55},
    {0x1.4160a21f72e2ap+0, -0x1.8a78f4817895bp-58},
    {0x1.423fb2709468ap+0, -0x1.348a6815fce65p-54},
    {0x1.431f5d950a897p+0, -0x1.c2c9b67499a1bp-56},
    {0x1.43ffa3f84b9d4p+0, 0x1.35c43984d9871p-55},
    {0x1.44e086061892dp+0, 0x1.363ed60c2ac11p-59},
    {0x1.45c2042a7d232p+0, -0x1.32afc8d9473ap-57},
    {0x1.46a41ed1d0057p+0, 0x1.666093b0664efp-54},
    {0x1.4786d668b3237p+0, -0x1.5fc5e44de020ep-54},
    {0x1.486a2b5c13cdp+0, 0x1.ecce1daa10379p-57},
    {0x1.494e1e192aed2p+0, -0x1.ea0148327c42fp-56},
    {0x1.4a32af0d7d3dep+0, 0x1.3ff8e3f0f123p-54},
    {0x1.4b17dea6db7d7p+0, -0x1.a843ad1a88022p-56},
    {0x1.4bfdad5362a27p+0, 0x1.690cebb7aafbp-56},
    {0x1.4ce41b817c114p+0, 0x1.92ca3bf144e62p-55},
    {0x1.4dcb299fddd0dp+0, 0x1.31dbdeb54e077p-54},
    {0x1.4eb2d81d8abffp+0, -0x1.02c99b04aa8bp-54},
    {0x1.4f9b2769d2ca7p+0, -0x1.f94340071a38ep-55},
    {0x1.508417f4531eep+0, 0x1.3e34f67e67118p-56},
    {0x1.516daa2cf6642p+0, -0x1.7deccdc93a34ap-55},
    {0x1.5257de83f4eefp+0, -0x1.5a3b1197ba0fp-56},
    {0x1.5342b569d4f82p+0, -0x1.8dec6bd0f386p-56},
    {0x1.542e2f4f6ad27p+0, 0x1.1bd2888075068p-55},
    {0x1.551a4ca5d920fp+0, -0x1.61246ec7b5cf6p-55},
    {0x1.56070dde910d2p+0, -0x1.96be8ae89ef8fp-55},
    {0x1.56f4736b527dap+0, 0x1.3350518fdd78ep-54},
    {0x1.57e27dbe2c4cfp+0, -0x1.8e6ac90348602p-55},
    {0x1.58d12d497c7fdp+0, 0x1.b98b72f8a9b05p-56},
    {0x1.59c0827ff07ccp+0, -0x1.1af7f1365c3acp-54},
    {0x1.5ab07dd485429p+0, 0x1.063e1e21c5409p-54},
    {0x1.5ba11fba87a03p+0, -0x1.43a3540d1898ap-54},
    {0x1.5c9268a5946b7p+0, 0x1.4c7855019c6eap-60},
    {0x1.5d84590998b93p+0, -0x1.51f58ddaa809p-54},
    {0x1.5e76f15ad2148p+0, 0x1.432e62b64c035p-54},
    {0x1.5f6a320dceb71p+0, -0x1.2e1648e50a17cp-55},
    {0x1.605e1b976dc09p+0, -0x1.ce44a6199769fp-55},
    {0x1.6152ae6cdf6f4p+0, 0x1.5f30eda98a575p-54},
    {0x1.6247eb03a5585p+0, -0x1.c33c53bef4da8p-55},
    {0x1.633dd1d1929fdp+0, 0x1.17ecda8a72159p-54},
    {0x1.6434634ccc32p+0, -0x1.45378892be9aep-55},
    {0x1.652b9febc8fb7p+0, -0x1.345f3cee1ae6ep-54},
    {0x1.6623882552225p+0, -0x1.3cedd78565858p-54},
    {0x1.671c1c70833f6p+0, -0x1.5c33fdf910406p-55},
    {0x1.68155d44ca973p+0, 0x1.710aa807e1964p-58},
    {0x1.690f4b19e9538p+0, 0x1.1079ab5789604p-55},
    {0x1.6a09e667f3bcdp+0, -0x1.3b3efbf5e2229p-54},
    {0x1.6b052fa75173ep+0, 0x1.27df161cd7778p-56},
    {0x1.6c012750bdabfp+0, -0x1.a12ad8734b982p-57},
    {0x1.6cfdcddd47645p+0, 0x1.3f9924a05b767p-54},
    {0x1.6dfb23c651a2fp+0, -0x1.367efb86da9eep-57},
    {0x1.6ef9298593ae5p+0, -0x1.7557939a8b5fp-55},
    {0x1.6ff7df9519484p+0, -0x1.0dc3d54e08851p-55},
    {0x1.70f7466f42e87p+0, 0x1.1ed2f56fa9d1ap-58},
    {0x1.71f75e8ec5f74p+0, -0x1.81f647e5a3ecfp-56},
    {0x1.72f8286ead08ap+0, -0x1.8e67a9006c909p-55},
    {0x1.73f9a48a58174p+0, -0x1.6ee4ac08b7dbp-55},
    {0x1.74fbd35d7cbfdp+0, 0x1.6597566977ac8p-55},
    {0x1.75feb564267c9p+0, -0x1.619321e55e68ap-55},
    {0x1.77024b1ab6e09p+0, 0x1.2c0b7028a5c3ap-54},
    {0x1.780694fde5d3fp+0, 0x1.09ccb5e09d4d2p-54},
    {0x1.790b938ac1cf6p+0, 0x1.a30faf49cc78cp-55},
    {0x1.7a11473eb0187p+0, -0x1.b32dcb94da51dp-56},
    {0x1.7b17b0976cfdbp+0, -0x1.2dad3519d7b5cp-54},
    {0x1.7c1ed0130c132p+0, 0x1.4ecfd5467c06bp-54},
    {0x1.7d26a62ff86fp+0, 0x1.7d51410fd15c2p-55},
    {0x1.7e2f336cf4e62p+0, 0x1.5ebe1abd66c55p-57},
    {0x1.7f3878491c491p+0, -0x1.60a3629969871p-56},
    {0x1.80427543e1a12p+0, -0x1.8a1c52fb3cf42p-55},
    {0x1.814d2add106d9p+0, 0x1.b18c6e3fdef5cp-55},
    {0x1.82589994cce13p+0, -0x1.369b6f13b3734p-54},
    {0x1.8364c1eb941f7p+0, 0x1.0ec1ddcb1390ap-54},
    {0x1.8471a4623c7adp+0, -0x1.05e843a19ff1ep-55},
    {0x1.857f4179f5b21p+0, -0x1.22cea4f3afa1ep-58},
    {0x1.868d99b4492edp+0, -0x1.4d450d872576ep-54},
    {0x1.879cad931a436p+0, 0x1.c88549b958471p-56},
    {0x1.88ac7d98a6699p+0, 0x1.0ad675b0e8ap-54},
    {0x1.89bd0a478580fp+0, 0x1.31143962f7877p-54},
    {0x1.8ace5422aa0dbp+0, 0x1.db72fc1f0eab4p-55},
    {0x1.8be05bad61778p+0, 0x1.3e9e96f112479p-54},
    {0x1.8cf3216b5448cp+0, -0x1.5b6609cc5e7ffp-57},
    {0x1.8e06a5e0866d9p+0, -0x1.dac42a4a38dfp-55},
    {0x1.8f1ae99157736p+0, 0x1.bf68359f35f44p-56},
    {0x1.902fed0282c8ap+0, 0x1.b99dd98b1ed84p-55},
    {0x1.9145b0b91ffc6p+0, -0x1.3091fa71e3d83p-54},
    {0x1.925c353aa2fe2p+0, -0x1.885ad50cbb75p-56},
    {0x1.93737b0cdc5e5p+0, -0x1.da9b88b6c1e29p-58},
    {0x1.948b82b5f98e5p+0, -0x1.2d5e85f3e0301p-55},
    {0x1.95a44cbc8520fp+0, -0x1.c23f97c90b959p-57},
    {0x1.96bdd9a7670b3p+0, -0x1.1669428996971p-58},
    {0x1.97d829fde4e5p+0, -0x1.2434322f4f9aap-54},
    {0x1.98f33e47a22a2p+0, 0x1.1f2b2c1c4c014p-56},
    {0x1.9a0f170ca07bap+0, -0x1.5ca6cd7668e4bp-55},
    {0x1.9b2bb4d53fe0dp+0, -0x1.294f304f166b6p-54},
    {0x1.9c49182a3f09p+0, 0x1.1affc2b91ce27p-56},
    {0x1.9d674194bb8d5p+0, -0x1.a1e58414c07d3p-55},
    {0x1.9e86319e32323p+0, 0x1.dd235e10a73bbp-57},
    {0x1.9fa5e8d07f29ep+0, -0x1.9740b58a20091p-56},
    {0x1.a0c667b5de565p+0, -0x1.7c50422622263p-55},
    {0x1.a1e7aed8eb8bbp+0, 0x1.165830a2b96c2p-54},
    {0x1.a309bec4a2d33p+0, 0x1.b1c86e3e231d5p-55},
    {0x1.a42c980460ad8p+0, -0x1.03d5cbe27874bp-54},
    {0x1.a5503b23e255dp+0, -0x1.1bbd1d3bcbb15p-54},
    {0x1.a674a8af46052p+0, 0x1.986178980fcep-58},
    {0x1.a799e1330b358p+0, 0x1.0cc319cee31d2p-54},
    {0x1.a8bfe53c12e59p+0, -0x1.9472975b1f2a6p-55},
    {0x1.a9e6b5579fdbfp+0, 0x1.469846e735ab3p-55},
    {0x1.ab0e521356ebap+0, 0x1.d8157a34b7e7fp-56},
    {0x1.ac36bbfd3f37ap+0, -0x1.2dfcd978e9db4p-55},
    {0x1.ad5ff3a3c2774p+0, 0x1.c8a4e231ebb7dp-55},
    {0x1.ae89f995ad3adp+0, 0x1.c1a7792cb3387p-55},
    {0x1.afb4ce622f2ffp+0, -0x1.88c8d11a142e5p-55},
    {0x1.b0e07298db666p+0, -0x1.07b8f4ad1d9fap-54},
    {0x1.b20ce6c9a8952p+0, 0x1.89c2ea41433c7p-55},
    {0x1.b33a2b84f15fbp+0, -0x1.5c3d956dcaebap-58},
    {0x1.b468415b749b1p+0, -0x1.274aedac8ff8p-56},
    {0x1.b59728de5593ap+0, -0x1.0a40e3da6f64p-54},
    {0x1.b6c6e29f1c52ap+0, 0x1.5c620ce76df06p-55},
    {0x1.b7f76f2fb5e47p+0, -0x1.8d6f438ad9334p-57},
    {0x1.b928cf22749e4p+0, -0x1.fda52e1b51e41p-55},
    {0x1.ba5b030a1064ap+0, -0x1.1eee26b588a35p-54},
    {0x1.bb8e0b79a6f1fp+0, -0x1.2141a7b3e2cd8p-60},
    {0x1.bcc1e904bc1d2p+0, 0x1.4ffd70a5fddcdp-56},
    {0x1.bdf69c3f3a207p+0, -0x1.02899507554e5p-60},
    {0x1.bf2c25bd71e09p+0, -0x1.1bdfbfa9298adp-54},
    {0x1.c06286141b33dp+0, -0x1.0dda2d4c0010cp-55},
    {0x1.c199bdd85529cp+0, 0x1.36eae30af0cb3p-56},
    {0x1.c2d1cd9fa652cp+0, -0x1.a007daadf8d68p-55},
    {0x1.c40ab5fffd07ap+0, 0x1.ee3325c9ffd93p-55},
    {0x1.c544778fafb22p+0, 0x1.36909391181d3p-55},
    {0x1.c67f12e57d14bp+0, 0x1.4e08fd10959acp-55},
    {0x1.c7ba88988c933p+0, -0x1.11cd7dbdf9547p-55},
    {0x1.c8f6d9406e7b5p+0, 0x1.3cdaf384e1a67p-57},
    {0x1.ca3405751c4dbp+0, -0x1.ac28b7bef6621p-56},
    {0x1.cb720dcef9069p+0, 0x1.76b2c6c921968p-57},
    {0x1.ccb0f2e6d1675p+0, -0x1.030587207b9e1p-56},
    {0x1.cdf0b555dc3fap+0, -0x1.08a1883ccb5d2p-55},
    {0x1.cf3155b5bab74p+0, -0x1.cc734592af7fcp-55},
    {0x1.d072d4a07897cp+0, -0x1.fad5d3ffffa6fp-55},
    {0x1.d1b532b08c968p+0, 0x1.7752a44f587e8p-55},
    {0x1.d2f87080d89f2p+0, -0x1.00dae3875a949p-54},
    {0x1.d43c8eacaa1d6p+0, 0x1.5b66fefeef52dp-55},
    {0x1.d5818dcfba487p+0, 0x1.4a385a63d07a7p-56},
    {0x1.d6c76e862e6d3p+0, 0x1.159d9d908a96ep-58},
    {0x1.d80e316c98398p+0, -0x1.2919e2040220fp-55},
    {0x1.d955d71ff6075p+0, 0x1.c254d16117a68p-55},
    {0x1.da9e603db3285p+0, 0x1.e5a50d5c192acp-55},
    {0x1.dbe7cd63a8315p+0, -0x1.d8c329fbd0e04p-55},
    {0x1.dd321f301b46p+0, 0x1.43a59ac016b4bp-55},
    {0x1.de7d5641c0658p+0, -0x1.ea6e6fbd5f2a6p-55},
    {0x1.dfc97337b9b5fp+0, -0x1.2d52107b43e1fp-55},
    {0x1.e11676b197d17p+0, -0x1.3e8e3eab2cbb4p-57},
    {0x1.e264614f5a129p+0, -0x1.92ab93b470dc9p-55},
    {0x1.e3b333b16ee12p+0, -0x1.b7966cd0d2cdap-55},
    {0x1.e502ee78b3ff6p+0, 0x1.4b604603a88d3p-56},
    {0x1.e653924676d76p+0, -0x1.76caa4c2ff1cfp-56},
    {0x1.e7a51fbc74c83p+0, 0x1.3c5ec519d7271p-55},
    {0x1.e8f7977cdb74p+0, -0x1.1d5fc525d994p-55},
    {0x1.ea4afa2a490dap+0, -0x1.ff7128fd391f1p-55},
    {0x1.eb9f4867cca6ep+0, 0x1.55cd8aaea3d21p-55},
    {0x1.ecf482d8e67f1p+0, -0x1.dae98e223747dp-55},
    {0x1.ee4aaa218851p+0, 0x1.269947c2bed4ap-55},
    {0x1.efa1bee615a27p+0, 0x1.ec3bc41aa2008p-55},
    {0x1.f0f9c1cb6412ap+0, -0x1.3b6137e9afe9ep-55},
    {0x1.f252b376bba97p+0, 0x1.42b94c3a9eb32p-55},
    {0x1.f3ac948dd7274p+0, -0x1.9fa74878ba7c7p-57},
    {0x1.f50765b6e454p+0, 0x1.a64a931d185eep-55},
    {0x1.f6632798844f8p+0, 0x1.01f3a75ee0efdp-54},
    {0x1.f7bfdad9cbe14p+0, -0x1.e37bae43be3edp-55},
    {0x1.f91d802243c89p+0, -0x1.16a9ce6ed84fap-58},
    {0x1.fa7c1819e90d8p+0, 0x1.7893b4d91cd9dp-56},
    {0x1.fbdba3692d514p+0, -0x1.99c7db2effc76p-57},
    {0x1.fd3c22b8f71f1p+0, 0x1.305c14160cc89p-58},
    {0x1.fe9d96b2a23d9p+0, 0x1.4b458677f984p-57},
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_exp_f64_rows; }
#define lbi_exp_f64_rows lbi_exp_f64_rows_inside()
#endif
#endif
#endif

/* The steps in 1, and a step. That of exp10 has its low part times log(10). */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_exp_f64_steps = 0x1.71547652b82fep+8;
LBI_COEFFICIENT double lbi_exp_f64_step_high = 0x1.62e42fefa39efp-9;
LBI_COEFFICIENT double lbi_exp_f64_step_low = 0x1.abc9e3b39803fp-64;
LBI_COEFFICIENT double lbi_exp10_f64_steps = 0x1.a934f0979a371p+9;
LBI_COEFFICIENT double lbi_exp10_f64_step_high = 0x1.34413509f79ffp-10;
LBI_COEFFICIENT double lbi_exp10_f64_step_low = -0x1.dc5b0a78f8364p-66;
#endif

/* Adding this rounds to whole steps of exp2. */
#define LBI_EXP2_F64_SHIFT 0x1.8p+44

/* The bases' logarithms. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_exp2_f64_log_high = 0x1.62e42fefa39efp-1;
LBI_COEFFICIENT double lbi_exp2_f64_log_low = 0x1.abc9e3b39803fp-56;
LBI_COEFFICIENT double lbi_exp10_f64_log_high = 0x1.26bb1bbb55516p+1;
LBI_COEFFICIENT double lbi_exp10_f64_log_low = -0x1.f48ad494ea3e9p-53;
#endif

/* e^r = 1 + r + r^2 P(r) */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_exp_f64_poly[] = {
    0x1.fffffffffffdcp-2,
    0x1.5555555555544p-3,
    0x1.5555573b77632p-5,
    0x1.1111126911415p-7,
};
#endif

/* Relative errors. */
#define LBI_EXP_F64_ERR 0x1.2ep-70
#define LBI_EXP_F64_PAIR_ERR 0x1.3p-70

/* A shorter P for fast mode. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_exp_f64_fast_poly[] = {
    0x1.fffffffffffdcp-2,
    0x1.555556deebbe1p-3,
    0x1.5555573aeb4aap-5,
};
#endif

/* e^r - 1 = r + r^2 / 2 + r^3 P(r) */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_expm1_f64_poly[] = {
    0x1.555555555554bp-3,
    0x1.555555555555bp-5,
    0x1.111112274f2f9p-7,
    0x1.6c16c1b6ee232p-10,
};
#endif

/* Relative errors. */
#define LBI_EXPM1_F64_ERR 0x1.9ap-72
#define LBI_TANH_F64_ERR 0x1.c4p-71

/* High words of |x|. Below these every result is normal. */
#define LBI_EXP_F64_NORMAL 0x40861da0U
#define LBI_EXP2_F64_NORMAL 0x408fe800U
#define LBI_EXP10_F64_NORMAL 0x407335a0U

/* From these up every result is 0 or infinite. */
#define LBI_EXP_F64_LIMIT 0x40875000U
#define LBI_EXP2_F64_LIMIT 0x4090d100U
#define LBI_EXP10_F64_LIMIT 0x40743fbdU

/* From the first up the row's power may overflow, and from the second expm1 does. */
#define LBI_EXPM1_F64_NORMAL 0x40862e3dU
#define LBI_EXPM1_F64_LIMIT 0x40862e43U

/* From the first up |tanh| rounds to 1 - 2^-53, and beyond the second to 1. */
#define LBI_TANH_F64_LIMIT 0x4032a000U
#define LBI_TANH_F64_ONE 0x1.30fc1931f09c9p+4

#endif
