; minimized, reaches 3308e5ef
define i8 @length() {
  call void @llvm.dbg.value( metadata !DILocation()
