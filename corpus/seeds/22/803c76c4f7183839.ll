; minimized, reaches 602d3686 602d369d 602d4df8 602d4e02 602d4e27 602dc608
define void @f8(ptr %0) {
  call void %0(ptr dso_local_equivalent @0)
  ret void
}
declare void @0()
