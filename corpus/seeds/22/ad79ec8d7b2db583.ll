; minimized, reaches 5e09f773
define i8 @f0() {
  %1 = call i8 @llvm.aarch64.sve.tuple.get.nxv4i32.nxv8i32(i8 0)
  ret i8 %1
}
