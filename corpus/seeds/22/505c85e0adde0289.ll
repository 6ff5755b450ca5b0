; minimized, reaches 618cc19b 618cc1a0 618cc1a9 618cc1ae
define void @caller2(ptr %a) {
  musttail call void @caller2(<2 x i8> zeroinitializer)
  ret void
}
