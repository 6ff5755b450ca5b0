; reaches b9b29985
define i16 @f0() {
  ret i16 add bitcast nsw (i16 bitcast (i16 sub nuw (i16 0, i16 2) to i16), i16 bitcast (i16 2 to i16))
}
define void @llvm.global_dtors() {
  br i1 true, label %1,  %1
1:
  %2 = phi i16 [ sub nuw (i16 0, i16 2)], [ -2, %0 ]
  %3 = phi i16 [ -2, %0 ]
  ret void
}
