define void @f(ptr %p, i32 %i) {
  bitcast i32 %i to double ; error: cast.bitcast, fix: double => float
  bitcast ptr %p to i64 ; error: cast.bitcast, fix: bitcast => ptrtoint
  ret void
}
