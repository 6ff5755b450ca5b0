; reaches b9b28b3a b9b2998c
define i64 @f0() {
  ret i64 bitcast unordered  (i64 0 to i64)
}
define void @twins1() {
  br i1 true, label %1, label %1
1:
  %2 = phi i64 [ bitcast (i64 0 to i64), %0 ], [ 0, %0 ]
  ret void
}
