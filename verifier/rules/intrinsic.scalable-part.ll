define void @f(<8 x i16> %whole, <4 x i16> %fixed, <vscale x 4 x i16> %part) {
  %r = call <8 x i16> @llvm.vector.insert(<8 x i16> %whole, <vscale x 4 x i16> %part, i64 0) ; error: intrinsic.scalable-part, fix: <vscale x 4 x i16> %part => <4 x i16> %fixed
  %e = call <vscale x 4 x i16> @llvm.vector.extract(<8 x i16> %whole, i64 0) ; error: intrinsic.scalable-part, fix: <vscale x 4 x i16> => <4 x i16>
  ret void
}
