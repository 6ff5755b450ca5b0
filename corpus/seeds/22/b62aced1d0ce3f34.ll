; minimized, reaches 3309ee1e
define void @f3() {
  cleanupret from none unwind i8 0
}
