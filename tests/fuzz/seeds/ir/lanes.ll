@table = constant i32 1
define void @lanes(float %x, <2 x float> %v, ptr %p) {
  %r = call float @llvm.amdgcn.rcp.f32(float %x)
  %a = insertelement <2 x float> <float 3.0, float poison>, float %r, i64 1
  %b = shufflevector <2 x float> %a, <2 x float> %v, <2 x i32> <i32 1, i32 3>
  %c = fmul <2 x float> %a, %b
  %e = extractelement <2 x float> %c, i64 0
  %h = call <2 x half> @llvm.nvvm.ff2f16x2.rz(float %e, float %x)
  %w = bitcast <2 x half> %h to i32
  %q = call i16 asm "cvt.rn.satfinite.e4m3x2.f16x2 $0, $1;", "=h,r"(i32 %w)
  call void @llvm.nvvm.tcgen05.mma.shared(ptr %p, i64 0, i64 0, i32 %w, i1 true, i32 1, i32 1)
  ret void
}
