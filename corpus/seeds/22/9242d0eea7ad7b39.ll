; minimized, reaches 61c7b0b6 61c7b0bb
define i8 @f2() {
  %1 = call i8 @llvm.x86.xop.vpcomeqq(i8 0, <2 x ptr> <ptr blockaddress(@target4, %next), ptr null>)
  ret i8 %1
}
declare i8 @llvm.x86.xop.vpcomeqq()
define void @target4() {
next:
  ret void
}
