; minimized, reaches 5dfcfe39 5e090ea8 5e0921c7 5e0924d2 5e09ff16 5e09ffb7 5e09ffc5 5e09ffc8 5e09ffca 602e710d 60c29bff 61939fdb
define void @f2() {
  %v5 = call i16 @llvm.nvvm.fmin.ftz.bf16(i16 1, i16 0)
  %1 = call i16 @llvm.nvvm.fmin.ftz.bf16()
  ret void
}
declare i16 @llvm.nvvm.fmin.ftz.bf16()
declare i8 @g0()
!0 = !DIBasicType(num_extra_inhabitants: 2)
