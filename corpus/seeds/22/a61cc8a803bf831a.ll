; minimized, reaches 5e0a32a8 5e0a32c9
define i8 @f2() {
  %1 = call i8 @llvm.amdgcn.swmmac.i32.16x16x128.iu8.nxv4i8.nxv4i8.i32.i32(i1 false, i8 0, i1 false, i8 0, i8 0, i8 0, i8 0, i8 0, i1 false, i1 true)
  ret i8 0
}
declare i8 @llvm.amdgcn.swmmac.i32.16x16x128.iu8.nxv4i8.nxv4i8.i32.i32(i8, i1, i8, i8, i8, i1, i1, i1)
